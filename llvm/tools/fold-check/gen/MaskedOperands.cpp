//===- MaskedOperands.cpp - Random values, masks and addresses ------------===//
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

/// The address of the next unused part of \p Buffer.
Operand MaskedGenerator::slot(std::optional<Operand> &Buffer, unsigned &Used,
                              Shape Ty, StringRef Stem) {
  if (!Buffer)
    Buffer = argument(Shape::pointer(), Stem, " noalias");
  unsigned Offset = Used;
  unsigned VScale = !Ty.Scalable ? 1 : Target.Executed ? 4 : 16;
  Used += alignTo(Ty.stride() * std::max(Ty.Lanes, 1u) * VScale, 8);
  return Offset ? define(Buffer->Ty,
                         {"getelementptr i8, {0}, i64 {1}", *Buffer, Offset})
                : *Buffer;
}

/// A value that the compiler knows nothing about.
Operand MaskedGenerator::input(Shape Ty, StringRef Stem) {
  if (!Target.Executed)
    return argument(Ty, Stem, R.percent(15) ? " noundef" : "");
  if (Ty.Bits == 1) {
    Operand Flags =
        input(Ty.withBits(R.pick({8u, 32u, Main.stride() * 8})), Stem);
    return compare(R.pick({"slt", "sgt", "ne", "eq"}), Flags,
                   uniform(Flags.Ty, 0));
  }
  // Two buffers and two other pointers leave registers for two scalars.
  unsigned Scalars =
      ArgumentCount - PointerArguments.size() - bool(In) - bool(Out);
  if (!Ty.Lanes && Ty.isInteger() && Scalars < MaxRegisterArguments - 4)
    return argument(Ty, Stem);
  return define(Ty,
                {"load {0}, {1}, align 1", Ty, slot(In, InBytes, Ty, "in")});
}

Operand MaskedGenerator::use(const Operand &Value) {
  Operand Copy = Value;
  erase_if(Unused,
           [&](const Operand &Other) { return Other.Name == Copy.Name; });
  return Copy;
}

Operand MaskedGenerator::freshValue(Shape Ty) {
  switch (R.below(10)) {
  case 0:
    return uniform(Ty, randomElement(Ty));
  case 1:
    return constant(Ty, [&](unsigned) {
      return R.percent(15) ? R.pick({"poison", "undef"}) : randomElement(Ty);
    });
  case 2:
    return splat(input(Ty.scalar(), "s"), Ty);
  case 3:
  case 4:
  case 5:
    // In a register, such a value has arbitrary bits above each element.
    if (Target.Executed && Ty.isInteger() && Ty.Bits < 64)
      return convert(
          "trunc",
          input(Ty.withBits(Ty.Bits < 32 && R.percent(70) ? 32 : 64), "x"), Ty);
    [[fallthrough]];
  default:
    return input(Ty, "x");
  }
}

Operand MaskedGenerator::value(Shape Ty) {
  if (!Live.Values.empty() && R.percent(65)) {
    Operand Recent = R.pickRecent(Live.Values);
    if (Recent.Ty == Ty)
      return use(Recent);
    if (Ty.isInteger() && Recent.Ty.isInteger() && Recent.Ty.Lanes == Ty.Lanes)
      return convert(Recent.Ty.Bits > Ty.Bits ? "trunc"
                                              : R.pick({"zext", "sext"}),
                     use(Recent), Ty);
  }
  return freshValue(Ty);
}

Operand MaskedGenerator::passthru(Shape Ty) {
  if (R.percent(45))
    return R.percent(75) ? freshValue(Ty) : value(Ty);
  if (R.percent(85))
    return {Ty,
            R.pick({"zeroinitializer", "zeroinitializer", "poison", "undef"})};
  const char *Zero = Ty.isInteger()              ? "0"
                     : Ty.Kind == Shape::Pointer ? "null"
                                                 : "0.0";
  const char *Other = R.pick({"undef", Zero});
  return constant(Ty, [&](unsigned) { return R.pick({"poison", Other}); });
}

int MaskedGenerator::nearLaneCount() {
  unsigned VScale =
      Main.Scalable ? R.pick({MinVScale, std::max(MaxVScale, 1u)}) : 1;
  return R.percent(20) ? R.between(0, Main.Lanes)
                       : Main.Lanes * VScale + R.pick({-2, -1, -1, 0, 0, 0, 1});
}

