//===- DSEMaskedStores.cpp - Merge masked stores --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two stores to one address become one store of a select:
//
//   masked.store(A, P, M)
//   masked.store(B, P, ~M)   -->   store (select ~M, B, A), P
//
// The merged store writes exactly the lanes that the two did, and takes the
// place of the second.
//
//===----------------------------------------------------------------------===//

#include "DSEMaskedStores.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/LoadedLanes.h"
#include "llvm/Analysis/MaskAnalysis.h"
#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/Analysis/MaskedAccessSupport.h"
#include "llvm/Analysis/MemorySSA.h"
#include "llvm/Analysis/MemorySSAUpdater.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

#define DEBUG_TYPE "dse"

STATISTIC(NumMergedMaskedStores, "Number of masked stores merged");

static cl::opt<unsigned> MergeScanLimit(
    "dse-masked-store-scan-limit", cl::init(64), cl::Hidden,
    cl::desc("The number of instructions to scan for a store to merge with a "
             "masked store (default = 64)"));

namespace {

/// A plain or a masked store of a vector.
struct VectorStore {
  Instruction *Inst;
  Value *Val;
  Value *Ptr;
  Value *Mask;
  Align Alignment;
};

} // namespace

/// Match a store whose lanes can be blended with those of \p Later.
static std::optional<VectorStore> matchStore(Instruction &I,
                                             const MaskedAccess &Later) {
  VectorStore Store;
  if (auto *SI = dyn_cast<StoreInst>(&I); SI && SI->isSimple())
    Store = {SI, SI->getValueOperand(), SI->getPointerOperand(),
             Constant::getAllOnesValue(Later.getMask()->getType()),
             SI->getAlign()};
  else if (auto *MS = dyn_cast<MaskedAccess>(&I);
           MS && MS->isWrite() && MS->isLoadOrStore())
    Store = {MS, MS->getStoredValue(), MS->getPointer(), MS->getMask(),
             MS->getAlign()};
  else
    return std::nullopt;

  Type *Ty = Store.Val->getType();
  if (!Ty->isVectorTy() ||
      !CastInst::isBitCastable(Ty, Later.getVectorType()) ||
      Store.Mask->getType() != Later.getMask()->getType())
    return std::nullopt;
  // A bitcast to wider lanes would spread poison to a lane's neighbours.
  const DataLayout &DL = I.getDataLayout();
  if (maySpreadPoison(LaneLayout::get(Later.getVectorType(), DL),
                      LaneLayout::get(Ty, DL)) &&
      !isGuaranteedNotToBePoison(Store.Val))
    return std::nullopt;
  return Store;
}

/// Find a store to the address of \p Later that can be delayed until \p Later.
static std::optional<VectorStore> findEarlierStore(MaskedAccess &Later,
                                                   AAResults &AA) {
  BatchAAResults BatchAA(AA);
  SmallVector<Instruction *> Between;
  unsigned NumScanned = 0;
  for (Instruction &I : make_range(std::next(Later.getReverseIterator()),
                                   Later.getParent()->rend())) {
    if (I.isDebugOrPseudoInst())
      continue;
    if (++NumScanned > MergeScanLimit ||
        !isGuaranteedToTransferExecutionToSuccessor(&I))
      break;
    if (!I.mayReadOrWriteMemory())
      continue;
    std::optional<VectorStore> Store = matchStore(I, Later);
    if (!Store || !BatchAA.isMustAlias(Store->Ptr, Later.getPointer())) {
      Between.push_back(&I);
      continue;
    }
    TypeSize Size = I.getDataLayout().getTypeStoreSize(Later.getVectorType());
    MemoryLocation Loc(Store->Ptr, LocationSize::upperBound(Size),
                       I.getAAMetadata());
    if (any_of(Between, [&](Instruction *Other) {
          return isModOrRefSet(BatchAA.getModRefInfo(Other, Loc));
        })) {
      LLVM_DEBUG(dbgs() << "DSE: cannot merge" << Later
                        << "\n  the memory is used after" << I << '\n');
      break;
    }
    return Store;
  }
  return std::nullopt;
}

