//===- MaskedSIMD.cpp - What SIMD libraries write -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/MaskedGenerator.h"

using namespace llvm;
using namespace llvm::foldcheck;

/// A mask that is kept in an integer: any bits, or the low N.
Operand MaskedGenerator::maskOfBits() {
  Shape Wide = Shape::integer(32);
  Operand Bits;
  if (R.percent(55)) {
    Bits = input(Wide, "bits");
  } else if (Target.IsX86 && !Target.Executed && R.percent(50)) {
    Operand N = count(Wide);
    Bits = define(Wide, {"call i32 @llvm.x86.bmi.bzhi.32(i32 -1, {0})", N});
    if (R.percent(30))
      Bits = select(compare("ugt", N, uniform(Wide, R.pick({255, 255, 256}))),
                    uniform(Wide, -1), Bits);
  } else {
    Operand N = intrinsic("umin", count(Wide), uniform(Wide, 31));
    Bits =
        binary("xor", binary("shl", uniform(Wide, -1), N), uniform(Wide, -1));
  }
  return convert("bitcast", convert("trunc", Bits, Shape::integer(Main.Lanes)),
                 maskShape());
}

/// A predicate with a constant pattern, or svptrue_b8() for wider lanes.
Operand MaskedGenerator::patternMask() {
  Shape Ty = maskShape(), Bytes = Ty.withLanes(16);
  if (R.percent(60))
    return define(Ty,
                  {"call {0} @llvm.aarch64.sve.ptrue(i32 {1})", Ty,
                   R.pick({31u, Main.Lanes, Main.Lanes, Main.Lanes / 2, 3u})});
  Operand All = define(Bytes, {"call {0} @llvm.aarch64.sve.ptrue(i32 {1})",
                               Bytes, R.pick({31, 31, 31, 8})});
  return define(
      Ty, {"call {0} @llvm.aarch64.sve.convert.from.svbool({1})", Ty, All});
}

/// Blends a value with what memory holds, and stores that back.
void MaskedGenerator::blendBack() {
  Operand Address = pointer().Address, Lanes = mask(), If = freshMask();
  Operand New = value(Main);
  Operand Old =
      R.percent(50)
          ? define(Main, {"load {0}, {1}, align 1", Main, Address})
          : define(Main, {"call {0} @llvm.masked.load({1}, i32 1, {2}, {3})",
                          Main, Address, Lanes, passthru(Main)});
  if (R.percent(20))
    scalarAccess();
  if (R.percent(20))
    produce(Old);
  Operand Blend = R.percent(50) ? select(If, New, Old) : select(If, Old, New);
  if (R.percent(45))
    return emit({"store {0}, {1}, align 1", Blend, Address});
  emit({"call void @llvm.masked.store({0}, {1}, i32 1, {2})", Blend, Address,
        R.percent(75) ? Lanes : mask()});
}

/// Loads the part of a row that is inside an image, and pads the rest.
void MaskedGenerator::padRow() {
  Operand Tail = mask(), Inside = freshMask(), Fill = freshValue(Main);
  bool Inverted = R.percent(35);
  Operand Lanes = binary(R.pick({"and", "and", "and", "or"}), Tail,
                         Inverted ? invert(Inside) : Inside);
  Operand Row =
      define(Main, {"call {0} @llvm.masked.load({1}, i32 1, {2}, {3})", Main,
                    pointer().Address, Lanes, passthru(Main)});
  if (Inverted != R.percent(10))
    std::swap(Row, Fill);
  emit({"call void @llvm.masked.store({0}, {1}, i32 1, {2})",
        select(Inside, Row, Fill), pointer().Address,
        R.percent(80) ? Tail : freshMask()});
}

/// Computes with a masked load under its mask, or another.
void MaskedGenerator::computeWithLoad() {
  Operand A = value(Main), Lanes = mask();
  Operand B = define(Main, {"call {0} @llvm.masked.load({1}, i32 1, {2}, {3})",
                            Main, pointer().Address, Lanes, passthru(Main)});
  if (R.percent(20))
    scalarAccess();
  if (R.percent(50))
    std::swap(A, B);
  Operand Result = binary(R.pick({"add", "sub", "mul", "and", "xor"}), A, B);
  if (R.percent(40)) {
    Operand Address = pointer().Address;
    Operand Stored = R.percent(80) ? Lanes : mask();
    emit({"call void @llvm.masked.store({0}, {1}, i32 1, {2})", Result, Address,
          Stored});
    return;
  }
  produce(select(R.percent(80) ? Lanes : mask(), Result,
                 R.percent(60) ? A : uniform(Main, 0)));
}

