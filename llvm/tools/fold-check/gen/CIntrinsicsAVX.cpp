//===- CIntrinsicsAVX.cpp - Random C with AVX2 and AVX-512 ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/CIntrinsicsGenerator.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;

/// How the names of the intrinsics for vectors of \p Width bits begin.
static std::string prefix(int Width) {
  return Width <= 128 ? "_mm_" : formatv("_mm{0}_", Width).str();
}

namespace {

/// What AVX2 and AVX-512 have in common.
class AVXGenerator : public CIntrinsicsGenerator {
protected:
  AVXGenerator(Random &R, IntrinsicsOptions Options, std::pair<int, int> Shape)
      : CIntrinsicsGenerator(R, Options), Bits(Shape.first),
        Width(Shape.second), Lanes(Width / Bits), MM(prefix(Width)),
        Epi(formatv("_epi{0}(", Bits)), Si(formatv("_si{0}(", Width)) {
    Element = CType::integer(Bits, /*IsSigned=*/true);
    VectorBytes = Width / 8;
  }

  std::string vectorType() const final { return formatv("__m{0}i", Width); }
  bool isSized() const final { return true; }
  std::string splat(StringRef Scalar) const final {
    return formatv("{0}set1_epi{1}{2}({3})", MM, Bits,
                   Bits == 64 && Width < 512 ? "x" : "", Scalar);
  }
  Code plainLoad(Code Address) final {
    return {MM, "loadu", Si, "(", vectorType(), " *)", Address, ")"};
  }
  Code plainStore(Code Address, Code Value) final {
    return {MM,    "storeu", Si,   "(",   vectorType(),
            " *)", Address,  ", ", Value, ")"};
  }

  /// A constant vector of 32- or 64-bit lanes.
  std::string constant(function_ref<int(int)> Lane) const {
    std::string Text;
    ListSeparator Comma;
    for (int I = 0; I != Lanes; ++I)
      Text += StringRef(Comma).str() + itostr(Lane(I));
    return formatv("(({0})(__v{1}{2}i){{{3}})", vectorType(), Lanes,
                   Bits == 32 ? "s" : "d", Text);
  }
  uint64_t constantLanes() {
    uint64_t Low = lowBits(R.between(1, Lanes));
    return R.pick<uint64_t>({Low, Low, ~Low, Low << 1, Low / 2 + 1,
                             0x5555555555555555, R.next(), ~0ULL}) &
           lowBits(Lanes);
  }
  Code arithmetic(unsigned Depth) {
    return {MM,
            R.pick<Code>({{"add", Epi}, {"xor", Si}, {"and", Si}}),
            vector(Depth),
            ", ",
            vector(Depth),
            ")"};
  }
  /// The base, the indices and the scale of a gather or scatter.
  std::array<Code, 3> scattered(const Place &P);

  int Bits, Width, Lanes;
  std::string MM, Epi, Si;
};

class AVX2Generator final : public AVXGenerator {
public:
  AVX2Generator(Random &R, IntrinsicsOptions Options)
      : AVXGenerator(R, Options,
                     {R.pick({32, 32, 64}), R.pick({128, 256, 256})}) {}

private:
  std::string maskType() const override { return vectorType(); }
  std::string firstLanes(StringRef Count) const override {
    return MM + "cmpgt" + Epi + splat(Count) + ", " +
           constant([](int I) { return I; }) + ")";
  }
  Code constantMask() override {
    return constant(
        [On = constantLanes()](int I) { return -int(On >> I & 1); });
  }
  Code compare(Code A, Code B) override {
    return {MM, R.pick({"cmpgt", "cmpgt", "cmpeq"}), Epi, A, ", ", B, ")"};
  }
  Code maskOperation(unsigned Depth) override {
    // Only the sign of a lane counts, so any vector is a mask.
    if (R.percent(15))
      return {MM, "add", Epi, vector(0), ", ", vector(0), ")"};
    Code First = mask(Depth);
    return logic(First, R.percent(30) ? splat("-1") : mask(Depth));
  }
  Code logic(Code A, Code B) override {
    return {MM, R.pick({"and", "or", "andnot", "xor"}), Si, A, ", ", B, ")"};
  }
  Code vectorOperation(unsigned Depth) override {
    if (R.percent(50))
      return arithmetic(Depth);
    return {MM,
            "blendv_epi8(",
            vector(Depth),
            ", ",
            vector(Depth + 1),
            ", ",
            mask(1),
            ")"};
  }
  Code maskedLoad(const Place &P) override {
    return {MM, "maskload", Epi, pointer(), P.Address, ", ", P.Mask, ")"};
  }
  Code maskedStore(const Place &P, Code Value) override {
    return {MM,   "maskstore", Epi,  pointer(), P.Address,
            ", ", P.Mask,      ", ", Value,     ")"};
  }
  Code specialLoad(const Place &P, unsigned Depth) override;
  Code specialStore(const Place &P, Code Value) override;

