//===- fold-check.cpp - Find miscompiles of families of folds -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Compiles random programs with the tools of any LLVM and compares the results
// with a reference, or checks that one file refines another.
//
//===----------------------------------------------------------------------===//

#include "driver/Campaign.h"
#include "families/Families.h"
#include "support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"
#include "llvm/TargetParser/TargetParser.h"
#include <cstdlib>

using namespace llvm;
using namespace llvm::foldcheck;

static cl::OptionCategory Category("fold-check options");

static cl::list<std::string> Files(cl::Positional, cl::cat(Category),
                                   cl::desc("[<program> | <before> <after>]"));
static cl::opt<std::string>
    Bin("bin", cl::cat(Category), cl::value_desc("directory"),
        cl::desc("The tools to check (default: those beside fold-check)"));
static cl::opt<std::string>
    Baseline("baseline", cl::cat(Category), cl::value_desc("directory"),
             cl::desc("Tools to compare compile times with"));
static const std::string FamilyNames = join(namesOf(Families), ", ");
static const std::string FamilyHelp = FamilyNames + " (default: all)";
static cl::opt<std::string> FamilyName("family", cl::cat(Category),
                                       cl::value_desc("name"),
                                       cl::desc(FamilyHelp));
static cl::opt<std::string>
    ConfigName("config", cl::cat(Category), cl::value_desc("name"),
               cl::desc("Use only this configuration of the family"));
static cl::opt<uint64_t> Seed("seed", cl::cat(Category), cl::init(1),
                              cl::desc("The seed of programs and inputs"));
static cl::opt<unsigned>
    Seconds("seconds", cl::cat(Category),
            cl::desc("Time for each family (default: 10, without --programs)"));
static cl::opt<uint64_t> Programs("programs", cl::cat(Category),
                                  cl::desc("Programs for each family"));
static cl::opt<unsigned>
    Jobs("jobs", cl::cat(Category),
         cl::desc("Batches to check at once (default: one for each core)"));
static cl::opt<unsigned>
    Timeout("timeout", cl::cat(Category), cl::init(30),
            cl::desc("Seconds after which a tool has hung (default: 30)"));
static cl::opt<unsigned>
    MemoryLimit("memory", cl::cat(Category), cl::init(2048),
                cl::desc("Megabytes that a tool may allocate (default: 2048)"));
static cl::opt<unsigned> MaxReports(
    "reports", cl::cat(Category), cl::init(3),
    cl::desc("Findings to reduce and write for each family (default: 3)"));
static cl::opt<unsigned>
    ReduceSeconds("reduce-seconds", cl::cat(Category), cl::init(20),
                  cl::desc("Time for reducing each finding (default: 20)"));
static cl::opt<std::string>
    Output("output", cl::cat(Category), cl::init("fold-check-findings"),
           cl::value_desc("directory"),
           cl::desc("Where findings go (default: fold-check-findings)"));
static cl::list<std::string> OptArguments("Xopt", cl::cat(Category),
                                          cl::value_desc("argument"),
                                          cl::desc("Pass an argument to opt"));
static cl::list<std::string> ClangArguments(
    "Xcc", cl::cat(Category), cl::value_desc("argument"),
    cl::desc("Pass an argument to clang, except for the reference"));
static cl::opt<std::string>
    Processor("gpu", cl::cat(Category), cl::value_desc("name"),
              cl::desc("The AMDGPU processor of functions that name none"));
static cl::opt<bool> FillDMaskGaps(
    "fill-dmask-gaps", cl::cat(Category),
    cl::desc("Assume that a 32-bit image store fills the gaps in its dmask"));

template <typename T> static T orExit(Expected<T> Value) {
  if (!Value)
    fatal(StringRef(toString(Value.takeError())).rtrim());
  return std::move(*Value);
}

static std::unique_ptr<MemoryBuffer> readInput(StringRef Path) {
  auto Buffer = MemoryBuffer::getFileOrSTDIN(Path);
  if (!Buffer)
    fatal(Path + ": " + Buffer.getError().message());
  return std::move(*Buffer);
}

/// The exit status for some tallies. A finding outranks an empty run.
static int exitStatus(ArrayRef<Tally> Tallies) {
  if (any_of(Tallies, [](const Tally &T) { return T.findings(); }))
    return 1;
  if (any_of(Tallies, [](const Tally &T) { return !T.checked(); }))
    fatal("nothing was checked");
  if (any_of(Tallies,
             [](const Tally &T) { return 2 * T.checked() < T.programs(); }))
    fatal("most programs were not checked");
  return 0;
}

/// Prints the verdicts on the functions of a file, and returns the exit status.
static int printVerdicts(StringRef Path, ArrayRef<Verdict> Verdicts) {
  Tally Counts;
  for (const Verdict &V : Verdicts) {
    Counts.add(V);
    if (V.Kind == Outcome::Right)
      continue;
    outs() << formatv("{0}: {1}{2}\n",
                      V.Function.empty() ? Path.str() : "@" + V.Function,
                      V.isFinding()               ? ""
                      : V.Kind == Outcome::NotRun ? "compiled only: "
                                                  : "unchecked: ",
                      V.Summary);
    if (!V.Detail.empty())
      outs() << prefixLines("  ", V.Detail);
  }
  Counts.print(Path, "functions");
  int Status = exitStatus(Counts);
  if (!Status && Counts.checked() != Counts.programs())
    fatal("not every function was checked");
  return Status;
}

