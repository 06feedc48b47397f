//===- Lane.h - One lane of a value -----------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A rewrite is right if everything that the new function can do, the old one
// could. The old function is therefore run as a specification, which keeps all
// of its choices open and errs towards more of them. The new one is run as a
// candidate, which makes each choice at random. A candidate's result outside
// the specification's is then always a real difference.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_LANE_H
#define LLVM_TOOLS_FOLD_CHECK_IR_LANE_H

#include "support/Random.h"
#include "llvm/ADT/SmallVector.h"
#include <string>

namespace llvm::foldcheck {

enum class Role { Specification, Candidate };

struct Lane {
  uint64_t Bits = 0;
  /// The bits that a specification leaves open. They are zero in Bits.
  uint64_t Any = 0;
  bool Poison = false;
  /// Whether a candidate's Bits stand for undef.
  bool Undef = false;
  /// One more than the index of the object that a pointer is based on, or zero.
  uint8_t Object = 0;
  /// The same for the argument that it is based on.
  uint8_t Argument = 0;
  /// One bit for each byte that is not poison although the lane is. Only an
  /// integer that is loaded just to be stored has any.
  uint8_t SoundBytes = 0;

  static Lane poison() { return {0, 0, true}; }
  static Lane open(uint64_t Bits, uint64_t Any) { return {Bits & ~Any, Any}; }

  bool isConcrete() const { return !Any && !Poison; }
  /// Whether a specification with this lane may give \p Actual.
  bool allows(const Lane &Actual) const {
    return Poison || (!Actual.Poison && (Actual.Bits & ~Any) == Bits);
  }
  /// A specification that allows what this one or \p Other does.
  Lane merge(const Lane &Other) const {
    if (Poison || Other.Poison)
      return poison();
    Lane Merged = open(Bits, Any | Other.Any | (Bits ^ Other.Bits));
    Merged.Object = Object == Other.Object ? Object : 0;
    Merged.Argument = Argument == Other.Argument ? Argument : 0;
    return Merged;
  }
};

/// A vector, or a scalar as one lane.
using Lanes = SmallVector<Lane, 4>;

/// Prints lanes in hexadecimal, with '?' for a digit that has an open bit.
std::string printLanes(ArrayRef<Lane> Value, unsigned Width);

/// Reinterprets lanes of \p From bits as lanes of \p To bits.
Lanes regroup(ArrayRef<Lane> Value, unsigned From, unsigned To, bool BigEndian);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_LANE_H
