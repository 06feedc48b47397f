//===- LoopRewrites.cpp - Prepare a loop for masks ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LoopRewrites.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/MaskedAccessSupport.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

/// The rewrites take time that is more than linear in these.
static constexpr unsigned MaxBlocks = 32;
static constexpr unsigned MaxInstructions = 400;

ArrayRef<const LoopRewrite *> llvm::getLoopRewrites() {
  static const LoopRewrite *const Rewrites[] = {
      &LowerSwitches,  &UnguardSums,         &CountLastIndices,
      &ReduceExtremes, &SplitPointerChoices, &MergeConditionalAccesses,
  };
  return Rewrites;
}

static bool isPlain(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return Load->isSimple();
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return Store->isSimple();
  if (isa<AssumeInst, NoAliasScopeDeclInst>(I))
    return true;
  if (const auto *Call = dyn_cast<CallBase>(&I))
    // The vectorizer may make the call for the lanes that are masked off.
    if (Call->isConvergent() || Call->cannotDuplicate() ||
        !isSafeToSpeculativelyExecute(Call))
      return false;
  return !isa<AllocaInst>(I) && !I.mayReadOrWriteMemory() &&
         isGuaranteedToTransferExecutionToSuccessor(&I);
}

/// Return true if the only edge from \p From to \p To is the default of a
/// switch that has a case for each possible value.
static bool isImpossibleDefault(BasicBlock &From, BasicBlock &To) {
  auto *Switch = dyn_cast<SwitchInst>(From.getTerminator());
  return Switch && Switch->getDefaultDest() == &To &&
         isa<UnreachableInst>(To.front()) && count(successors(&From), &To) == 1;
}

bool llvm::canRewriteLoop(Loop &L, ScalarEvolution &SE) {
  if (!L.isInnermost() || !L.isLoopSimplifyForm() ||
      L.getNumBlocks() > MaxBlocks || !L.isLoopExiting(L.getLoopLatch()) ||
      !isa<BranchInst>(L.getLoopLatch()->getTerminator()))
    return false;

  // Vectorize no more loops for a back end that mishandles masked accesses.
  const Function &F = *L.getHeader()->getParent();
  if (!canRewriteMaskedAccess(
          F, *FixedVectorType::get(Type::getInt32Ty(F.getContext()), 2)))
    return false;

  // Take the blocks in an order in which each follows its predecessors. There
  // is none if the body has a cycle that is not a loop.
  SmallDenseMap<const BasicBlock *, unsigned, 8> SeenEdges;
  SmallVector<BasicBlock *, 8> Order = {L.getHeader()};
  unsigned Size = 0;
  for (unsigned Index = 0; Index != Order.size(); ++Index) {
    BasicBlock *BB = Order[Index];
    if (!isa<BranchInst, SwitchInst>(BB->getTerminator()) ||
        BB->hasAddressTaken())
      return false;
    for (Instruction &I : BB->instructionsWithoutDebug())
      if (++Size > MaxInstructions || !isPlain(I))
        return false;
    for (BasicBlock *Succ : successors(BB)) {
      if (!L.contains(Succ)) {
        if (BB == L.getLoopLatch()
                ? !Succ->getSinglePredecessor() || Succ->hasAddressTaken()
                : !isImpossibleDefault(*BB, *Succ))
          return false;
      } else if (Succ->hasNPredecessors(++SeenEdges[Succ])) {
        Order.push_back(Succ);
      }
    }
  }
  return Order.size() == L.getNumBlocks() &&
         !isa<SCEVCouldNotCompute>(SE.getExitCount(&L, L.getLoopLatch()));
}

bool llvm::hasLoopRewrite(Loop &L, const LoopRewriteAnalyses &A) {
  // A switch must go, and the other rewrites do not expect one.
  if (any_of(L.blocks(), [](BasicBlock *BB) {
        return isa<SwitchInst>(BB->getTerminator());
      }))
    return LowerSwitches.Applies(L, A);
  return any_of(getLoopRewrites(), [&](const LoopRewrite *Rewrite) {
    return Rewrite->Applies(L, A);
  });
}

bool llvm::hasMaskedForm(Instruction &I, const TargetTransformInfo &TTI) {
  Type *Ty = getLoadStoreType(&I);
  if (!VectorType::isValidElementType(Ty))
    return false;
  Align Alignment = getLoadStoreAlignment(&I);
  return (isa<LoadInst>(I) ? TTI.isLegalMaskedLoad(Ty, Alignment)
                           : TTI.isLegalMaskedStore(Ty, Alignment)) &&
         canRewriteMaskedAccess(*I.getFunction(), *FixedVectorType::get(Ty, 2));
}

bool llvm::isMaskedStoreSlow(StoreInst &Store, const TargetTransformInfo &TTI) {
  if (!hasMaskedForm(Store, TTI))
    return false;
  Type *Ty = Store.getValueOperand()->getType();
  bool Scalable = TTI.enableScalableVectorization();
  uint64_t Lanes = TTI.getRegisterBitWidth(Scalable ? TTI::RGK_ScalableVector
                                                    : TTI::RGK_FixedWidthVector)
                       .getKnownMinValue() /
                   Store.getDataLayout().getTypeAllocSizeInBits(Ty);
  if (Lanes < 2)
    return false;
  auto *VecTy = VectorType::get(Ty, Lanes, Scalable);
  Type *MaskTy = CmpInst::makeCmpResultType(VecTy);
  return TTI.getMaskedMemoryOpCost(Instruction::Store, VecTy, Store.getAlign(),
                                   Store.getPointerAddressSpace()) >
         TTI.getCmpSelInstrCost(Instruction::Select, VecTy, MaskTy,
                                CmpInst::BAD_ICMP_PREDICATE) +
             TTI.getArithmeticInstrCost(Instruction::Or, MaskTy);
}
