//===- AMDGPUGenerator.cpp - Random AMDGPU stores -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/AMDGPUGenerator.h"

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

/// What each lane is meant to be: a zero, a copy of lane 0, or neither. The
/// generator hides the plan behind operations, and sometimes spoils it.
enum Intent : char { Other, Zero, Repeat };
using Plan = std::vector<Intent>;

class StoreGenerator : ShaderText {
public:
  using ShaderText::ShaderText;

  std::string generate();

private:
  Plan makePlan(unsigned Lanes);
  Operand zero(Shape Ty);
  Operand assemble(Shape Ty, const Plan &P);
  Operand data(Shape Ty, Plan P, unsigned Depth);
  Operand reinterpret(Shape Ty, const Plan &P, unsigned Depth);
  Operand converted(Shape Ty, const Plan &P, unsigned Depth);
  Operand merged(Shape Ty, const Plan &P, unsigned Depth);
  /// Image stores and raw format stores take only floating-point data.
  Operand asFloat(const Operand &Data) {
    return convert("bitcast", Data,
                   Data.Ty.withElement({Shape::Float, Data.Ty.Bits}));
  }
  std::string decoration();
  void imageStore(const Operand &Data);
  void bufferStore(const Operand &Data);
  void mergeableStores();
};

} // namespace

Plan StoreGenerator::makePlan(unsigned Lanes) {
  Intent Default = (Generation >= 12) == R.percent(85) ? Repeat : Zero;
  unsigned Kept = R.below(Lanes + 1);
  Plan P;
  for (unsigned I = 0; I != Lanes; ++I)
    P.push_back(R.percent(15) ? R.pick({Other, Zero, Repeat})
                : I < Kept    ? Other
                              : Default);
  return P;
}

/// A scalar that is zero, or easily mistaken for it.
Operand StoreGenerator::zero(Shape Ty) {
  unsigned Kind = R.below(100);
  if (Kind < 8)
    return {Ty, R.pick({"undef", "poison"})};
  if (Kind < 70)
    return {Ty, Ty.isInteger() ? "0" : "0.0"};
  if (Ty.isInteger())
    return argument(Ty, "z",
                    formatv(" range({0} 0, {1})", Ty, R.pick({1, 1, 2})).str());
  if (Kind < 80)
    return {Ty, "-0.0"};
  return argument(
      Ty, "z",
      formatv(" nofpclass({0})",
              R.pick({"nan inf nzero sub norm", "nan inf nzero sub norm",
                      "nan inf sub norm", "inf nzero sub norm"}))
          .str());
}

/// Builds a vector from its lanes.
Operand StoreGenerator::assemble(Shape Ty, const Plan &P) {
  Operand Vector{Ty, R.pick({"poison", "poison", "undef", "zeroinitializer"})};
  bool Opaque = R.percent(25);
  if (Opaque)
    Vector = argument(Ty, "x");
  auto Unrelated = [&] {
    return R.percent(20) ? Operand{Ty.scalar(), randomElement(Ty)}
                         : argument(Ty.scalar(), "x");
  };
  Operand First = Opaque ? define(Ty.scalar(), {"extractelement {0}, i64 {1}",
                                                Vector, R.percent(10) ? 1 : 0})
                  : P[0] == Zero ? zero(Ty.scalar())
                                 : Unrelated();
  for (unsigned I = Opaque; I != Ty.Lanes; ++I)
    if (I && P[I] == Zero)
      Vector = insert(Vector, zero(Ty.scalar()), I);
    else if (!I || P[I] == Repeat)
      Vector = insert(Vector, First, I);
    else if (!Opaque || R.percent(50))
      Vector = insert(Vector, Unrelated(), I);
  if (R.percent(4))
    Vector = define(
        Ty, {"insertelement {0}, {1}, {2}", Vector, Unrelated(),
             binary("and", coordinate(), uniform(Shape::integer(32), 1))});
  return Vector;
}

