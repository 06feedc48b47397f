//===- LoopRewriteReductions.cpp - Unguard reductions ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A value that only some iterations update is a reduction that the vectorizer
// knows, once the others update it with an identity:
//
//   if (c) sum += x;   =>   sum += c ? x : -0.0;
//   if (c) last = i;   =>   count = umax(count, c ? i + 1 : 0);
//
// After the loop, "last" is computed from "count". For "last = x[i] + y[i]" the
// operands are loaded and added again.
//
//===----------------------------------------------------------------------===//

#include "ChoiceTree.h"
#include "LoopRewrites.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/ProfDataUtils.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "loop-vectorize"

STATISTIC(NumSums, "Number of guarded sums made unconditional");
STATISTIC(NumLastIndices, "Number of last indices made maxima for a trial");

namespace {
/// A header phi whose next value is a choice between itself and some updates.
struct GuardedUpdate {
  PHINode *Phi;
  ChoiceTree Tree;
  SmallVector<Value *, 2> Updates;

  Instruction *getNext() const { return Tree.choices().back(); }

  /// Return true if the loop looks at the value only to choose it again, or in
  /// \p Readers, and only the last value leaves the loop.
  bool isOnlyReadBy(ArrayRef<Value *> Readers, const Loop &L) const {
    auto IsRead = [&](Value *V) {
      return any_of(V->uses(), [&](Use &U) {
        auto *UI = cast<Instruction>(U.getUser());
        if (V == getNext())
          return UI != Phi && L.contains(UI);
        if (is_contained(Tree.choices(), UI))
          return isa<SelectInst>(UI) && U.getOperandNo() == 0;
        return V != Phi || !is_contained(Readers, UI);
      });
    };
    return !IsRead(Phi) && none_of(Tree.choices(), IsRead) &&
           none_of(Readers, IsRead);
  }

  /// Replace the phis by which the value leaves the loop.
  void replaceResult(Value *NewNext, const Loop &L, ScalarEvolution &SE,
                     function_ref<Value *(IRBuilder<> &, PHINode *)> Finish) {
    BasicBlock *Exit = L.getExitBlock();
    IRBuilder<> Builder(Exit, Exit->begin());
    PHINode *Last = Builder.CreatePHI(NewNext->getType(), 1);
    Last->addIncoming(NewNext, L.getLoopLatch());
    Builder.SetInsertPoint(Exit, Exit->getFirstInsertionPt());
    Value *Result = Finish(Builder, Last);
    for (PHINode &Old : make_early_inc_range(Exit->phis())) {
      if (Old.getIncomingValue(0) != getNext())
        continue;
      SE.forgetValue(&Old);
      Old.replaceAllUsesWith(Result);
      Old.eraseFromParent();
    }
  }
};
} // namespace

static SmallVector<GuardedUpdate, 1>
findGuardedUpdates(Loop &L, function_ref<bool(const GuardedUpdate &)> Accept) {
  SmallVector<GuardedUpdate, 1> Found;
  for (PHINode &Phi : L.getHeader()->phis()) {
    Value *Next = Phi.getIncomingValueForBlock(L.getLoopLatch());
    if (!ChoiceTree::isChoice(Next, L))
      continue;
    GuardedUpdate G = {&Phi, ChoiceTree(*cast<Instruction>(Next), L), {}};
    copy_if(G.Tree.leaves(), std::back_inserter(G.Updates),
            [&](Value *Leaf) { return Leaf != &Phi; });
    if (!G.Updates.empty() && is_contained(G.Tree.leaves(), &Phi) && Accept(G))
      Found.push_back(std::move(G));
  }
  return Found;
}

//===----------------------------------------------------------------------===//
// Floating-point sums
//===----------------------------------------------------------------------===//