static bool mergeWithEarlierStore(MaskedAccess &Later, AAResults &AA,
                                  MemorySSA &MSSA, const DominatorTree &DT) {
  if (!Later.hasArrayLayout())
    return false;
  std::optional<VectorStore> Earlier = findEarlierStore(Later, AA);
  if (!Earlier)
    return false;
  // A masked store with no lane on says nothing about its pointer, which may be
  // misaligned or poison.
  bool IsPlain = isa<StoreInst>(Earlier->Inst);
  if (!IsPlain && !impliesPoison(Earlier->Ptr, Later.getPointer()))
    return false;
  Align Alignment = IsPlain ? Earlier->Alignment
                            : std::min(Earlier->Alignment, Later.getAlign());

  SimplifyQuery Q(Later.getDataLayout(), &DT, /*AC=*/nullptr, &Later);
  // A store that is overwritten altogether needs no select.
  if (maskCovers(Later.getMask(), Earlier->Mask, Q))
    return false;
  Value *Mask = findMaskUnion(Earlier->Mask, Later.getMask(), Q);
  if (!Mask) {
    LLVM_DEBUG(dbgs() << "DSE: cannot merge" << Later
                      << "\n  no mask is its union with" << *Earlier->Inst
                      << '\n');
    return false;
  }
  if (!canRewriteMaskedAccess(Later))
    return false;

  IRBuilder<> Builder(&Later);
  Value *Val = Builder.CreateSelect(
      Later.getMask(), Later.getStoredValue(),
      Builder.CreateBitCast(Earlier->Val, Later.getVectorType()));
  Instruction *Merged;
  if (auto *C = dyn_cast<Constant>(Mask); C && C->isAllOnesValue())
    Merged = Builder.CreateAlignedStore(Val, Earlier->Ptr, Alignment);
  else
    Merged = Builder.CreateMaskedStore(Val, Earlier->Ptr, Alignment, Mask);
  Merged->setAAMetadata(
      Earlier->Inst->getAAMetadata().merge(Later.getAAMetadata()));
  if (Earlier->Inst->hasMetadata(LLVMContext::MD_nontemporal))
    Merged->copyMetadata(Later, LLVMContext::MD_nontemporal);
  Merged->applyMergedLocation(Earlier->Inst->getDebugLoc(),
                              Later.getDebugLoc());
  Merged->mergeDIAssignID({Earlier->Inst, &Later});

  // The merged store takes over from Later. An access that was optimized to
  // skip Later may still depend on the lanes of the earlier store, even if it
  // stopped at another one in between.
  MemorySSAUpdater Updater(&MSSA);
  MemoryUseOrDef *EarlierDef = MSSA.getMemoryAccess(Earlier->Inst);
  MemoryUseOrDef *LaterDef = MSSA.getMemoryAccess(&Later);
  MemoryUseOrDef *MergedDef = Updater.createMemoryAccessBefore(
      Merged, LaterDef->getDefiningAccess(), LaterDef);
  LaterDef->replaceAllUsesWith(MergedDef);
  auto Between = make_range(EarlierDef->getIterator(), LaterDef->getIterator());
  SmallPtrSet<const User *, 8> IsBetween;
  for (MemoryAccess &Access : Between)
    IsBetween.insert(&Access);
  for (MemoryAccess &Access : Between)
    Access.replaceUsesWithIf(
        MergedDef, [&](Use &U) { return !IsBetween.contains(U.getUser()); });
  for (Instruction *I : {Earlier->Inst, cast<Instruction>(&Later)}) {
    Updater.removeMemoryAccess(I);
    I->eraseFromParent();
  }
  ++NumMergedMaskedStores;
  return true;
}

/// Stores to one address have the same key: their object, and their offset in
/// it if that is constant. This spares asking alias analysis about each pair.
using AddressKey = std::pair<const Value *, int64_t>;

static AddressKey getAddressKey(const Value *Ptr, const DataLayout &DL) {
  int64_t Offset = 0;
  const Value *Base = GetPointerBaseWithConstantOffset(Ptr, Offset, DL);
  const Value *Object = getUnderlyingObject(Base);
  return {Object, Base == Object ? Offset : 0};
}

bool llvm::mergeMaskedStores(Function &F, AAResults &AA, MemorySSA &MSSA,
                             const DominatorTree &DT) {
  SmallVector<MaskedAccess *> Stores;
  for (BasicBlock &BB : F) {
    const MemorySSA::DefsList *Defs = MSSA.getBlockDefs(&BB);
    if (!Defs || !DT.isReachableFromEntry(&BB))
      continue;
    SmallDenseSet<AddressKey> Written;
    auto IsWrittenAgain = [&](const Value *Ptr) {
      return !Written.insert(getAddressKey(Ptr, F.getDataLayout())).second;
    };
    for (const MemoryAccess &Access : *Defs) {
      auto *Def = dyn_cast<MemoryDef>(&Access);
      Instruction *I = Def ? Def->getMemoryInst() : nullptr;
      if (auto *Plain = dyn_cast_if_present<StoreInst>(I)) {
        if (Plain->getAccessType()->isVectorTy())
          IsWrittenAgain(Plain->getPointerOperand());
      } else if (auto *Store = dyn_cast_if_present<MaskedAccess>(I)) {
        if (Store->isWrite() && Store->isLoadOrStore() &&
            IsWrittenAgain(Store->getPointer()))
          Stores.push_back(Store);
      }
    }
  }

  // A merge only erases stores that have been visited.
  bool Changed = false;
  for (MaskedAccess *Store : Stores)
    Changed |= mergeWithEarlierStore(*Store, AA, MSSA, DT);
  return Changed;
}
