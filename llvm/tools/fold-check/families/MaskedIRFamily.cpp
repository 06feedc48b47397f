//===- MaskedIRFamily.cpp - Masked intrinsics in the middle end -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "driver/Shrink.h"
#include "families/IRFamily.h"
#include "gen/MaskedGenerator.h"

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

struct Configuration {
  StringLiteral Name, Passes;
  Machine Target;
  unsigned ScalablePercent;
  bool HasAVX512 = false;
};

// A whole pipeline shows how folds combine. The single passes see forms that it
// would have made canonical first, and nothing later hides their mistakes.
constexpr StringLiteral Combine = "instcombine<no-verify-fixpoint>";
constexpr Configuration Configurations[] = {
    {"instcombine", Combine, Machine::X86, 25},
    {"O2-avx2", "default<O2>", Machine::X86, 0},
    {"memory", "early-cse<memssa>,gvn,dse,instsimplify", Machine::X86, 25},
    {"O2-sve", "default<O2>", Machine::AArch64, 70},
    {"instcombine-sve", Combine, Machine::AArch64, 60},
    {"dse", "dse,early-cse,sroa,vector-combine", Machine::X86, 15},
    {"big-endian", "instcombine<no-verify-fixpoint>,sroa,vector-combine,dse",
     Machine::AArch64BE, 10},
    {"avx512", "vector-combine,sroa,instcombine<no-verify-fixpoint>",
     Machine::X86, 0, /*HasAVX512=*/true},
};

class MaskedIRFamily : public IRFamily {
public:
  MaskedIRFamily(const FamilyOptions &Options, std::string Opt)
      : IRFamily(Options), Opt(std::move(Opt)) {}

  std::vector<StringRef> configurations() const override {
    return namesOf(Configurations);
  }

  Program generate(Random &R, unsigned Config) const override {
    Machine M = machine(Config);
    return shrinkByLines(
        MaskedGenerator(R, {Configurations[Config].ScalablePercent,
                            M == Machine::AArch64, M == Machine::X86,
                            M == Machine::AArch64BE, /*Executed=*/false})
            .generate());
  }

  std::vector<Command> commands(unsigned Config) const override {
    Machine M = machine(Config);
    return {optCommand(Opt, Configurations[Config].Passes,
                       Configurations[Config].HasAVX512
                           ? "-mattr=+avx512vl,+avx512vbmi2"
                       : M == Machine::X86     ? "-mattr=+avx2"
                       : M == Machine::AArch64 ? "-mattr=+sve"
                                               : "")};
  }

private:
  Machine machine(unsigned Config) const override {
    return Configurations[Config].Target;
  }

  std::string Opt;
};

} // namespace

FamilyOrError foldcheck::createMaskedIRFamily(const FamilyOptions &Options) {
  Expected<std::string> Opt = Options.Tools.tool("opt");
  if (!Opt)
    return Opt.takeError();
  return std::make_unique<MaskedIRFamily>(Options, *Opt);
}
