//===- SkipEmptyStores.cpp - Branch around slow masked stores -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A scalar loop whose branch always goes one way makes one store in each
// iteration. Its vector loop has a masked store for each way, and AVX2's take
// as long with an empty mask as with a full one.
//
//===----------------------------------------------------------------------===//

#include "SkipEmptyStores.h"
#include "LoopRewrites.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

#define DEBUG_TYPE "loop-vectorize"

STATISTIC(StoresSkipped, "Number of masked stores that are skipped if empty");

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
