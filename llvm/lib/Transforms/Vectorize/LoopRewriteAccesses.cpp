//===- LoopRewriteAccesses.cpp - Merge accesses to one element ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A vector iteration runs all the arms of an "if", so it accesses an element
// once for each arm that does, and each time under a mask:
//
//   if (c) a[i] = a[i] + x; else a[i] = a[i] * y;
//
// This loads the element before the arms and stores it after them:
//
//   t = a[i]; a[i] = c ? t + x : t * y;
//
// No iteration reads an element that it did not access, or writes one that it
// did not write.
//
//===----------------------------------------------------------------------===//

#include "LoopRewrites.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/LoopIterator.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

#define DEBUG_TYPE "loop-vectorize"

STATISTIC(NumLoads, "Number of conditional loads hoisted for a trial");
STATISTIC(NumStores, "Number of conditional stores merged for a trial");

namespace {
using BlockSet = SmallPtrSet<BasicBlock *, 8>;

/// The loads and stores of one type at one address, which moves with the loop.
class Element {
public:
  Element(const SCEV *Address, Loop &L, const LoopRewriteAnalyses &A)
      : Address(Address), L(L), A(A) {}

  void add(Instruction &I) { Accesses.push_back(&I); }
  bool canMerge() const;
  void merge();

private:
  template <typename T> SmallVector<T *, 4> only() const {
    SmallVector<T *, 4> Found;
    for (Instruction *I : Accesses)
      if (auto *Access = dyn_cast<T>(I))
        Found.push_back(Access);
    return Found;
  }

  bool allPathsMeet(BasicBlock *From, const BlockSet &Targets) const;
  BasicBlock *findHoistBlock(LoadInst &Load) const;
  BasicBlock *findSinkBlock(ArrayRef<StoreInst *> Stores) const;
  void hoist(LoadInst &Load, BasicBlock &To);
  void sink(ArrayRef<StoreInst *> Stores, BasicBlock &To);
  void describe(Instruction &New, ArrayRef<Value *> Old);
  void erase(Instruction &Access);

  const SCEV *Address;
  Loop &L;
  const LoopRewriteAnalyses &A;
  /// In reverse post-order.
  SmallVector<Instruction *, 4> Accesses;
};
} // namespace

template <typename RangeT> static BlockSet blocksOf(const RangeT &Accesses) {
  BlockSet Blocks;
  for (Instruction *I : Accesses)
    Blocks.insert(I->getParent());
  return Blocks;
}

/// The blocks that are reached from \p From, without passing \p Stop.
template <typename GraphT>
static BlockSet blocksUpTo(BasicBlock *From, const BlockSet &Stop) {
  BlockSet Blocks;
  SmallVector<BasicBlock *, 8> Worklist = {From};
  while (!Worklist.empty())
    for (BasicBlock *Next : children<GraphT>(Worklist.pop_back_val()))
      if (!Stop.contains(Next) && Blocks.insert(Next).second)
        Worklist.push_back(Next);
  return Blocks;
}

/// Return true if an iteration that runs \p From cannot end without running
/// one of \p Targets, then or later.
bool Element::allPathsMeet(BasicBlock *From, const BlockSet &Targets) const {
  BlockSet Seen;
  SmallVector<BasicBlock *, 8> Worklist = {From};
  while (!Worklist.empty()) {
    BasicBlock *BB = Worklist.pop_back_val();
    if (Targets.contains(BB) || !Seen.insert(BB).second)
      continue;
    if (BB == L.getLoopLatch())
      return false;
    append_range(Worklist, successors(BB));
  }
  return true;
}

