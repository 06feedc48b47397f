//===- LoopRewritePointers.cpp - Split accesses through a choice ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SimplifyCFG and InstCombine make one access of those in the arms of an "if",
//
//   (c ? a : b)[i] = x;
//
// whose address is then not consecutive, and has unknown dependences. This
// gives each array its own access again:
//
//   if (c) a[i] = x; else b[i] = x;
//
//===----------------------------------------------------------------------===//

#include "ChoiceTree.h"
#include "LoopRewrites.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

#define DEBUG_TYPE "loop-vectorize"

STATISTIC(NumSplit, "Number of accesses split by their pointer for a trial");

/// A vector iteration accesses every array, where a scalar one accesses one.
static constexpr unsigned MaxArrays = 4;

namespace {
/// A load or a store whose address is consecutive once a choice is made.
struct ChosenAccess {
  Instruction *Access;
  ChoiceTree Tree;
  /// The address for each leaf of the tree.
  SmallVector<const SCEV *, MaxArrays> Addresses;
};
} // namespace

static bool isConsecutive(const SCEV *Address, Type *Ty, const Loop &L,
                          ScalarEvolution &SE) {
  const auto *AR = dyn_cast<SCEVAddRecExpr>(Address);
  if (!AR || AR->getLoop() != &L)
    return false;
  const auto *Step = dyn_cast<SCEVConstant>(AR->getStepRecurrence(SE));
  return Step && Step->getAPInt().abs() ==
                     SE.getDataLayout().getTypeAllocSize(Ty).getFixedValue();
}

static std::optional<ChosenAccess> analyze(Instruction &I, Loop &L,
                                           const LoopRewriteAnalyses &A) {
  Value *Ptr = getLoadStorePointerOperand(&I);
  if (!Ptr)
    return std::nullopt;

  const SCEV *Address = A.SE.getSCEV(Ptr);
  Instruction *Root = nullptr;
  SCEVExprContains(Address, [&](const SCEV *S) {
    const auto *Unknown = dyn_cast<SCEVUnknown>(S);
    if (Unknown && ChoiceTree::isChoice(Unknown->getValue(), L))
      Root = cast<Instruction>(Unknown->getValue());
    return Root != nullptr;
  });
  if (!Root || !hasMaskedForm(I, A.TTI))
    return std::nullopt;

  ChosenAccess Chosen = {&I, ChoiceTree(*Root, L), {}};
  if (Chosen.Tree.leaves().size() > MaxArrays)
    return std::nullopt;
  SCEVExpander Expander(A.SE, I.getDataLayout(), "");
  for (Value *Leaf : Chosen.Tree.leaves()) {
    ValueToSCEVMapTy Choice = {{Root, A.SE.getSCEV(Leaf)}};
    const SCEV *S = SCEVParameterRewriter::rewrite(Address, A.SE, Choice);
    if (!isConsecutive(S, getLoadStoreType(&I), L, A.SE) ||
        !Expander.isSafeToExpand(S))
      return std::nullopt;
    Chosen.Addresses.push_back(S);
  }
  return Chosen;
}

