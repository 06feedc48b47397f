//===- MaskAnalysis.h - What is known of a mask's lanes ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file declares queries on masks, that is on vectors of i1: which lanes
// are on or off, and how the lanes of two masks are related.
//
// As in ValueTracking, an answer holds at the context instruction of the query,
// and says nothing about a lane that is poison. An SSA value stands for one
// dynamic value: a caller that relates accesses in different iterations of a
// loop must show that their masks are invariant.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_MASKANALYSIS_H
#define LLVM_ANALYSIS_MASKANALYSIS_H

#include "llvm/ADT/APInt.h"
#include <optional>

namespace llvm {

struct SimplifyQuery;
class Value;

/// The known lanes of a mask, as three disjoint sets. Bit I stands for lane I.
/// A scalable mask has as many bits as its minimum number of lanes, and the
/// last of them stands for its own lane and for all that follow.
struct KnownLanes {
  APInt On;
  APInt Off;
  /// Lanes that are a constant undef or poison. A fold may take each as on or
  /// as off, provided that it does not go on using the mask.
  APInt Undef;

  explicit KnownLanes(unsigned NumLanes)
      : On(NumLanes, 0), Off(NumLanes, 0), Undef(NumLanes, 0) {}

  /// True if the mask may be replaced by all ones.
  bool isAllOn() const { return (On | Undef).isAllOnes(); }
  /// True if the mask may be replaced by zero.
  bool isAllOff() const { return (Off | Undef).isAllOnes(); }
  /// True if the mask may be replaced by a constant.
  bool isConstant() const { return (On | Off | Undef).isAllOnes(); }
  /// True if some lane is certainly on.
  bool isAnyOn() const { return !On.isZero(); }
};

/// Determine which lanes of \p Mask are on and which are off.
KnownLanes computeKnownLanes(const Value *Mask, const SimplifyQuery &Q);

/// Return true if no lane of \p Mask is on after one that is off.
bool isPrefixMask(const Value *Mask, const SimplifyQuery &Q);

/// A mask whose lane I is "Base + I < Bound", in unbounded arithmetic.
struct CountedMask {
  /// Null for zero.
  Value *Base;
  Value *Bound;
  bool Signed;
  /// The comparison is "<=".
  bool Inclusive;
};

/// Find the scalars that say how many leading lanes of \p Mask are on.
std::optional<CountedMask> matchCountedMask(const Value *Mask,
                                            const SimplifyQuery &Q);

/// If the bound of the lane mask or comparison \p Mask is a minimum or maximum
/// that changes none of its lanes, return the operand that can replace it.
Value *findUnclampedBound(const Value *Mask, const SimplifyQuery &Q);

/// \name Relations between masks
/// Each returns false if the masks have different types. A constant undef lane
/// is not related to anything, not even to itself.
/// @{

/// Return true if \p Outer is on in every lane in which \p Inner is on.
bool maskCovers(const Value *Outer, const Value *Inner, const SimplifyQuery &Q);

/// Return true if \p Outer is on in every lane in which \p Within is on and
/// \p Inner is \p InnerValue.
bool maskCoversWithin(const Value *Outer, const Value *Inner, bool InnerValue,
                      const Value *Within, const SimplifyQuery &Q);

/// Return true if no lane is on in both masks.
bool masksAreDisjoint(const Value *A, const Value *B, const SimplifyQuery &Q);

/// Return true if every lane is on in at least one of the masks.
bool masksCoverAllLanes(const Value *A, const Value *B, const SimplifyQuery &Q);

/// Return true if the masks agree in every lane.
inline bool masksAreEqual(const Value *A, const Value *B,
                          const SimplifyQuery &Q) {
  return maskCovers(A, B, Q) && maskCovers(B, A, Q);
}

/// Return true if the masks differ in every lane.
inline bool masksAreInverse(const Value *A, const Value *B,
                            const SimplifyQuery &Q) {
  return masksAreDisjoint(A, B, Q) && masksCoverAllLanes(A, B, Q);
}

/// Return an existing mask that is on exactly where \p A or \p B is, or null.
/// This finds G for the masks "G & C" and "G & ~C".
Value *findMaskUnion(Value *A, Value *B, const SimplifyQuery &Q);

/// @}

} // namespace llvm

#endif // LLVM_ANALYSIS_MASKANALYSIS_H
