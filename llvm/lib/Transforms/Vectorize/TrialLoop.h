//===- TrialLoop.h - A copy of a loop that may replace it -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_VECTORIZE_TRIALLOOP_H
#define LLVM_LIB_TRANSFORMS_VECTORIZE_TRIALLOOP_H

namespace llvm {

class AssumptionCache;
class BasicBlock;
class DominatorTree;
class Instruction;
class Loop;
class LoopInfo;
class ScalarEvolution;

/// A copy of a loop on which to try a transformation that cannot be undone.
///
/// Until one of the two is chosen, they lie side by side behind a branch that
/// may go either way. The analyses are kept up to date throughout.
class TrialLoop {
public:
  /// \p L must be an innermost loop in simplified and LCSSA form, whose latch
  /// ends in a branch to an exit. Any other exit must be just "unreachable".
  TrialLoop(Loop &L, LoopInfo &LI, DominatorTree &DT, ScalarEvolution &SE,
            AssumptionCache &AC);

  Loop &getCopy() const { return *Copy; }

  /// Run the copy. The original is deleted, unless it is to run the trip counts
  /// below \p MinTripCount.
  void keepCopy(unsigned MinTripCount);
  /// Delete the copy, and leave the function as it was.
  void keepOriginal();

private:
  void erase(Loop *L);

  LoopInfo &LI;
  DominatorTree &DT;
  ScalarEvolution &SE;
  Loop *Original;
  Loop *Copy;
  /// The blocks before and after both loops.
  BasicBlock *Fork;
  BasicBlock *Join;
  /// The condition of the branch to both loops.
  Instruction *Undecided;
};

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_VECTORIZE_TRIALLOOP_H