// The new branches add no undefined behavior: if a condition that matters is
// undef or poison, so is the old access's pointer.
static void split(const ChosenAccess &Chosen, Loop &L,
                  const LoopRewriteAnalyses &A) {
  Instruction *Access = Chosen.Access;
  unsigned PtrIndex = isa<LoadInst>(Access)
                          ? LoadInst::getPointerOperandIndex()
                          : StoreInst::getPointerOperandIndex();
  Value *OldPtr = Access->getOperand(PtrIndex);
  DomTreeUpdater DTU(A.DT, DomTreeUpdater::UpdateStrategy::Eager);
  auto SetAddress = [&](Instruction *I, const SCEV *Address) {
    SCEVExpander Expander(A.SE, I->getDataLayout(), "chosen");
    I->setOperand(PtrIndex, Expander.expandCodeFor(Address, nullptr, I));
  };

  // Take one array at a time out of the access, which is left with the last.
  for (auto [Leaf, Address] :
       zip_first(Chosen.Tree.leaves().drop_back(), Chosen.Addresses)) {
    Value *IsChosen = Chosen.Tree.mirror([Leaf = Leaf](Value *V) {
      return ConstantInt::getBool(V->getContext(), V == Leaf);
    });
    BasicBlock *Head = Access->getParent();
    Instruction *Then, *Else;
    SplitBlockAndInsertIfThenElse(IsChosen, Access, &Then, &Else, nullptr, &DTU,
                                  &A.LI);
    // Let the scalar remainder get its select back.
    if (all_of(Chosen.Tree.choices(), IsaPred<SelectInst>))
      Head->getTerminator()->setMetadata(
          LLVMContext::MD_unpredictable,
          MDBuilder(Head->getContext()).createUnpredictable());
    BasicBlock *Tail = Access->getParent();
    Instruction *Copy = Access->clone();
    Copy->insertBefore(Then);
    Access->moveBefore(Else);
    if (isa<LoadInst>(Access)) {
      PHINode *Loaded =
          PHINode::Create(Access->getType(), 2, "", Tail->begin());
      Access->replaceAllUsesWith(Loaded);
      Loaded->addIncoming(Copy, Copy->getParent());
      Loaded->addIncoming(Access, Access->getParent());
    }
    A.SE.forgetBlockAndLoopDispositions();
    SetAddress(Copy, Address);
  }
  SetAddress(Access, Chosen.Addresses.back());
  RecursivelyDeleteTriviallyDeadInstructions(OldPtr);
  ++NumSplit;
}

static std::optional<ChosenAccess> findFirst(Loop &L,
                                             const LoopRewriteAnalyses &A) {
  for (BasicBlock *BB : L.blocks())
    for (Instruction &I : *BB)
      if (std::optional<ChosenAccess> Chosen = analyze(I, L, A))
        return Chosen;
  return std::nullopt;
}

/// Return true if \p Chosen is a store that is faster in a scalar loop, which
/// has no branch to mispredict, than as slow masked stores.
static bool isFasterScalar(const ChosenAccess &Chosen, const Loop &L,
                           const TargetTransformInfo &TTI) {
  auto *Store = dyn_cast<StoreInst>(Chosen.Access);
  return Store && L.getNumBlocks() == 1 && isMaskedStoreSlow(*Store, TTI) &&
         all_of(Chosen.Tree.choices(), IsaPred<SelectInst>);
}

bool llvm::keepPointerSelects(Loop &L, const LoopRewriteAnalyses &A) {
  bool Changed = false;
  for (Instruction &I : *L.getHeader()) {
    auto *Store = dyn_cast<StoreInst>(&I);
    if (!Store || !isMaskedStoreSlow(*Store, A.TTI))
      continue;
    std::optional<ChosenAccess> Chosen = analyze(I, L, A);
    if (!Chosen || !isFasterScalar(*Chosen, L, A.TTI))
      continue;
    for (Instruction *Choice : Chosen->Tree.choices()) {
      if (Choice->hasMetadata(LLVMContext::MD_prof))
        continue;
      Choice->setMetadata(LLVMContext::MD_unpredictable,
                          MDBuilder(I.getContext()).createUnpredictable());
      Changed = true;
    }
  }
  return Changed;
}

static bool applies(Loop &L, const LoopRewriteAnalyses &A) {
  bool Found = false;
  for (BasicBlock *BB : L.blocks()) {
    for (Instruction &I : *BB) {
      std::optional<ChosenAccess> Chosen = analyze(I, L, A);
      if (!Chosen)
        continue;
      // A vector loop that leaves the store as it is would go lane by lane.
      if (isFasterScalar(*Chosen, L, A.TTI))
        return false;
      Found = true;
    }
  }
  return Found;
}

static void apply(Loop &L, const LoopRewriteAnalyses &A) {
  while (std::optional<ChosenAccess> Chosen = findFirst(L, A))
    split(*Chosen, L, A);
}

const LoopRewrite llvm::SplitPointerChoices = {
    "an access through a choice of pointers was split", applies, apply};