/// The value that \p Update adds to \p Sum or subtracts from it, or null.
static Value *getAddend(Value *Update, PHINode *Sum) {
  Value *Addend;
  return match(Update, m_CombineOr(m_c_FAdd(m_Specific(Sum), m_Value(Addend)),
                                   m_FSub(m_Specific(Sum), m_Value(Addend)))) &&
                 Addend != Sum
             ? Addend
             : nullptr;
}

static bool isGuardedSum(const GuardedUpdate &G, const Loop &L) {
  // Adding -0.0 must change nothing, so it may not flush a denormal, as x86's
  // rounding to bfloat does. The vectorizer already knows the guarded sums that
  // it may reorder.
  Type *Ty = G.Phi->getType();
  const Function &F = *G.Phi->getFunction();
  return Ty->isIEEELikeFPTy() && !Ty->isBFloatTy() &&
         F.getDenormalMode(Ty->getFltSemantics()) == DenormalMode::getIEEE() &&
         all_of(G.Updates,
                [&](Value *Update) {
                  return getAddend(Update, G.Phi) &&
                         !cast<Instruction>(Update)->hasAllowReassoc();
                }) &&
         G.isOnlyReadBy(G.Updates, L);
}

static void unguardSum(GuardedUpdate &G, Loop &L, ScalarEvolution &SE) {
  PHINode *Sum = G.Phi;
  SE.forgetValue(Sum);
  Value *Addend = G.Tree.mirror([&](Value *Leaf) -> Value * {
    if (Leaf == Sum)
      return ConstantFP::getNegativeZero(Sum->getType());
    auto *Update = cast<Instruction>(Leaf);
    Value *V = getAddend(Update, Sum);
    return Update->getOpcode() == Instruction::FSub
               ? IRBuilder<>(Update).CreateFNeg(V)
               : V;
  });
  IRBuilder<> Builder(L.getLoopLatch()->getTerminator());
  Builder.SetCurrentDebugLocation(
      cast<Instruction>(G.Updates.front())->getDebugLoc());
  Value *Next = Builder.CreateFAdd(Sum, Addend);

  // An addition may alter the bits of a NaN that the old loop passed on.
  Value *Start = Sum->getIncomingValueForBlock(L.getLoopPreheader());
  G.replaceResult(Next, L, SE, [&](IRBuilder<> &B, PHINode *Last) -> Value * {
    if (match(Start, m_NonNaN()))
      return Last;
    return B.CreateSelect(B.CreateFCmpUNO(Start, Start), Start, Last);
  });
  Sum->setIncomingValueForBlock(L.getLoopLatch(), Next);
  G.Tree.erase();
  ++NumSums;
}

static SmallVector<GuardedUpdate, 1> findSums(Loop &L) {
  return findGuardedUpdates(
      L, [&](const GuardedUpdate &G) { return isGuardedSum(G, L); });
}

/// Return true if \p Choice is a select on a comparison of its own type, which
/// takes no branch in scalar code. Other selects of floating point may.
static bool isBlend(const Instruction *Choice) {
  auto *Cmp = dyn_cast<FCmpInst>(Choice->getOperand(0));
  return isa<SelectInst>(Choice) && Cmp && Cmp->hasOneUse() &&
         Cmp->getOperand(0)->getType() == Choice->getType();
}

/// Return true if \p V depends on what an iteration of \p L loads.
static bool dependsOnData(const Value *V, const Loop &L, unsigned Depth = 0) {
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || !L.contains(I) || Depth == MaxAnalysisRecursionDepth)
    return false;
  if (const auto *Load = dyn_cast<LoadInst>(I))
    return !L.isLoopInvariant(Load->getPointerOperand());
  return !isa<PHINode>(I) && any_of(I->operands(), [&](const Value *Op) {
    return dependsOnData(Op, L, Depth + 1);
  });
}