/// Find the highest block, at whose end \p Load may be done instead.
BasicBlock *Element::findHoistBlock(LoadInst &Load) const {
  MemoryLocation Loc = MemoryLocation::get(&Load);
  auto Clobbers = [&](Instruction &I) {
    return isa<StoreInst>(I) && isModSet(A.AA.getModRefInfo(&I, Loc));
  };
  BasicBlock *BB = Load.getParent();
  if (A.DT.dominates(BB, L.getLoopLatch()) ||
      std::any_of(BB->begin(), Load.getIterator(), Clobbers))
    return nullptr;

  // The vectorizer itself needs no mask for a pointer that is always accessed.
  if (any_of(Accesses, [&](Instruction *I) {
        return getLoadStorePointerOperand(I) == Load.getPointerOperand() &&
               A.DT.dominates(I->getParent(), L.getLoopLatch());
      }))
    return nullptr;

  BlockSet Accessing = blocksOf(Accesses);
  BasicBlock *Highest = nullptr;
  for (BasicBlock *Dom = BB; Dom != L.getHeader();) {
    Dom = A.DT.getNode(Dom)->getIDom()->getBlock();
    if (any_of(blocksUpTo<Inverse<BasicBlock *>>(BB, {Dom}),
               [&](BasicBlock *Between) { return any_of(*Between, Clobbers); }))
      break;
    if (allPathsMeet(Dom, Accessing))
      Highest = Dom;
  }
  // Nothing is gained in a block that has the same mask.
  return Highest && !allPathsMeet(Highest, {BB}) ? Highest : nullptr;
}

/// Find the first block, at whose start \p Stores may be done as one instead.
BasicBlock *Element::findSinkBlock(ArrayRef<StoreInst *> Stores) const {
  BlockSet Storing = blocksOf(Stores);
  if (Storing.size() < 2 || Storing.size() != Stores.size())
    return nullptr;
  BasicBlock *Top = Stores.front()->getParent();
  for (StoreInst *Store : Stores)
    Top = A.DT.findNearestCommonDominator(Top, Store->getParent());
  // If some paths do not store, the one store needs a mask of its own.
  if (!allPathsMeet(Top, Storing) && !isMaskedStoreSlow(*Stores.front(), A.TTI))
    return nullptr;

  LoopBlocksRPO RPO(&L);
  RPO.perform(&A.LI);
  BasicBlock *Join = *find_if(RPO, [&](BasicBlock *BB) {
    return all_of(Stores, [&](StoreInst *Store) {
      return allPathsMeet(Store->getParent(), {BB});
    });
  });
  if (Storing.contains(Join))
    return nullptr;

  for (StoreInst *Store : Stores) {
    MemoryLocation Loc = MemoryLocation::get(Store);
    auto Interferes = [&](Instruction &I) {
      return isa<LoadInst, StoreInst>(I) && !is_contained(Stores, &I) &&
             isModOrRefSet(A.AA.getModRefInfo(&I, Loc));
    };
    BasicBlock *BB = Store->getParent();
    if (std::any_of(Store->getIterator(), BB->end(), Interferes) ||
        any_of(blocksUpTo<BasicBlock *>(BB, {Join}),
               [&](BasicBlock *After) { return any_of(*After, Interferes); }))
      return nullptr;
  }
  return Join;
}

/// Give \p New the address, and what is true of all the accesses \p Old.
void Element::describe(Instruction &New, ArrayRef<Value *> Old) {
  Align Alignment = getLoadStoreAlignment(Old.front());
  for (Value *Access : Old)
    Alignment = std::min(Alignment, getLoadStoreAlignment(Access));
  propagateMetadata(&New, Old);

  A.SE.forgetBlockAndLoopDispositions();
  SCEVExpander Expander(A.SE, New.getDataLayout(), "element");
  Value *Ptr = Expander.expandCodeFor(Address, nullptr, &New);
  if (auto *Load = dyn_cast<LoadInst>(&New)) {
    Load->setOperand(LoadInst::getPointerOperandIndex(), Ptr);
    Load->setAlignment(Alignment);
  } else {
    New.setOperand(StoreInst::getPointerOperandIndex(), Ptr);
    cast<StoreInst>(New).setAlignment(Alignment);
  }
}

void Element::erase(Instruction &Access) {
  Value *Ptr = getLoadStorePointerOperand(&Access);
  llvm::erase(Accesses, &Access);
  Access.eraseFromParent();
  RecursivelyDeleteTriviallyDeadInstructions(Ptr);
}

void Element::hoist(LoadInst &Load, BasicBlock &To) {
  LoadInst *New = nullptr;
  for (Instruction &I : reverse(To)) {
    if (isa<StoreInst>(I) &&
        isModSet(A.AA.getModRefInfo(&I, MemoryLocation::get(&Load))))
      break;
    if (isa<LoadInst>(I) && is_contained(Accesses, &I)) {
      New = cast<LoadInst>(&I);
      combineMetadataForCSE(New, &Load, /*DoesKMove=*/false);
      break;
    }
  }
  if (!New) {
    New = new LoadInst(Load.getType(), Load.getPointerOperand(), "",
                       To.getTerminator()->getIterator());
    describe(*New, to_vector_of<Value *>(Accesses));
    Accesses.push_back(New);
  }
  Load.replaceAllUsesWith(New);
  erase(Load);
  ++NumLoads;
}

