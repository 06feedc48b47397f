//===- RemainderCost.cpp - The cost of what a vector loop leaves ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RemainderCost.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

/// To enter and to leave a loop.
static constexpr unsigned LoopCost = 4;
/// A branch in the body is taken to be mispredicted once in so many times.
static constexpr unsigned MispredictionInterval = 4;
/// A load waits for a masked store to reach the cache: it is not forwarded.
static constexpr unsigned ForwardingStall = 12;
/// On x86 that takes about 25 cycles, or some 100 scalar instructions, even if
/// the load overlaps only inactive lanes.
static constexpr unsigned FixedWidthStall = 100;
/// The part of that to expect if only a caller can repeat the loop.
static constexpr unsigned PossibleStall = FixedWidthStall / 2;
/// A store has reached the cache by the time that so many blocks have run.
static constexpr unsigned MaxBlocksToReload = 256;

namespace {
/// How a run of a loop loads what the run before has just stored.
enum class Reload {
  None,
  /// From the same start, so that a vector is loaded as it was stored.
  InPlace,
  /// From the next element or the one before, so that a load spans two stores.
  Shifted,
};
} // namespace

/// The addresses that an iteration of \p L both loads and stores.
static SmallPtrSet<const SCEVAddRecExpr *, 4> findUpdates(const Loop &L,
                                                          ScalarEvolution &SE) {
  SmallPtrSet<const SCEVAddRecExpr *, 4> Loaded, Stored;
  for (BasicBlock *BB : L.blocks())
    for (Instruction &I : *BB)
      if (Value *Ptr = getLoadStorePointerOperand(&I))
        if (const auto *AR = dyn_cast<SCEVAddRecExpr>(SE.getSCEV(Ptr)))
          (isa<LoadInst>(I) ? Loaded : Stored).insert(AR);
  return set_intersection(Loaded, Stored);
}

static Reload findReload(const Loop &L, ScalarEvolution &SE) {
  const Loop *Parent = L.getParentLoop();
  if (!Parent)
    return Reload::None;
  Reload Found = Reload::None;
  for (const SCEVAddRecExpr *AR : findUpdates(L, SE)) {
    if (SE.isLoopInvariant(AR->getStart(), Parent)) {
      Found = Reload::InPlace;
      continue;
    }
    const auto *Start = dyn_cast<SCEVAddRecExpr>(AR->getStart());
    const SCEV *Step = AR->getStepRecurrence(SE);
    if (Start && Start->getLoop() == Parent &&
        is_contained({Step, SE.getNegativeSCEV(Step)},
                     Start->getStepRecurrence(SE)))
      return Reload::Shifted;
  }
  return Found;
}

/// Return true if the loop around \p L loads an array that \p L stores, or the
/// reverse. A load may then overlap a recent store, as of the row before.
static bool mayReloadArray(const Loop &L, ScalarEvolution &SE) {
  const Loop *Parent = L.getParentLoop();
  if (!Parent)
    return false;
  using Access = std::pair<const SCEV * /*Array*/, unsigned /*IsStore*/>;
  auto GetAccesses = [&](const Loop &In) {
    SmallDenseSet<Access, 8> Accesses;
    for (BasicBlock *BB : In.blocks())
      for (Instruction &I : *BB)
        if (Value *Ptr = getLoadStorePointerOperand(&I))
          Accesses.insert(
              {SE.getPointerBase(SE.getSCEV(Ptr)), isa<StoreInst>(I)});
    return Accesses;
  };
  auto Near =
      GetAccesses(Parent->getNumBlocks() > MaxBlocksToReload ? L : *Parent);
  return any_of(GetAccesses(L), [&](Access Own) {
    return Near.contains({Own.first, !Own.second});
  });
}

InstructionCost
RemainderCost::getMisprediction(const TargetTransformInfo &TTI) {
  return TTI.getBranchMispredictPenalty() / MispredictionInterval;
}

InstructionCost
RemainderCost::getMispredictions(const Loop &L,
                                 const TargetTransformInfo &TTI) {
  return getMisprediction(TTI) * count_if(L.blocks(), [&](BasicBlock *BB) {
           return BB != L.getLoopLatch() && !BB->getSingleSuccessor();
         });
}

RemainderCost::RemainderCost(const Loop &L, ScalarEvolution &SE,
                             const TargetTransformInfo &TTI, unsigned Step,
                             bool IsScalable, bool LeavesOne,
                             InstructionCost ScalarCost)
    : Min(LeavesOne), Max(Step - 1 + LeavesOne), LeavesOne(LeavesOne),
      ScalarCost(ScalarCost + getMispredictions(L, TTI)) {
  if (unsigned TC = SE.getSmallConstantTripCount(&L); TC && !IsScalable)
    Min = Max = (TC - LeavesOne) % Step + LeavesOne;
  else if (!IsScalable && !LeavesOne &&
           SE.getSmallConstantTripMultiple(&L) % Step == 0)
    Max = 0;

  Reload Kind = findReload(L, SE);
  if (!TTI.supportsScalableVectors() && mayReloadArray(L, SE))
    MaskedStoreStall = FixedWidthStall;
  else if (Kind != Reload::None)
    MaskedStoreStall = ForwardingStall;
  EachLoadStalls = Kind == Reload::Shifted;

  // A scalar loop that has a branch to mispredict may lose more than the wait.
  if (!TTI.supportsScalableVectors() && L.isOutermost() &&
      L.getNumBlocks() == 1 && !findUpdates(L, SE).empty())
    MaxKeptScalar = Step / 2;
}

unsigned RemainderCost::getMinMasked(InstructionCost Cost) const {
  unsigned Left = 0;
  while (Left < MaxKeptScalar &&
         ScalarCost * (Left + 1) <= Cost + PossibleStall)
    ++Left;
  return Left;
}

static InstructionCost run(unsigned Iterations, InstructionCost Cost,
                           InstructionCost Overhead = 0) {
  return Iterations ? Cost * Iterations + LoopCost + Overhead : 0;
}

InstructionCost RemainderCost::getScalar() const {
  InstructionCost Total = 0;
  for (unsigned Left = Min; Left <= Max; ++Left)
    Total += run(Left, ScalarCost);
  return Total;
}

InstructionCost RemainderCost::getUnmasked(unsigned Lanes, InstructionCost Cost,
                                           InstructionCost Overhead) const {
  if (EachLoadStalls)
    return InstructionCost::getInvalid();
  InstructionCost Total = 0;
  for (unsigned Left = Min; Left <= Max; ++Left) {
    unsigned Vectors = (Left - LeavesOne) / Lanes;
    Total +=
        run(Vectors, Cost, Overhead) + run(Left - Vectors * Lanes, ScalarCost);
  }
  return Total;
}

InstructionCost RemainderCost::getMasked(unsigned Lanes, InstructionCost Cost,
                                         InstructionCost Overhead) const {
  InstructionCost Total = 0;
  unsigned MinMasked = getMinMasked(Cost);
  for (unsigned Left = std::max(Min, 1U); Left <= Max; ++Left)
    Total += Left < MinMasked ? run(Left, ScalarCost)
                              : run(divideCeil(Left, Lanes), Cost,
                                    Overhead + MaskedStoreStall);
  return Total;
}
