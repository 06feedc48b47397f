//===- VPlanMaskedEpilogue.cpp - A tail-folded plan as an epilogue --------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "VPlanMaskedEpilogue.h"
#include "LoopVectorizationPlanner.h"
#include "VPlan.h"
#include "VPlanCFG.h"

using namespace llvm;

static SmallVector<VPRecipeBase *> getLoopRecipes(VPlan &Plan) {
  SmallVector<VPRecipeBase *> Recipes;
  for (VPBasicBlock *VPBB : VPBlockUtils::blocksOnly<VPBasicBlock>(
           vp_depth_first_shallow(Plan.getVectorLoopRegion()->getEntry())))
    append_range(Recipes, make_pointer_range(*VPBB));
  return Recipes;
}

/// Replace "IV <= backedge-taken count", whose lanes are as wide as the IV, by
/// the first "trip count - IV" lanes, which is a small number.
static void narrowHeaderMask(VPlan &Plan, unsigned MaxLeft) {
  SmallVector<VPInstruction *> Masks;
  for (VPRecipeBase *R : getLoopRecipes(Plan))
    if (auto *Cmp = dyn_cast<VPInstruction>(R))
      if (Cmp->getOpcode() == Instruction::ICmp &&
          vputils::isHeaderMask(Cmp, Plan))
        Masks.push_back(Cmp);
  if (Masks.empty())
    return;

  VPBasicBlock *Header = Plan.getVectorLoopRegion()->getEntryBasicBlock();
  VPBuilder Builder;
  Builder.setInsertPoint(Header, Header->getFirstNonPhi());
  VPCanonicalIVPHIRecipe *IV = Plan.getCanonicalIV();
  VPValue *Left = Builder.createOverflowingOp(
      Instruction::Sub, {Plan.getTripCount(), IV}, {true, false});
  Type *Ty = IV->getScalarType();
  unsigned Bits = std::max(8U, bit_ceil<unsigned>(bit_width(MaxLeft)));
  if (MaxLeft && Bits < Ty->getIntegerBitWidth()) {
    Ty = Ty->getWithNewBitWidth(Bits);
    auto *Trunc = new VPScalarCastRecipe(Instruction::Trunc, Left, Ty);
    Trunc->insertAfter(Left->getDefiningRecipe());
    Left = Trunc;
  }
  VPValue *Mask =
      Builder.createNaryOp(VPInstruction::ActiveLaneMask,
                           {Plan.getOrAddLiveIn(ConstantInt::get(Ty, 0)), Left},
                           DebugLoc(), "active.lane.mask");
  for (VPInstruction *Old : Masks) {
    VPRecipeBase *WideIV = Old->getOperand(0)->getDefiningRecipe();
    Old->replaceAllUsesWith(Mask);
    Old->eraseFromParent();
    if (!WideIV->getVPSingleValue()->getNumUsers())
      WideIV->eraseFromParent();
  }
}

void llvm::prepareMaskedEpilogue(VPlan &Plan, unsigned MaxLeft,
                                 bool OneIteration) {
  narrowHeaderMask(Plan, MaxLeft);
  if (!OneIteration)
    return;
  VPBasicBlock *Latch = Plan.getVectorLoopRegion()->getExitingBasicBlock();
  LLVMContext &Ctx = Plan.getCanonicalIV()->getScalarType()->getContext();
  Latch->getTerminator()->eraseFromParent();
  VPBuilder(Latch).createNaryOp(
      VPInstruction::BranchOnCond,
      {Plan.getOrAddLiveIn(ConstantInt::getTrue(Ctx))});
}

void llvm::resumeMaskedEpilogue(VPlan &Plan, Value *Start) {
  VPValue *StartV = Plan.getOrAddLiveIn(Start);
  Plan.getCanonicalIV()->setStartValue(StartV);
  // The mask of the first iteration is made before the loop.
  for (VPRecipeBase &R :
       Plan.getVectorLoopRegion()->getEntryBasicBlock()->phis()) {
    if (auto *Mask = dyn_cast<VPActiveLaneMaskPHIRecipe>(&R)) {
      VPValue *Index =
          Mask->getStartValue()->getDefiningRecipe()->getOperand(0);
      assert(cast<VPInstruction>(Index)->getOpcode() ==
                 VPInstruction::CanonicalIVIncrementForPart &&
             "unexpected first mask");
      Index->getDefiningRecipe()->setOperand(0, StartV);
    }
  }
}

void llvm::allowReversedTail(VPlan &Plan) {
  for (VPRecipeBase *R : getLoopRecipes(Plan))
    if (auto *Access = dyn_cast<VPWidenMemoryRecipe>(R))
      if (Access->isReverse())
        cast<VPVectorPointerRecipe>(Access->getAddr()->getDefiningRecipe())
            ->dropPoisonGeneratingFlags();
}
