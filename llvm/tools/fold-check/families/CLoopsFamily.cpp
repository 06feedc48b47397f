//===- CLoopsFamily.cpp - Plain loops for the vectorizer ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "families/CFamily.h"
#include "gen/CLoopGenerator.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;
using namespace llvm::foldcheck::machines;

namespace {

constexpr CMachine BigEndianSVE{"aarch64_be-linux-gnu",
                                "-march=armv8.2-a+sve",
                                "qemu-aarch64_be -cpu max",
                                "",
                                16,
                                64};
constexpr CMachine RISCV{
    "riscv64-linux-gnu", "-march=rv64gcv",
    "qemu-riscv64 -cpu rv64,v=true,vlen=256,vext_spec=v1.0"};
// qemu 7.2 can give a wrong value to a load that shares a packet with a store.
constexpr CMachine HVX{
    "hexagon-linux-musl",
    "-mv67 -mhvx -mhvx-length=128b -mllvm -slot1-store-slot0-load=0",
    "qemu-hexagon"};
// qemu 7.2 aborts on -cpu cortex-m55.
constexpr CMachine MVE{"thumbv8.1m.main-none-eabihf", "-mcpu=cortex-m55", ""};

constexpr CConfiguration LoopConfigurations[] = {
    {"avx2", AVX2, "-O2"},
    {"sve", SVE, "-O2"},
    {"skylake", AVX2, "-O3 -mtune=skylake"},
    {"neoverse-v1", NeoverseV1, "-O3"},
    {"avx512-on-avx2", AVX512OnAVX2, "-O2"},
    {"znver4", AVX2, "-O2 -mtune=znver4"},
    {"neoverse-v2", NeoverseV2, "-O2"},
    {"avx512", AVX512, "-O3"},
    {"avx2-Os", AVX2, "-Os"},
    {"sve-Os", SVE, "-Os"},
    {"znver4-512-on-avx2", AVX512OnAVX2, "-O3 -mtune=znver4"},
    {"sve-256", SVE256, "-O3"},
    {"znver4-512", AVX512, "-O2 -mtune=znver4"},
    {"avx2-O1", AVX2, "-O1 -fvectorize"},
    {"sve-be", BigEndianSVE, "-O2"},
    {"riscv", RISCV, "-O2"},
    {"hvx", HVX, "-O2 -fvectorize"},
    {"mve", MVE, "-O2"},
};

class CLoopsFamily : public CFamily {
public:
  using CFamily::CFamily;

  // The vectorizer lets HVX's least number of lanes override a dependence,
  // and applies it to loops that it then scalarizes.
  bool isOnRequest(unsigned Config) const override { return isHexagon(Config); }

  Program generate(Random &R, unsigned Config) const override {
    // Hexagon calls a library for doubles, and to divide floats.
    return generateCLoop(R, /*HasFloats=*/!isHexagon(Config)).program();
  }

  std::string wrap(StringRef Functions, unsigned) const override {
    return "#include <stdint.h>\n" +
           join(neededBy(Functions, getCLoopPrelude()), "") + Functions.str();
  }

private:
  bool isHexagon(unsigned Config) const {
    return Configurations[Config].Machine.Triple == HVX.Triple;
  }
  StringRef languageFlags(unsigned) const override {
    return "-xc -ffp-contract=off -Rpass=loop-vectorize -fno-caret-diagnostics";
  }
  unsigned callsPerFunction() const override { return 66; }

  // Even at -O0 the loads of x[i] == x[i] may go, but they tell the optimizer
  // that x[i] exists.
  std::string asReference(StringRef Source) const override {
    return replaceMatches(Source, "(_t|float|double) \\*", "\\1 volatile *");
  }

  StringSet<> findChanged(const Compiled &C) const override {
    StringSet<> Names;
    for (StringRef Message : split(C.Messages, '\n')) {
      unsigned Line;
      if (!Message.contains("remark: vectorized loop") ||
          !Message.consume_front("<stdin>:") ||
          Message.consumeInteger(10, Line))
        continue;
      const auto *Next = partition_point(
          C.Functions, [&](const CSignature &F) { return F.Line <= Line; });
      if (Next != C.Functions.begin())
        Names.insert(Next[-1].Name);
    }
    return Names;
  }
};

} // namespace

FamilyOrError foldcheck::createCLoopsFamily(const FamilyOptions &Options) {
  auto F = std::make_unique<CLoopsFamily>(Options,
                                          ArrayRef(LoopConfigurations).vec());
  if (Error E = F->findTools())
    return E;
  return F;
}
