//===- Campaign.cpp - Checking many random programs -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "driver/Campaign.h"
#include "support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <chrono>
#include <mutex>
#include <numeric>

using namespace llvm;
using namespace llvm::foldcheck;

using Clock = std::chrono::steady_clock;

/// \p Summary without its numbers, so that like verdicts fall together.
static std::string kindOf(StringRef Summary) {
  return replaceMatches(Summary, "(0x[0-9a-f]+|[0-9]+)", "N");
}

void Tally::add(const Verdict &V) {
  ++Counts[unsigned(V.Kind)];
  Changed += V.Changed;
  if (V.Kind == Outcome::Unchecked)
    ++Reasons["unchecked: " + V.Summary];
  if (V.Kind == Outcome::NotRun)
    ++Reasons["compiled only: " + V.Summary];
}

uint64_t Tally::programs() const {
  return std::accumulate(std::begin(Counts), std::end(Counts), uint64_t(0));
}

uint64_t Tally::findings() const {
  return count(Outcome::Wrong) + count(Outcome::Crash) + count(Outcome::Hang);
}

void Tally::print(StringRef Title, StringRef Unit) const {
  outs() << formatv("{0}: {1} {2}, {3} changed: {4} right, {5} wrong, {6} "
                    "crashed, {7} hung, {8} unchecked",
                    Title, programs(), Unit, Changed, count(Outcome::Right),
                    count(Outcome::Wrong), count(Outcome::Crash),
                    count(Outcome::Hang), count(Outcome::Unchecked));
  if (uint64_t Count = count(Outcome::NotRun))
    outs() << ", " << Count << " compiled only";
  outs() << '\n';
  std::vector<std::pair<uint64_t, StringRef>> Sorted;
  for (const auto &[Reason, Count] : Reasons)
    Sorted.emplace_back(Count, Reason);
  llvm::sort(Sorted, std::greater<>());
  for (auto [Count, Reason] : ArrayRef(Sorted).take_front(5))
    outs() << formatv("  {0} {1}\n", Count, Reason);
}

namespace {

struct Finding {
  Program Function;
  Task T;
  Verdict V;
  /// The batch and the place in it.
  std::pair<uint64_t, size_t> Position;
};

class Campaign {
public:
  Campaign(StringRef Name, const Family &F, const Toolchain &Tools,
           const CampaignOptions &Options)
      : Name(Name), F(F), Tools(Tools), Options(Options) {}

  Tally run();

private:
  /// Receives a program and its verdict.
  using Listener = function_ref<void(const Program &, const Verdict &)>;

  void evaluate(ArrayRef<Program> Programs, Task T, const Workspace &W,
                function_ref<bool()> GiveUp, Listener Receive) const;
  void work();
  void record(Finding Found);
  Expected<std::string> standalone(const Program &P, Task T) const;
  void reduce(Finding &Found, const Workspace &W) const;
  void report(const Finding &Found, unsigned Number) const;
  bool outOfTime() const {
    return Options.Seconds &&
           Clock::now() - Start > std::chrono::seconds(Options.Seconds);
  }

  StringRef Name;
  const Family &F;
  const Toolchain &Tools;
  const CampaignOptions &Options;
  Clock::time_point Start = Clock::now();
  std::atomic<uint64_t> NextBatch{0};
  std::atomic<bool> FoundAny{false};

  std::mutex Lock;
  Tally Counts;
  /// The first few findings of each kind.
  std::map<std::string, std::vector<Finding>> Findings;
};

} // namespace

BatchResult foldcheck::checkAndTime(const Family &F, StringRef Module, Task T,
                                    const Workspace &W, bool IsBatch) {
  BatchResult Result = F.check(Module, T, W);
  for (const auto &[Tool, Seconds, Baseline] : W.takeLongRuns()) {
    // A function that takes over a second, and three times as long as with the
    // baseline, delays its batch by two thirds of a second at least.
    bool Slow = IsBatch ? Seconds - Baseline > 2.0 / 3 : Seconds > 3 * Baseline;
    if (Slow && !Result.Failure)
      return {Verdict{Outcome::Hang,
                      formatv("{0} takes {1:f1} s, and the baseline {2:f1} s",
                              Tool, Seconds, Baseline)}};
  }
  return Result;
}

/// Gives each of \p Programs a verdict. When a tool fails on the batch, the
/// function that it names, or else each half, is tried alone.
void Campaign::evaluate(ArrayRef<Program> Programs, Task T, const Workspace &W,
                        function_ref<bool()> GiveUp, Listener Receive) const {
  std::vector<ArrayRef<Program>> Pending;
  for (size_t At = 0; At < Programs.size(); At += F.batchSize())
    Pending.insert(Pending.begin(),
                   Programs.slice(At).take_front(F.batchSize()));
  while (!Pending.empty() && !GiveUp()) {
    ArrayRef<Program> Batch = Pending.back();
    Pending.pop_back();
    if (Batch.empty())
      continue;
    std::string Functions, Stem = F.namePrefix().str() + "f";
    for (size_t I = 0; I != Batch.size(); ++I) {
      auto [Before, After] = StringRef(Batch[I].Text).split(Stem + "(");
      Functions += formatv("{0}{1}{2}({3}", Before, Stem, I, After).str();
    }
    BatchResult Result =
        checkAndTime(F, F.wrap(Functions, T.Config), T, W, Batch.size() > 1);
    if (!Result.Failure) {
      for (auto [P, V] : zip_equal(Batch, Result.Verdicts))
        Receive(P, V);
    } else if (Batch.size() == 1) {
      Receive(Batch[0], *Result.Failure);
    } else if (size_t I;
               to_integer(StringRef(Result.Failure->Function).substr(1), I,
                          10) &&
               I < Batch.size()) {
      Pending.insert(Pending.end(), {Batch.drop_front(I + 1),
                                     Batch.take_front(I), Batch.slice(I, 1)});
    } else {
      size_t Half = Batch.size() / 2;
      Pending.insert(Pending.end(),
                     {Batch.drop_front(Half), Batch.take_front(Half)});
    }
  }
}