/// A scalar to compare with the number of lanes.
Operand MaskedGenerator::count(Shape Ty) {
  if (Ty == Counter && !Live.Counts.empty() && R.percent(75))
    return R.pickRecent(Live.Counts);
  Operand Bound = uniform(Ty, nearLaneCount());
  unsigned Kind = R.below(10);
  if (Kind < 2)
    return Bound;
  if (Kind < 3)
    return uniform(Ty, SignExtend64(R.boundary(Ty.Bits), Ty.Bits));
  if (Kind < 4 && Main.Scalable && Ty.Bits > 8) {
    Operand VScale = define(Ty, {"call {0} @llvm.vscale()", Ty});
    Operand All = binary("mul", VScale, uniform(Ty, Main.Lanes));
    return R.percent(60) ? All
                         : binary("add", All, uniform(Ty, R.pick({-1, 1})));
  }
  Operand N = input(Ty, "n");
  if (Kind < 7)
    N = R.percent(70)
            ? intrinsic(R.pick({"umax", "smax", "smax", "umin", "smin"}), N,
                        Bound)
            : binary(R.pick({"or", "and", "add nuw", "add nsw"}), N, Bound);
  if (Ty == Counter)
    Live.Counts.push_back(N);
  return N;
}

/// First, First + Stride and so on, sometimes with one lane out of line.
Operand MaskedGenerator::steps(Shape Ty, int First, int Stride) {
  if (!Ty.Scalable) {
    unsigned Odd = R.percent(12) ? R.below(Ty.Lanes) : Ty.Lanes;
    return constant(Ty, [&](unsigned I) -> Piece {
      if (I == Odd && !Target.Executed && R.percent(30))
        return R.pick({"poison", "undef"});
      return SignExtend64(First + int(I) * Stride + (I == Odd), Ty.Bits);
    });
  }
  Operand Steps = define(Ty, {"call {0} @llvm.experimental.stepvector()", Ty});
  if (Stride > 1 && isPowerOf2_32(Stride) && R.percent(50))
    Steps = binary("shl", Steps, uniform(Ty, Log2_32(Stride)));
  else if (Stride != 1)
    Steps = binary("mul", Steps, uniform(Ty, Stride));
  return First ? binary("add", Steps, uniform(Ty, First)) : Steps;
}

Operand MaskedGenerator::constantMask() {
  unsigned N = Main.Lanes, Edge = R.percent(30) ? N / 2 : R.below(N + 1);
  unsigned Kind = R.below(9);
  bool Holes = !Target.Executed && R.percent(20);
  return constant(maskShape(), [&](unsigned I) -> Piece {
    if (Holes && R.percent(25))
      return "undef";
    bool On = Kind < 2   ? true
              : Kind < 5 ? I < Edge
              : Kind < 6 ? I >= Edge
              : Kind < 7 ? I == Edge
                         : R.percent(50);
    return On ? "true" : "false";
  });
}

Operand MaskedGenerator::invert(const Operand &Mask) {
  bool Holes = !Target.Executed && R.percent(10);
  return binary("xor", Mask, constant(Mask.Ty, [&](unsigned I) {
                  return I && Holes && R.percent(30)
                             ? R.pick({"undef", "undef", "poison", "false"})
                             : "true";
                }));
}

Operand MaskedGenerator::reverse(const Operand &Vector) {
  Shape Ty = Vector.Ty;
  if (Ty.Scalable)
    return define(Ty, {"call {0} @llvm.vector.reverse({1})", Ty, Vector});
  return shuffle(Vector, {Ty, "poison"}, Ty.Lanes,
                 [&](unsigned I) { return Ty.Lanes - 1 - I; });
}

/// A mask that inverts, covers or is covered by an earlier one, or only nearly.
Operand MaskedGenerator::derivedMask() {
  Operand Old = R.pickRecent(Live.Masks);
  unsigned Kind = R.below(12);
  if (Kind < 5)
    return invert(Old);
  if (Kind == 5)
    return reverse(Old);
  if (Kind == 6)
    return define(Old.Ty, {"freeze {0}", Old});
  Operand Other = freshMask();
  if (R.percent(50))
    std::swap(Old, Other);
  if (Kind < 10)
    return binary(R.pick({"and", "and", "or", "or", "xor"}), Old, Other);
  // The vectorizer blends a second condition under the first.
  if (R.percent(25)) {
    Operand If = R.pickRecent(Live.Masks);
    if (R.percent(50))
      If = invert(If);
    Other = select(If, Other, freshMask());
  }
  return Kind == 10 ? select(Old, Other, uniform(Old.Ty, "false"))
                    : select(Old, uniform(Old.Ty, "true"), Other);
}