/// Return true if \p I branches on data in scalar code, either way.
static bool mayMispredict(Instruction &I, const Loop &L,
                          const TargetTransformInfo &TTI) {
  Value *Cond;
  if (!match(&I, m_Br(m_Value(Cond), m_BasicBlock(), m_BasicBlock())) &&
      !(match(&I, m_Select(m_Value(Cond), m_Value(), m_Value())) &&
        I.getType()->isFloatingPointTy() && !isBlend(&I)))
    return false;
  uint64_t True, False;
  if (extractBranchWeights(I, True, False) && True + False != 0 &&
      BranchProbability::getBranchProbability(std::max(True, False),
                                              True + False) >
          TTI.getPredictableBranchThreshold())
    return false;
  return dependsOnData(Cond, L);
}

bool llvm::shouldSumInOrder(const Loop &L, const TargetTransformInfo &TTI) {
  if (TTI.enableOrderedReductions())
    return true;

  // The lanes are added one by one, inactive ones too, so an addition must be
  // cheap. The gain is that masks replace branches that would be mispredicted.
  Type *FloatTy = Type::getFloatTy(L.getHeader()->getContext());
  if (TTI.getBranchMispredictPenalty() == 0 ||
      !TTI.isLegalMaskedLoad(FloatTy, Align(4)))
    return false;
  for (const PHINode &Phi : L.getHeader()->phis())
    if (Type *Ty = Phi.getType();
        Ty->isFloatingPointTy() && Ty != FloatTy && !Ty->isDoubleTy())
      return false;
  return any_of(L.blocks(), [&](BasicBlock *BB) {
    return any_of(*BB,
                  [&](Instruction &I) { return mayMispredict(I, L, TTI); });
  });
}

bool llvm::hasSumBestLeftGuarded(Loop &L, const LoopRewriteAnalyses &A) {
  auto IsBestSkipped = [&](Value *V) {
    auto *I = cast<Instruction>(V);
    return !A.DT.dominates(I->getParent(), L.getLoopLatch()) &&
           A.TTI.isExpensiveToSpeculativelyExecute(I);
  };
  return any_of(findSums(L), [&](const GuardedUpdate &G) {
    return any_of(G.Updates, IsBestSkipped) ||
           any_of(G.Tree.choices(), IsBestSkipped);
  });
}

const LoopRewrite llvm::UnguardSums = {
    "a guarded sum adds -0.0 where it added nothing",
    [](Loop &L, const LoopRewriteAnalyses &A) {
      return shouldSumInOrder(L, A.TTI) && !findSums(L).empty();
    },
    [](Loop &L, const LoopRewriteAnalyses &A) {
      for (GuardedUpdate &G : findSums(L))
        unguardSum(G, L, A.SE);
    }};

bool llvm::unguardScalarSums(Loop &L, const LoopRewriteAnalyses &A) {
  // The rewrite moves a blend off the chain of additions.
  bool Changed = false;
  for (GuardedUpdate &G : findSums(L)) {
    if (!all_of(G.Tree.choices(), isBlend))
      continue;
    unguardSum(G, L, A.SE);
    Changed = true;
  }
  return Changed;
}

//===----------------------------------------------------------------------===//
// The last index that meets a condition
//===----------------------------------------------------------------------===//

/// The most instructions to repeat after the loop.
static constexpr unsigned MaxRepeated = 12;

/// The type that counts from 1 to the trip count without wrapping, or null.
static IntegerType *getCounterType(const Loop &L, ScalarEvolution &SE) {
  const auto *Max =
      dyn_cast<SCEVConstant>(SE.getConstantMaxBackedgeTakenCount(&L));
  if (Max)
    for (unsigned Bits : {32, 64})
      if (Max->getAPInt().ult(maxUIntN(Bits)))
        return IntegerType::get(SE.getContext(), Bits);
  return nullptr;
}

static const SCEVAddRecExpr *getAffine(Value *V, const Loop &L,
                                       ScalarEvolution &SE) {
  if (!SE.isSCEVable(V->getType()))
    return nullptr;
  const auto *AR = dyn_cast<SCEVAddRecExpr>(SE.getSCEV(V));
  return AR && AR->getLoop() == &L && AR->isAffine() &&
                 SCEVExpander(SE, SE.getDataLayout(), "").isSafeToExpand(AR)
             ? AR
             : nullptr;
}