static int compareFiles(const ModelOptions &Model) {
  if (!Bin.empty() || !FamilyName.empty() || !ConfigName.empty())
    fatal("--bin, --family and --config do not apply to two files");
  auto Before = readInput(Files[0]), After = readInput(Files[1]);
  bool IsMLIR = any_of(Files, [](StringRef F) { return F.ends_with(".mlir"); });
  return printVerdicts(
      Files[1], orExit(IsMLIR ? compareMLIRFiles(*Before, *After, Seed)
                              : compareIRFiles(*Before, *After, Seed, Model)));
}

static std::vector<unsigned> chooseConfigs(const Family &F) {
  std::vector<StringRef> Names = F.configurations();
  std::vector<unsigned> Chosen;
  for (unsigned I = 0; I != Names.size(); ++I)
    if (ConfigName.empty() || ConfigName == Names[I])
      Chosen.push_back(I);
  if (Chosen.empty())
    fatal(formatv("unknown configuration '{0}'; {1} has {2}",
                  ConfigName.getValue(), FamilyName.getValue(),
                  join(Names, ", ")));
  return Chosen;
}

/// Compiles and checks the functions of one file, such as an earlier finding.
static int checkFile(const Family &F, const Toolchain &Tools) {
  std::string Module = orExit(F.standalone(*readInput(Files[0])));
  Task T{chooseConfigs(F).front(), Seed};
  BatchResult Result =
      checkAndTime(F, Module, T, Workspace(Tools), /*IsBatch=*/false);
  if (Result.Failure)
    Result.Verdicts = {*Result.Failure};
  return printVerdicts(Files[0], Result.Verdicts);
}

/// Keeps a mistake in \p Arguments from counting as a crash on every program.
static void checkArguments(const cl::list<std::string> &Arguments,
                           StringRef Tool, const Family &F,
                           const Toolchain &Tools) {
  unsigned Config = chooseConfigs(F).front();
  if (Arguments.empty() ||
      sys::path::filename(F.commands(Config)[0][0]) != Tool)
    return;
  if (auto Failure =
          F.check(F.wrap("", Config), {Config, Seed}, Workspace(Tools)).Failure)
    fatal(Tool + " fails on an empty module with --" + Arguments.ArgStr +
          ":\n" + StringRef(Failure->Detail).rtrim());
}

/// The options that a finding depends on, each followed by a space.
static std::string optionsToRepeat() {
  std::string Text;
  for (cl::list<std::string> &Arguments :
       {std::ref(OptArguments), std::ref(ClangArguments)})
    for (const std::string &Argument : Arguments)
      Text += formatv("'--{0}={1}' ", Arguments.ArgStr, Argument);
  for (cl::opt<unsigned> *Limit : {&Timeout, &MemoryLimit})
    if (Limit->getNumOccurrences())
      Text += formatv("--{0}={1} ", Limit->ArgStr, Limit->getValue()).str();
  if (!Baseline.empty())
    Text += "--baseline=" + Baseline + " ";
  if (!Processor.empty())
    Text += formatv("--gpu={0} ", Processor.getValue()).str();
  return FillDMaskGaps ? Text + "--fill-dmask-gaps " : Text;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions(Category);
  if (!cl::ParseCommandLineOptions(
          Argc, Argv, "finds miscompiles of loop, masked and AMDGPU folds\n",
          &errs()))
    return 2;
  if (Files.size() > 2)
    fatal("expected at most two files");
  if (!Processor.empty() &&
      AMDGPU::parseArchAMDGCN(Processor) == AMDGPU::GK_NONE)
    fatal("unknown processor '" + Processor + "'; give one such as gfx1100");
  ModelOptions Model{Processor, FillDMaskGaps};
  if (Files.size() == 2)
    return compareFiles(Model);
  if (FamilyName.empty() && !Files.empty())
    fatal("one file needs --family; give two files to check a rewrite");
  if (FamilyName.empty() && !ConfigName.empty())
    fatal("--config needs --family");
  for (cl::opt<unsigned> *Limit : {&Seconds, &Jobs, &Timeout})
    if (Limit->getNumOccurrences() && !*Limit)
      fatal("--" + Limit->ArgStr + " must be positive");
  if (Programs.getNumOccurrences() && !Programs)
    fatal("--programs must be positive");

  // Crashes are expected here, and should be quick and leave nothing behind.
  sys::Process::PreventCoreFiles();
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*overwrite=*/0);

  if (Bin.empty())
    Bin = sys::path::parent_path(sys::fs::getMainExecutable(Argv[0], &Category))
              .str();
  if (!Baseline.empty() && !sys::fs::is_directory(Baseline))
    fatal("--baseline: '" + Baseline + "' is not a directory");
  FamilyOptions Options{{Bin, Timeout, MemoryLimit, Baseline},
                        Model,
                        OptArguments,
                        ClangArguments};
  std::vector<std::pair<StringRef, std::unique_ptr<Family>>> Chosen;
  for (const auto &[Name, Create] : Families)
    if (FamilyName.empty() || FamilyName == Name)
      Chosen.emplace_back(Name, orExit(Create(Options)));
  if (Chosen.empty())
    fatal("unknown family '" + FamilyName + "'; choose " + FamilyNames);
  for (const auto &[Name, F] : Chosen) {
    checkArguments(OptArguments, "opt", *F, Options.Tools);
    checkArguments(ClangArguments, "clang", *F, Options.Tools);
  }
  if (!Files.empty())
    return checkFile(*Chosen[0].second, Options.Tools);

  std::vector<Tally> Tallies;
  for (const auto &[Name, F] : Chosen)
    Tallies.push_back(runCampaign(
        Name, *F, Options.Tools,
        {Seed, Seconds || Programs ? Seconds : 10u, Programs,
         hardware_concurrency(Jobs).compute_thread_count(), chooseConfigs(*F),
         MaxReports, ReduceSeconds, Output, optionsToRepeat()}));
  return exitStatus(Tallies);
}
