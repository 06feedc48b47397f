//===- SkipEmptyMasks.cpp - Branch around inactive vectors ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A scalar loop whose branch always goes one way makes one store in each
// iteration. Its vector loop has a masked store for each way, and AVX2's take
// as long with an empty mask as with a full one. So does a sum that is made
// lane by lane.
//
//===----------------------------------------------------------------------===//

#include "SkipEmptyMasks.h"
#include "LoopRewrites.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "loop-vectorize"

STATISTIC(StoresSkipped, "Number of masked stores that are skipped if empty");
STATISTIC(SumsSkipped, "Number of in-order sums that are skipped if empty");

/// Return true if the test pays when half of the masks are empty.
static bool isWorthATest(const MaskedAccess &Store,
                         const TargetTransformInfo &TTI) {
  auto *MaskTy = dyn_cast<FixedVectorType>(Store.getMask()->getType());
  if (!MaskTy || isa<Constant>(Store.getMask()))
    return false;
  InstructionCost Test =
      TTI.getArithmeticReductionCost(Instruction::Or, MaskTy, std::nullopt);
  return Test * 2 <
         TTI.getMaskedMemoryOpCost(
             Instruction::Store, Store.getVectorType(), Store.getAlign(),
             Store.getPointer()->getType()->getPointerAddressSpace());
}

void llvm::skipEmptyStores(Loop &L, const LoopRewriteAnalyses &A) {
  SmallVector<MaskedAccess *> Stores;
  for (BasicBlock *BB : L.blocks())
    for (Instruction &I : *BB)
      if (auto *Access = dyn_cast<MaskedAccess>(&I))
        if (Access->getIntrinsicID() == Intrinsic::masked_store &&
            isWorthATest(*Access, A.TTI))
          Stores.push_back(Access);
  if (Stores.empty())
    return;

  A.SE.forgetLoop(&L);
  A.SE.forgetBlockAndLoopDispositions();
  DomTreeUpdater DTU(A.DT, DomTreeUpdater::UpdateStrategy::Lazy);
  for (MaskedAccess *Store : Stores) {
    Value *Any = IRBuilder<>(Store).CreateOrReduce(Store->getMask());
    Store->moveBefore(
        SplitBlockAndInsertIfThen(Any, Store, /*Unreachable=*/false,
                                  /*BranchWeights=*/nullptr, &DTU, &A.LI));
  }
  StoresSkipped += Stores.size();
}

/// Return the lanes of \p MaskTy in which \p Addend may be other than -0.0.
static Value *getAddingLanes(Value *Addend, Type *MaskTy, IRBuilder<> &Builder,
                             unsigned Depth = 0) {
  auto *Select = dyn_cast<SelectInst>(Addend);
  if (!Select || Depth == MaxAnalysisRecursionDepth)
    return ConstantInt::getBool(MaskTy, !match(Addend, m_NegZeroFP()));
  Value *True =
      getAddingLanes(Select->getTrueValue(), MaskTy, Builder, Depth + 1);
  Value *False =
      getAddingLanes(Select->getFalseValue(), MaskTy, Builder, Depth + 1);
  return True == False
             ? True
             : Builder.CreateSelect(Select->getCondition(), True, False);
}

void llvm::skipEmptySums(Loop &L, const LoopRewriteAnalyses &A) {
  SmallVector<Instruction *> Sums;
  for (BasicBlock *BB : L.blocks())
    for (Instruction &I : *BB)
      if (match(&I, m_Intrinsic<Intrinsic::vector_reduce_fadd>()))
        Sums.push_back(&I);

  DomTreeUpdater DTU(A.DT, DomTreeUpdater::UpdateStrategy::Lazy);
  for (Instruction *Sum : Sums) {
    IRBuilder<> Builder(Sum);
    Value *Addend = Sum->getOperand(1);
    Value *Lanes = getAddingLanes(
        Addend, CmpInst::makeCmpResultType(Addend->getType()), Builder);
    if (isa<Constant>(Lanes))
      continue;
    A.SE.forgetLoop(&L);
    A.SE.forgetBlockAndLoopDispositions();

    // A lane of poison spoils only the sum, but a branch on it is undefined.
    Value *Any = Builder.CreateOrReduce(Builder.CreateFreeze(Lanes));
    BasicBlock *Head = Sum->getParent();
    Instruction *Then =
        SplitBlockAndInsertIfThen(Any, Sum, /*Unreachable=*/false,
                                  /*BranchWeights=*/nullptr, &DTU, &A.LI);
    PHINode *Either =
        PHINode::Create(Sum->getType(), 2, "", Sum->getIterator());
    Sum->replaceAllUsesWith(Either);
    Sum->moveBefore(Then);
    Either->addIncoming(Sum->getOperand(0), Head);
    Either->addIncoming(Sum, Sum->getParent());
    ++SumsSkipped;
  }
}
