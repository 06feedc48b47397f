//===- CIntrinsicsSVE.cpp - Random C with SVE's intrinsics ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/CIntrinsicsGenerator.h"

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

class SVEGenerator final : public CIntrinsicsGenerator {
public:
  SVEGenerator(Random &R, IntrinsicsOptions Options)
      : CIntrinsicsGenerator(R, Options), Bits(R.pick({8, 16, 32, 32, 64, 64})),
        IsStreaming(Options.Streaming && R.percent(70)),
        All(formatv("svptrue_b{0}()", Bits)) {
    Element = CType::integer(Bits, /*IsSigned=*/true);
    VectorBytes = 64;
    if (IsStreaming)
      F.Attributes = "__arm_locally_streaming\n";
  }

private:
  std::string vectorType() const override {
    return formatv("svint{0}_t", Bits);
  }
  std::string maskType() const override { return "svbool_t"; }
  bool isSized() const override { return false; }
  std::string splat(StringRef Scalar) const override {
    return formatv("svdup_s{0}({1})", Bits, Scalar);
  }
  std::string firstLanes(StringRef Count) const override {
    return formatv("svwhilelt_b{0}_s64(0, {1})", Bits, Count);
  }
  Code compare(Code A, Code B) override {
    return {R.pick({"svcmpgt(", "svcmpgt(", "svcmpne("}),
            All,
            ", ",
            A,
            ", ",
            B,
            ")"};
  }
  Code plainLoad(Code Address) override {
    return maskedLoad({All, Address, false});
  }
  Code plainStore(Code Address, Code Value) override {
    return maskedStore({All, Address, false}, Value);
  }
  Code maskedLoad(const Place &P) override {
    return {"svld1(", P.Mask, ", ", P.Address, ")"};
  }
  Code maskedStore(const Place &P, Code Value) override {
    if (R.percent(20))
      Value =
          arithmetic(P.Mask, arithmetic(P.Mask, Value, vector(0)), vector(0));
    return {"svst1(", P.Mask, ", ", P.Address, ", ", Value, ")"};
  }
  Code logic(Code A, Code B) override {
    return {R.pick({"svand_z(", "svorr_z(", "svbic_z(", "sveor_z("}),
            R.percent(80) ? All : mask(0),
            ", ",
            A,
            ", ",
            B,
            ")"};
  }
  Code constantMask() override;
  Code maskOperation(unsigned Depth) override;
  Code vectorOperation(unsigned Depth) override;
  Code specialLoad(const Place &P, unsigned Depth) override;
  Code specialStore(const Place &P, Code Value) override;

  bool mayGather() const { return Bits >= 32 && !IsStreaming; }
  /// A width below that of the lanes, and its letter in a mnemonic.
  std::pair<int, StringRef> narrower();
  Code arithmetic(Code Mask, Code A, Code B);
  Code indices(const Place &P);
  Code scattered(const Place &P);

  int Bits;
  bool IsStreaming;
  std::string All;
};

} // namespace

Code SVEGenerator::constantMask() {
  switch (R.below(8)) {
  case 0:
    return R.pick<Code>({All, All, "svptrue_b8()", "svpfalse()"});
  case 1:
    return {"svptrue_b", R.pick({16, 32, 64}), "()"};
  case 2:
  case 3:
    return {"svptrue_pat_b", Bits, "(SV_",
            R.pick({"VL1", "VL2", "VL3", "VL4", "VL8", "VL16", "POW2", "MUL3"}),
            ")"};
  case 4:
    return R.pick({"svdupq_b32(1, 0, 1, 0)", "svdupq_b64(0, 1)"});
  case 5:
    return {"svwhilele_b", Bits, "_s32(",
            R.pick({"0, 3", "2, 1", "0, k", "0x7ffffffd, 0x7fffffff"}), ")"};
  default:
    return firstLanes(std::to_string(R.pick({1, 2, 3, 4, 8, 16, 32, 64})));
  }
}

Code SVEGenerator::maskOperation(unsigned Depth) {
  switch (R.below(7)) {
  case 0:
  case 1:
    return {"svnot_z(", All, ", ", mask(Depth), ")"};
  case 6:
    return {R.pick({"svunpklo_b(", "svunpkhi_b("}), mask(Depth), ")"};
  case 2:
    return {"svrev_b", Bits, "(", mask(Depth), ")"};
  default:
    Code First = mask(Depth);
    return logic(First, mask(Depth));
  }
}

std::pair<int, StringRef> SVEGenerator::narrower() {
  unsigned Index = R.below(Log2_32(Bits / 8));
  return {8 << Index, StringRef("bhw").substr(Index, 1)};
}

