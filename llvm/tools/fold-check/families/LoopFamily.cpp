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
  StringLiteral Pass;
};

constexpr Configuration Configurations[] = {
    {"index64", 64, "--scf-for-loop-range-folding"},
    {"index32", 32, "--scf-for-loop-range-folding"},
    {"nested", 64,
     "--pass-pipeline=builtin.module(func.func(scf-for-loop-range-folding))"},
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
    if (Width == 64)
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
    return {
        {Opt, "--mlir-disable-threading", Configurations[Config].Pass.str()}};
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
    if (After)
      return {std::nullopt, checkLoops(*Before, *After, T.Seed)};
    return {Verdict{Outcome::Unchecked, "mlir-opt's output cannot be read",
                    toString(After.takeError())}};
  }

private:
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
