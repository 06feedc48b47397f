//===- CFamily.cpp - Families whose programs are C ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "families/CFamily.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::foldcheck;

static void appendWords(Command &Args, StringRef Words) {
  for (StringRef Word : split(Words, ' '))
    if (!Word.empty())
      Args.push_back(Word.str());
}

Error CFamily::findTools() {
  const Toolchain &Tools = Options.Tools;
  if (Error E = Tools.tool("clang").moveInto(Clang))
    return E;
  if (Error E = Tools.tool("llc").moveInto(LLC))
    return E;
  if (Error E = Tools.helper({"ld.lld", "ld.lld-19"}).moveInto(Linker))
    return E;
  if (Error E = Tools.helper({"sed"}).moveInto(Sed))
    return E;
  for (const CConfiguration &C : Configurations)
    if (std::string Name = C.Machine.Emulator.split(' ').first.str();
        !Name.empty())
      if (Error E =
              Tools.helper({Name, Name + "-static"}).moveInto(Emulators[Name]))
        return E;
  return Error::success();
}

Expected<std::string> CFamily::standalone(MemoryBufferRef Source) const {
  if (Error E = readSignatures(Source.getBuffer()).takeError())
    return createFileError(Source.getBufferIdentifier(), std::move(E));
  return Source.getBuffer().str();
}