/// A mask of the lanes below some count.
Operand MaskedGenerator::countedMask() {
  Shape Ty = R.percent(85) ? Counter : Shape::integer(R.pick({8, 32, 64}));
  if (R.percent(50)) {
    Shape Mask = maskShape();
    if (!Target.Executed && R.percent(4))
      return define(
          Mask,
          {"call {0} @llvm.get.active.lane.mask(i128 {1}, i128 {2})", Mask,
           R.pick({"0", "18446744073709551615", "18446744073709551616"}),
           R.pick({"2", "18446744073709551617"})});
    bool AtLimit = R.percent(10);
    Operand Base = AtLimit         ? uniform(Ty, -R.between(1, Main.Lanes + 1))
                   : R.percent(60) ? uniform(Ty, R.pick({0, 0, 0, 1, 3}))
                                   : count(Ty);
    return define(Mask,
                  {"call {0} @llvm.get.active.lane.mask({1}, {2})", Mask, Base,
                   AtLimit && R.percent(70) ? uniform(Ty, -1) : count(Ty)});
  }
  Operand Lanes = steps(Main.withElement(Ty), R.pick({0, 0, 0, 1, -1}), 1);
  if (R.percent(25)) {
    Operand Base = splat(count(Ty), Main);
    Lanes = binary(R.pick({"add", "add nuw", "add nsw"}), Base, Lanes);
  }
  Operand Bound = splat(count(Ty), Main);
  return R.percent(50) ? compare(R.pick({"ult", "slt", "ult", "slt", "ule",
                                         "sle", "uge", "ne"}),
                                 Lanes, Bound)
                       : compare(R.pick({"ugt", "sgt", "ugt", "sgt", "uge",
                                         "sge", "sle"}),
                                 Bound, Lanes);
}

Operand MaskedGenerator::freshMask() {
  if (!Main.Scalable && R.percent(10))
    return maskOfBits();
  if (hasACLE() && R.percent(12))
    return patternMask();
  unsigned Kind = R.below(100);
  if (Kind < (Main.Scalable ? 8u : 24u))
    return constantMask();
  if (Kind < (Live.Counts.empty() ? 38u : 75u))
    return countedMask();
  if (R.percent(5))
    return splat(input(Shape::integer(1), "c"), Main);
  if (R.percent(75))
    return input(maskShape(), "m");

  // Two comparisons of one value, which known bits may decide.
  Shape Ty = Main.isInteger() && Main.Bits > 1 ? Main : Main.withBits(32);
  Operand X = R.percent(30) ? value(Ty) : input(Ty, "x");
  if (R.percent(35))
    X = binary(R.pick({"or", "and"}), X, constant(Ty, [&](unsigned) {
                 return R.pick({0, 1, 7, 8, -1});
               }));
  Operand Bound = uniform(Ty, R.pick({0, 0, 0, 7, 8}));
  auto [First, Second] =
      R.pick<std::pair<StringRef, StringRef>>({{"ne", "eq"},
                                               {"slt", "sge"},
                                               {"sgt", "sle"},
                                               {"sgt", "slt"},
                                               {"ugt", "ule"},
                                               {"sge", "sgt"},
                                               {"ule", "sgt"}});
  if (R.percent(40))
    Live.Masks.push_back(compare(Second, X, Bound));
  return compare(First, X, Bound);
}

Operand MaskedGenerator::mask() {
  if (!Live.Masks.empty() && !R.percent(Novelty + 10))
    return R.percent(2 * Novelty) ? R.pickRecent(Live.Masks)
                                  : Live.Masks.back();
  Operand Mask =
      !Live.Masks.empty() && R.percent(60) ? derivedMask() : freshMask();
  Live.Masks.push_back(Mask);
  return Mask;
}

MaskedGenerator::Pointer MaskedGenerator::freshPointer() {
  Shape Ty = Shape::pointer();
  if (!Live.Pointers.empty() && R.percent(40)) {
    Pointer Base = R.pickRecent(Live.Pointers);
    int Offset = R.pick<int>({1, 1, 2, int(Main.Lanes), Base.OnStack ? 0 : -1});
    return {define(Ty, {"getelementptr {0}{1}, {2}, i64 {3}",
                        R.pick({"", "inbounds "}),
                        !Base.OnStack && R.percent(15) ? Main : Main.scalar(),
                        Base.Address, Offset}),
            1, Base.OnStack};
  }
  if (!Target.Executed && Block == "entry" && R.percent(15)) {
    Operand Buffer =
        R.percent(50) || Main.Scalable
            ? define(Ty, {"alloca {0}, align 16", Main})
            : define(Ty, {"alloca [{0} x {1}], align 16",
                          Main.Lanes * R.pick({1, 2, 3}), Main.scalar()});
    if (R.percent(75))
      emit({"store {0}, {1}, align {2}", freshValue(Main), Buffer,
            Main.stride()});
    return {Buffer, 16, true};
  }

  if (PointerArguments.size() == (Target.Executed ? 2 : 3))
    return R.pickFrom(PointerArguments);
  std::string Attributes = R.percent(20) ? " noalias" : "";
  if (R.percent(25)) {
    unsigned Elements =
        R.pick({1, nearLaneCount(), int(Main.Lanes), int(Main.Lanes), 64});
    Attributes +=
        formatv(" dereferenceable({0})", std::max(Elements, 1u) * Main.stride())
            .str();
    if (R.percent(80))
      Attributes += formatv(" align {0}", R.pick({Main.stride(), 16u})).str();
  }
  return PointerArguments.emplace_back(
      Pointer{argument(Ty, "p", Attributes), 16, false});
}

