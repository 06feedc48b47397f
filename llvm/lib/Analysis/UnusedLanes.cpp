//===- UnusedLanes.cpp - Prove that a lane is unused ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SimplifyDemandedVectorElts works from a user to its operands, and stops at a
// value with other users. This follows one lane the other way, to all of them.
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/UnusedLanes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

#define DEBUG_TYPE "vector-lanes"

/// An instruction and one of its lanes. A scalar has only lane 0.
using Lane = std::pair<const Instruction *, unsigned>;

static ElementCount getLaneCount(const Value *V) {
  auto *VTy = dyn_cast<VectorType>(V->getType());
  return VTy ? VTy->getElementCount() : ElementCount::getFixed(1);
}

/// Return true if a lane of \p U affects nothing but the same lane of its user,
/// even if it is poison.
static bool isLanewise(const Use &U) {
  const auto *I = cast<Instruction>(U.getUser());
  if (getLaneCount(I) != getLaneCount(U))
    return false;
  if (const auto *II = dyn_cast<IntrinsicInst>(I))
    return isTriviallyVectorizable(II->getIntrinsicID()) &&
           II->isArgOperand(&U) && !II->isPassingUndefUB(U.getOperandNo()) &&
           !II->hasRetAttr(Attribute::NoUndef);
  return isa<PHINode, SelectInst, UnaryOperator, BinaryOperator, CmpInst,
             CastInst, FreezeInst>(I) &&
         !I->isIntDivRem();
}

/// Add to \p Reached the lanes of its user that lane \p Index of \p U goes to.
/// Return false if it may have any other effect.
static bool followUse(const Use &U, unsigned Index,
                      SmallSetVector<Lane, 16> &Reached) {
  const auto *I = cast<Instruction>(U.getUser());
  if (I->getType()->isScalableTy())
    return false;

  if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(I)) {
    int Source = Index + U.getOperandNo() * getLaneCount(U).getFixedValue();
    for (auto [To, From] : enumerate(Shuffle->getShuffleMask()))
      if (From == Source)
        Reached.insert({I, To});
    return true;
  }

  if (isa<ExtractElementInst, InsertElementInst>(I)) {
    const auto *At =
        dyn_cast<ConstantInt>(I->getOperand(I->getNumOperands() - 1));
    if (!At || At->uge(getLaneCount(I->getOperand(0)).getKnownMinValue()))
      return false;
    if (U.getOperandNo() == 1)
      Reached.insert({I, At->getZExtValue()});
    else if (isa<ExtractElementInst>(I) && At->equalsInt(Index))
      Reached.insert({I, 0});
    else if (isa<InsertElementInst>(I) && !At->equalsInt(Index))
      Reached.insert({I, Index});
    return true;
  }

  if (!isLanewise(U))
    return false;
  Reached.insert({I, Index});
  return true;
}

bool llvm::isUnusedLane(const Instruction *I, unsigned Index) {
  constexpr unsigned MaxUses = 256;
  unsigned NumUses = 0;
  SmallSetVector<Lane, 16> Reached;
  Reached.insert({I, Index});
  for (unsigned Next = 0; Next != Reached.size(); ++Next) {
    auto [From, FromIndex] = Reached[Next];
    for (const Use &U : From->uses())
      if (++NumUses > MaxUses || !followUse(U, FromIndex, Reached)) {
        LLVM_DEBUG(dbgs() << "Lane " << Index << " of" << *I
                          << "\n  may be used by" << *U.getUser() << '\n');
        return false;
      }
  }
  return true;
}
