//===- MaskedGenerator.cpp - Random masked accesses -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/MaskedGenerator.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;

void MaskedGenerator::chooseShape() {
  bool Scalable = R.percent(Target.ScalablePercent);
  // llc lacks casts and reversals of odd scalable types.
  bool HasOddTypes = !Scalable || !Target.Executed;
  Shape Element =
      Shape::integer(Target.Executed ? R.pick({8, 8, 8, 16, 16, 32, 32, 64})
                                     : R.pick({8, 16, 32, 32, 32, 64}));
  if (Target.HasFloats && R.percent(15))
    Element = {Shape::Float, R.pick({Target.IsX86 ? 32u : 16u, 32u, 64u})};
  else if (Target.HasSVE && R.percent(2))
    Element = {Shape::BFloat, 16};
  else if (!Target.Executed && R.percent(7))
    Element = Shape::pointer();
  else if (HasOddTypes && R.percent(Target.Executed ? 1 : 6))
    Element = Shape::integer(
        Target.BigEndian || Target.Executed ? 24 : R.pick({1, 24}));

  unsigned Lanes = R.pick({2, 2, 4, 4, 4, 4, 4, 8, 8});
  // Code that is scalarised takes time to compile for each lane.
  if (Target.Executed && !Scalable && R.percent(50))
    Lanes = std::min(Lanes, R.pick({2u, 4u}));
  else if (Element.Bits == 8 && R.percent(8))
    Lanes = 16;
  else if (HasOddTypes && R.percent(6))
    Lanes = Scalable ? R.pick({1, 6}) : R.pick({1, 3, 5, 6, 7});
  if (Target.HasLongVectors && R.percent(50))
    Lanes = 32;
  Main = {Element.Kind, Element.Bits, Lanes, Scalable};
  Counter = Shape::integer(R.pick({8, 32, 32, 64, 64}));

  if ((Scalable || Target.HasSVE) && R.percent(65)) {
    MinVScale = Scalable ? R.pick({1, 1, 1, 2}) : R.pick({1, 2, 2, 4});
    MinVScale = std::max(MinVScale, Target.MinVScale);
    MaxVScale = R.pick({MinVScale, 4u, 16u});
  }
}

/// The type of the next access: mostly the same as that of the others.
Shape MaskedGenerator::accessShape() {
  if (Main.Kind == Shape::Pointer && Target.IsX86)
    return Main.withElement({Shape::Pointer, R.pick({32u, 64u})});
  if (R.percent(90))
    return Main;
  return Target.HasFloats && R.percent(25) && Main.Bits == 32
             ? Main.withElement({Shape::Float, 32})
             : Main.withBits(R.pick({8, 16, 32, 64}));
}

MaskedGenerator::AccessKind MaskedGenerator::accessKind(Shape Ty) {
  AccessKind Kind =
      Theme && R.percent(75)
          ? *Theme
          : R.pick({Plain, Plain, Packed, Scattered, Scattered, Scattered,
                    Masked, Masked, Masked, Masked, Masked, Masked});
  // The stride of a packed access of padded elements is not settled.
  if (Kind == Packed && (Ty.Bits == 1 || !isPowerOf2_32(Ty.Bits)))
    return Masked;
  return Kind;
}

unsigned MaskedGenerator::alignment(Shape Ty, unsigned Allowed) {
  if (R.percent(12))
    return Allowed;
  return R.percent(25) || Ty.Bits % 16 ? 1
                                       : std::min(Ty.stride(), Main.stride());
}

/// Attributes and metadata for the result of a masked load.
std::pair<std::string, std::string>
MaskedGenerator::promises(const Operand &Passthru) {
  Shape Ty = Passthru.Ty;
  std::string Attributes, Metadata;
  if (!R.percent(Target.Executed ? 4 : 22))
    return {};
  if (Ty.isInteger() && Ty.Bits > 1 && R.percent(80)) {
    int Low = R.pick({0, 0, 1, 1, -4}), High = R.pick({10, 100, -1});
    if (R.percent(50))
      Attributes =
          formatv("range({0} {1}, {2}) ", Ty.scalar(), Low, High).str();
    else
      Metadata = formatv(", !range !{{{0} {1}, {2} {3}}", Ty.scalar(), Low,
                         Ty.scalar(), High)
                     .str();
  } else if (Ty.Kind == Shape::Float) {
    Attributes = formatv("nofpclass({0}) ",
                         R.pick({"zero", "nan", "nan inf", "nzero", "sub"}))
                     .str();
  }
  if (StringRef(Passthru.Name).contains("poison") ||
      StringRef(Passthru.Name).contains("undef"))
    return {Attributes, Metadata};
  if (R.percent(25))
    Attributes += "noundef ";
  else if (R.percent(20))
    Metadata += ", !noundef !{}";
  return {Attributes, Metadata};
}

