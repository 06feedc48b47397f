//===- LaneBounds.h - Bounds on the integers behind a mask ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file declares the reasoning about integers on which masks and addresses
// are analyzed.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_LANEBOUNDS_H
#define LLVM_ANALYSIS_LANEBOUNDS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/InstrTypes.h"
#include <optional>

namespace llvm {

struct SimplifyQuery;

/// Bounds the integers that a mask is computed from. ValueTracking gives one
/// range for a whole vector, and takes no range from a dominating branch. This
/// class does both, and compares scalars with the mask's number of lanes.
class LaneBounds {
public:
  /// One range for each bit of a KnownLanes, or a single one for all lanes.
  using Ranges = SmallVector<ConstantRange, 8>;

  /// Each value that is looked at takes one from \p Budget. Nothing is known of
  /// those that come after it has run out.
  LaneBounds(const Value *Mask, const SimplifyQuery &Q, unsigned &Budget);

  static const ConstantRange &getLane(ArrayRef<ConstantRange> Ranges,
                                      unsigned Lane) {
    return Ranges[Ranges.size() == 1 ? 0 : Lane];
  }

  Ranges getRanges(const Value *V, bool Signed, unsigned Depth = 0);

  /// The ranges of the lanes' own indices, at the given width.
  Ranges getLaneIndices(unsigned BitWidth) const;

  /// Return true if A <= B, in every lane if they are vectors.
  bool isKnownLE(const Value *A, const Value *B, bool Signed,
                 unsigned Depth = 0);

  /// Return true if a dominating condition says that A < B.
  bool isKnownLT(const Value *A, const Value *B, bool Signed);

  /// Return true if \p V is an operation that is known not to wrap.
  bool hasNoWrap(const Value *V, bool Signed) const;

  /// Return true if Base + (number of lanes) <= Bound + Slack, without
  /// wrapping. A null \p Base is zero.
  bool hasRoomForAllLanes(const Value *Base, const Value *Bound, bool Signed,
                          unsigned Slack);

private:
  friend ConstantRange computeLaneRange(const Value *V, bool Signed,
                                        const SimplifyQuery &Q);

  /// A comparison of scalars that holds at the context instruction.
  struct Fact {
    CmpInst::Predicate Pred;
    const Value *LHS;
    const Value *RHS;
  };

  void addFacts(const Value *Cond, bool IsTrue, unsigned Depth = 0);
  void collectDominatingFacts();
  /// The facts that have \p V on their left-hand side.
  SmallVector<Fact, 4> getFactsAbout(const Value *V);

  ConstantRange getRange(const Value *V, bool Signed, unsigned Depth = 0) {
    return getRanges(V, Signed, Depth).front();
  }
  std::optional<Ranges> getRangesFromOperands(const Instruction *I, bool Signed,
                                              unsigned Depth);

  /// Return true if (number of lanes) <= V + Slack.
  bool isAtLeastNumLanes(const Value *V, bool Signed, unsigned Slack,
                         unsigned Depth = 0);
  /// Return true if Sum is Base + X without wrapping, and X is as above.
  bool addsAtLeastNumLanes(const Value *Sum, const Value *Base, bool Signed,
                           unsigned Slack);

  bool mayVisit(unsigned Depth);

  const SimplifyQuery &Q;
  unsigned &Budget;
  ElementCount NumLanes;
  std::optional<uint64_t> MaxLanes;
  SmallVector<Fact, 8> Facts;
  bool HasCollectedFacts = false;
  /// Whether to ask ValueTracking about vectors too.
  bool TracksVectors = false;
};

/// Return a range that holds every lane of the integer or integer vector \p V.
ConstantRange computeLaneRange(const Value *V, bool Signed,
                               const SimplifyQuery &Q);

} // namespace llvm

#endif // LLVM_ANALYSIS_LANEBOUNDS_H
