//===- MaskedISelFamily.cpp - Masked accesses in the back end -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "driver/Shrink.h"
#include "families/Harness.h"
#include "families/MachineCode.h"
#include "gen/MaskedGenerator.h"
#include "ir/Reference.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

struct Configuration {
  StringLiteral Name, Features, Level;
  Machine Target;
  bool HasSVE;
  unsigned ScalablePercent;
};

// Code for x86 is run natively, if the host has its features.
constexpr Configuration Configurations[] = {
    {"sve", "+sve,+bf16", "-O2", Machine::AArch64, true, 100},
    {"sve-fixed", "+sve,+bf16", "-O2", Machine::AArch64, true, 0},
    {"sve2", "+sve2,+bf16", "-O3", Machine::AArch64, true, 80},
    {"neon", "+neon", "-O2", Machine::AArch64, false, 0},
    {"sve-be", "+sve,+bf16", "-O2", Machine::AArch64BE, true, 50},
    {"neon-be", "+neon", "-O2", Machine::AArch64BE, false, 0},
    {"arm-be", "+neon", "-O2", Machine::ARMBE, false, 0},
    {"sse2", "+sse2", "-O2", Machine::X86, false, 0},
    {"avx2", "+avx2", "-O2", Machine::X86, false, 0},
    {"avx512f", "+avx512f", "-O2", Machine::X86, false, 0},
    {"avx512", "+avx512vl,+avx512dq,+avx512vbmi2", "-O2", Machine::X86, false,
     0},
    {"riscv", "+m,+v,+zfh,+zvfh", "-O2", Machine::RISCV, false, 50},
    {"hvx", "+hvxv67,+hvx-length128b", "-O2", Machine::Hexagon, false, 0},
};

/// RISC-V counts its 128 bits in units of 64.
unsigned leastVScale(const Configuration &C) {
  return C.Target == Machine::RISCV ? 2 : 1;
}

class MaskedISelFamily : public IRFamily {
public:
  using IRFamily::IRFamily;

  std::vector<StringRef> configurations() const override {
    return namesOf(Configurations);
  }

  // Three programs are started for each batch.
  unsigned batchSize() const override { return 300; }

  Program generate(Random &R, unsigned Config) const override {
    const Configuration &C = Configurations[Config];
    bool IsARM = C.Target == Machine::ARMBE;
    bool HasFloats = !IsARM && C.Target != Machine::Hexagon;
    return shrinkByLines(
        MaskedGenerator(R,
                        {C.ScalablePercent, C.HasSVE, C.Target == Machine::X86,
                         IsARM || C.Target == Machine::AArch64BE,
                         /*Executed=*/true, HasFloats, leastVScale(C),
                         C.Target == Machine::Hexagon})
            .generate());
  }

  std::vector<Command> commands(unsigned Config) const override {
    const Configuration &C = Configurations[Config];
    Command Args{LLC, C.Level.str(), "-mattr=" + C.Features.str()};
    if (C.Target == Machine::Hexagon) {
      // qemu 7.2 refuses a program for a later processor.
      Args.push_back("-mcpu=hexagonv67");
      // lld lacks the relocations for small data.
      Args.push_back("-hexagon-small-data-threshold=0");
      // qemu 7.2 can give a wrong value to a load that shares a packet with a
      // store.
      Args.push_back("-slot1-store-slot0-load=0");
    }
    return {Args};
  }

  std::string LLC, Linker;
  std::map<Machine, Command> Emulators;

private:
  Machine machine(unsigned Config) const override {
    return Configurations[Config].Target;
  }
  BatchResult checkModule(Module &M, Task T, const Workspace &W) const override;
  std::optional<Verdict> build(const Module &M, unsigned Config,
                               const Workspace &W) const;
};

} // namespace