void MaskedGenerator::produce(const Operand &Value) {
  Live.Values.push_back(Value);
  Unused.push_back(Value);
}

void MaskedGenerator::observe(const Operand &Value) {
  Operand Used = use(Value);
  emit({"store {0}, {1}, align 1", Used, slot(Out, OutBytes, Used.Ty, "out")});
}

void MaskedGenerator::observeUnused(size_t Keep) {
  while (Unused.size() > Keep)
    observe(Unused.front());
}

void MaskedGenerator::load() {
  Shape Ty = accessShape();
  AccessKind Kind = accessKind(Ty);
  if (Kind == Plain) {
    Pointer P = pointer();
    return produce(define(Ty, {"load {0}, {1}, align {2}", Ty, P.Address,
                               alignment(Ty, P.Alignment)}));
  }
  Operand Passthru = passthru(Ty);
  auto [Attributes, Metadata] = promises(Passthru);
  std::string Callee;
  if (Kind == Scattered) {
    Callee = Formatted{"gather({0}, i32 {1}", addresses(Ty),
                       alignment(Ty, R.pick({1, 1, 1, 8}))}
                 .Text;
  } else if (Pointer P = pointer(); Kind == Packed) {
    Callee =
        formatv("expandload(ptr {0}{1}",
                R.percent(30)
                    ? formatv("align {0} ", alignment(Ty, P.Alignment)).str()
                    : "",
                P.Address.Name)
            .str();
  } else {
    Callee = formatv("load({0}, i32 {1}", P.Address, alignment(Ty, P.Alignment))
                 .str();
  }
  produce(define(Ty, {"call {0}{1} @llvm.masked.{2}, {3}, {4}){5}", Attributes,
                      Ty, Callee, mask(), Passthru, Metadata}));
}

void MaskedGenerator::store() {
  Shape Ty = accessShape();
  AccessKind Kind = accessKind(Ty);
  if (Kind == Plain) {
    if (R.percent(15))
      Ty.Lanes = R.pick({Ty.Lanes * 2, std::max(Ty.Lanes / 2, 2u)});
    Pointer P = pointer();
    return emit({"store {0}, {1}, align {2}", value(Ty), P.Address,
                 alignment(Ty, P.Alignment)});
  }
  Operand Value = value(Ty);
  if (Ty.Kind != Shape::BFloat && R.percent(12)) {
    Operand If = mask();
    Value = select(If, Value, freshValue(Ty));
  }
  std::string Data =
      formatv("{0} {1}{2}", Ty,
              !Target.Executed && R.percent(6) ? "noundef " : "", Value.Name);
  if (Kind == Scattered)
    return emit({"call void @llvm.masked.scatter({0}, {1}, i32 {2}, {3})", Data,
                 addresses(Ty), alignment(Ty, R.pick({1, 1, 1, 8})), mask()});
  Pointer P = pointer();
  if (Kind == Packed)
    return emit({"call void @llvm.masked.compressstore({0}, {1}, {2})", Data,
                 P.Address, mask()});
  emit({"call void @llvm.masked.store({0}, {1}, i32 {2}, {3})", Data, P.Address,
        alignment(Ty, P.Alignment), mask()});
}

void MaskedGenerator::scalarAccess() {
  Shape Ty = Main.scalar();
  Operand Address = pointer().Address;
  if (unsigned Lane = R.below(Main.Lanes))
    Address = define(Address.Ty,
                     {"getelementptr {0}, {1}, i64 {2}", Ty, Address, Lane});
  if (R.percent(65))
    return emit(
        {"store {0}, {1}, align 1", uniform(Ty, randomElement(Ty)), Address});
  Unused.push_back(define(Ty, {"load {0}, {1}, align 1", Ty, Address}));
}

