//===- MaskedIdioms.cpp - What front ends and the vectorizer write --------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/MaskedGenerator.h"

using namespace llvm;
using namespace llvm::foldcheck;

/// The forms that clang gives to svld1ub, svextb, svand, svst1h and their like.
void MaskedGenerator::useACLE() {
  Shape Wide = Main.withBits(128 / Main.Lanes);
  Shape Narrow =
      Main.withBits(std::min(R.pick({8u, 8u, 16u, 32u}), Wide.Bits / 2));
  if (Main.Lanes <= 4 && R.percent(30)) {
    Operand Index = binary("and", input(Wide, "i"), uniform(Wide, 15));
    Operand Loaded = define(
        Narrow, {"call {0} @llvm.aarch64.sve.ld1.gather{1}{2}({3}, {4}, {5})",
                 Narrow, Main.Lanes == 2 ? "" : R.pick({".sxtw", ".uxtw"}),
                 Narrow.Bits > 8 && R.percent(60) ? ".index" : "", mask(),
                 pointer().Address, Index});
    produce(convert(R.pick({"zext", "sext"}), Loaded, Wide));
  }
  Operand A = value(Wide), If = mask();
  if (R.percent(30))
    If = define(If.Ty, {"call {0} @llvm.aarch64.sve.ptrue(i32 {1})", If.Ty,
                        R.pick({31, 31, 31, 2})});
  Operand Result =
      R.percent(35)
          ? define(Wide, {"call {0} @llvm.aarch64.sve.{1}({2}, {3}, {4})", Wide,
                          R.pick({"and", "and.u"}), If, A,
                          uniform(Wide, lowBits(Narrow.Bits))})
          : define(Wide, {"call {0} @llvm.aarch64.sve.{1}xt{2}({3}, {4}, {5})",
                          Wide, R.pick({"s", "u"}),
                          Narrow.Bits == 8    ? "b"
                          : Narrow.Bits == 16 ? "h"
                                              : "w",
                          R.percent(25) ? A : passthru(Wide), If, A});
  produce(Result);
}

/// An SVE gather or scatter whose offsets are consecutive, or nearly so.
void MaskedGenerator::accessBySVEOffsets() {
  Shape Wide = Main.withBits(128 / Main.Lanes);
  Shape Ty = Main.withBits(std::min(R.pick({8u, 16u, 32u, 64u}), Wide.Bits));
  bool Scaled = Ty.Bits > 8 && R.percent(60);
  int Unit = Scaled ? 1 : Ty.stride();
  Operand Start = R.percent(50)
                      ? uniform(Wide.scalar(), Unit * R.pick({0, 1, 3, -1, -2}))
                      : binary("and", input(Wide.scalar(), "i"),
                               uniform(Wide.scalar(), 24));
  Operand Offsets = define(
      Wide, {"call {0} @llvm.aarch64.sve.index({1}, {2})", Wide, Start,
             uniform(Start.Ty, R.pick({Unit, Unit, Unit, 1, 2, -Unit}))});
  std::string Form =
      formatv("{0}{1}", Main.Lanes == 2 ? "" : R.pick({".sxtw", ".uxtw"}),
              Scaled ? ".index" : "");
  if (R.percent(35))
    return emit(
        {"call void @llvm.aarch64.sve.st1.scatter{0}({1}, {2}, {3}, {4})", Form,
         value(Ty), mask(), pointer().Address, Offsets});
  produce(define(Ty, {"call {0} @llvm.aarch64.sve.ld1.gather{1}({2}, {3}, {4})",
                      Ty, Form, mask(), pointer().Address, Offsets}));
}

/// _mm256_mask_i32gather_epi32 and its like, which fill a whole register.
void MaskedGenerator::gatherWithAVX2() {
  Shape Ty = Main.withBits(Main.Lanes == 8 ? 32 : R.pick({32, 64}));
  Shape Index = Main.withBits(Main.Lanes == 8 ? 32 : R.pick({32, 64}));
  int Scale = R.pick<int>({int(Ty.stride()), int(Ty.stride()), 1, 2});
  int Unit = Ty.stride() / Scale;
  Operand Offsets = steps(Index, Unit * R.pick({0, 0, 1, -1}),
                          R.pick({Unit, Unit, Unit, 1, -Unit}));
  Operand Signs = R.percent(60) ? convert("sext", mask(), Ty) : input(Ty, "m");
  bool IsWide = Main.Lanes * std::max(Ty.Bits, Index.Bits) == 256;
  produce(define(
      Ty,
      {"call {0} @llvm.x86.avx2.gather.{1}.{2}{3}({4}, {5}, {6}, {7}, i8 {8})",
       Ty, Index.Bits == 32 ? "d" : "q", Ty.Bits == 32 ? "d" : "q",
       IsWide ? ".256" : "", passthru(Ty), pointer().Address, Offsets, Signs,
       Scale}));
}

/// An if statement in a predicated loop: a load under both masks, and a select
/// whose result is stored, or kept, under the loop's mask alone.
void MaskedGenerator::convertIf() {
  Operand Loop = mask(), Test = freshMask();
  if (R.percent(25))
    Test = binary(R.pick({"or", "or", "and"}), Test, freshMask());
  auto Both = [&](const Operand &Side) {
    Operand Off = uniform(Loop.Ty, "false");
    return R.percent(80)   ? select(Loop, Side, Off)
           : R.percent(50) ? select(Side, Loop, Off)
                           : binary("and", Loop, Side);
  };
  Live.Masks.push_back(Both(R.percent(50) ? Test : invert(Test)));
  load();
  Operand Yes = value(Main), No = freshValue(Main);
  if (R.percent(50))
    std::swap(Yes, No);
  Operand Merged = select(R.percent(65) ? Test : Both(Test), Yes, No);
  if (R.percent(50))
    return produce(select(Loop, Merged, R.percent(70) ? Yes : No));
  emit({"call void @llvm.masked.store({0}, {1}, i32 1, {2})", Merged,
        pointer().Address, Loop});
}

/// Copies an array to the stack, replaces some lanes there, and reads it back.
void MaskedGenerator::updateCopy() {
  unsigned Size = alignTo(Main.stride() * Main.Lanes, 16);
  Operand Buffer =
      define(Shape::pointer(), {"alloca [{0} x i8], align 16", Size});
  auto Copy = [&](const Operand &To, const Operand &From) {
    emit({"call void @llvm.memcpy({0}, {1}, i64 {2}, i1 false)", To, From,
          Size});
  };
  Copy(Buffer, pointer().Address);
  emit({"call void @llvm.masked.store({0}, {1}, i32 1, {2})", value(Main),
        Buffer, mask()});
  if (R.percent(50))
    return Copy(pointer().Address, Buffer);
  Shape Ty = Main.withBits(R.pick({8u, Main.stride() * 8}));
  produce(define(Ty, {"load {0}, {1}, align 1", Ty, Buffer}));
}
