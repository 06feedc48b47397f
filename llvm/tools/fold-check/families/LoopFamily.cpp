//===- LoopFamily.cpp - Range folding of MLIR's loops ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "driver/Shrink.h"
#include "families/Families.h"
#include "gen/LoopGenerator.h"
#include "loop/LoopRefinement.h"
#include "support/Text.h"

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

struct Configuration {
  StringLiteral Name;
  unsigned IndexWidth;
  /// The pass that runs after the fold, if there is one.
  StringLiteral Later = "";
  StringLiteral Fold = "--scf-for-loop-range-folding";
  /// Whether a data layout states the width of an index even if it is 64.
  bool HasLayout = false;
};

constexpr Configuration Configurations[] = {
    {"index64", 64},
    {"index32", 32},
    {"nested", 64, "",
     "--pass-pipeline=builtin.module(func.func(scf-for-loop-range-folding))",
     true},
    {"canonicalize", 64, "--canonicalize"},
    {"int-range", 64, "--int-range-optimizations"},
    {"min-max", 64, "--scf-for-loop-canonicalization"},
    {"hoist", 64, "--loop-invariant-code-motion"},
    {"unroll", 64, "--test-loop-unrolling=unroll-factor=3"},
    {"unroll32", 32, "--test-loop-unrolling=unroll-factor=4"},
    {"peel", 64, "--scf-for-loop-peeling"},
    {"peel-front", 64, "--scf-for-loop-peeling=peel-front"},
    {"specialize", 64, "--scf-for-loop-specialization"},
    {"specialize-parallel", 64, "--scf-parallel-loop-specialization"},
    {"coalesce", 64, "--affine-loop-coalescing"},
    {"tile", 32, "--scf-parallel-loop-tiling=parallel-loop-tile-sizes=3"},
    {"tile-guarded", 64,
     "--scf-parallel-loop-tiling=parallel-loop-tile-sizes=4 no-min-max-bounds"},
    {"forall-to-for", 64, "--scf-forall-to-for"},
    {"forall-to-parallel", 64, "--scf-forall-to-parallel"},
};

class LoopFamily : public Family {
public:
  explicit LoopFamily(std::string Opt) : Opt(std::move(Opt)) {}

  std::vector<StringRef> configurations() const override {
    return namesOf(Configurations);
  }
  StringRef extension() const override { return ".mlir"; }
  StringRef commentPrefix() const override { return "// "; }

  Program generate(Random &R, unsigned Config) const override {
    return shrinkByLines(generateLoops(R, Configurations[Config].IndexWidth));
  }

  std::string wrap(StringRef Functions, unsigned Config) const override {
    std::string Text = Functions.str();
    if (Functions.contains("@effect"))
      Text += "func.func private @effect(i64)\n";
    unsigned Width = Configurations[Config].IndexWidth;
    if (Width == 64 && !Configurations[Config].HasLayout)
      return Text;
    return formatv("module attributes {{dlti.dl_spec = "
                   "#dlti.dl_spec<#dlti.dl_entry<index, {0}>>} {{\n{1}}\n",
                   Width, Text)
        .str();
  }

  Expected<std::string> standalone(MemoryBufferRef Module) const override {
    if (Error E = readLoopFunctions(Module).takeError())
      return E;
    return Module.getBuffer().str();
  }

  std::vector<Command> commands(unsigned Config) const override {
    const Configuration &C = Configurations[Config];
    Command Args = withPass(C.Fold);
    if (!C.Later.empty())
      Args.push_back(C.Later.str());
    return {Args};
  }

  BatchResult check(StringRef Module, Task T,
                    const Workspace &W) const override {
    auto Before = readLoopFunctions({Module, "generated"});
    if (!Before)
      fatal(toString(Before.takeError()));
    W.write("before.mlir", Module);
    if (auto Failure =
            W.run(commands(T.Config)[0], "before.mlir", "after.mlir"))
      return {Failure};
    auto After = readLoopFunctions({W.read("after.mlir"), "mlir-opt's output"});
    if (!After)
      return {Verdict{Outcome::Unchecked, "mlir-opt's output cannot be read",
                      toString(After.takeError())}};
    std::vector<Verdict> Verdicts = checkLoops(*Before, *After, T.Seed);

    // Only a finding needs to be compared with what the later pass does alone.
    StringRef Later = Configurations[T.Config].Later;
    if (Later.empty() ||
        none_of(Verdicts, [](const Verdict &V) { return V.isFinding(); }) ||
        W.run(withPass(Later), "before.mlir", "unfolded.mlir"))
      return {std::nullopt, Verdicts};
    auto Unfolded = expectedToOptional(
        readLoopFunctions({W.read("unfolded.mlir"), "mlir-opt's output"}));
    return {std::nullopt, Unfolded
                              ? checkLoops(*Before, *After, T.Seed, *Unfolded)
                              : Verdicts};
  }

private:
  Command withPass(StringRef Pass) const {
    return {Opt, "--mlir-disable-threading", Pass.str()};
  }

  std::string Opt;
};

} // namespace

FamilyOrError foldcheck::createLoopRangeFamily(const FamilyOptions &Options) {
  Expected<std::string> Opt = Options.Tools.tool("mlir-opt");
  if (!Opt)
    return Opt.takeError();
  return std::make_unique<LoopFamily>(*Opt);
}

Expected<std::vector<Verdict>>
foldcheck::compareMLIRFiles(MemoryBufferRef Before, MemoryBufferRef After,
                            uint64_t Seed) {
  auto Old = readLoopFunctions(Before);
  if (!Old)
    return Old.takeError();
  auto New = readLoopFunctions(After);
  if (!New)
    return New.takeError();
  return checkLoops(*Old, *New, Seed);
}