void MaskedGenerator::compute() {
  // llc can do little with bfloat but load and store it.
  if (Target.Executed && Main.Kind == Shape::BFloat)
    return store();
  Operand A = use(R.pickRecent(Live.Values));
  Shape Ty = A.Ty;
  unsigned Kind = R.below(100);
  if (Kind < 50 || Ty.Kind == Shape::Pointer || Ty.Kind == Shape::BFloat) {
    Operand If = mask(), B = passthru(Ty);
    if (R.percent(25)) {
      If = R.percent(70) ? invert(If) : If;
      std::swap(A, B);
    }
    bool Flagged = Ty.Kind == Shape::Float && !Target.Executed && R.percent(20);
    return produce(
        define(Ty, {"select {0}{1}, {2}, {3}",
                    Flagged ? R.pick({"nnan ", "nsz "}) : "", If, A, B}));
  }
  if (Kind < 57)
    return produce(define(Ty, {"freeze {0}", A}));
  if (Kind < 64)
    return produce(Ty.Scalable || R.percent(40)
                       ? reverse(A)
                       : shuffle(A, {Ty, "poison"}, Ty.Lanes, [&](unsigned I) {
                           return (I + 1) % Ty.Lanes;
                         }));
  if (Kind < 68)
    return Unused.push_back(define(
        Ty.scalar(), {"extractelement {0}, i64 {1}", A, R.below(Ty.Lanes)}));
  Operand B = value(Ty);
  if (!Ty.isInteger())
    return produce(binary(R.pick({"fadd", "fmul"}), A, B));
  if (Kind < 76)
    return produce(intrinsic(
        R.pick({"umin", "umax", "smin", "smax", "sadd.sat", "ssub.sat"}), A,
        B));
  if (Kind < 80 && !Target.Executed)
    return produce(binary(R.pick({"udiv", "urem"}), B, A));
  produce(binary(R.pick({"add", "add nsw", "sub", "mul", "and", "or", "xor"}),
                 A, B));
}

/// Extends a recent integer, in one of the many ways that this is spelled.
void MaskedGenerator::extend() {
  Operand A = R.pickRecent(Live.Values);
  if (!A.Ty.isInteger() || A.Ty.Bits < 8)
    return compute();
  use(A);
  unsigned Bits = A.Ty.Bits, Kind = R.below(100);
  Shape Wide = A.Ty.withBits(
      std::min<unsigned>(64, PowerOf2Ceil(Bits) * R.pick({2, 2, 4, 4, 8})));
  if (Wide.Bits * Wide.Lanes > 512)
    Wide.Bits = std::max(32u, Bits);
  if (Kind < 10 && Target.HasFloats)
    return produce(
        convert(R.pick({"uitofp", "sitofp"}), A,
                A.Ty.withElement({Shape::Float, std::max(32u, Wide.Bits)})));
  if (Kind < 20) {
    Operand Test = compare(R.pick({"slt", "sgt", "ugt", "eq"}), A,
                           uniform(A.Ty, R.pick({0, 0, -1, 100})));
    Operand Yes = R.percent(50)
                      ? convert(R.pick({"zext nneg", "sext"}), A, Wide)
                      : freshValue(Wide);
    return produce(select(Test, Yes, freshValue(Wide)));
  }
  Operand Result = convert(R.pick({"zext", "zext", "zext", "sext", "sext",
                                   "sext", "sext", "zext nneg"}),
                           A, Wide);
  if (Wide.Scalable && Wide.Lanes > 2 && Wide.Lanes % 4 == 0 && R.percent(12)) {
    Shape Half = Wide.withLanes(Wide.Lanes / 2);
    Operand Part = define(Half, {"call {0} @llvm.vector.extract({1}, i64 {2})",
                                 Half, Result, R.pick({0u, Half.Lanes})});
    if (R.percent(50))
      store();
    Part = convert(R.pick({"zext", "sext"}), Part, Half.withBits(64));
    return Unused.push_back(
        binary("and", Part, uniform(Part.Ty, lowBits(Bits))));
  }
  // The bits to keep are mostly those that were loaded.
  unsigned Kept = std::min(
      R.pick({Bits, Bits, Bits, 8u, 16u, Bits - 1, Bits + 1}), Wide.Bits - 1);
  if (Kind < 35) {
    Result = binary("and", Result, uniform(Wide, lowBits(Kept)));
  } else if (Kind < 48) {
    Operand Gap = uniform(Wide, Wide.Bits - Kept);
    Result = binary("ashr", binary("shl", Result, Gap), Gap);
  } else if (Kind < 54) {
    Result = binary(R.pick({"lshr", "ashr"}), Result,
                    uniform(Wide, R.pick({Kept, Kept - 1, 4u})));
  }
  produce(Result);
  if (R.percent(15))
    observe(A);
}