std::vector<Command> CFamily::pipeline(unsigned Config,
                                       bool IsReference) const {
  const CConfiguration &C = Configurations[Config];
  Command Args{Clang, "--target=" + C.Machine.Triple.str()};
  appendWords(Args, C.Machine.Flags);
  appendWords(Args, IsReference ? "-O0" : C.Flags);
  appendWords(Args, languageFlags(Config));
  if (!IsReference)
    append_range(Args, Options.ClangArguments);
  appendWords(Args,
              "-ffreestanding -fbuiltin -fno-crash-diagnostics -w - -o -");
  appendWords(Args, C.Machine.LowersToAVX2 ? "-S -emit-llvm" : "-c");
  if (!C.Machine.LowersToAVX2)
    return {Args};
  return {Args,
          {Sed, "-E",
           R"sed(s/"(target-cpu|target-features|tune-cpu)"="[^"]*"//g)sed"},
          {LLC, "-mcpu=x86-64-v3", "-filetype=obj"}};
}

std::vector<Command> CFamily::commands(unsigned Config) const {
  return pipeline(Config, /*IsReference=*/false);
}

/// Makes "tested.o" from "tested.c", or the same for "reference".
std::optional<Verdict> CFamily::compile(unsigned Config, bool IsReference,
                                        const Workspace &W,
                                        std::string &Messages) const {
  std::string Stem = IsReference ? "reference" : "tested", In = Stem + ".c";
  std::vector<Command> Steps = pipeline(Config, IsReference);
  for (auto [Index, Args] : enumerate(Steps)) {
    std::string Out = Stem + (Index + 1 == Steps.size() ? ".o" : utostr(Index));
    // An error in the source shows in the reference, which comes first.
    if (auto Failure = W.run(Args, In, Out, /*MayDecline=*/IsReference)) {
      if (StringRef Name = Failure->Function;
          Name.consume_front(ReferencePrefix))
        Failure->Function = Name.str();
      return Failure;
    }
    Messages += W.read("errors");
    In = Out;
  }
  return std::nullopt;
}

bool CFamily::hasTarget(const CMachine &M, const Workspace &W) const {
  std::lock_guard<std::mutex> Guard(Lock);
  auto [It, IsNew] = Targets.try_emplace(M.Triple);
  if (IsNew)
    It->second = !W.run(
        {Clang, "--target=" + M.Triple.str(), "-xc", "-c", "-", "-o", "-"}, "",
        "empty.o");
  return It->second;
}

std::optional<Verdict> CFamily::link(const CMachine &M,
                                     const Workspace &W) const {
  {
    std::lock_guard<std::mutex> Guard(Lock);
    std::string &Driver = Drivers[M.Triple];
    if (Driver.empty()) {
      Command Args{Clang, "--target=" + M.Triple.str()};
      appendWords(
          Args,
          "-O1 -ffreestanding -fno-pic -fno-stack-protector -xc -c - -o -");
      W.write("driver.c", getCDriverSource());
      if (auto Failure = W.run(Args, "driver.c", "driver.o"))
        fatal("cannot compile the driver: " + Failure->Summary);
      Driver = W.read("driver.o");
    }
    W.write("driver.o", Driver);
  }
  // Linking fails if the code calls a run-time library.
  return W.run({Linker, "-static", "--threads=1", W.path("driver.o"),
                W.path("tested.o"), W.path("reference.o"), "--export-dynamic",
                "-o", W.path("code")},
               "", "messages", /*MayDecline=*/true);
}

/// Why code for \p M cannot be run here, or nothing.
static std::string whyNotRun(const CMachine &M) {
  if (!M.Emulator.empty())
    return "";
  if (M.HostFeatures.empty())
    return "there is no way to run it";
  return whyNotNative(M.HostFeatures);
}

static StringMap<uint32_t> readAddresses(StringRef Executable) {
  StringMap<uint32_t> Addresses;
  auto File = object::ObjectFile::createObjectFile({Executable, "code"});
  if (!File)
    fatal("cannot read the linker's output: " + toString(File.takeError()));
  for (const object::SymbolRef &Symbol : (*File)->symbols()) {
    auto Name = expectedToOptional(Symbol.getName());
    auto Address = expectedToOptional(Symbol.getAddress());
    if (Name && Address)
      Addresses[*Name] = *Address;
  }
  return Addresses;
}

BatchResult CFamily::run(ArrayRef<CSignature> Functions, Task T,
                         const Workspace &W) const {
  const CMachine &M = Configurations[T.Config].Machine;
  if (auto Failure = link(M, W))
    return {Failure};
  StringMap<uint32_t> Addresses = readAddresses(W.read("code"));
  endianness Order =
      Triple(M.Triple).isLittleEndian() ? endianness::little : endianness::big;

  std::vector<CCall> Calls;
  std::string Script;
  for (const CSignature &F : Functions) {
    uint32_t Tested = Addresses.lookup(F.Name),
             Reference = Addresses.lookup((ReferencePrefix + F.Name).str());
    if (!Tested || !Reference)
      return {Verdict{Outcome::Unchecked, "a function is not defined"}};
    for (unsigned I = 0; I != callsPerFunction(); ++I) {
      // Long vectors need long loops, so they get fewer turns.
      static constexpr unsigned Scales[] = {1, 2, 4, 1, 2, 8, 1, 2, 4, 1, 16};
      unsigned Length =
          std::min(M.MinLength * Scales[I % std::size(Scales)], M.MaxLength);
      Calls.emplace_back(F, mix(T.Seed, I), Length, Order)
          .write(Tested, Reference, Script);
    }
  }
  W.write("script", Script);

  Command Run;
  appendWords(Run, M.Emulator);
  if (!Run.empty())
    Run[0] = Emulators.lookup(Run[0]);
  Run.push_back(W.path("code"));
  std::optional<Verdict> Failure = W.run(Run, "script", "replies");

  std::string Output = W.read("replies");
  StringRef Replies = Output;
  BatchResult Result{std::nullopt, std::vector<Verdict>(Functions.size())};
  for (auto [Index, Call] : enumerate(Calls)) {
    size_t Function = Index / callsPerFunction();
    std::optional<Verdict> V = Call.judge(Replies);
    // The driver catches the code's faults, so this one is the emulator's.
    if (!V)
      return {Verdict{Outcome::Unchecked,
                      Failure ? Failure->Summary
                              : "the driver did not finish its script",
                      Failure ? Failure->Detail : "", /*Changed=*/false,
                      Functions[Function].Name.str()}};
    Verdict &Old = Result.Verdicts[Function];
    if (Old.Kind == Outcome::Right)
      Old = std::move(*V);
  }
  return Result;
}

BatchResult CFamily::check(StringRef Source, Task T, const Workspace &W) const {
  auto Functions = readSignatures(Source);
  if (!Functions)
    fatal(toString(Functions.takeError()));
  auto ForAll = [&](const Verdict &V) {
    return BatchResult{std::nullopt,
                       std::vector<Verdict>(Functions->size(), V)};
  };
  const CMachine &M = Configurations[T.Config].Machine;
  if (!hasTarget(M, W))
    return ForAll(
        {Outcome::Unchecked, "clang cannot compile for " + M.Triple.str()});

  std::string Renames;
  for (const CSignature &F : *Functions)
    Renames += formatv("#define {0} {1}{0}\n", F.Name, ReferencePrefix);
  W.write("reference.c", Renames + "#line 1\n" + asReference(Source));
  W.write("tested.c", Source);
  std::string Messages;
  for (bool IsReference : {true, false})
    if (auto Failure = compile(T.Config, IsReference, W, Messages))
      return {Failure};

  std::string Reason = whyNotRun(M);
  BatchResult Result = Reason.empty() ? run(*Functions, T, W)
                                      : ForAll({Outcome::NotRun, Reason});
  StringSet<> Changed = findChanged(
      {*Functions, W.read("tested.o"), W.read("reference.o"), Messages});
  for (auto [F, V] : zip(*Functions, Result.Verdicts)) {
    V.Function = F.Name;
    V.Changed = Changed.contains(F.Name);
  }
  return Result;
}