Code SVEGenerator::vectorOperation(unsigned Depth) {
  unsigned Choice = R.below(10);
  if (Choice < 4)
    return {"svsel(", mask(1),       ", ", vector(Depth + 1),
            ", ",     vector(Depth), ")"};
  if (Choice == 4)
    return {"svrev(", vector(Depth + 1), ")"};
  if (Choice == 5 && Bits > 8)
    return {"svext", narrower().second, "_m(", vector(0), ", ", mask(0),
            ", ",    vector(Depth + 1), ")"};
  if (Choice == 6 && Bits > 8)
    return {"svreinterpret_s", Bits, "(svcvt_f",    Bits, "_z(",
            mask(0),           ", ", vector(Depth), "))"};
  Code Mask = R.percent(40) ? All : mask(0), First = vector(Depth);
  return arithmetic(Mask, First, vector(Depth));
}

/// A merging or zeroing operation, which is mostly under \p Mask.
Code SVEGenerator::arithmetic(Code Mask, Code A, Code B) {
  if (R.percent(30))
    std::swap(A, B);
  return {
      R.pick({"svadd", "svsub", "svmul", "sveor", "svand", "svbic", "svmax"}),
      R.pick({"_m(", "_z("}),
      R.percent(80) ? Mask : mask(0),
      ", ",
      A,
      ", ",
      B,
      ")"};
}

Code SVEGenerator::indices(const Place &P) {
  if (P.IsRoomy && R.percent(25))
    return {"svand_x(", All, ", ", vector(0), ", 15)"};
  if (R.percent(20))
    return {"svrev(svindex_s", Bits, "(0, 1))"};
  return {"svindex_s", Bits,
          P.IsRoomy ? R.pick({"(0, 1)", "(0, 1)", "(1, 1)", "(0, 2)", "(3, 0)"})
                    : "(0, 1)"};
}

/// The end of the name of a gather or scatter, its mask and its addresses.
Code SVEGenerator::scattered(const Place &P) {
  Code Absolute{"svindex_u64((uint64_t)", P.Address, ", 8)"};
  switch (R.below(Bits == 64 ? 5 : 3)) {
  case 0:
    return {"offset(", P.Mask, ", ",     P.Address, ", svindex_s",
            Bits,      "(0, ", Bits / 8, ")"};
  case 3:
    return {"u64base_s64(", P.Mask, ", ", Absolute};
  case 4:
    return {"u64offset_s64(", R.percent(50) ? All : P.Mask, ", (int64_t *)0, ",
            Absolute};
  default:
    return {"index(", P.Mask, ", ", P.Address, ", ", indices(P)};
  }
}

Code SVEGenerator::specialLoad(const Place &P, unsigned) {
  if (mayGather() && R.percent(50))
    return {"svld1_gather_", scattered(P), ")"};
  if (Bits == 8 || R.percent(15))
    return {P.IsRoomy ? "svld1_vnum(" : "svldnt1(", P.Mask, ", ", P.Address,
            P.IsRoomy ? ", 1)" : ")"};
  auto [Narrow, Letter] = narrower();
  bool IsSigned = R.percent(50), Gathers = mayGather() && R.percent(25);
  Code Load{IsSigned ? "svld1s" : "svld1u",
            Letter,
            Gathers ? "_gather_offset_s" : "_s",
            Bits,
            "(",
            P.Mask,
            ", (",
            CType::integer(Narrow, IsSigned).Name,
            " *)",
            P.Address,
            Gathers ? Code{", svindex_s", Bits, "(0, ", Narrow / 8, "))"}
                    : ")"};
  if (Narrow == 8 || R.percent(65))
    return Load;
  // The result is an integer again, so that the bits of a NaN do not matter.
  return {"svcvt_s",
          Bits,
          "_z(",
          All,
          ", svcvt_f",
          Bits,
          "_z(",
          R.percent(50) ? All : P.Mask,
          ", svreinterpret_f",
          Narrow,
          "(",
          Load,
          ")))"};
}

Code SVEGenerator::specialStore(const Place &P, Code Value) {
  if (mayGather() && R.percent(45))
    return {"svst1_scatter_", scattered(P), ", ", Value, ")"};
  if (mayGather() && R.percent(30))
    return maskedStore({{"svwhilelt_b", Bits, "_u64(0, svcntp_b", Bits, "(",
                         All, ", ", P.Mask, "))"},
                        P.Address,
                        false},
                       {"svcompact(", P.Mask, ", ", Value, ")"});
  if (Bits == 8 || R.percent(15))
    return {P.IsRoomy ? "svst1_vnum(" : "svstnt1(",
            P.Mask,
            ", ",
            P.Address,
            P.IsRoomy ? ", 1, " : ", ",
            Value,
            ")"};
  auto [Narrow, Letter] = narrower();
  if (Narrow > 8 && R.percent(30))
    Value = {"svreinterpret_s",
             Bits,
             "(svcvt_f",
             Narrow,
             "_z(",
             All,
             ", svcvt_f",
             Bits,
             "_z(",
             All,
             ", ",
             Value,
             ")))"};
  return {"svst1", Letter,    "(",
          P.Mask,  ", (",     CType::integer(Narrow, true).Name,
          " *)",   P.Address, ", ",
          Value,   ")"};
}

CFunction foldcheck::generateSVEFunction(Random &R, IntrinsicsOptions Options) {
  return SVEGenerator(R, Options).generate();
}
