//===- VPlanMirrorLanes.cpp - Lanes in the order of memory ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A loop that runs backwards reverses what it loads and stores, so that lane 0
// holds the first iteration. InstCombine cancels those reversals in pairs, but
// the header's mask of a tail-folded loop has no partner, and keeps them all
// alive. If each vector is mirrored instead, so that the last lane holds the
// first iteration, that mask is all that needs to be reversed.
//
//===----------------------------------------------------------------------===//

#include "VPlanMirrorLanes.h"
#include "VPlan.h"
#include "VPlanCFG.h"

using namespace llvm;

static bool isReversedAccess(const VPUser *U) {
  return isa<VPWidenLoadRecipe, VPWidenStoreRecipe>(U) &&
         cast<VPWidenMemoryRecipe>(U)->isReverse();
}

/// Return true if \p U does the same in each lane, and with that lane alone.
static bool isLaneWise(const VPUser *U) {
  if (const auto *I = dyn_cast<VPInstruction>(U))
    return is_contained<unsigned>({VPInstruction::Not,
                                   VPInstruction::LogicalAnd, Instruction::Or,
                                   Instruction::Select},
                                  I->getOpcode());
  if (const auto *Call = dyn_cast<VPWidenCallRecipe>(U))
    return isTriviallyVectorizable(
        Call->getCalledScalarFunction()->getIntrinsicID());
  if (const auto *Phi = dyn_cast<VPReductionPHIRecipe>(U))
    return !Phi->isInLoop();
  return isa<VPWidenRecipe, VPWidenCastRecipe, VPWidenSelectRecipe,
             VPBlendRecipe>(U);
}

/// Return true if \p Sources can be mirrored along with all that is computed
/// from them, and if that covers the operands of \p Accesses.
static bool canMirror(ArrayRef<VPValue *> Sources,
                      ArrayRef<VPWidenMemoryRecipe *> Accesses) {
  SetVector<VPValue *> Mirrored(Sources.begin(), Sources.end());
  SmallVector<VPValue *> Operands;
  for (unsigned Index = 0; Index != Mirrored.size(); ++Index) {
    for (VPUser *U : Mirrored[Index]->users()) {
      // Only a reduction that may be reordered is finished after the loop.
      auto *I = dyn_cast<VPInstruction>(U);
      if (isReversedAccess(U) ||
          (I && I->getOpcode() == VPInstruction::ComputeReductionResult))
        continue;
      if (!isLaneWise(U))
        return false;
      if (Mirrored.insert(cast<VPRecipeBase>(U)->getVPSingleValue()))
        append_range(Operands, U->operands());
    }
  }
  for (VPWidenMemoryRecipe *Access : Accesses)
    append_range(Operands, drop_begin(Access->operands()));
  return all_of(Operands, [&](VPValue *V) {
    return Mirrored.contains(V) || vputils::isUniformAfterVectorization(V);
  });
}

static void dropReversal(VPWidenMemoryRecipe &Old) {
  if (auto *Load = dyn_cast<VPWidenLoadRecipe>(&Old)) {
    auto *New = new VPWidenLoadRecipe(
        cast<LoadInst>(Old.getIngredient()), Old.getAddr(), Old.getMask(),
        /*Consecutive=*/true, /*Reverse=*/false, Old.getDebugLoc());
    New->insertBefore(&Old);
    Load->replaceAllUsesWith(New);
  } else {
    auto *New = new VPWidenStoreRecipe(
        cast<StoreInst>(Old.getIngredient()), Old.getAddr(),
        cast<VPWidenStoreRecipe>(Old).getStoredValue(), Old.getMask(),
        /*Consecutive=*/true, /*Reverse=*/false, Old.getDebugLoc());
    New->insertBefore(&Old);
  }
  Old.eraseFromParent();
}

bool llvm::mirrorLanes(VPlan &Plan) {
  SmallVector<VPWidenMemoryRecipe *> Accesses;
  SmallVector<VPValue *> Masks, Sources;
  for (VPBasicBlock *VPBB : VPBlockUtils::blocksOnly<VPBasicBlock>(
           vp_depth_first_shallow(Plan.getVectorLoopRegion()->getEntry()))) {
    for (VPRecipeBase &R : *VPBB) {
      if (isReversedAccess(&R)) {
        Accesses.push_back(cast<VPWidenMemoryRecipe>(&R));
        append_range(Sources, R.definedValues());
      } else if (auto *Def = dyn_cast<VPSingleDefRecipe>(&R);
                 Def && vputils::isHeaderMask(Def, Plan)) {
        Masks.push_back(Def);
        Sources.push_back(Def);
      }
    }
  }
  if (Accesses.empty())
    return true;
  if (!canMirror(Sources, Accesses))
    return false;

  for (VPValue *Mask : Masks) {
    VPRecipeBase *Def = Mask->getDefiningRecipe();
    VPBasicBlock *VPBB = Def->getParent();
    auto *Reversed = new VPInstruction(VPInstruction::Reverse, {Mask},
                                       DebugLoc(), "reverse");
    VPBB->insert(Reversed, Def->isPhi() ? VPBB->getFirstNonPhi()
                                        : std::next(Def->getIterator()));
    Mask->replaceUsesWithIf(
        Reversed, [&](VPUser &U, unsigned) { return &U != Reversed; });
  }
  for (VPWidenMemoryRecipe *Access : Accesses)
    dropReversal(*Access);
  return true;
}