void Element::sink(ArrayRef<StoreInst *> Stores, BasicBlock &To) {
  Type *Ty = Stores.front()->getValueOperand()->getType();
  LLVMContext &Ctx = Ty->getContext();
  SSAUpdater Stored, IsStored;
  Stored.Initialize(Ty, "stored");
  IsStored.Initialize(Type::getInt1Ty(Ctx), "is.stored");
  Stored.AddAvailableValue(L.getHeader(), PoisonValue::get(Ty));
  IsStored.AddAvailableValue(L.getHeader(), ConstantInt::getFalse(Ctx));
  for (StoreInst *Store : Stores) {
    Stored.AddAvailableValue(Store->getParent(), Store->getValueOperand());
    IsStored.AddAvailableValue(Store->getParent(), ConstantInt::getTrue(Ctx));
  }
  Value *Val = Stored.GetValueAtEndOfBlock(&To);
  Value *Flag = IsStored.GetValueAtEndOfBlock(&To);

  Instruction *Before = &*To.getFirstInsertionPt();
  if (Flag != ConstantInt::getTrue(Ctx)) {
    DomTreeUpdater DTU(A.DT, DomTreeUpdater::UpdateStrategy::Eager);
    Before = SplitBlockAndInsertIfThen(Flag, Before, /*Unreachable=*/false,
                                       nullptr, &DTU, &A.LI);
  }
  auto *New = new StoreInst(Val, Stores.front()->getPointerOperand(),
                            Before->getIterator());
  describe(*New, to_vector_of<Value *>(Stores));
  New->setDebugLoc(Stores.front()->getDebugLoc());
  New->mergeDIAssignID(to_vector_of<const Instruction *>(Stores));
  for (StoreInst *Store : Stores) {
    New->applyMergedLocation(New->getDebugLoc(), Store->getDebugLoc());
    erase(*Store);
    ++NumStores;
  }
  Accesses.push_back(New);
}

bool Element::canMerge() const {
  return Accesses.size() > 1 && (findSinkBlock(only<StoreInst>()) ||
                                 any_of(only<LoadInst>(), [&](LoadInst *Load) {
                                   return findHoistBlock(*Load);
                                 }));
}

void Element::merge() {
  for (LoadInst *Load : only<LoadInst>())
    if (BasicBlock *To = findHoistBlock(*Load))
      hoist(*Load, *To);
  SmallVector<StoreInst *, 4> Stores = only<StoreInst>();
  if (BasicBlock *To = findSinkBlock(Stores))
    sink(Stores, *To);
}

static std::optional<Element> findFirst(Loop &L, const LoopRewriteAnalyses &A) {
  if (L.getNumBlocks() == 1)
    return std::nullopt;

  MapVector<std::pair<const SCEV *, Type *>, Element> Elements;
  LoopBlocksRPO RPO(&L);
  RPO.perform(&A.LI);
  for (BasicBlock *BB : RPO) {
    for (Instruction &I : *BB) {
      Value *Ptr = getLoadStorePointerOperand(&I);
      if (!Ptr || !VectorType::isValidElementType(getLoadStoreType(&I)))
        continue;
      const auto *Address = dyn_cast<SCEVAddRecExpr>(A.SE.getSCEV(Ptr));
      if (Address && Address->getLoop() == &L && Address->isAffine() &&
          SCEVExpander(A.SE, I.getDataLayout(), "").isSafeToExpand(Address))
        Elements.try_emplace({Address, getLoadStoreType(&I)}, Address, L, A)
            .first->second.add(I);
    }
  }
  for (const Element &E : make_second_range(Elements))
    if (E.canMerge())
      return E;
  return std::nullopt;
}

static bool applies(Loop &L, const LoopRewriteAnalyses &A) {
  return findFirst(L, A).has_value();
}

// This ends, as each merge moves a load up the dominator tree or leaves fewer
// stores.
static void apply(Loop &L, const LoopRewriteAnalyses &A) {
  while (std::optional<Element> E = findFirst(L, A))
    E->merge();
}

const LoopRewrite llvm::MergeConditionalAccesses = {
    "conditional accesses to one element were merged", applies, apply};