void Campaign::record(Finding Found) {
  std::lock_guard<std::mutex> Guard(Lock);
  Counts.add(Found.V);
  if (!Found.V.isFinding())
    return;
  FoundAny = true;
  std::vector<Finding> &Alike = Findings[kindOf(Found.V.Summary)];
  Alike.insert(partition_point(Alike,
                               [&](const Finding &Other) {
                                 return Other.Position < Found.Position;
                               }),
               std::move(Found));
  if (Alike.size() > Options.MaxReports)
    Alike.pop_back();
}

void Campaign::work() {
  Workspace W(Tools);
  // A short run still visits every configuration.
  uint64_t Size = F.batchSize();
  if (Options.Programs)
    Size = std::min(Size, divideCeil(Options.Programs, Options.Configs.size()));

  while (!outOfTime()) {
    uint64_t Batch = NextBatch++, First = Batch * Size;
    if (Options.Programs && First >= Options.Programs)
      return;
    Random R(mix(Options.Seed, Batch));
    Task T{Options.Configs[Batch % Options.Configs.size()], R.below(1000000)};
    std::vector<Program> Programs(
        Options.Programs ? std::min(Size, Options.Programs - First) : Size);
    for (Program &P : Programs)
      P = F.generate(R, T.Config);
    // A failed batch is followed up past the deadline until it has a culprit.
    evaluate(
        Programs, T, W, [&] { return FoundAny && outOfTime(); },
        [&](const Program &P, const Verdict &V) {
          record({P, T, V, {Batch, &P - Programs.data()}});
        });
  }
}

Expected<std::string> Campaign::standalone(const Program &P, Task T) const {
  return F.standalone(MemoryBufferRef(F.wrap(P.Text, T.Config), Name));
}

/// Takes the smallest variant that fails in the same way, until none does.
void Campaign::reduce(Finding &Found, const Workspace &W) const {
  auto Deadline = Clock::now() + std::chrono::seconds(Options.ReduceSeconds);
  std::string Kind = kindOf(Found.V.Summary);
  for (bool Smaller = true; Smaller && Clock::now() < Deadline;) {
    std::vector<Program> Variants = Found.Function.Shrink();
    erase_if(Variants, [&](const Program &Variant) {
      return errorToBool(standalone(Variant, Found.T).takeError());
    });
    Smaller = false;
    evaluate(
        Variants, Found.T, W,
        [&] { return Smaller || Clock::now() > Deadline; },
        [&](const Program &Variant, const Verdict &V) {
          if (Smaller || V.Kind != Found.V.Kind || kindOf(V.Summary) != Kind)
            return;
          Found.Function = Variant;
          Found.V = V;
          Smaller = true;
        });
  }
}

void Campaign::report(const Finding &Found, unsigned Number) const {
  if (std::error_code EC = sys::fs::create_directories(Options.OutputDirectory))
    fatal("cannot create '" + Options.OutputDirectory + "': " + EC.message());
  std::string Path = formatv("{0}/{1}-{2}-{3}{4}", Options.OutputDirectory,
                             Name, Options.Seed, Number, F.extension());
  std::string Pipeline;
  for (Command &Args : F.commands(Found.T.Config)) {
    for (std::string &Arg : Args)
      if (Arg.find_first_of("<>() ") != std::string::npos)
        Arg = formatv("'{0}'", Arg).str();
    Pipeline += Pipeline.empty()
                    ? formatv("{0} < {1}", join(Args, " "), Path).str()
                    : formatv(" | {0}", join(Args, " ")).str();
  }
  std::string Header = formatv("{0}\n\ncompile: {1}\n"
                               "recheck: fold-check --bin={2} --family={3} "
                               "--config={4} --seed={5} {6}{7}\n\n{8}",
                               Found.V.Summary, Pipeline, Tools.Directory, Name,
                               F.configurations()[Found.T.Config], Found.T.Seed,
                               Options.RecheckOptions, Path, Found.V.Detail);
  writeFile(Path, formatv("{0}\n{1}", prefixLines(F.commentPrefix(), Header),
                          cantFail(standalone(Found.Function, Found.T)))
                      .str());
  outs() << formatv("{0}: {1}\n", Path, Found.V.Summary);
  outs().flush();
}

Tally Campaign::run() {
  std::vector<llvm::thread> Threads;
  for (unsigned I = 1; I < Options.Jobs && llvm_is_multithreaded(); ++I)
    Threads.emplace_back([this] { work(); });
  work();
  for (llvm::thread &Thread : Threads)
    Thread.join();

  std::chrono::duration<double> Elapsed = Clock::now() - Start;
  Counts.print(Name, "programs");
  outs() << format("  %.1f s, %.0f programs a second\n", Elapsed.count(),
                   Counts.programs() / Elapsed.count());
  outs().flush();

  // Report one finding of each kind before a second of any.
  Workspace W(Tools);
  unsigned Reported = 0;
  for (unsigned Round = 0; Round != Options.MaxReports; ++Round)
    for (auto &[Kind, Alike] : Findings)
      if (Round < Alike.size() && Reported < Options.MaxReports) {
        reduce(Alike[Round], W);
        report(Alike[Round], ++Reported);
      }
  return Counts;
}

Tally foldcheck::runCampaign(StringRef Name, const Family &F,
                             const Toolchain &Tools,
                             const CampaignOptions &Options) {
  return Campaign(Name, F, Tools, Options).run();
}