/// Clamps wider lanes to the limits of the stored ones, or nearly so.
void MaskedGenerator::storeClamped() {
  Shape Wide = Main.withBits(std::min(64u, Main.Bits * R.pick({2, 4})));
  int64_t Max = lowBits(Main.Bits - 1), Off = R.percent(15);
  Operand X = input(Wide, "x");
  if (R.percent(30)) {
    X = intrinsic(R.pick({"umin", "umin", "smin"}), X,
                  uniform(Wide, 2 * Max + 1 - Off));
  } else {
    bool Signed = R.percent(60);
    X = intrinsic("smin", X, uniform(Wide, (Signed ? Max : 2 * Max + 1) - Off));
    X = intrinsic("smax", X, uniform(Wide, Signed ? -Max - 1 : 0));
  }
  emit({"call void @llvm.masked.store({0}, {1}, i32 1, {2})",
        convert("trunc", X, Main), pointer().Address, mask()});
}

/// Compresses into a local buffer, or expands from one.
void MaskedGenerator::packInBuffer() {
  Operand Buffer = define(Shape::pointer(), {"alloca {0}, align 16", Main});
  Shape Bytes = Main.withBits(8).withLanes(Main.Lanes * Main.stride());
  emit({"store {0}, {1}, align 1",
        R.percent(75) ? value(Main) : input(Bytes, "x"), Buffer});
  if (R.percent(35))
    return produce(
        define(Main, {"call {0} @llvm.masked.expandload({1}, {2}, {3})", Main,
                      Buffer, mask(), passthru(Main)}));
  emit({"call void @llvm.masked.compressstore({0}, {1}, {2})", value(Main),
        Buffer, mask()});
  if (R.percent(75))
    return produce(define(Main, {"load {0}, {1}, align 1", Main, Buffer}));
  observe(define(Bytes, {"load {0}, {1}, align 1", Bytes, Buffer}));
}

/// svdup_x, svdup_z or svdup_m.
void MaskedGenerator::duplicate() {
  Shape Ty = Main.withBits(128 / Main.Lanes);
  produce(define(Ty, {"call {0} @llvm.aarch64.sve.dup({1}, {2}, {3})", Ty,
                      passthru(Ty), mask(), input(Ty.scalar(), "s")}));
}

/// for (i = 0; i + VL <= n; i += VL), with a guard that may test something
/// else.
void MaskedGenerator::loopOverWholeVectors() {
  Shape Index = Shape::integer(64);
  Operand N = binary("and", input(Index, "n"), uniform(Index, 31));
  Operand Step =
      binary("shl nuw nsw", define(Index, {"call i64 @llvm.vscale()"}),
             uniform(Index, Log2_32(Main.Lanes)));
  Operand Base = pointer().Address, Stored = value(Main);
  std::string Before = newName("before"), Body = newName("loop"),
              Exit = newName("exit"), Next = newName("%next");
  emit({"br {0}, label %{1}, label %{2}",
        compare("ule", R.percent(75) ? Step : uniform(Index, 1), N), Before,
        Exit});
  startBlock(Before);
  emit({"br label %{0}", Body});
  startBlock(Body);
  Operand I =
      define(Index, {"phi i64 [ 0, %{0} ], [ {1}, %{2} ]", Before, Next, Body});
  emit({"store {0}, {1}, align 1", Stored,
        define(Base.Ty,
               {"getelementptr {0}, {1}, {2}", Main.scalar(), Base, I})});
  emit({"{0} = add {1}, {2}", Next, I, Step.Name});
  emit({"br {0}, label %{1}, label %{2}",
        compare("ule", binary("add", {Index, Next}, Step), N), Body, Exit});
  startBlock(Exit);
}

/// Returns false if the idiom that was drawn does not suit the function.
bool MaskedGenerator::useSIMDIdiom() {
  bool IsPlain = Main.isInteger() && Main.Bits >= 8 && isPowerOf2_32(Main.Bits);
  unsigned Kind = R.below(10);
  if (Target.Executed && Main.Kind == Shape::BFloat)
    return false;
  if (Kind < 3)
    blendBack();
  else if (Kind < 5)
    padRow();
  else if (!IsPlain)
    return false;
  else if (hasACLE() && Kind == 5 && Target.Executed && Block == "entry")
    loopOverWholeVectors();
  else if (hasACLE())
    duplicate();
  else if (Kind < 7)
    computeWithLoad();
  else if (Kind < 8 && Main.Bits < 64)
    storeClamped();
  else if (!Main.Scalable && Block == "entry")
    packInBuffer();
  else
    return false;
  return true;
}
