//===- CIntrinsicsFamily.cpp - Masked intrinsics in C ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "families/CFamily.h"
#include "families/MachineCode.h"
#include "gen/CIntrinsicsGenerator.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;
using namespace llvm::foldcheck::machines;

namespace {

constexpr CMachine VBMI2{X86, "-march=icelake-server", "", "+avx512vbmi2"};
constexpr CMachine FP16{X86, "-march=sapphirerapids", "",
                        "+avx512fp16,+avx512vbmi2"};
constexpr CMachine VBMI2OnAVX2{X86, "-march=icelake-server", "", V3, 0, 0,
                               true};
constexpr CMachine ShortSVE{AArch64, SVE.Flags, QemuAArch64, "", 16, 64};
constexpr CMachine SME{AArch64, "-march=armv9-a+sme", QemuAArch64, "", 16, 64};
constexpr CMachine SME128{
    AArch64, "-march=armv9-a+sme -msve-vector-bits=128", QemuAArch64, "", 16,
    16};
// The code needs a sanitizer's library.
constexpr CMachine UnlinkedSVE{AArch64, SVE.Flags, ""};

constexpr IntrinsicsOptions WithAVX2{IntrinsicsOptions::AVX2},
    WithAVX512{IntrinsicsOptions::AVX512}, WithSVE{IntrinsicsOptions::SVE},
    WithVBMI2{IntrinsicsOptions::AVX512, IntrinsicsOptions::VBMI2},
    WithFP16{IntrinsicsOptions::AVX512, IntrinsicsOptions::FP16},
    Generic{IntrinsicsOptions::AVX512, IntrinsicsOptions::VBMI2,
            /*OnlyGeneric=*/true},
    Streaming{IntrinsicsOptions::SVE, {}, false, /*Streaming=*/true},
    SVECoroutines{IntrinsicsOptions::SVE, {}, false, false, true},
    AVX2Coroutines{IntrinsicsOptions::AVX2, {}, false, false, true};

struct Configuration : CConfiguration {
  IntrinsicsOptions Programs;
};

constexpr Configuration IntrinsicsConfigurations[] = {
    {{"avx2", AVX2, "-O2"}, WithAVX2},
    {{"sve", ShortSVE, "-O2"}, WithSVE},
    {{"avx512", AVX512, "-O2"}, WithAVX512},
    {{"sve-coroutines", ShortSVE, "-O2"}, SVECoroutines},
    {{"avx512-on-avx2", VBMI2OnAVX2, "-O2"}, Generic},
    {{"streaming", SME, "-O2"}, Streaming},
    {{"avx2-Os-g", AVX2, "-Os -g"}, WithAVX2},
    {{"sve-256", SVE256, "-O3"}, WithSVE},
    {{"fp16", FP16, "-O3"}, WithFP16},
    {{"vbmi2", VBMI2, "-O3"}, WithVBMI2},
    {{"sve-O1-g", ShortSVE, "-O1 -g"}, WithSVE},
    {{"avx2-thinlto", AVX2, "-O3 -flto=thin"}, WithAVX2},
    {{"streaming-128", SME128, "-O2"}, Streaming},
    {{"avx2-coroutines", AVX2, "-O2"}, AVX2Coroutines},
    {{"neoverse-v2-ubsan", NeoverseV2,
      "-O2 -fsanitize=bounds,object-size -fsanitize-trap=all"},
     WithSVE},
    {{"sve-asan", UnlinkedSVE, "-O2 -fsanitize=address"}, WithSVE},
};

class CIntrinsicsFamily : public CFamily {
public:
  explicit CIntrinsicsFamily(const FamilyOptions &Options)
      : CFamily(Options, {std::begin(IntrinsicsConfigurations),
                          std::end(IntrinsicsConfigurations)}) {}

  // Reading the header takes as long as compiling some dozens of functions.
  unsigned batchSize() const override { return 80; }

  Program generate(Random &R, unsigned Config) const override {
    IntrinsicsOptions Options = IntrinsicsConfigurations[Config].Programs;
    return (Options.Set == IntrinsicsOptions::SVE
                ? generateSVEFunction
                : generateAVXFunction)(R, Options)
        .program();
  }

  std::string wrap(StringRef Functions, unsigned Config) const override {
    IntrinsicsOptions Options = IntrinsicsConfigurations[Config].Programs;
    std::string Text = join(neededBy(Functions, getCIntrinsicsPrelude()), "") +
                       Functions.str();
    if (Options.Coroutines)
      Text = "extern \"C\" {\n" + Text + "}\n";
    return formatv(
        "#include <{0}.h>\n#include <stdint.h>\n{1}",
        Options.Set == IntrinsicsOptions::SVE ? "arm_sve" : "immintrin", Text);
  }

private:
  StringRef languageFlags(unsigned Config) const override {
    return IntrinsicsConfigurations[Config].Programs.Coroutines
               ? "-xc++ -std=c++20 -fno-exceptions -fno-strict-aliasing"
               : "-xc -fno-strict-aliasing";
  }
  unsigned callsPerFunction() const override { return 24; }

  StringSet<> findChanged(const Compiled &C) const override {
    StringMap<unsigned> Before = countMaskedAccesses(C.ReferenceObject);
    StringSet<> Names;
    for (const auto &[Name, Count] : countMaskedAccesses(C.Object))
      if (Count < Before.lookup((ReferencePrefix + Name).str()))
        Names.insert(Name);
    return Names;
  }
};

} // namespace

FamilyOrError foldcheck::createCIntrinsicsFamily(const FamilyOptions &Options) {
  auto F = std::make_unique<CIntrinsicsFamily>(Options);
  if (Error E = F->findTools())
    return E;
  return F;
}