  StringRef pointer() const { return Bits == 32 ? "(int *)" : "(long long *)"; }
};

class AVX512Generator final : public AVXGenerator {
public:
  AVX512Generator(Random &R, IntrinsicsOptions Options)
      : AVXGenerator(R, Options,
                     {R.pick({8, 8, 16, 32, 32, 64}),
                      R.pick({128, 256, 512, 512, 512})}) {}

private:
  std::string maskType() const override {
    return formatv("__mmask{0}", std::max(8, Lanes));
  }
  std::string firstLanes(StringRef Count) const override {
    return formatv("({0})((1ull << ({1} & 63)) - 1)", maskType(), Count);
  }
  Code constantMask() override {
    return "0x" + utohexstr(constantLanes(), /*LowerCase=*/true) + "ull";
  }
  Code compare(Code A, Code B) override {
    return {MM,       R.pick({"cmpgt", "cmpgt", "cmpneq"}),
            "_epi",   Bits,
            "_mask(", A,
            ", ",     B,
            ")"};
  }
  Code maskOperation(unsigned Depth) override {
    switch (R.below(6)) {
    case 0:
      return {"(", maskType(), ")~", mask(Depth)};
    case 1:
      return {"(", maskType(), ")(", mask(Depth), R.pick({" << 1)", " >> 1)"})};
    case 2:
      return {"*(", maskType(), " *)", R.pick({"x", "y"})};
    default:
      Code First = mask(Depth);
      return logic(First, mask(Depth));
    }
  }
  Code logic(Code A, Code B) override {
    return {"(", maskType(), ")(", A, R.pick({" & ", " | ", " & ~", " ^ "}),
            B,   ")"};
  }
  Code maskedLoad(const Place &P) override {
    return {MM, "maskz_loadu", Epi, P.Mask, ", ", P.Address, ")"};
  }
  Code maskedStore(const Place &P, Code Value) override {
    return {MM, "mask_storeu", Epi, P.Address, ", ", P.Mask, ", ", Value, ")"};
  }
  Code vectorOperation(unsigned Depth) override;
  Code specialLoad(const Place &P, unsigned Depth) override;
  Code specialStore(const Place &P, Code Value) override;

  bool mayGather() const { return Bits >= 32 && !Options.OnlyGeneric; }
  bool mayPack() const {
    return Bits >= 32 || Options.Level >= IntrinsicsOptions::VBMI2;
  }
  bool hasHalves() const {
    return Bits == 16 && Options.Level >= IntrinsicsOptions::FP16;
  }
};

} // namespace

std::array<Code, 3> AVXGenerator::scattered(const Place &P) {
  int Size = Bits / 8;
  Code Base{"(", Bits == 32 ? "int" : "long long", " *)", P.Address};
  if (Bits == 64 && R.percent(20))
    return {Code("(long long *)0"),
            Code{MM, "add", Epi, splat("(long)" + P.Address.str()), ", ",
                 constant([](int I) { return 8 * I; }), ")"},
            1};
  if (P.IsRoomy && R.percent(20))
    return {Base, Code{MM, "and", Si, vector(0), ", ", splat("7"), ")"}, Size};
  int Step = P.IsRoomy ? R.pick({1, 1, 1, -1, 2, 0}) : R.pick({1, 1, -1});
  int First = Step < 0 ? Lanes - 1 : P.IsRoomy && R.percent(30);
  int Scale = R.pick({Size, Size, 1});
  return {Base,
          constant([&](int I) { return (First + Step * I) * Size / Scale; }),
          Scale};
}

Code AVX2Generator::specialLoad(const Place &P, unsigned Depth) {
  if (Bits == 64 && Width == 256 && R.percent(30))
    return {R.pick({"_mm256_cvtepi32_epi64(", "_mm256_cvtepu32_epi64("}),
            "_mm_maskload_epi32((int *)",
            P.Address,
            ", _mm256_castsi256_si128(",
            P.Mask,
            ")))"};
  if (R.percent(25))
    return {"(",
            vectorType(),
            ")",
            MM,
            Bits == 32 ? "maskload_ps((float *)" : "maskload_pd((double *)",
            P.Address,
            ", ",
            P.Mask,
            ")"};
  auto [Base, Indices, Scale] = scattered(P);
  if (R.percent(25))
    return {MM,   "i",     Bits, "gather", Epi, Base,
            ", ", Indices, ", ", Scale,    ")"};
  return {MM,   "mask_i", Bits, "gather", Epi,  vector(Depth), ", ", Base,
          ", ", Indices,  ", ", P.Mask,   ", ", Scale,         ")"};
}