MaskedGenerator::Pointer MaskedGenerator::pointer() {
  if (Live.Pointers.empty() || R.percent(Novelty))
    return Live.Pointers.emplace_back(freshPointer());
  return R.pickRecent(Live.Pointers);
}

/// The indices of a gather or scatter, which often go up by \p Stride.
Operand MaskedGenerator::indices(int Stride) {
  Shape Ty = Main.withBits(R.pick({8, 8, 16, 32, 32, 64, 64}));
  Operand Index;
  if (R.percent(Target.Executed ? 60 : 12)) {
    Index = binary("and", input(Ty, "i"),
                   uniform(Ty, R.pick({3, 15}) * std::abs(Stride)));
    if (R.percent(40))
      Index = binary("sub", Index, uniform(Ty, 4 * Stride));
  } else {
    int First = Ty.Bits == 8 && R.percent(20) ? R.pick({126, -2})
                                              : R.pick({0, 0, 0, 1, 3, -1});
    Index = steps(Ty, First * (Stride % 2 ? 1 : Stride),
                  Stride * R.pick({1, 1, 1, 1, 1, 1, -1, -1, 2, 0}));
    if (R.percent(35)) {
      // Only a narrow start can wrap and still stay near the object.
      Operand Start = input(Ty.scalar(), "i");
      if (Ty.Bits > 8 || R.percent(20))
        Start = binary("and", Start, uniform(Start.Ty, R.pick({8, 24, 120})));
      Index = binary(R.pick({"add", "add", "add nsw", "add nuw", "or",
                             "or disjoint", "sub"}),
                     splat(Start, Ty), Index);
    }
  }
  if (Ty.Bits < 64 && R.percent(50))
    Index =
        convert(Ty.Bits == 8 ? R.pick({"zext", "sext", "zext nneg"})
                             : R.pick({"sext", "sext", "zext"}),
                Index, Ty.withBits(Ty.Bits < 32 && R.percent(40) ? 32 : 64));
  return Index;
}

/// A vector of pointers to elements of \p Ty.
Operand MaskedGenerator::addresses(Shape Ty) {
  if (!Live.Addresses.empty() && R.percent(40))
    return R.pickRecent(Live.Addresses);
  Shape Pointers = Main.withElement(Shape::pointer());
  auto Root = [&] {
    Pointer P = pointer();
    return P.OnStack && R.percent(80) ? freshPointer().Address : P.Address;
  };
  Operand Base = Root();
  unsigned Kind = R.below(100);
  if (Kind < 12)
    return Live.Addresses.emplace_back(splat(Base, Main));
  if (Kind < 15 && !Target.Executed)
    return Live.Addresses.emplace_back(argument(Pointers, "ps"));

  auto Advance = [&](const Operand &From, auto Unit, const Operand &By) {
    return define(Pointers, {"getelementptr {0}{1}, {2}, {3}",
                             R.pick({"", "", "inbounds "}), Unit, From, By});
  };
  bool InBytes = R.percent(20);
  Shape Unit = InBytes ? Shape::integer(8) : Ty.scalar();
  Operand Index = indices(InBytes ? divideCeil(Ty.Bits, 8) : 1);
  Operand Result;
  if (Kind < 28) {
    Operand Other = freshPointer().Address, Choice = mask();
    Operand A = splat(Base, Main), B = splat(Other, Main);
    if (R.percent(60)) {
      Result = Advance(select(Choice, A, B), Unit, Index);
    } else {
      A = Advance(Base, Unit, Index);
      Result = select(Choice, A, Advance(Other, Unit, Index));
    }
  } else if (Kind < 33) {
    Result = Advance(Base, formatv("[4 x {0}]", Unit).str(),
                     R.percent(80)
                         ? Operand{Shape::integer(64),
                                   formatv("{0}, {1}", R.below(2), Index).str()}
                         : Index);
  } else if (Kind < 40) {
    // One field of records.
    Result =
        define(Pointers, {"getelementptr [{0} x {1}], {2}, {3}, i32 {4}",
                          R.pick({2, 2, 3, 4}), Unit, Base, Index, R.below(2)});
  } else {
    Result = Advance(Kind < 52 ? splat(Base, Main) : Base, Unit, Index);
  }
  if (R.percent(12))
    Result =
        Advance(Result, Ty.scalar(),
                R.percent(60) ? uniform(Shape::integer(64), R.between(-2, 2))
                              : steps(Main.withBits(64), 0, R.pick({1, -1})));
  return Live.Addresses.emplace_back(Result);
}