/// A bitcast, from lanes of the same, half or twice the width.
Operand StoreGenerator::reinterpret(Shape Ty, const Plan &P, unsigned Depth) {
  Shape From =
      Ty.withElement({Ty.isInteger() ? Shape::Float : Shape::Integer, Ty.Bits});
  Plan Q = P;
  if (R.percent(35) && Ty.Lanes % 2 == 0 && Ty.Bits < 64) {
    From = Ty.withBits(Ty.Bits * 2).withLanes(Ty.Lanes / 2);
    for (unsigned I = 0; I != From.Lanes; ++I)
      Q[I] = P[2 * I + 1];
  } else if (R.percent(25) && Ty.Bits > 16) {
    From = Ty.withBits(Ty.Bits / 2).withLanes(Ty.Lanes * 2);
    Q.resize(From.Lanes);
    for (unsigned I = 0; I != From.Lanes; ++I)
      Q[I] = R.percent(10) ? Other : P[I / 2];
  }
  Q.resize(From.Lanes);
  return convert("bitcast", data(From, Q, Depth), Ty);
}

Operand StoreGenerator::converted(Shape Ty, const Plan &P, unsigned Depth) {
  Shape From = Ty;
  const char *Opcode;
  if (R.percent(35)) {
    From.Kind = Ty.isInteger() ? Shape::Float : Shape::Integer;
    Opcode = Ty.isInteger() ? "fptosi" : R.pick({"sitofp", "uitofp"});
  } else if (Ty.Bits == 16 || (Ty.Bits == 32 && R.percent(40))) {
    From.Bits *= 2;
    Opcode = Ty.isInteger() ? "trunc" : "fptrunc";
  } else {
    From.Bits /= 2;
    Opcode = Ty.isInteger() ? R.pick({"zext", "sext"}) : "fpext";
  }
  return convert(Opcode, data(From, P, Depth), Ty);
}

/// A select or a phi of two vectors with the same plan.
Operand StoreGenerator::merged(Shape Ty, const Plan &P, unsigned Depth) {
  Operand A = data(Ty, P, Depth);
  if (R.percent(60)) {
    Operand B = data(Ty, P, Depth);
    Shape Tested = R.percent(65) ? Shape::integer(32) : Ty.withBits(32);
    Operand If = compare("eq", argument(Tested, "c"), uniform(Tested, 0));
    return define(Ty,
                  {"select {0}{1}, {2}, {3}",
                   !Ty.isInteger() && R.percent(15) ? "nsz " : "", If, A, B});
  }
  std::string Before = Block, Side = newName("side"), Join = newName("join");
  Operand Tested = coordinate();
  Operand If = compare("eq", Tested, uniform(Tested.Ty, 0));
  if (R.percent(25)) {
    // A loop that runs once or twice, and moves the lanes in between.
    std::string Next = newName("%next");
    emit({"br label %{0}", Side});
    startBlock(Side);
    Operand Phi = define(Ty, {"phi {0} [ {1}, %{2} ], [ {3}, %{4} ]", Ty,
                              A.Name, Before, Next, Side});
    Operand Done = define(
        If.Ty, {"phi i1 [ {0}, %{1} ], [ true, %{2} ]", If.Name, Before, Side});
    emit({"{0} = shufflevector {1}, {2}, {3}", Next, Phi, assemble(Ty, P),
          constant(Ty.withBits(32), [&](unsigned I) {
            return R.pick({I, I, I + Ty.Lanes, R.below(Ty.Lanes)});
          })});
    emit({"br {0}, label %{1}, label %{2}", Done, Join, Side});
    startBlock(Join);
    return Phi;
  }
  emit({"br {0}, label %{1}, label %{2}", If, Side, Join});
  startBlock(Side);
  Operand B = data(Ty, P, Depth);
  std::string After = Block;
  emit({"br label %{0}", Join});
  startBlock(Join);
  return define(Ty, {"phi {0} [ {1}, %{2} ], [ {3}, %{4} ]", Ty, A.Name, Before,
                     B.Name, After});
}