void MaskedGenerator::statements(unsigned Count) {
  bool HasAVX2 = Target.IsX86 && !Main.Scalable && Main.isInteger() &&
                 (Main.Lanes == 4 || Main.Lanes == 8);
  while (Count--) {
    if (R.percent(8) && useSIMDIdiom())
      continue;
    unsigned Kind = R.below(100);
    if (R.percent(ExtraStores))
      store();
    else if (R.percent(4))
      convertIf();
    else if (!Target.Executed && hasACLE() && Main.Lanes <= 4 && R.percent(8))
      accessBySVEOffsets();
    else if (!Target.Executed && HasAVX2 && R.percent(4))
      gatherWithAVX2();
    else if (!Target.Executed && !Main.Scalable && Block == "entry" &&
             R.percent(3))
      updateCopy();
    else if (Live.Values.empty())
      R.percent(Target.Executed ? 80 : 55) ? load() : store();
    else if (hasACLE() && R.percent(Target.Executed ? 12 : 5))
      useACLE();
    else if (R.percent(Target.Executed ? 45 : 6))
      extend();
    else if (Kind < 22)
      load();
    else if (Kind < 60)
      store();
    else if (Kind < 66)
      scalarAccess();
    else if (Kind < 71)
      observe(R.pickRecent(Live.Values));
    else
      compute();
  }
}

/// Some statements under a test of a count, and perhaps others in its absence.
void MaskedGenerator::branch() {
  Operand N = input(Counter, "n");
  Live.Counts.push_back(N);
  Operand Test = compare(
      R.pick({"slt", "sgt", "sge", "ult", "ugt", "uge", "eq", "ne"}), N,
      R.percent(80) ? uniform(Counter, nearLaneCount()) : count(Counter));
  std::string Then = newName("then"), Else = newName("else"),
              Join = newName("join");
  emit({"br {0}, label %{1}, label %{2}", Test, Then, Else});
  Scope Outer = Live;
  std::vector<Operand> Earlier = std::exchange(Unused, {});
  bool ThenIsLong = R.percent(50);
  for (const std::string &Label : {Then, Else}) {
    startBlock(Label);
    statements((Label == Then) == ThenIsLong ? R.between(1, 2)
                                             : R.pick({0, 0, 1}));
    observeUnused(0);
    emit({"br label %{0}", Join});
    Live = Outer;
  }
  startBlock(Join);
  Unused = Earlier;
}