/// Return true if no iteration of \p L may write to the object of \p Address.
static bool isReadOnly(const SCEV *Address, const Loop &L,
                       const LoopRewriteAnalyses &A) {
  const auto *Object = dyn_cast<SCEVUnknown>(A.SE.getPointerBase(Address));
  return Object && L.isLoopInvariant(Object->getValue()) &&
         all_of(L.blocks(), [&](BasicBlock *BB) {
           return all_of(*BB, [&](Instruction &I) {
             auto *Store = dyn_cast<StoreInst>(&I);
             return !Store || A.AA.isNoAlias(Object->getValue(),
                                             Store->getPointerOperand());
           });
         });
}

/// Return true if the value that \p V had in a given iteration can be computed
/// again after the loop, by at most \p Budget copies of instructions.
static bool canRepeat(Value *V, const Loop &L, const LoopRewriteAnalyses &A,
                      unsigned &Budget) {
  if (L.isLoopInvariant(V) || getAffine(V, L, A.SE))
    return true;
  if (!Budget || isa<PHINode, FreezeInst>(V))
    return false;
  --Budget;
  if (auto *Load = dyn_cast<LoadInst>(V))
    if (!isReadOnly(A.SE.getSCEV(Load->getPointerOperand()), L, A))
      return false;
  return all_of(cast<Instruction>(V)->operands(),
                [&](Value *Op) { return canRepeat(Op, L, A, Budget); });
}

/// Compute at \p B the value that \p V had in the given \p Iteration.
static Value *repeat(Value *V, Value *Iteration, IRBuilder<> &B, const Loop &L,
                     ScalarEvolution &SE) {
  if (L.isLoopInvariant(V))
    return V;
  if (const SCEVAddRecExpr *AR = getAffine(V, L, SE)) {
    const SCEV *Step = AR->getStepRecurrence(SE);
    const SCEV *Steps =
        SE.getTruncateOrZeroExtend(SE.getUnknown(Iteration), Step->getType());
    return SCEVExpander(SE, SE.getDataLayout(), "last")
        .expandCodeFor(
            SE.getAddExpr(AR->getStart(), SE.getMulExpr(Step, Steps)), nullptr,
            B.GetInsertPoint());
  }
  Instruction *Copy = cast<Instruction>(V)->clone();
  // Scopes of aliasing may be declared for one iteration.
  Copy->dropUnknownNonDebugMetadata();
  for (Use &Op : Copy->operands())
    Op.set(repeat(Op, Iteration, B, L, SE));
  return B.Insert(Copy);
}

/// Return true if all the updates of \p G are one function of the iteration.
static bool hasRepeatableUpdate(const GuardedUpdate &G, const Loop &L,
                                const LoopRewriteAnalyses &A) {
  Value *First = G.Updates.front();
  if (const SCEV *Index = getAffine(First, L, A.SE))
    return all_of(G.Updates,
                  [&](Value *V) { return A.SE.getSCEV(V) == Index; });
  // An invariant update is an any-of reduction, which the vectorizer knows.
  unsigned Budget = MaxRepeated;
  return G.Updates.size() == 1 && !L.isLoopInvariant(First) &&
         canRepeat(First, L, A, Budget);
}

