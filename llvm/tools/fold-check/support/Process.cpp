//===- Process.cpp - Running tools within limits --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Process.h"
#include "support/Text.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TargetParser/Host.h"
#include <chrono>
#include <csignal>
#include <mutex>
#include <thread>

using namespace llvm;
using namespace llvm::foldcheck;

Expected<std::string> Toolchain::tool(StringRef Name) const {
  if (ErrorOr<std::string> Path = sys::findProgramByName(Name, {Directory}))
    return *Path;
  return createStringError(formatv("no {0} in '{1}'", Name, Directory).str());
}

Expected<std::string> Toolchain::helper(ArrayRef<StringRef> Names) const {
  for (StringRef Name : Names) {
    if (ErrorOr<std::string> Path = sys::findProgramByName(Name, {Directory}))
      return *Path;
    if (ErrorOr<std::string> Path = sys::findProgramByName(Name))
      return *Path;
  }
  return createStringError(
      formatv("no {0} in '{1}' or on PATH", Names.front(), Directory).str());
}

std::string foldcheck::whyNotNative(StringRef Features) {
  static const StringMap<bool> Host = sys::getHostCPUFeatures();
  for (StringRef Feature : split(Features, ','))
    if (!Host.lookup(Feature.drop_front()))
      return "the host lacks " + Feature.drop_front().str();
  return "";
}

/// The directories of all workspaces, for fatal() to remove.
static std::mutex DirectoriesLock;
static StringSet<> &directories() {
  static StringSet<> Directories;
  return Directories;
}

void foldcheck::fatal(const Twine &Message) {
  // Another thread that fails for want of its directory stops here.
  DirectoriesLock.lock();
  for (StringRef Directory : directories().keys())
    sys::fs::remove_directories(Directory);
  outs().flush();
  WithColor::error(errs(), "fold-check") << Message << '\n';
  sys::RunInterruptHandlers();
  sys::Process::Exit(2, /*NoCleanup=*/true);
}

void foldcheck::writeFile(StringRef Path, StringRef Contents) {
  std::error_code EC;
  raw_fd_ostream OS(Path, EC);
  if (!EC) {
    OS << Contents;
    OS.close();
    EC = OS.error();
  }
  if (EC)
    fatal("cannot write '" + Path + "': " + EC.message());
}

Workspace::Workspace(const Toolchain &Tools) : Tools(Tools) {
  SmallString<128> Path;
  if (std::error_code EC = sys::fs::createUniqueDirectory("fold-check", Path))
    fatal("cannot create a temporary directory: " + EC.message());
  Directory = Path.str();
  std::lock_guard<std::mutex> Guard(DirectoriesLock);
  directories().insert(Directory);
}

Workspace::~Workspace() {
  std::lock_guard<std::mutex> Guard(DirectoriesLock);
  directories().erase(Directory);
  sys::fs::remove_directories(Directory);
}

std::string Workspace::path(StringRef Name) const {
  return formatv("{0}/{1}", Directory, Name).str();
}

void Workspace::write(StringRef Name, StringRef Contents) const {
  writeFile(path(Name), Contents);
}

std::string Workspace::read(StringRef Name) const {
  auto Buffer = MemoryBuffer::getFile(path(Name));
  if (!Buffer)
    fatal("cannot read '" + path(Name) + "': " + Buffer.getError().message());
  return (*Buffer)->getBuffer().str();
}

/// Waits for \p Child, and kills it after \p Seconds. The timeout of sys::Wait
/// is an alarm, which threads cannot share.
static std::optional<int> waitFor(const sys::ProcessInfo &Child,
                                  unsigned Seconds, std::string &Message,
                                  double &Used) {
  using namespace std::chrono;
  auto Deadline = steady_clock::now() + seconds(Seconds);
  while (steady_clock::now() < Deadline) {
    std::optional<sys::ProcessStatistics> Usage;
    sys::ProcessInfo State = sys::Wait(Child, 0, &Message, &Usage);
    if (State.Pid) {
      Used = Usage ? duration<double>(Usage->TotalTime).count() : 0;
      return State.ReturnCode;
    }
    std::this_thread::sleep_for(milliseconds(2));
  }
  // On this signal, one of LLVM's tools says which function it is at.
  kill(Child.Pid, SIGABRT);
  for (unsigned Attempt = 0; Attempt != 100; ++Attempt) {
    std::this_thread::sleep_for(milliseconds(10));
    if (sys::Wait(Child, 0).Pid)
      return std::nullopt;
  }
  kill(Child.Pid, SIGKILL);
  sys::Wait(Child, std::nullopt);
  return std::nullopt;
}