/// A store with other lanes than those of its neighbours.
Code AVX2Generator::specialStore(const Place &P, Code Value) {
  if (Bits == 64)
    return {MM, "maskstore_epi32((int *)", P.Address, ", ", P.Mask, ", ", Value,
            ")"};
  return {MM, "maskstore_ps((float *)", P.Address, ", ", P.Mask, ", ",
          MM, "cvtepi32_ps(",           Value,     "))"};
}

Code AVX512Generator::vectorOperation(unsigned Depth) {
  if (hasHalves() && R.percent(30))
    return {MM,  "castph",         Si,      MM,   "mask_cvtepi16_ph(",
            MM,  "setzero_ph(), ", mask(0), ", ", vector(Depth + 1),
            "))"};
  switch (R.below(4)) {
  case 0:
    return arithmetic(Depth);
  case 1:
    return {MM,   "mask_add",    Epi,  vector(0),     ", ", mask(1),
            ", ", vector(Depth), ", ", vector(Depth), ")"};
  default:
    return {MM,   "mask_mov",        Epi, vector(Depth), ", ", mask(1),
            ", ", vector(Depth + 1), ")"};
  }
}

Code AVX512Generator::specialLoad(const Place &P, unsigned Depth) {
  if (mayGather() && R.percent(35)) {
    auto [Base, Indices, Scale] = scattered(P);
    return {MM,   Width == 512 ? "mask_i" : "mmask_i",
            Bits, "gather",
            Epi,  vector(Depth),
            ", ", P.Mask,
            ", ", Indices,
            ", ", Base,
            ", ", Scale,
            ")"};
  }
  if (hasHalves() && R.percent(30))
    return {MM,     "cvttph_epi16(", MM,  "castsi", Width,
            "_ph(", maskedLoad(P),   "))"};
  if (Bits > 8 && R.percent(35))
    return {MM,
            R.pick({"cvtepi", "cvtepu"}),
            Bits / 2,
            Epi,
            prefix(Width / 2),
            "maskz_loadu_epi",
            Bits / 2,
            "(",
            P.Mask,
            ", ",
            P.Address,
            "))"};
  return {MM,   mayPack() && R.percent(50) ? "mask_expandloadu" : "mask_loadu",
          Epi,  vector(Depth),
          ", ", P.Mask,
          ", ", P.Address,
          ")"};
}

Code AVX512Generator::specialStore(const Place &P, Code Value) {
  if (mayGather() && R.percent(35)) {
    auto [Base, Indices, Scale] = scattered(P);
    return {MM,   "mask_i", Bits, "scatter", Epi,  Base,  ", ", P.Mask,
            ", ", Indices,  ", ", Value,     ", ", Scale, ")"};
  }
  if (Bits > 8 && !Options.OnlyGeneric && R.percent(25))
    return {MM,       "mask_cvt", R.pick({"", "s", "us"}),
            "epi",    Bits,       "_storeu_epi",
            Bits / 2, "(",        P.Address,
            ", ",     P.Mask,     ", ",
            Value,    ")"};
  if (Bits > 8 && Width == 512 && R.percent(35))
    return {"_mm256_mask_storeu_epi",
            Bits / 2,
            "(",
            P.Address,
            ", ",
            P.Mask,
            ", _mm512_cvtepi",
            Bits,
            "_epi",
            Bits / 2,
            "(",
            Value,
            "))"};
  if (mayPack() && R.percent(70))
    return {
        MM, "mask_compressstoreu", Epi, P.Address, ", ", P.Mask, ", ", Value,
        ")"};
  return {MM,
          "mask_storeu_epi",
          R.pick({8, 32}),
          "(",
          P.Address,
          ", ",
          P.Mask,
          ", ",
          Value,
          ")"};
}

CFunction foldcheck::generateAVXFunction(Random &R, IntrinsicsOptions Options) {
  if (Options.Set == IntrinsicsOptions::AVX2)
    return AVX2Generator(R, Options).generate();
  return AVX512Generator(R, Options).generate();
}