static void countLastIndex(GuardedUpdate &G, Loop &L,
                           const LoopRewriteAnalyses &A) {
  ScalarEvolution &SE = A.SE;
  IntegerType *Ty = getCounterType(L, SE);
  Constant *Zero = ConstantInt::get(Ty, 0), *One = ConstantInt::get(Ty, 1);
  BasicBlock *Preheader = L.getLoopPreheader(), *Latch = L.getLoopLatch();
  SE.forgetValue(G.Phi);

  // A later update replaces the poison of a select, but it would stay in a
  // maximum.
  for (Instruction *Choice : G.Tree.choices())
    if (auto *Select = dyn_cast<SelectInst>(Choice))
      if (!isGuaranteedNotToBePoison(Select->getCondition()))
        Select->setCondition(
            new FreezeInst(Select->getCondition(), "", Select->getIterator()));

  IRBuilder<> Builder(G.Phi);
  PHINode *Count = Builder.CreatePHI(Ty, 2, "count");
  PHINode *Last = Builder.CreatePHI(Ty, 2, "last.count");
  Value *Chosen = G.Tree.mirror([&](Value *Leaf) -> Value * {
    if (Leaf == G.Phi)
      return Zero;
    return Count;
  });
  // The first value of a phi needs no mask. Let that be the zero, so that the
  // condition is not inverted.
  if (auto *Choice = dyn_cast<PHINode>(Chosen);
      Choice && Choice->getIncomingValue(0) == Count) {
    BasicBlock *Updating = Choice->getIncomingBlock(0);
    Choice->addIncoming(Count, Updating);
    Choice->removeIncomingValue(0U);
  }
  // The choice is no longer on the critical path, which is what kept the scalar
  // loop from branching on it.
  if (auto *Choice = dyn_cast<SelectInst>(Chosen))
    Choice->setMetadata(LLVMContext::MD_unpredictable,
                        MDBuilder(Ty->getContext()).createUnpredictable());
  Builder.SetInsertPoint(Latch->getTerminator());
  Value *Next = Builder.CreateBinaryIntrinsic(Intrinsic::umax, Last, Chosen);
  Count->addIncoming(One, Preheader);
  Count->addIncoming(Builder.CreateAdd(Count, One), Latch);
  Last->addIncoming(Zero, Preheader);
  Last->addIncoming(Next, Latch);

  Value *Start = G.Phi->getIncomingValueForBlock(Preheader);
  G.replaceResult(Next, L, SE, [&](IRBuilder<> &B, PHINode *Result) -> Value * {
    Value *Update = G.Updates.front();
    Value *Iteration = B.CreateSub(Result, One);
    Value *None = B.CreateICmpEQ(Result, Zero);
    if (getAffine(Update, L, SE))
      return B.CreateSelect(None, Start, repeat(Update, Iteration, B, L, SE));

    BasicBlock *Exit = B.GetInsertBlock();
    DomTreeUpdater DTU(A.DT, DomTreeUpdater::UpdateStrategy::Eager);
    Instruction *Some = SplitBlockAndInsertIfElse(
        None, B.GetInsertPoint(), /*Unreachable=*/false, nullptr, &DTU, &A.LI);
    B.SetInsertPoint(Some);
    Value *Again = repeat(Update, Iteration, B, L, SE);
    PHINode *Either = PHINode::Create(Again->getType(), 2, "",
                                      Some->getSuccessor(0)->begin());
    Either->addIncoming(Start, Exit);
    Either->addIncoming(Again, Some->getParent());
    return Either;
  });
  G.Phi->setIncomingValueForBlock(Latch, Start);
  G.Tree.erase();
  ++NumLastIndices;
}

static SmallVector<GuardedUpdate, 1>
findLastIndices(Loop &L, const LoopRewriteAnalyses &A) {
  return findGuardedUpdates(L, [&](const GuardedUpdate &G) {
    return G.isOnlyReadBy({}, L) && hasRepeatableUpdate(G, L, A) &&
           getCounterType(L, A.SE);
  });
}

const LoopRewrite llvm::CountLastIndices = {
    "the last index that meets a condition became a maximum",
    [](Loop &L, const LoopRewriteAnalyses &A) {
      return !findLastIndices(L, A).empty();
    },
    [](Loop &L, const LoopRewriteAnalyses &A) {
      for (GuardedUpdate &G : findLastIndices(L, A))
        countLastIndex(G, L, A);
    }};
