//===- RemainderCost.h - The cost of what a vector loop leaves --*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_VECTORIZE_REMAINDERCOST_H
#define LLVM_LIB_TRANSFORMS_VECTORIZE_REMAINDERCOST_H

#include "llvm/Support/InstructionCost.h"

namespace llvm {

class Loop;
class ScalarEvolution;
class TargetTransformInfo;

/// Compares the ways to run the iterations that a vector loop leaves over.
/// Unless the trip count is known, each possible number of them is taken to be
/// as likely as any other. The costs are comparable only with each other.
class RemainderCost {
public:
  /// \p Step is the number of iterations that the vector loop does at a time,
  /// and \p ScalarCost is the cost of one scalar iteration.
  RemainderCost(const Loop &L, ScalarEvolution &SE,
                const TargetTransformInfo &TTI, unsigned Step, bool IsScalable,
                bool LeavesOne, InstructionCost ScalarCost);

  /// What a branch on data is expected to lose each time that it runs.
  static InstructionCost getMisprediction(const TargetTransformInfo &TTI);
  /// What a scalar iteration of \p L is expected to lose to mispredictions.
  static InstructionCost getMispredictions(const Loop &L,
                                           const TargetTransformInfo &TTI);

  /// Return true if the vector loop is known to do all the iterations.
  bool isEmpty() const { return Max == 0; }

  /// What later loads lose by waiting for a masked store, in each run.
  InstructionCost getMaskedStoreStall() const { return MaskedStoreStall; }

  /// Below this number, iterations are left to the scalar loop rather than to a
  /// masked one whose iterations have \p Cost.
  unsigned getMinMasked(InstructionCost Cost) const;
  /// Make that number 0.
  void keepNoneScalar() { MaxKeptScalar = 0; }

  InstructionCost getScalar() const;
  /// A vector loop of \p Lanes iterations at a time, and then a scalar loop.
  /// Each iteration has \p Cost, and each run of the loop has \p Overhead.
  InstructionCost getUnmasked(unsigned Lanes, InstructionCost Cost,
                              InstructionCost Overhead) const;
  /// Likewise for a vector loop whose last iteration is masked.
  InstructionCost getMasked(unsigned Lanes, InstructionCost Cost,
                            InstructionCost Overhead) const;

private:
  /// The range of the number of iterations that are left.
  unsigned Min, Max;
  /// The last iteration must be scalar, unless it is masked.
  bool LeavesOne;
  InstructionCost ScalarCost;
  InstructionCost MaskedStoreStall = 0;
  /// Not even an unmasked vector is forwarded from one run to the next.
  bool EachLoadStalls;
  /// The most iterations to keep scalar in case a caller repeats the loop.
  unsigned MaxKeptScalar = 0;
};

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_VECTORIZE_REMAINDERCOST_H
