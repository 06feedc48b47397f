//===- BlendedStore.cpp - Store only the lanes that change ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   store (select C, X, (load P)), P   -->   masked.store(X, P, C)
//
// This is done just before instruction selection, because plain accesses are
// easier on every other pass.
//
//===----------------------------------------------------------------------===//

#include "BlendedStore.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/MaskAnalysis.h"
#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/Analysis/MaskedAccessSupport.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

#define DEBUG_TYPE "blended-store"

STATISTIC(NumMasked, "Number of blended stores made masked stores");

static constexpr unsigned MaxInstrsToScan = 64;

namespace {

/// The operands of a plain or masked load or store.
struct Location {
  Value *Ptr;
  Align Alignment;
  /// Null for a plain access.
  Value *Mask;
};

} // namespace

static std::optional<Location> getLocation(Instruction &I) {
  if (auto *Masked = dyn_cast<MaskedAccess>(&I);
      Masked && Masked->isLoadOrStore())
    return Location{Masked->getPointer(), Masked->getAlign(),
                    Masked->getMask()};
  if (!isa<LoadInst, StoreInst>(I) || I.isAtomic() || I.isVolatile())
    return std::nullopt;
  return Location{getLoadStorePointerOperand(&I), getLoadStoreAlignment(&I),
                  nullptr};
}

/// Returns true if \p Load has what \p Store is about to overwrite at \p To.
static bool holdsOldContents(Instruction &Load, Instruction &Store,
                             const Location &To) {
  std::optional<Location> From = getLocation(Load);
  if (!From || From->Ptr != To.Ptr)
    return false;
  SimplifyQuery Q(Store.getDataLayout(), &Store);
  if (From->Mask && !(To.Mask && maskCovers(From->Mask, To.Mask, Q)))
    return false;

  Instruction *I = &Load;
  for (unsigned N = 0; I && N != MaxInstrsToScan; ++N) {
    if (I == &Store)
      return true;
    if (I->mayWriteToMemory())
      return false;
    I = I->getNextNonDebugInstruction(/*SkipPseudoOp=*/true);
  }
  return false;
}

/// Returns true if \p Mask is off, and not poison, wherever \p Outer is off. A
/// predicated comparison is so, but an "and" lets poison through.
static bool isGovernedBy(Value *Mask, Value *Outer, Instruction &Store) {
  auto *Cmp = dyn_cast<IntrinsicInst>(Mask);
  return Cmp && Cmp->arg_size() && Cmp->getArgOperand(0) == Outer &&
         maskCovers(Outer, Mask, SimplifyQuery(Store.getDataLayout(), &Store));
}

static bool isMaskedStoreCheap(VectorType *Ty, const Location &To,
                               const TargetTransformInfo &TTI) {
  if (!isPowerOf2_32(Ty->getElementCount().getKnownMinValue()) ||
      !TTI.isLegalMaskedStore(Ty, To.Alignment))
    return false;
  if (To.Mask)
    return true;
  unsigned AddrSpace = To.Ptr->getType()->getPointerAddressSpace();
  InstructionCost Masked = TTI.getMaskedMemoryOpCost(Instruction::Store, Ty,
                                                     To.Alignment, AddrSpace);
  return Masked.isValid() &&
         Masked <= TTI.getMemoryOpCost(Instruction::Load, Ty, To.Alignment,
                                       AddrSpace) +
                       TTI.getMemoryOpCost(Instruction::Store, Ty, To.Alignment,
                                           AddrSpace);
}

bool llvm::maskBlendedStore(Instruction &Store,
                            const TargetTransformInfo &TTI) {
  auto *Sel = dyn_cast<SelectInst>(Store.getOperand(0));
  if (!Sel || !Sel->hasOneUse() ||
      !Sel->getCondition()->getType()->isVectorTy() ||
      isa<Constant>(Sel->getCondition()) ||
      Store.hasMetadata(LLVMContext::MD_nontemporal))
    return false;

  // Lanes of other sizes are not whole bytes, or are padded in memory.
  auto *Ty = cast<VectorType>(Sel->getType());
  std::optional<Location> To = getLocation(Store);
  if (!To || !is_contained({8U, 16U, 32U, 64U}, Ty->getScalarSizeInBits()))
    return false;

  // A minimum or a maximum needs no mask.
  Value *LHS, *RHS;
  if (auto *Cmp = dyn_cast<CmpInst>(Sel->getCondition());
      Cmp && ((is_contained(Cmp->operands(), Sel->getTrueValue()) &&
               is_contained(Cmp->operands(), Sel->getFalseValue())) ||
              matchSelectPattern(Sel, LHS, RHS).Flavor != SPF_UNKNOWN))
    return false;

  for (bool OldIsTrueArm : {false, true}) {
    auto *Load = dyn_cast<Instruction>(Sel->getOperand(OldIsTrueArm ? 1 : 2));
    Value *New = Sel->getOperand(OldIsTrueArm ? 2 : 1);
    // If the load stays, only the blend is saved, and that is free as the mask
    // of an operation.
    if (!Load ||
        (!Load->hasOneUse() && New->hasOneUse() &&
         isa<BinaryOperator, UnaryOperator, CastInst, IntrinsicInst>(New)) ||
        !holdsOldContents(*Load, Store, *To) ||
        !isMaskedStoreCheap(Ty, *To, TTI) ||
        !canRewriteMaskedAccess(*Store.getFunction(), *Ty))
      continue;

    IRBuilder<> B(&Store);
    Value *Mask = Sel->getCondition();
    if (OldIsTrueArm)
      Mask = B.CreateNot(Mask);
    if (To->Mask && !isGovernedBy(Mask, To->Mask, Store))
      Mask = B.CreateLogicalAnd(To->Mask, Mask);
    // A poison condition only made the stored lane poison.
    if (!isGuaranteedNotToBeUndefOrPoison(Mask))
      Mask = B.CreateFreeze(Mask);
    B.CreateMaskedStore(New, To->Ptr, To->Alignment, Mask)
        ->setAAMetadata(Store.getAAMetadata());
    Store.eraseFromParent();
    Sel->eraseFromParent();
    if (Load->use_empty())
      Load->eraseFromParent();
    ++NumMasked;
    return true;
  }
  return false;
}
