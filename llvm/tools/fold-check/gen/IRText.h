//===- IRText.h - Writing a random function as text -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_GEN_IRTEXT_H
#define LLVM_TOOLS_FOLD_CHECK_GEN_IRTEXT_H

#include "support/Random.h"
#include "support/Text.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace llvm::foldcheck {

/// A scalar or vector type of LLVM IR.
struct Shape {
  enum Class { Integer, Float, BFloat, Pointer } Kind;
  unsigned Bits;
  /// Zero for a scalar.
  unsigned Lanes = 0;
  bool Scalable = false;

  static Shape integer(unsigned Bits) { return {Integer, Bits}; }
  static Shape pointer() { return {Pointer, 64}; }
  Shape scalar() const { return {Kind, Bits}; }
  Shape withElement(Shape E) const { return {E.Kind, E.Bits, Lanes, Scalable}; }
  Shape withBits(unsigned N) const { return withElement(integer(N)); }
  Shape withLanes(unsigned N) const { return {Kind, Bits, N, Scalable}; }
  bool isInteger() const { return Kind == Integer; }
  /// The distance between the elements of an array.
  unsigned stride() const { return PowerOf2Ceil(divideCeil(Bits, 8)); }

  bool operator==(const Shape &Other) const {
    return Kind == Other.Kind && Bits == Other.Bits && Lanes == Other.Lanes &&
           Scalable == Other.Scalable;
  }
  std::string str() const;
};

/// A value, which prints with its type.
struct Operand {
  Shape Ty;
  std::string Name;

  std::string str() const { return Ty.str() + " " + Name; }
};

/// A number, or the text of any other constant or value.
struct Piece {
  Piece(std::string Text) : Text(std::move(Text)) {}
  Piece(const char *Text) : Text(Text) {}
  template <typename T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
  Piece(T Number) : Text(std::to_string(Number)) {}

  std::string Text;
};

inline raw_ostream &operator<<(raw_ostream &OS, const Shape &Ty) {
  return OS << Ty.str();
}
inline raw_ostream &operator<<(raw_ostream &OS, const Operand &A) {
  return OS << A.str();
}
inline raw_ostream &operator<<(raw_ostream &OS, const Piece &P) {
  return OS << P.Text;
}

/// The base of the generators of IR.
class IRText {
protected:
  explicit IRText(Random &R) : R(R) {}

  std::string newName(StringRef Stem) {
    return formatv("{0}{1}", Stem, NextName++).str();
  }
  Operand argument(Shape Ty, StringRef Stem, StringRef Attributes = "");
  /// Adds an instruction, without or with a result.
  void emit(const Formatted &Line);
  Operand define(Shape Ty, const Formatted &Line);
  void startBlock(StringRef Label);
  /// The whole function, once its last instruction has been added.
  std::string finish(StringRef Result, StringRef Attributes) const;

  /// A constant with \p Element(I) in lane I. A scalable one repeats lane 0.
  static Operand constant(Shape Ty, function_ref<Piece(unsigned)> Element);
  static Operand uniform(Shape Ty, Piece Element);
  /// A scalar constant of the element type of \p Ty.
  std::string randomElement(Shape Ty);

  Operand binary(StringRef Opcode, const Operand &A, const Operand &B);
  Operand intrinsic(StringRef Name, const Operand &A, const Operand &B);
  Operand compare(StringRef Predicate, const Operand &A, const Operand &B);
  Operand select(const Operand &If, const Operand &A, const Operand &B);
  Operand convert(StringRef Opcode, const Operand &A, Shape To);
  Operand insert(const Operand &Vector, const Operand &Element, unsigned Lane);
  Operand shuffle(const Operand &A, const Operand &B, unsigned Lanes,
                  function_ref<Piece(unsigned)> Source);
  Operand splat(const Operand &Element, Shape Like);

  Random &R;
  std::string Block = "entry";
  unsigned ArgumentCount = 0;

private:
  std::string Arguments, Body;
  unsigned NextName = 0;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_GEN_IRTEXT_H
