//===- AMDGPULoadGenerator.cpp - Random AMDGPU loads ----------------------===//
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

class LoadGenerator : ShaderText {
public:
  using ShaderText::ShaderText;

  std::string generate();

private:
  Shape channels();
  Operand plainLoad();
  Operand imageLoad();
  Operand bufferAccess(StringRef Name, const Operand &Data, Piece Offset,
                       std::optional<unsigned> Format = std::nullopt);
  Operand extract(const Operand &Vector, unsigned Lane) {
    return define(Vector.Ty.scalar(),
                  {"extractelement {0}, i64 {1}", Vector, Lane});
  }
  Operand derive(ArrayRef<Operand> Vectors);
  Operand asWord(Operand Lane);
  Operand usedLanes(const Operand &Loaded);
  Operand neighbours();

  Operand Buffer;
  /// The index of the struct forms, with its comma.
  std::string Index;
};

} // namespace

/// The type of a format load or an image load.
Shape LoadGenerator::channels() {
  return {R.pick({Shape::Float, Shape::Float, Shape::Integer}),
          R.pick({32u, 32u, 16u}), R.pick({2u, 3u, 4u, 4u, 4u})};
}

/// Stores \p Data to the shader's buffer, or loads its type if it has no name.
Operand LoadGenerator::bufferAccess(StringRef Name, const Operand &Data,
                                    Piece Offset,
                                    std::optional<unsigned> Format) {
  std::string Callee =
      formatv("@llvm.amdgcn.{0}.{1}{2}", Index.empty() ? "raw" : "struct",
              Buffer.Ty.Lanes ? "" : "ptr.", Name);
  std::string Address =
      formatv("{0}, {1}i32 {2}, i32 0, {3}i32 0", Buffer, Index, Offset,
              Format ? formatv("i32 {0}, ", *Format).str() : "");
  if (Data.Name.empty())
    return define(Data.Ty, {"call {0} {1}({2})", Data.Ty, Callee, Address});
  emit({"call void {0}({1}, {2})", Callee, Data, Address});
  return Data;
}

Operand LoadGenerator::plainLoad() {
  bool IsScalar = R.percent(45);
  unsigned Bits = R.pick({8, 16, 16, 32, 32, 64});
  unsigned Size = IsScalar ? R.pick({32, 64, 128, 128, 256, 512})
                           : R.pick({32, 64, 128, 128});
  Shape Ty{Bits == 8 || R.percent(50) ? Shape::Integer : Shape::Float, Bits,
           std::clamp(Size / Bits, 2u, 32u)};
  if (Forms == AccessForms::Any && R.percent(10))
    Ty.Lanes = R.between(2, 12);
  else if (Bits == 32 && R.percent(15))
    Ty.Lanes = 3;
  if (!IsScalar)
    return bufferAccess("buffer.load", {Ty, ""}, coordinate().Name);
  return define(
      Ty, {"call {0} @llvm.amdgcn.s.buffer.load({1}, {2}, i32 0)", Ty,
           argument({Shape::Integer, 32, 4}, "constants", " inreg"),
           argument(Shape::integer(32), "at", R.percent(50) ? " inreg" : "")});
}

Operand LoadGenerator::imageLoad() {
  StringRef Name = R.pick({"load", "sample", "sample.lz", "gather4.lz"});
  Shape Ty = channels();
  // SelectionDAG takes only halves for the D16 data of an image.
  if (Name != "load" || (Forms != AccessForms::Any && Ty.Bits == 16))
    Ty.Kind = Shape::Float;
  unsigned Mask = lowBits(Ty.Lanes);
  if (Name == "gather4.lz") {
    Ty.Lanes = 4;
    Mask = 1 << R.below(4);
  } else if (R.percent(35)) {
    Mask = R.between(1, 15);
  }
  if (Name == "load" && Forms == AccessForms::Any && R.percent(10))
    Ty = {Shape::Integer, 64, 2};

  Shape Address{Name == "load" ? Shape::Integer : Shape::Float, 32};
  return define(
      Ty, {"call {0} @llvm.amdgcn.image.{1}.2d(i32 {2}, {3}, {4}, {5}, {6}i32 "
           "0, i32 0)",
           Ty, Name, Mask, argument(Address, "at"), argument(Address, "at"),
           argument({Shape::Integer, 32, 8}, "image", " inreg"),
           Name == "load"
               ? ""
               : formatv("{0}, i1 false, ",
                         argument({Shape::Integer, 32, 4}, "sampler", " inreg"))
                     .str()});
}

/// Another vector of the type of \p Vectors, made from their lanes.
Operand LoadGenerator::derive(ArrayRef<Operand> Vectors) {
  Operand A = R.pickFrom(Vectors), B = R.pickFrom(Vectors);
  Shape Ty = A.Ty;
  switch (R.below(6)) {
  case 0:
    return shuffle(A, R.percent(50) ? B : Operand{Ty, "poison"}, Ty.Lanes,
                   [&](unsigned) { return R.below(Ty.Lanes); });
  case 1:
    return shuffle(A, B, Ty.Lanes,
                   [&](unsigned I) { return I + R.below(2) * Ty.Lanes; });
  case 2: {
    Operand Element = extract(B, R.below(Ty.Lanes));
    return insert(A, Element, R.pick({Ty.Lanes - 1, R.below(Ty.Lanes)}));
  }
  case 3: {
    std::string Before = Block, Side = newName("side"), Join = newName("join");
    Operand Tested = coordinate();
    emit({"br {0}, label %{1}, label %{2}",
          compare("eq", Tested, uniform(Tested.Ty, 0)), Side, Join});
    startBlock(Side);
    emit({"br label %{0}", Join});
    startBlock(Join);
    return define(Ty, {"phi {0} [ {1}, %{2} ], [ {3}, %{4} ]", Ty, A.Name,
                       Before, B.Name, Side});
  }
  case 4:
    if (!Ty.isInteger())
      return R.percent(50) ? define(Ty, {"fneg {0}", A})
                           : define(Ty, {"call {0} @llvm.fabs({1})", Ty, A});
    [[fallthrough]];
  default:
    return binary(Ty.isInteger() ? "add" : "fmul", A, B);
  }
}

