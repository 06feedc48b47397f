//===- SROAMaskedAccesses.cpp - Unmask accesses to allocas ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An alloca that does not escape can be read and written at will, and no other
// thread sees it. So its masked accesses can become plain ones, which SROA
// knows how to promote:
//
//   masked.load(P, M, PassThru)   -->   select M, (load P), PassThru
//   masked.store(V, P, M)         -->   store (select M, V, (load P)), P
//
//===----------------------------------------------------------------------===//

#include "SROAMaskedAccesses.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/LoadedLanes.h"
#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/Analysis/MaskedAccessSupport.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "sroa"

STATISTIC(NumUnmasked, "Number of masked accesses to allocas made plain");

static bool canUnmask(const MaskedAccess &Access) {
  return Access.isLoadOrStore() && Access.hasArrayLayout() &&
         canRewriteMaskedAccess(Access);
}

unsigned llvm::getNumUnmaskableLanes(const MaskedAccess &Access,
                                     uint64_t NumBytes) {
  auto *Ty = dyn_cast<FixedVectorType>(Access.getVectorType());
  if (!Ty || !canUnmask(Access))
    return 0;
  // If the alloca stays in memory, a sanitizer would check the inactive lanes.
  if (mustNotReadInactiveLanes(Access)) {
    LLVM_DEBUG(dbgs() << "  A sanitizer keeps masked: " << Access << '\n');
    return 0;
  }
  uint64_t LaneSize =
      Access.getDataLayout().getTypeStoreSize(Ty->getElementType());
  return std::min<uint64_t>(Ty->getNumElements(), NumBytes / LaneSize);
}

/// Return true if \p Address is the target of a copy that may hold poison.
static bool mayReceivePoisonByCopy(const Use &Address) {
  auto *Copy = dyn_cast<MemTransferInst>(Address.getUser());
  if (!Copy || &Address != &Copy->getRawDestUse())
    return false;
  auto *Source = dyn_cast<GlobalVariable>(Copy->getSource());
  return !Source || !Source->isConstant() ||
         !Source->hasDefinitiveInitializer() ||
         !isa<ConstantDataSequential>(Source->getInitializer());
}

bool llvm::findStoresOfMixedLanes(ArrayRef<AccessAtOffset> Accesses,
                                  const DataLayout &DL,
                                  SmallVectorImpl<Use *> &ToFreeze) {
  // Promotion may cast the value of any access to the lanes of any other.
  std::optional<LaneLayout> First;
  bool HasMixedLanes = false;
  auto AddLanes = [&](LaneLayout Lanes) {
    if (!First)
      First = Lanes;
    HasMixedLanes |=
        maySpreadPoison(Lanes, *First) || maySpreadPoison(*First, Lanes);
  };
  SmallVector<Use *> StoredValues;
  bool IsCopiedTo = false, IsCopiedFrom = false;
  bool HasMaskedLanes = false, HasUnknownLanes = false;
  for (auto [Address, Offset] : Accesses) {
    User *U = Address->getUser();
    auto *Masked = dyn_cast<MaskedAccess>(U);
    IsCopiedTo |= mayReceivePoisonByCopy(*Address);
    if (auto *Copy = dyn_cast<MemTransferInst>(U))
      IsCopiedFrom |= Address == &Copy->getRawSourceUse();
    HasMaskedLanes |= Masked != nullptr;
    HasUnknownLanes |= isa<PHINode, SelectInst>(U);
    // A memset may end within a lane.
    if (auto *MemSet = dyn_cast<MemSetInst>(U))
      ToFreeze.push_back(&MemSet->getValueUse());
    if (!Masked && !isa<LoadInst, StoreInst>(U))
      continue;
    Type *Ty = U->getType();
    if (Ty->isVoidTy()) {
      StoredValues.push_back(
          &U->getOperandUse(Masked ? Masked->getStoredValueArgNo() : 0));
      Ty = StoredValues.back()->get()->getType();
    }
    AddLanes(LaneLayout::get(Ty, DL, Offset));
  }
  if (HasUnknownLanes && HasMaskedLanes) {
    LLVM_DEBUG(dbgs() << "  Masked lanes are reached by a phi or a select\n");
    return false;
  }
  if (HasMixedLanes)
    append_range(ToFreeze, StoredValues);

  // A copy becomes a load of an integer, or with the lanes of another access.
  // Each byte that it passes on has its own poison.
  if (IsCopiedTo && (HasMixedLanes || IsCopiedFrom)) {
    LLVM_DEBUG(dbgs() << "  A copy may bring poison into mixed lanes\n");
    return false;
  }
  return true;
}

void llvm::freezeStoredValue(Use &Stored) {
  if (!isGuaranteedNotToBePoison(Stored))
    Stored.set(
        IRBuilder<>(cast<Instruction>(Stored.getUser())).CreateFreeze(Stored));
}

