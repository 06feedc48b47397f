//===- LoopRewrites.h - Prepare a loop for masks ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Earlier passes leave conditional code in the form that is best for a scalar
// loop. These rewrites give a scalar loop of the same meaning that vectorizes
// into better masked code, or into any at all. Most do not pay in a loop that
// stays scalar, so the vectorizer makes them in a TrialLoop.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_VECTORIZE_LOOPREWRITES_H
#define LLVM_LIB_TRANSFORMS_VECTORIZE_LOOPREWRITES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {

class AAResults;
class DominatorTree;
class Instruction;
class Loop;
class LoopInfo;
class ScalarEvolution;
class StoreInst;
class TargetTransformInfo;

struct LoopRewriteAnalyses {
  AAResults &AA;
  DominatorTree &DT;
  LoopInfo &LI;
  ScalarEvolution &SE;
  const TargetTransformInfo &TTI;
};

/// One rewrite, for a loop that canRewriteLoop accepts.
struct LoopRewrite {
  /// What was done, for a remark.
  StringLiteral Description;
  /// Return true if there is anything to rewrite.
  bool (*Applies)(Loop &, const LoopRewriteAnalyses &);
  /// Keeps the loop's form, the dominator tree and the loop info.
  void (*Apply)(Loop &, const LoopRewriteAnalyses &);
  /// If set, the trip count below which the loop is faster as it is.
  unsigned (*GetMinTripCount)(Loop &, const LoopRewriteAnalyses &) = nullptr;
};

extern const LoopRewrite LowerSwitches;
extern const LoopRewrite UnguardSums;
extern const LoopRewrite CountLastIndices;
extern const LoopRewrite ReduceExtremes;
extern const LoopRewrite SplitPointerChoices;
extern const LoopRewrite MergeConditionalAccesses;

/// All the rewrites, in the order in which to make them.
ArrayRef<const LoopRewrite *> getLoopRewrites();

/// Return true if \p L is a small innermost loop that is counted in its latch
/// and has no effects but those of simple loads and stores.
bool canRewriteLoop(Loop &L, ScalarEvolution &SE);

/// Return true if it is worth making the rewrites in a copy of \p L.
bool hasLoopRewrite(Loop &L, const LoopRewriteAnalyses &A);

/// Return true if the rewritten loop \p L may be worth vectorizing although its
/// sums must be made in order.
bool shouldSumInOrder(const Loop &L, const TargetTransformInfo &TTI);

/// Return true if a branch of \p L skips an addition to a sum, and the target
/// would lose by making it for each lane.
bool hasSumBestLeftGuarded(Loop &L, const LoopRewriteAnalyses &A);

/// Unguard the sums of \p L that gain by it in scalar code too. Return true if
/// there were any.
bool unguardScalarSums(Loop &L, const LoopRewriteAnalyses &A);

/// If \p L is not rewritten because its selects of pointers need no branch,
/// keep the back end from making branches of them. Return true if there were
/// any.
bool keepPointerSelects(Loop &L, const LoopRewriteAnalyses &A);

/// Return true if the target has a masked form of the load or store \p I.
bool hasMaskedForm(Instruction &I, const TargetTransformInfo &TTI);

/// Return true if \p Store has a masked form, which costs more than a select of
/// its value and an "or" of its mask.
bool isMaskedStoreSlow(StoreInst &Store, const TargetTransformInfo &TTI);

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_VECTORIZE_LOOPREWRITES_H