/// An i32 that depends on all the bits of \p Lane.
Operand LoadGenerator::asWord(Operand Lane) {
  Shape Word = Shape::integer(32);
  Lane = convert("bitcast", Lane, Shape::integer(Lane.Ty.Bits));
  if (Lane.Ty.Bits != 64)
    return convert("zext", Lane, Word);
  Operand High = binary("lshr", Lane, uniform(Lane.Ty, 32));
  return convert("trunc", binary("xor", Lane, High), Word);
}

Operand LoadGenerator::usedLanes(const Operand &Loaded) {
  SmallVector<Operand> Vectors{Loaded};
  for (unsigned Steps = R.pick({0, 0, 1, 1, 2, 3}); Steps--;)
    Vectors.push_back(derive(Vectors));

  Shape Ty = Loaded.Ty;
  bool Narrow = Ty.scalar() == Shape{Shape::Float, 32} && R.percent(40);
  unsigned First = R.percent(50) ? 0 : R.below(Ty.Lanes);
  unsigned Last = R.between(First, Ty.Lanes - 1);
  Operand Result{{Shape::Integer, 32, 4}, "zeroinitializer"};
  for (unsigned I = 0, Count = R.between(1, 4); I != Count; ++I) {
    Operand Vector = R.pickRecent(Vectors);
    Operand Lane = extract(Vector, I == 0   ? Last
                                   : I == 1 ? First
                                            : R.between(First, Last));
    if (Narrow && R.percent(95))
      Lane = convert("fptrunc", Lane, {Shape::Float, 16});
    Result = insert(Result, asWord(Lane), I);
  }
  return Result;
}

/// Loads and stores that may be merged or reordered, and the registers loaded.
Operand LoadGenerator::neighbours() {
  Shape Word{Shape::Float, 32};
  Operand Result{Word.withLanes(8), "poison"};
  unsigned Offset = 4 * R.between(16, 20), Returned = 0;
  bool Stores = R.percent(60);
  for (unsigned Left = R.between(2, 4); Left--;) {
    bool IsStore = Stores && R.percent(50);
    StringRef Kind = R.pick({"t", "t", "t", "t", "format", "plain"});
    unsigned Registers = R.pick({1, 1, 1, 2, 2, 3, 4});
    Shape Words = Word.withLanes(Registers == 1 ? 0 : Registers);
    Operand Data{Words, ""};
    if (Kind != "plain" && Registers <= 2 && R.percent(Stores ? 40 : 5))
      Data.Ty = {Shape::Float, 16, 2 * Registers};
    if (IsStore) {
      // A slow operand tempts the scheduler to do a later load first.
      Operand Dividend = argument(Words, "x");
      Data = convert("bitcast", binary("fdiv", Dividend, argument(Words, "x")),
                     Data.Ty);
    }

    std::optional<unsigned> Format;
    if (Kind == "t")
      Format = R.percent(15)   ? format([](BufferFormat) { return true; })
               : R.percent(60) ? wordFormat(std::max(Data.Ty.Lanes, 1u))
                               : wordFormat(R.between(1, 4));
    Data = bufferAccess(formatv("{0}buffer.{1}{2}", Format ? "t" : "",
                                IsStore ? "store" : "load",
                                Kind == "format" ? ".format" : "")
                            .str(),
                        Data, Offset, Format);
    if (!IsStore) {
      Data = convert("bitcast", Data, Words);
      for (unsigned I = 0; I != Registers && Returned != Result.Ty.Lanes; ++I)
        if (R.percent(90))
          Result =
              insert(Result, Words.Lanes ? extract(Data, I) : Data, Returned++);
    }
    Offset += 4 * R.pick({int(Registers), int(Registers), 1, 2, -1, -2, -3});
  }
  return Result;
}

std::string LoadGenerator::generate() {
  Buffer = resource();
  if (R.percent(40))
    Index = formatv("{0}, ", coordinate()).str();

  Operand Result;
  if (Forms == AccessForms::Neighbouring) {
    Result = neighbours();
  } else if (unsigned Kind = R.below(10); Kind < 4) {
    Result = usedLanes(plainLoad());
  } else if (Kind < 8) {
    Result = usedLanes(imageLoad());
  } else {
    std::optional<unsigned> Format;
    if (Kind == 8)
      Format = format([](BufferFormat) { return true; });
    Operand Data{channels(), ""};
    // The raw untyped forms return only floating-point data.
    if (!Format && Index.empty())
      Data.Ty.Kind = Shape::Float;
    Result =
        usedLanes(bufferAccess(Format ? "tbuffer.load" : "buffer.load.format",
                               Data, coordinate().Name, Format));
  }
  emit({"ret {0}", Result});
  return finishShader(formatv("amdgpu_{0} {1}",
                              Forms == AccessForms::Neighbouring ? "ps" : "gfx",
                              Result.Ty)
                          .str());
}

std::string foldcheck::generateAMDGPULoads(Random &R, StringRef Processor,
                                           AccessForms Forms) {
  return LoadGenerator(R, Processor, Forms).generate();
}