std::optional<Verdict> MaskedISelFamily::build(const Module &M, unsigned Config,
                                               const Workspace &W) const {
  writeBitcode(M, W, "code.bc");
  Command Compile = commands(Config)[0];
  Compile.push_back("-filetype=obj");
  if (auto Failure = W.run(Compile, "code.bc", "code.o", /*MayDecline=*/true))
    return Failure;
  // Linking fails if the code calls a run-time library.
  Command Link{Linker, "-static", W.path("code.o"), "-o", W.path("code")};
  if (machine(Config) == Machine::ARMBE)
    Link.push_back("--be8");
  if (auto Failure = W.run(Link, "", "messages"))
    return Verdict{Outcome::Unchecked, "the code does not link",
                   Failure->Detail};
  return std::nullopt;
}

BatchResult MaskedISelFamily::checkModule(Module &M, Task T,
                                          const Workspace &W) const {
  Harness H(M, machine(T.Config));
  if (auto Failure = build(M, T.Config, W))
    return {Failure};

  const Configuration &C = Configurations[T.Config];
  if (C.Target == Machine::X86)
    if (std::string Reason = whyNotNative(C.Features); !Reason.empty()) {
      BatchResult Result;
      for (const Function *F : H.functions())
        Result.Verdicts.push_back(
            {Outcome::NotRun, Reason, "", false, F->getName().str()});
      return Result;
    }

  SmallVector<unsigned> Lengths{leastVScale(C)};
  if (C.HasSVE)
    Lengths = {1, 2, 4};
  MapVector<const Function *, Verdict> Verdicts;
  for (const Function *F : H.functions()) {
    if (!isCallable(*F)) {
      Verdicts[F] = {Outcome::Unchecked,
                     "the function must return void and take at most six "
                     "integers or pointers"};
      continue;
    }
    Verdicts[F] = Reference(*F, T.Seed, Lengths)
                      .forEachInput([&](Input &In, Execution &Allowed) {
                        H.add(*F, std::move(In), std::move(Allowed));
                        return Verdict();
                      });
  }

  W.write("script", H.script());
  Command Run{W.path("code")};
  if (auto It = Emulators.find(machine(T.Config)); It != Emulators.end())
    Run.insert(Run.begin(), It->second.begin(), It->second.end());
  if (auto Failure = W.run(Run, "script", "results"))
    return {Failure};
  if (!H.judge(W.read("results"), [&](const Function &F, Verdict V) {
        Verdict &Old = Verdicts[&F];
        if (Old.Kind == Outcome::Right || (V.isFinding() && !Old.isFinding()))
          Old = std::move(V);
      }))
    return {
        Verdict{Outcome::Unchecked, "the driver did not finish its script"}};

  BatchResult Result;
  StringSet<> Folded = findFoldedFunctions(W.read("code.o"));
  for (auto &[F, V] : Verdicts) {
    V.Function = F->getName();
    V.Changed = Folded.contains(V.Function);
    Result.Verdicts.push_back(std::move(V));
  }
  return Result;
}

FamilyOrError foldcheck::createMaskedISelFamily(const FamilyOptions &Options) {
  auto F = std::make_unique<MaskedISelFamily>(Options);
  const Toolchain &Tools = Options.Tools;
  if (Error E = Tools.tool("llc").moveInto(F->LLC))
    return E;
  if (Error E = Tools.helper({"ld.lld", "ld.lld-19"}).moveInto(F->Linker))
    return E;
  F->Emulators = {{Machine::AArch64, {"qemu-aarch64", "-cpu", "max"}},
                  {Machine::AArch64BE, {"qemu-aarch64_be", "-cpu", "max"}},
                  {Machine::ARMBE, {"qemu-armeb", "-cpu", "max"}},
                  {Machine::RISCV,
                   {"qemu-riscv64", "-cpu",
                    "rv64,v=true,Zfh=true,vlen=128,vext_spec=v1.0"}},
                  {Machine::Hexagon, {"qemu-hexagon"}}};
  for (auto &[Target, Run] : F->Emulators)
    if (Error E = Tools.helper({Run[0], Run[0] + "-static"}).moveInto(Run[0]))
      return E;
  return F;
}
