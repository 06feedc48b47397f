//===- LoopRewriteSwitches.cpp - Turn a switch into branches --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SimplifyCFG makes a switch of "if (x == 1) ... else if (x == 2) ...", and the
// vectorizer can only mask the edges of a branch.
//
//===----------------------------------------------------------------------===//

#include "LoopRewrites.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

#define DEBUG_TYPE "loop-vectorize"

STATISTIC(NumSwitches, "Number of switches turned into branches for a trial");

/// A vector iteration runs every case, where a scalar one runs one.
static constexpr unsigned MaxCases = 8;

static bool applies(Loop &L, const LoopRewriteAnalyses &A) {
  bool Found = false;
  for (BasicBlock *BB : L.blocks()) {
    if (auto *Switch = dyn_cast<SwitchInst>(BB->getTerminator())) {
      if (Switch->getNumCases() > MaxCases)
        return false;
      Found = true;
    }
  }
  // Without masked accesses, each case would be tested lane by lane.
  return Found && all_of(L.blocks(), [&](BasicBlock *BB) {
           return A.DT.dominates(BB, L.getLoopLatch()) ||
                  all_of(*BB, [&](Instruction &I) {
                    return !isa<LoadInst, StoreInst>(I) ||
                           hasMaskedForm(I, A.TTI);
                  });
         });
}

static void lower(SwitchInst &Switch, Loop &L, const LoopRewriteAnalyses &A) {
  BasicBlock *First = Switch.getParent();
  BasicBlock *Default = Switch.getDefaultDest();
  SmallVector<DominatorTree::UpdateType, 16> Updates;
  if (!L.contains(Default)) {
    // It is unreachable, so one of the cases needs no test.
    Updates.push_back({DominatorTree::Delete, First, Default});
    Default = Switch.getSuccessor(Switch.getNumSuccessors() - 1);
  }

  IRBuilder<> Builder(&Switch);
  MapVector<BasicBlock *, Value *> Tests;
  for (auto &Case : Switch.cases()) {
    if (Case.getCaseSuccessor() == Default)
      continue;
    Value *Equal =
        Builder.CreateICmpEQ(Switch.getCondition(), Case.getCaseValue());
    Value *&Test = Tests[Case.getCaseSuccessor()];
    Test = Test ? Builder.CreateOr(Test, Equal) : Equal;
  }
  Switch.eraseFromParent();

  // A successor had an edge from the switch for each of its cases.
  auto MoveEdges = [&](BasicBlock *From, BasicBlock *To) {
    for (PHINode &Phi : To->phis()) {
      Value *Incoming = Phi.getIncomingValueForBlock(First);
      Phi.removeIncomingValueIf(
          [&](unsigned I) { return Phi.getIncomingBlock(I) == First; },
          /*DeletePHIIfEmpty=*/false);
      Phi.addIncoming(Incoming, From);
    }
    if (From != First)
      Updates.append({{DominatorTree::Delete, First, To},
                      {DominatorTree::Insert, From, To}});
  };

  BasicBlock *Current = First;
  for (auto [Dest, Test] : Tests) {
    BasicBlock *Next =
        BasicBlock::Create(First->getContext(), "switch.next",
                           First->getParent(), Current->getNextNode());
    L.addBasicBlockToLoop(Next, A.LI);
    Builder.SetInsertPoint(Current);
    Builder.CreateCondBr(Test, Dest, Next);
    MoveEdges(Current, Dest);
    Updates.push_back({DominatorTree::Insert, Current, Next});
    Current = Next;
  }
  Builder.SetInsertPoint(Current);
  Builder.CreateBr(Default);
  MoveEdges(Current, Default);
  A.DT.applyUpdates(Updates);
  ++NumSwitches;
}

static void apply(Loop &L, const LoopRewriteAnalyses &A) {
  for (BasicBlock *BB : to_vector(L.blocks()))
    if (auto *Switch = dyn_cast<SwitchInst>(BB->getTerminator()))
      lower(*Switch, L, A);
}

const LoopRewrite llvm::LowerSwitches = {"a switch became branches", applies,
                                         apply};