Operand StoreGenerator::data(Shape Ty, Plan P, unsigned Depth) {
  if (R.percent(10))
    P[R.below(P.size())] = Other;
  if (!Depth--)
    return assemble(Ty, P);
  std::string First = randomElement(Ty);
  auto Constant = [&](const char *ForZero) {
    return constant(Ty, [&](unsigned I) {
      return P[I] == Zero && !R.percent(10) ? ForZero
             : !I || P[I] == Repeat         ? First
                                            : randomElement(Ty);
    });
  };
  switch (R.below(11)) {
  case 0:
  case 1:
    return reinterpret(Ty, P, Depth);
  case 2:
  case 3:
    return converted(Ty, P, Depth);
  case 4:
  case 5:
    return merged(Ty, P, Depth);
  case 6: {
    Operand Source = R.percent(50) ? argument(Ty, "x") : data(Ty, P, Depth);
    unsigned Lead = R.percent(70) ? 0 : R.below(Ty.Lanes);
    return shuffle(Source, {Ty, "zeroinitializer"}, Ty.Lanes,
                   [&](unsigned I) -> Piece {
                     if (R.percent(6))
                       return "poison";
                     return P[I] == Zero           ? Ty.Lanes + I
                            : !I || P[I] == Repeat ? Lead
                                                   : R.below(Ty.Lanes);
                   });
  }
  case 7:
  case 8: {
    Operand Source = R.percent(50) ? argument(Ty, "x") : data(Ty, P, Depth);
    if (Ty.isInteger())
      return binary(R.pick({"and", "and", "mul", "add", "or"}), Source,
                    Constant("0"));
    return binary(R.pick({"fmul", "fmul nnan ninf", "fmul nnan nsz", "fadd"}),
                  Source, Constant("0.0"));
  }
  case 9: {
    Operand Source = data(Ty, P, Depth);
    if (Ty.isInteger() || R.percent(40))
      return define(Ty, {"freeze {0}", Source});
    return R.percent(50) ? define(Ty, {"fneg {0}", Source})
                         : define(Ty, {"call {0} @llvm.fabs({1})", Ty, Source});
  }
  default:
    return Constant(Ty.isInteger() ? "0" : "0.0");
  }
}

Operand ShaderText::resource() {
  return argument(R.percent(50) ? Shape{Shape::Pointer, 128}
                                : Shape{Shape::Integer, 32, 4},
                  "buffer", " inreg");
}

std::string StoreGenerator::decoration() {
  if (Forms != AccessForms::Any || R.percent(90))
    return "";
  return R.pick({" nomerge", " nomerge", " [ \"tag\"(i32 1) ]"});
}

unsigned ShaderText::format(function_ref<bool(BufferFormat)> Accept) {
  for (;;) {
    // Before GFX10 the number format is a field of its own; 7 is float.
    unsigned Format = Generation < 10
                          ? R.between(1, 14) | R.pick({4, 7, 7}) << 4
                          : R.between(1, 77);
    std::optional<BufferFormat> Layout =
        decodeFormat(std::max(Generation, 6u), Format);
    if (Layout && Accept(*Layout))
      return Format;
  }
}

unsigned ShaderText::wordFormat(unsigned Components) {
  unsigned Format = format([&](BufferFormat Layout) {
    return Layout.Components == Components && Layout.Bytes == 4 * Components;
  });
  // From GFX10, float is the last of the three formats of each such layout.
  while (Generation >= 10 && R.percent(90) &&
         decodeFormat(Generation, Format + 1) &&
         decodeFormat(Generation, Format + 1)->Components == Components)
    ++Format;
  return Format;
}

std::string ShaderText::finishShader(StringRef Result) const {
  return finish(Result,
                Processor.empty()
                    ? ""
                    : formatv(" \"target-cpu\"=\"{0}\"", Processor).str());
}