/// A loop of up to four iterations, whose mask or address changes in each.
void MaskedGenerator::loop() {
  Shape Index = Shape::integer(64);
  Operand Last = binary("and", input(Index, "trips"), uniform(Index, 3));
  Operand Base = pointer().Address, Initial = mask();
  // An int bound, which the loop's comparison extends. It may be negative.
  bool IsInt = hasACLE() && R.percent(40);
  Operand Int = Last, End = Last;
  if (IsInt) {
    Int = convert("trunc", Last, Shape::integer(32));
    Int = binary("sub", Int, uniform(Int.Ty, R.pick({0, 0, 1})));
    End = convert(R.pick({"sext", "sext", "zext", "zext nneg"}), Int, Index);
  }
  std::string Before = Block, Body = newName("loop"), Exit = newName("exit");
  std::string NextIndex = newName("%next"), NextMask = newName("%rotated");
  emit({"br label %{0}", Body});
  startBlock(Body);
  Operand I = define(
      Index, {"phi i64 [ 0, %{0} ], [ {1}, %{2} ]", Before, NextIndex, Body});
  Operand Carried =
      define(Initial.Ty, {"phi {0} [ {1}, %{2} ], [ {3}, %{4} ]", Initial.Ty,
                          Initial.Name, Before, NextMask, Body});
  Operand First = binary("mul", I, uniform(Index, Main.Lanes));
  // An ACLE loop makes its mask with the comparison that ends it, or another.
  std::pair<StringRef, StringRef> Whiles[] = {
      {"lt", "slt"}, {"le", "sle"}, {"lo", "ult"}, {"ls", "ule"}};
  auto While = R.pickFrom(Whiles);
  bool IsACLE = hasACLE() && R.percent(50);
  switch (IsACLE ? 4 : R.below(4)) {
  case 0:
    Live.Masks.push_back(Carried);
    break;
  case 1:
    Live.Masks.push_back(
        define(Initial.Ty, {"call {0} @llvm.get.active.lane.mask({1}, {2})",
                            Initial.Ty, First, count(Index)}));
    break;
  case 2: {
    Operand Lanes = steps(Main.withElement(Index), 0, 1);
    Live.Masks.push_back(
        compare(R.pick({"eq", "ugt", "ule"}), Lanes, splat(I, Main)));
    break;
  }
  case 4:
    Live.Masks.push_back(
        define(Initial.Ty,
               {"call {0} @llvm.aarch64.sve.while{1}({2}, {3})", Initial.Ty,
                While.first, IsInt ? convert("trunc", I, Int.Ty) : I,
                IsInt ? Int : Last}));
    break;
  default:
    break;
  }
  if (R.percent(35))
    Live.Pointers.push_back(
        {define(Base.Ty, {"getelementptr {0}, {1}, {2}", Main.scalar(), Base,
                          R.percent(50) ? I : First}),
         1, false});
  // A store after the loop seems to overwrite one in it, but only its last.
  bool StoresTwice = R.percent(25);
  statements(R.pick({1, 1, 2, 3}) - StoresTwice);
  if (StoresTwice)
    store();
  if (R.percent(50))
    observeUnused(0);
  bool CountsLanes = R.percent(25);
  if (!CountsLanes)
    emit({"{0} = xor {1}, {2}", NextMask, reverse(Carried),
          constantMask().Name});
  emit({"{0} = add {1}, 1", NextIndex, I});
  Operand Next{Index, NextIndex};
  if (CountsLanes)
    emit({"{0} = call {1} @llvm.get.active.lane.mask({2}, {3})", NextMask,
          Initial.Ty, I, R.percent(70) ? uniform(Index, 4) : Next});
  if (IsACLE)
    emit({"br {0}, label %{1}, label %{2}",
          compare((R.percent(70) ? While : R.pickFrom(Whiles)).second, Next,
                  End),
          Body, Exit});
  else
    emit(
        {"br {0}, label %{1}, label %{2}", compare("eq", I, Last), Exit, Body});
  startBlock(Exit);
  if (StoresTwice)
    store();
}

std::string MaskedGenerator::generate() {
  chooseShape();
  Novelty = R.pick({8, 30, 30});
  ExtraStores = R.percent(Target.Executed ? 8 : 25) ? 75 : 0;
  if (R.percent(60))
    Theme = R.pick({Masked, Masked, Masked, Masked, Masked, Scattered,
                    Scattered, Scattered, Packed});
  unsigned Flow = R.below(Target.Executed ? 200 : 100);
  if (Flow < 26) {
    statements(R.below(2));
    Flow < 12 ? branch() : loop();
    statements(R.pick({0, 1, 1, 1, 2}));
  } else {
    statements(Target.Executed ? R.pick({2, 2, 2, 3, 3, 4}) : R.between(1, 6));
  }

  observeUnused(Target.Executed ? 0 : 1);
  std::string Result = Unused.empty() ? "void" : Unused[0].Ty.str();
  emit({"ret {0}", Unused.empty() ? Result : Unused[0].str()});
  std::string Attributes = Target.Executed ? " mustprogress nounwind" : "";
  if (MaxVScale)
    Attributes += formatv(" vscale_range({0},{1})", MinVScale, MaxVScale).str();
  if (!Target.Executed && R.percent(6))
    Attributes += R.pick(
        {" sanitize_address", " sanitize_hwaddress", " sanitize_thread"});
  return finish(Result, Attributes);
}
