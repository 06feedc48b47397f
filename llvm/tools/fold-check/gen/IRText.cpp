//===- IRText.cpp - Writing a random function as text ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/IRText.h"

using namespace llvm;
using namespace llvm::foldcheck;

std::string Shape::str() const {
  std::string Element;
  switch (Kind) {
  case Integer:
    Element = "i" + std::to_string(Bits);
    break;
  case Float:
    Element = Bits == 16 ? "half" : Bits == 32 ? "float" : "double";
    break;
  case BFloat:
    Element = "bfloat";
    break;
  case Pointer:
    // The other sizes are x86's 32-bit pointer and AMDGPU's buffer resource.
    Element = Bits == 64
                  ? "ptr"
                  : formatv("ptr addrspace({0})", Bits == 32 ? 271 : 8).str();
    break;
  }
  return Lanes ? formatv("<{0}{1} x {2}>", Scalable ? "vscale x " : "", Lanes,
                         Element)
                     .str()
               : Element;
}

Operand IRText::argument(Shape Ty, StringRef Stem, StringRef Attributes) {
  Operand A{Ty, "%" + newName(Stem)};
  Arguments += formatv("{0}{1}{2} {3}", ArgumentCount++ ? ", " : "", Ty,
                       Attributes, A.Name)
                   .str();
  return A;
}

void IRText::emit(const Formatted &Line) { Body += "  " + Line.Text + "\n"; }

Operand IRText::define(Shape Ty, const Formatted &Line) {
  Operand Result{Ty, newName("%v")};
  emit({"{0} = {1}", Result.Name, Line.Text});
  return Result;
}

void IRText::startBlock(StringRef Label) {
  Block = Label;
  Body += Block + ":\n";
}

std::string IRText::finish(StringRef Result, StringRef Attributes) const {
  return formatv("define {0} @f({1}){2} {{\nentry:\n{3}}\n", Result, Arguments,
                 Attributes, Body)
      .str();
}

Operand IRText::uniform(Shape Ty, Piece Element) {
  return {Ty, Ty.Lanes ? formatv("splat ({0} {1})", Ty.scalar(), Element).str()
                       : Element.Text};
}

Operand IRText::constant(Shape Ty, function_ref<Piece(unsigned)> Element) {
  if (Ty.Scalable || !Ty.Lanes)
    return uniform(Ty, Element(0));
  std::string Text;
  for (unsigned I = 0; I != Ty.Lanes; ++I)
    Text +=
        formatv("{0}{1} {2}", I ? ", " : "<", Ty.scalar(), Element(I)).str();
  return {Ty, Text + ">"};
}

std::string IRText::randomElement(Shape Ty) {
  if (Ty.Kind == Shape::Pointer)
    return "null";
  if (!Ty.isInteger())
    return R.pick({"0.0", "-0.0", "1.0", "-2.5", "96.0"});
  uint64_t Bits = R.pick<uint64_t>(
      {0, 1, ~0ULL, R.below(10), R.boundary(Ty.Bits), R.next(), R.next()});
  return std::to_string(SignExtend64(Bits, Ty.Bits));
}

Operand IRText::binary(StringRef Opcode, const Operand &A, const Operand &B) {
  return define(A.Ty, {"{0} {1}, {2}", Opcode, A, B.Name});
}

Operand IRText::intrinsic(StringRef Name, const Operand &A, const Operand &B) {
  return define(A.Ty, {"call {0} @llvm.{1}({2}, {3})", A.Ty, Name, A, B});
}

Operand IRText::compare(StringRef Predicate, const Operand &A,
                        const Operand &B) {
  return define(A.Ty.withBits(1), {"icmp {0} {1}, {2}", Predicate, A, B.Name});
}

Operand IRText::select(const Operand &If, const Operand &A, const Operand &B) {
  return define(A.Ty, {"select {0}, {1}, {2}", If, A, B});
}

Operand IRText::convert(StringRef Opcode, const Operand &A, Shape To) {
  return A.Ty == To ? A : define(To, {"{0} {1} to {2}", Opcode, A, To});
}

Operand IRText::insert(const Operand &Vector, const Operand &Element,
                       unsigned Lane) {
  return define(Vector.Ty,
                {"insertelement {0}, {1}, i64 {2}", Vector, Element, Lane});
}

Operand IRText::shuffle(const Operand &A, const Operand &B, unsigned Lanes,
                        function_ref<Piece(unsigned)> Source) {
  Shape Ty = A.Ty.withLanes(Lanes);
  return define(Ty, {"shufflevector {0}, {1}, {2}", A, B,
                     constant(Ty.withBits(32), Source)});
}

Operand IRText::splat(const Operand &Element, Shape Like) {
  Operand Poison{Like.withElement(Element.Ty), "poison"};
  return shuffle(insert(Poison, Element, 0), Poison, Like.Lanes,
                 [](unsigned) { return 0; });
}