void StoreGenerator::imageStore(const Operand &Data) {
  static constexpr struct {
    StringLiteral Name;
    unsigned Coordinates;
  } Dimensions[] = {{"1d", 1},          {"2d", 2},          {"3d", 3},
                    {"cube", 3},        {"1darray", 2},     {"2darray", 3},
                    {"2dmsaa", 3},      {"2darraymsaa", 4}, {"mip.1d", 2},
                    {"mip.2d", 3},      {"mip.3d", 4},      {"mip.cube", 4},
                    {"mip.1darray", 3}, {"mip.2darray", 4}};
  auto [Name, Count] = R.pickFrom(Dimensions);
  unsigned Channels =
      std::min(4u, Data.Ty.Lanes * (Data.Ty.Bits == 64 ? 2 : 1));
  unsigned Mask = lowBits(Channels);
  if (R.percent(20))
    do
      Mask = R.between(1, 15);
    while (unsigned(popcount(Mask)) != Channels);
  else if (Forms == AccessForms::Any && R.percent(12))
    Mask = R.between(1, 15);

  std::string Coordinates;
  for (unsigned I = 1; I <= Count; ++I)
    Coordinates += I == Count && R.percent(50)
                       ? "i32 0, "
                       : formatv("{0}, ", coordinate()).str();
  emit({"call void @llvm.amdgcn.image.store.{0}({1}, i32 {2}, {3}{4}, i32 0, "
        "i32 {5}){6}",
        Name, Data, Mask, Coordinates,
        argument({Shape::Integer, 32, 8}, "image", " inreg"), R.below(2),
        decoration()});
}

void StoreGenerator::bufferStore(const Operand &Data) {
  Operand Buffer = resource();
  bool Indexed = R.percent(50), Typed = R.percent(45);
  bool Plain = !Typed && R.percent(15) &&
               (Forms == AccessForms::Any || Data.Ty.Bits == 32);
  emit({"call void @llvm.amdgcn.{0}.{1}{2}({3}, {4}, {5}{6}, i32 0, {7}i32 "
        "{8}){9}",
        Indexed ? "struct" : "raw", Buffer.Ty.Lanes ? "" : "ptr.",
        Typed   ? "tbuffer.store"
        : Plain ? "buffer.store"
                : "buffer.store.format",
        Indexed || Typed || Plain ? Data : asFloat(Data), Buffer,
        Indexed ? formatv("{0}, ", coordinate()).str() : "", coordinate(),
        Typed ? formatv("i32 {0}, ", format([](BufferFormat) { return true; }))
                    .str()
              : "",
        R.below(2), decoration()});
}

void StoreGenerator::mergeableStores() {
  Operand Buffer = resource();
  unsigned Offset = 4 * R.between(4, 8);
  for (unsigned Stores = R.between(2, 3); Stores--;) {
    Shape Ty{Shape::Float, 32, R.pick({1u, 1u, 2u, 2u, 3u, 4u})};
    unsigned Format = wordFormat(R.percent(85) ? Ty.Lanes : R.between(1, 4));
    emit({"call void @llvm.amdgcn.raw.{0}tbuffer.store({1}, {2}, i32 {3}, i32 "
          "0, i32 {4}, "
          "i32 0)",
          Buffer.Ty.Lanes ? "" : "ptr.",
          Ty.Lanes == 1 ? argument(Ty.scalar(), "x")
                        : assemble(Ty, makePlan(Ty.Lanes)),
          Buffer, Offset, Format});
    Offset += 4 * R.pick({1, 1, 2, int(Ty.Lanes), -1, -2});
  }
}

std::string StoreGenerator::generate() {
  if (Forms == AccessForms::Neighbouring) {
    mergeableStores();
  } else {
    Shape Ty{R.pick({Shape::Float, Shape::Float, Shape::Integer}),
             R.pick({32u, 32u, 32u, 16u}), R.pick({2u, 3u, 4u, 4u, 4u})};
    if (Forms == AccessForms::Any && R.percent(8))
      Ty = {Ty.Kind, 64, R.pick({1u, 2u, 2u})};
    else if (Forms == AccessForms::Any && R.percent(3))
      Ty.Lanes = R.pick({1, 5, 8, 32});
    unsigned Depth = Ty.Lanes > 4 ? 0 : R.pick({0, 0, 1, 1, 1, 2, 2, 3});
    Operand Data =
        Ty.Lanes > 8 ? argument(Ty, "x") : data(Ty, makePlan(Ty.Lanes), Depth);
    // A second store is a second user of the data.
    for (unsigned Stores = R.percent(15) ? 2 : 1; Stores--;)
      R.percent(50) ? imageStore(asFloat(Data)) : bufferStore(Data);
  }
  emit({"ret void"});
  return finishShader("amdgpu_gfx void");
}

std::string foldcheck::generateAMDGPUStores(Random &R, StringRef Processor,
                                            AccessForms Forms) {
  return StoreGenerator(R, Processor, Forms).generate();
}
