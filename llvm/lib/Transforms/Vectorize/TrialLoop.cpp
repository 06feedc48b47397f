//===- TrialLoop.cpp - A copy of a loop that may replace it ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TrialLoop.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

static BasicBlock *getLatchExit(const Loop &L) {
  const Instruction *Branch = L.getLoopLatch()->getTerminator();
  return Branch->getSuccessor(Branch->getSuccessor(0) == L.getHeader());
}

TrialLoop::TrialLoop(Loop &L, LoopInfo &LI, DominatorTree &DT,
                     ScalarEvolution &SE, AssumptionCache &AC)
    : LI(LI), DT(DT), SE(SE), Original(&L), Fork(L.getLoopPreheader()) {
  assert(L.isInnermost() && L.isLoopSimplifyForm() &&
         "unsupported form of loop");
  BasicBlock *Exit = getLatchExit(L);

  // Give the loop a preheader and an exit that hold nothing else.
  BasicBlock *Preheader = SplitBlock(Fork, Fork->getTerminator(), &DT, &LI);
  Join = SplitBlock(Exit, Exit->getFirstNonPHIIt(), &DT, &LI);

  ValueToValueMapTy VMap;
  SmallVector<BasicBlock *, 8> Blocks;
  Copy =
      cloneLoopWithPreheader(Preheader, Fork, &L, VMap, "", &LI, &DT, Blocks);
  BasicBlock *CopyExit = CloneBasicBlock(Exit, VMap);
  CopyExit->insertInto(Fork->getParent(), Preheader);
  VMap[Exit] = CopyExit;
  Blocks.push_back(CopyExit);
  remapInstructionsInBlocks(Blocks, VMap);
  for (BasicBlock *BB : Blocks)
    for (Instruction &I : *BB)
      if (auto *Assume = dyn_cast<AssumeInst>(&I))
        AC.registerAssumption(Assume);

  // With a constant here, ScalarEvolution would prove anything about the other
  // loop, and keep the flags that follow.
  Undecided =
      new FreezeInst(PoisonValue::get(Type::getInt1Ty(Fork->getContext())), "",
                     Fork->getTerminator()->getIterator());
  ReplaceInstWithInst(Fork->getTerminator(),
                      BranchInst::Create(cast<BasicBlock>(VMap[Preheader]),
                                         Preheader, Undecided));
  if (Loop *Parent = L.getParentLoop())
    Parent->addBasicBlockToLoop(CopyExit, LI);
  DT.addNewBlock(CopyExit, Copy->getLoopLatch());
  SmallVector<BasicBlock *, 2> Exits;
  Copy->getUniqueNonLatchExitBlocks(Exits);
  Exits.push_back(Join);
  for (BasicBlock *Shared : Exits)
    DT.changeImmediateDominator(Shared, Fork);

  for (PHINode &Result : Exit->phis()) {
    SE.forgetLcssaPhiWithNewPredecessor(&L, &Result);
    PHINode *Either = PHINode::Create(Result.getType(), 2, "", Join->begin());
    Either->addIncoming(VMap[&Result], CopyExit);
    Result.replaceAllUsesWith(Either);
    Either->addIncoming(&Result, Exit);
  }
  SE.forgetTopmostLoop(&L);
  SE.forgetBlockAndLoopDispositions();
}

void TrialLoop::erase(Loop *L) {
  SE.forgetTopmostLoop(L);
  for (PHINode &Either : Join->phis())
    SE.forgetValue(&Either);

  BasicBlock *Preheader = L->getLoopPreheader();
  SmallVector<BasicBlock *, 8> Dead;
  DT.getDescendants(Preheader, Dead);
  for (BasicBlock *BB : Dead)
    LI.removeBlock(BB);
  if (Loop *Parent = L->getParentLoop())
    Parent->removeChildLoop(L);
  else
    LI.removeLoop(find(LI, L));
  LI.destroy(L);

  Instruction *Branch = Fork->getTerminator();
  BasicBlock *Live = Branch->getSuccessor(Branch->getSuccessor(0) == Preheader);
  ReplaceInstWithInst(Branch, BranchInst::Create(Live));
  Undecided->eraseFromParent();
  DomTreeUpdater DTU(DT, DomTreeUpdater::UpdateStrategy::Lazy);
  DTU.applyUpdates({{DominatorTree::Delete, Fork, Preheader}});
  DeleteDeadBlocks(Dead, &DTU);
  DTU.flush();

  MergeBlockIntoPredecessor(Live, nullptr, &LI, nullptr, nullptr, false, &DT);
  MergeBlockIntoPredecessor(Join, nullptr, &LI, nullptr, nullptr, false, &DT);
  SE.forgetBlockAndLoopDispositions();
}

void TrialLoop::keepCopy(unsigned MinTripCount) {
  if (!MinTripCount)
    return erase(Original);
  const SCEV *Count = SE.getExitCount(Original, Original->getLoopLatch());
  auto *Branch = cast<BranchInst>(Fork->getTerminator());
  SCEVExpander Expander(SE, SE.getDataLayout(), "trial");
  if (isa<SCEVCouldNotCompute>(Count) ||
      !Expander.isSafeToExpandAt(Count, Branch) ||
      SE.getUnsignedRangeMin(Count).uge(MinTripCount - 1))
    return erase(Original);

  IRBuilder<> Builder(Branch);
  Count = SE.getNoopOrZeroExtend(
      Count, SE.getWiderType(Count->getType(), Builder.getInt32Ty()));
  Branch->setCondition(Builder.CreateICmpUGE(
      Expander.expandCodeFor(Count, nullptr, Branch),
      ConstantInt::get(Count->getType(), MinTripCount - 1), "long.enough"));
  Undecided->eraseFromParent();
  unsigned Entries;
  if (std::optional<unsigned> Usual =
          getLoopEstimatedTripCount(Original, &Entries)) {
    MDBuilder MDB(Branch->getContext());
    Branch->setMetadata(LLVMContext::MD_prof,
                        *Usual >= MinTripCount
                            ? MDB.createLikelyBranchWeights()
                            : MDB.createUnlikelyBranchWeights());
    setLoopEstimatedTripCount(Original, std::min(*Usual, MinTripCount - 1),
                              Entries);
  }
  addStringMetadataToLoop(Original, "llvm.loop.isvectorized", 1);
  SE.forgetTopmostLoop(Original);
}

void TrialLoop::keepOriginal() { erase(Copy); }
