//===- AMDGPUFamily.cpp - AMDGPU image and buffer accesses ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "driver/Shrink.h"
#include "families/AMDGPUCode.h"
#include "families/IRFamily.h"
#include "gen/AMDGPUGenerator.h"
#include "support/Text.h"

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

struct Configuration {
  StringLiteral Name, Processor;
  std::string (*Generate)(Random &, StringRef, AccessForms);
  /// Unless this is Any, the result also goes through llc.
  AccessForms Forms = AccessForms::Any;
  bool GlobalISel = false;
  StringLiteral Passes = "instcombine<no-verify-fixpoint>";
};

constexpr auto Stores = generateAMDGPUStores, Loads = generateAMDGPULoads;
constexpr AccessForms Selectable = AccessForms::Selectable,
                      Neighbouring = AccessForms::Neighbouring;

constexpr Configuration Configurations[] = {
    {"gfx1030", "gfx1030", Stores},
    {"gfx1200", "gfx1200", Stores},
    {"merge-gfx1030", "gfx1030", Stores, Neighbouring},
    {"loads-gfx1030", "gfx1030", Loads},
    {"order-gfx1030", "gfx1030", Loads, Neighbouring},
    {"loads-select-gfx1100", "gfx1100", Loads, Selectable},
    {"gfx1100", "gfx1100", Stores},
    {"gfx900", "gfx900", Stores},
    {"select-gfx1200", "gfx1200", Stores, Selectable},
    {"loads-prepare-gfx1030", "gfx1030", Loads, AccessForms::Any, false,
     "amdgpu-codegenprepare"},
    {"order-gisel-gfx1100", "gfx1100", Loads, Neighbouring, true},
    {"gfx1201", "gfx1201", Stores},
    {"unknown", "", Stores},
    {"merge-gfx1200", "gfx1200", Stores, Neighbouring},
    {"loads-gisel-gfx1200", "gfx1200", Loads, Selectable, true},
    {"loads-gfx1200", "gfx1200", Loads},
    {"gfx600", "gfx600", Stores},
    {"gfx1151", "gfx1151", Stores},
    {"gisel-gfx1100", "gfx1100", Stores, Selectable, true},
    {"order-gfx1200", "gfx1200", Loads, Neighbouring},
    {"loads-gfx600", "gfx600", Loads},
    {"loads-select-gfx803", "gfx803", Loads, Selectable},
    {"gfx90a", "gfx90a", Stores},
    {"merge-gfx900", "gfx900", Stores, Neighbouring},
    {"order-gfx900", "gfx900", Loads, Neighbouring},
};

class AMDGPUFamily : public IRFamily {
public:
  using IRFamily::IRFamily;

  std::vector<StringRef> configurations() const override {
    return namesOf(Configurations);
  }

  Program generate(Random &R, unsigned Config) const override {
    const Configuration &C = Configurations[Config];
    return shrinkByLines(C.Generate(R, C.Processor, C.Forms));
  }

  std::vector<Command> commands(unsigned Config) const override {
    const Configuration &C = Configurations[Config];
    std::string CPU =
        C.Processor.empty() ? "" : formatv("-mcpu={0}", C.Processor).str();
    std::vector<Command> Commands{optCommand(Opt, C.Passes, CPU)};
    if (C.Forms != AccessForms::Any)
      Commands.push_back(
          {LLC, CPU, formatv("-global-isel={0}", C.GlobalISel).str()});
    return Commands;
  }

  std::string Opt, LLC;

private:
  Machine machine(unsigned) const override { return Machine::AMDGPU; }
  BatchResult checkModule(Module &M, Task T, const Workspace &W) const override;
};

} // namespace

BatchResult AMDGPUFamily::checkModule(Module &M, Task T,
                                      const Workspace &W) const {
  const Configuration &C = Configurations[T.Config];
  BatchResult Result = IRFamily::checkModule(M, T, W);
  if (Result.Failure || C.Forms == AccessForms::Any)
    return Result;

  Command Compile = commands(T.Config)[1];
  if (auto Failure = W.run(Compile, "after.ll", "after.s")) {
    // A trimmed access need only compile where the whole one does.
    if (Result.Verdicts.size() == 1 && W.run(Compile, "before.bc", "before.s"))
      return {Verdict{Outcome::Unchecked, "llc fails on the original as well"}};
    return {Failure};
  }
  if (C.Forms != Neighbouring)
    return Result;
  std::string Assembly = W.read("after.s");
  for (Verdict &V : Result.Verdicts) {
    // The interpreter has no model of a load after a store, but this has.
    if (V.isFinding() || (V.Kind != Outcome::Right && C.Generate != Loads))
      continue;
    Verdict Code = checkBufferAccesses(*M.getFunction(V.Function), Assembly,
                                       getGeneration(C.Processor));
    V = {Code.Kind, Code.Summary, Code.Detail, V.Changed, V.Function};
  }
  return Result;
}

FamilyOrError
foldcheck::createAMDGPUStoresFamily(const FamilyOptions &Options) {
  auto F = std::make_unique<AMDGPUFamily>(Options);
  if (Error E = Options.Tools.tool("opt").moveInto(F->Opt))
    return E;
  if (Error E = Options.Tools.tool("llc").moveInto(F->LLC))
    return E;
  return F;
}