/// Drop lanes from the end of \p V, or add poison ones, to leave \p NumLanes.
static Value *resize(IRBuilderBase &Builder, Value *V, unsigned NumLanes) {
  unsigned OldNumLanes =
      cast<VectorType>(V->getType())->getElementCount().getKnownMinValue();
  if (OldNumLanes == NumLanes)
    return V;
  unsigned NumKept = std::min(OldNumLanes, NumLanes);
  return Builder.CreateShuffleVector(
      V, createSequentialMask(0, NumKept, NumLanes - NumKept));
}

void llvm::unmaskAccess(MaskedAccess &Access, unsigned NumLanes) {
  // Lanes past the end of the alloca must be off, so they can be left out.
  ElementCount AllLanes = Access.getVectorType()->getElementCount();
  auto *Ty = VectorType::get(Access.getVectorType()->getElementType(), NumLanes,
                             AllLanes.isScalable());
  // The alignment and the alias metadata only describe the active lanes.
  Value *Ptr = Access.getPointer();
  Align Alignment = getKnownAlignment(Ptr, Access.getDataLayout());

  IRBuilder<> Builder(&Access);
  Value *Old = Builder.CreateAlignedLoad(Ty, Ptr, Alignment, "unmasked");
  if (Access.isWrite()) {
    Value *Mask = resize(Builder, Access.getMask(), NumLanes);
    Value *New = resize(Builder, Access.getStoredValue(), NumLanes);
    Builder.CreateAlignedStore(Builder.CreateSelect(Mask, New, Old, "blend"),
                               Ptr, Alignment);
  } else {
    Value *Result = Builder.CreateSelect(
        Access.getMask(), resize(Builder, Old, AllLanes.getKnownMinValue()),
        Access.getPassThru());
    Result->takeName(&Access);
    Access.replaceAllUsesWith(Result);
  }
  ++NumUnmasked;
  Access.eraseFromParent();
}

/// If \p U is the address of a load or a store that can be promoted, return the
/// type of the access.
static Type *getPromotableAccessType(const Use &U) {
  auto *I = cast<Instruction>(U.getUser());
  if (auto *Access = dyn_cast<MaskedAccess>(I))
    return Access->isArgOperand(&U) && canUnmask(*Access)
               ? Access->getVectorType()
               : nullptr;
  // A store of the address itself has a type that is not scalable.
  if (isa<LoadInst, StoreInst>(I) && !I->isVolatile() && !I->isAtomic())
    return I->getAccessType();
  return nullptr;
}

/// Return true if \p U is the address of a memset that zeroes all of \p AI.
static bool zeroesAlloca(const Use &U, const AllocaInst &AI) {
  auto *MemSet = dyn_cast<MemSetInst>(U.getUser());
  if (!MemSet || MemSet->isVolatile() || !match(MemSet->getValue(), m_Zero()))
    return false;
  std::optional<TypeSize> Size = AI.getAllocationSize(AI.getDataLayout());
  return Size && !Size->isScalable() &&
         match(MemSet->getLength(), m_SpecificInt(Size->getFixedValue()));
}

AllocaInst *llvm::unmaskScalableBuffer(AllocaInst &AI) {
  // The size of AI does not matter: no access may reach past its end.
  Type *Ty = nullptr;
  bool HasMaskedAccess = false;
  for (const Use &U : AI.uses()) {
    if (cast<Instruction>(U.getUser())->isLifetimeStartOrEnd() ||
        zeroesAlloca(U, AI))
      continue;
    Type *AccessTy = getPromotableAccessType(U);
    if (!isa_and_nonnull<ScalableVectorType>(AccessTy) ||
        (Ty && Ty != AccessTy))
      return nullptr;
    Ty = AccessTy;
    HasMaskedAccess |= isa<MaskedAccess>(U.getUser());
  }
  if (!HasMaskedAccess)
    return nullptr;

  AllocaInst *NewAI = &AI;
  if (AI.getAllocatedType() != Ty || AI.isArrayAllocation())
    NewAI = new AllocaInst(Ty, AI.getAddressSpace(), nullptr, AI.getAlign(),
                           AI.getName() + ".sroa", AI.getIterator());
  for (Use &U : make_early_inc_range(AI.uses())) {
    auto *I = cast<Instruction>(U.getUser());
    if (NewAI != &AI)
      U.set(NewAI);
    if (auto *Access = dyn_cast<MaskedAccess>(I)) {
      unmaskAccess(*Access, cast<ScalableVectorType>(Ty)->getMinNumElements());
    } else if (isa<MemSetInst>(I)) {
      IRBuilder<>(I).CreateAlignedStore(Constant::getNullValue(Ty), NewAI,
                                        AI.getAlign());
      I->eraseFromParent();
    }
  }
  return NewAI;
}