/// The line of a tool's messages that best says why it stopped.
static StringRef findCause(StringRef Messages) {
  for (StringRef Line : split(Messages, '\n'))
    for (StringRef Marker : {"LLVM ERROR: ", "Assertion ", "error: "})
      if (size_t At = Line.find(Marker); At != StringRef::npos)
        return Line.substr(At, 160);
  return "";
}

/// The function that a tool's messages blame, if any.
static std::string findFunction(StringRef Messages) {
  StringRef Name;
  for (StringRef Marker :
       {"on function '@", "on function \"", "in function ", "In function: "})
    if (StringRef Rest = Messages.split(Marker).second; !Rest.empty())
      Name = Rest.take_while([](char C) { return isAlnum(C) || C == '_'; });
  return Name.str();
}

std::optional<Verdict> Workspace::execute(const Command &Args, StringRef In,
                                          StringRef Out, StringRef Errors,
                                          bool MayDecline,
                                          double &Seconds) const {
  std::string Input = In.empty() ? "" : path(In), Output = path(Out),
              Log = path(Errors), Message;
  // A redirection does not truncate its file.
  write(Out, "");
  write(Errors, "");
  sys::ProcessInfo Child = sys::ExecuteNoWait(
      Args[0], SmallVector<StringRef>(Args.begin(), Args.end()), std::nullopt,
      {StringRef(Input), StringRef(Output), StringRef(Log)}, Tools.Megabytes,
      &Message);
  std::optional<int> Status =
      Child.Pid ? waitFor(Child, Tools.Seconds, Message, Seconds) : -1;
  if (Status == 0)
    return std::nullopt;
  if (Status == -1)
    fatal("cannot run '" + Args[0] + "': " + Message);

  StringRef Name = sys::path::filename(Args[0]);
  std::string Messages =
      replaceMatches(read(Errors), "[^\n]*: remark: [^\n]*\n", "");
  if (!Status)
    return Verdict{Outcome::Hang,
                   formatv("{0} did not finish in {1} s", Name, Tools.Seconds),
                   Messages.substr(0, 2000), /*Changed=*/false,
                   findFunction(Messages)};

  StringRef Cause = findCause(Messages);
  if (Cause.empty())
    Cause = Message;
  bool Declined = MayDecline && Status == 1 && Cause.starts_with("error: ");
  Verdict Failure{Declined ? Outcome::Unchecked : Outcome::Crash,
                  formatv("{0} {1}: {2}", Name,
                          Declined ? "declined" : "failed",
                          Cause.empty() ? formatv("status {0}", *Status).str()
                                        : Cause.str())
                      .str(),
                  Messages.substr(0, 2000)};
  Failure.Function = findFunction(Messages);
  return Failure;
}

std::optional<Verdict> Workspace::run(const Command &Args, StringRef In,
                                      StringRef Out, bool MayDecline) const {
  double Seconds = 0, BaselineSeconds = 0;
  if (auto Failure = execute(Args, In, Out, "errors", MayDecline, Seconds))
    return Failure;
  StringRef Name = sys::path::filename(Args[0]);
  if (Tools.Baseline.empty() || Seconds <= 1 ||
      !is_contained({"clang", "llc", "mlir-opt", "opt"}, Name))
    return std::nullopt;

  Command Again = Args;
  ErrorOr<std::string> Other = sys::findProgramByName(Name, {Tools.Baseline});
  if (!Other)
    fatal("no " + Name + " in '" + Tools.Baseline + "'");
  Again[0] = *Other;
  if (!execute(Again, In, "baseline", "baseline-errors", false,
               BaselineSeconds))
    LongRuns.push_back({Name.str(), Seconds, BaselineSeconds});
  return std::nullopt;
}
