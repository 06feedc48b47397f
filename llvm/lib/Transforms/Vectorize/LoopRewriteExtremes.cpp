//===- LoopRewriteExtremes.cpp - Reduce a greatest value ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A search for the greatest or least floating-point value is a reduction only
// without NaNs and signed zeros. Both can be dealt with beside the reduction:
//
//   if (x > m) m = x;   =>   best = fmax(best, isnan(x) ? -inf : x);
//                            zero = umin(zero, x == 0 ? 2 * i + sign(x) : ~0);
//
// After the loop, a "best" of zero gets the sign of the first zero, and is
// compared with the start value of "m".
//
//===----------------------------------------------------------------------===//

#include "ChoiceTree.h"
#include "LoopRewrites.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/IVDescriptors.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "loop-vectorize"

STATISTIC(NumExtremes, "Number of extreme values made reductions for a trial");

/// So many scalar comparisons take as long as to reduce one vector of floats.
static constexpr unsigned MinLanesToReduce = 16;

namespace {
/// "if (Candidate > Phi) Phi = Candidate", perhaps under other conditions.
struct Extreme {
  PHINode *Phi;
  Value *Candidate;
  FCmpInst *Cmp;
  /// Holds of a candidate that wins, and the value that it replaces.
  FCmpInst::Predicate Wins;
  /// The value of Cmp in that case.
  bool CmpIfWins;
  /// The result may be 0.0 or -0.0, depending on the order of the candidates.
  bool ZerosTie;
  /// In that case, the type that orders the zeros.
  IntegerType *RankTy;
  /// The choices that lead from the next value down to the candidate.
  SmallVector<Instruction *, 2> Path;

  bool isMax() const {
    return Wins == FCmpInst::FCMP_OGT || Wins == FCmpInst::FCMP_OGE;
  }
};
} // namespace

/// The one condition that decides whether \p Choice takes \p Arm, or null. It
/// decides nothing else, and takes the arm if it equals \p IfTaken.
static Value *getCondition(Instruction &Choice, Value *Arm, bool &IfTaken) {
  if (auto *Select = dyn_cast<SelectInst>(&Choice)) {
    IfTaken = Select->getTrueValue() == Arm;
    return Select->getCondition();
  }
  // A branch around an empty block.
  auto &Phi = cast<PHINode>(Choice);
  BasicBlock *Join = Phi.getParent();
  BasicBlock *Then = Phi.getIncomingBlock(*find(Phi.incoming_values(), Arm));
  BasicBlock *If = Then->getSinglePredecessor();
  auto *Branch = If ? dyn_cast<BranchInst>(If->getTerminator()) : nullptr;
  if (!Branch || !is_contained(successors(If), Join) ||
      !Then->getSingleSuccessor() || Then->sizeWithoutDebug() != 1 ||
      any_of(Join->phis(), [&](PHINode &Other) {
        return &Other != &Phi && Other.getIncomingValueForBlock(Then) !=
                                     Other.getIncomingValueForBlock(If);
      }))
    return nullptr;
  IfTaken = Branch->getSuccessor(0) == Then;
  return Branch->getCondition();
}

/// Return true if \p Choice takes E.Candidate only by comparing it with E.Phi,
/// and describe that comparison in \p E.
static bool matchComparison(Instruction &Choice, Extreme &E) {
  Value *Cond = getCondition(Choice, E.Candidate, E.CmpIfWins);
  if (!Cond || !Cond->hasOneUse())
    return false;
  Instruction *Cmp;
  auto IsCmp = m_OneUse(m_CombineAnd(
      m_Instruction(Cmp),
      m_CombineOr(m_FCmp(E.Wins, m_Specific(E.Candidate), m_Specific(E.Phi)),
                  m_FCmp(E.Wins, m_Specific(E.Phi), m_Specific(E.Candidate)))));
  // As the first operand of a select, it might hide poison in the second.
  auto And = m_CombineOr(m_c_And(IsCmp, m_Value()),
                         m_Select(m_Value(), IsCmp, m_Zero()));
  auto Or = m_CombineOr(m_c_Or(IsCmp, m_Value()),
                        m_Select(m_Value(), m_One(), IsCmp));
  if (!match(Cond, IsCmp) &&
      !(E.CmpIfWins ? match(Cond, And) : match(Cond, Or)))
    return false;
  E.Cmp = cast<FCmpInst>(Cmp);
  if (Cmp->getOperand(0) == E.Phi)
    E.Wins = FCmpInst::getSwappedPredicate(E.Wins);
  if (!E.CmpIfWins)
    E.Wins = FCmpInst::getInversePredicate(E.Wins);
  // A NaN that wins would discard all the values before it.
  return E.isMax() || E.Wins == FCmpInst::FCMP_OLT ||
         E.Wins == FCmpInst::FCMP_OLE;
}

static std::optional<Extreme> matchExtreme(PHINode &Phi, const Loop &L) {
  Value *Next = Phi.getIncomingValueForBlock(L.getLoopLatch());
  if (!ChoiceTree::isChoice(Next, L) || any_of(Next->users(), [&](User *U) {
        return U != &Phi && L.contains(cast<Instruction>(U));
      }))
    return std::nullopt;

  Extreme E = {};
  E.Phi = &Phi;
  unsigned NumKeeping = 0;
  for (auto *Choice = cast<Instruction>(Next);;) {
    E.Path.push_back(Choice);
    E.Candidate = nullptr;
    for (Value *Arm : ChoiceTree::arms(*Choice)) {
      if (Arm == &Phi)
        ++NumKeeping;
      else if (std::exchange(E.Candidate, Arm))
        return std::nullopt;
    }
    if (!E.Candidate)
      return std::nullopt;
    if (matchComparison(*Choice, E))
      break;
    if (!ChoiceTree::isChoice(E.Candidate, L) || !E.Candidate->hasOneUse())
      return std::nullopt;
    Choice = cast<Instruction>(E.Candidate);
  }
  if (!Phi.hasNUses(NumKeeping + 1))
    return std::nullopt;

  const DataLayout &DL = Phi.getDataLayout();
  Value *Start = Phi.getIncomingValueForBlock(L.getLoopPreheader());
  Value *ZeroWins = simplifyFCmpInst(
      E.Wins, ConstantFP::getZero(Start->getType()), Start, {}, DL);
  E.ZerosTie =
      !(ZeroWins && match(ZeroWins, m_Zero())) &&
      !computeKnownFPClass(E.Candidate, DL, fcNegZero).isKnownNeverNegZero();
  return E;
}

/// The type that holds the number of each iteration and one more bit, and is no
/// narrower than the candidates of \p E, or null.
static IntegerType *getRankType(const Extreme &E, Loop &L,
                                ScalarEvolution &SE) {
  const auto *Max =
      dyn_cast<SCEVConstant>(SE.getConstantMaxBackedgeTakenCount(&L));
  unsigned Bits = Max ? Max->getAPInt().getActiveBits() + 1 : ~0U;
  // An address that moves by two bytes or more, and does not wrap, bounds it.
  PredicatedScalarEvolution PSE(SE, L);
  const DataLayout &DL = SE.getDataLayout();
  for (Instruction &I : *L.getHeader())
    if (auto *Load = dyn_cast<LoadInst>(&I))
      if (Value *Ptr = Load->getPointerOperand();
          Load->getType()->getScalarSizeInBits() >= 16 &&
          getPtrStride(PSE, Load->getType(), Ptr, &L).value_or(0))
        Bits = std::min(Bits, DL.getIndexTypeSizeInBits(Ptr->getType()));
  Bits = std::max(Bits, E.Candidate->getType()->getScalarSizeInBits());
  return Bits <= 64 ? IntegerType::get(SE.getContext(), Bits <= 32 ? 32 : 64)
                    : nullptr;
}

/// Return true if a vector loop that orders its zeros by \p RankTy still beats
/// \p L. Unless that has branches, a minimum of ranks must be one instruction.
static bool canAffordRanks(IntegerType *RankTy, const Loop &L,
                           const TargetTransformInfo &TTI) {
  Type *Ty = VectorType::get(RankTy, 128 / RankTy->getBitWidth(),
                             TTI.supportsScalableVectors());
  return L.getNumBlocks() > 1 ||
         TTI.getIntrinsicInstrCost({Intrinsic::umin, Ty, {Ty, Ty}},
                                   TTI::TCK_RecipThroughput) <=
             TTI.getArithmeticInstrCost(Instruction::Add, Ty);
}

/// The trip count from which vectors make up for their reductions after \p L.
/// The scalar loop is a single short chain, unless it has branches.
static unsigned getMinTripCount(const Extreme &E, const Loop &L) {
  if (L.getNumBlocks() > 1)
    return MinLanesToReduce;
  if (E.ZerosTie)
    return 4 * MinLanesToReduce;
  return MinLanesToReduce << E.Candidate->getType()->isDoubleTy();
}

static SmallVector<Extreme, 1> findExtremes(Loop &L,
                                            const LoopRewriteAnalyses &A) {
  SmallVector<Extreme, 1> Found;
  const Function &F = *L.getHeader()->getParent();
  for (PHINode &Phi : L.getHeader()->phis()) {
    // Vectors must compare as scalars do. Arm's MVE, which has no lanes of
    // double, flushes denormals. Masks keep the remainder out of scalar code,
    // which the rewrite lengthens.
    Type *Ty = Phi.getType();
    if (!(Ty->isFloatTy() || Ty->isDoubleTy()) ||
        F.getDenormalMode(Ty->getFltSemantics()) != DenormalMode::getIEEE() ||
        F.getFnAttribute("no-infs-fp-math").getValueAsBool() ||
        !A.TTI.isLegalMaskedLoad(Type::getDoubleTy(F.getContext()), Align(8)))
      continue;
    std::optional<Extreme> E = matchExtreme(Phi, L);
    RecurrenceDescriptor Known;
    if (!E || RecurrenceDescriptor::isReductionPHI(&Phi, &L, Known))
      continue;
    if (E->ZerosTie) {
      E->RankTy = getRankType(*E, L, A.SE);
      if (!E->RankTy || !canAffordRanks(E->RankTy, L, A.TTI))
        continue;
    }
    unsigned MaxTripCount = A.SE.getSmallConstantMaxTripCount(&L);
    if (!MaxTripCount || MaxTripCount >= getMinTripCount(*E, L))
      Found.push_back(std::move(*E));
  }
  return Found;
}

/// The value that \p V has after \p L.
static PHINode *getLastValue(Value *V, const Loop &L) {
  PHINode *Last =
      PHINode::Create(V->getType(), 1, "", L.getExitBlock()->begin());
  Last->addIncoming(V, L.getLoopLatch());
  return Last;
}

/// Add a reduction to \p L whose lowest bit is the sign of the \p First, or
/// else the last, \p V that is a zero. Return its value after the loop.
static Value *findSignOfZero(Value *V, bool First, IntegerType *Ty, Loop &L,
                             IRBuilder<> &B) {
  BasicBlock *Preheader = L.getLoopPreheader(), *Latch = L.getLoopLatch();
  PHINode *Rank = PHINode::Create(Ty, 2, "rank", L.getHeader()->begin());
  PHINode *Best = PHINode::Create(Ty, 2, "zero", L.getHeader()->begin());
  Constant *None = ConstantInt::getSigned(Ty, First ? -1 : 0);

  unsigned Bits = V->getType()->getScalarSizeInBits();
  Value *Sign = B.CreateLShr(B.CreateBitCast(V, B.getIntNTy(Bits)), Bits - 1);
  Value *Key = B.CreateOr(Rank, B.CreateZExtOrTrunc(Sign, Ty));
  Value *IsZero = B.CreateFCmpOEQ(V, ConstantFP::getZero(V->getType()));
  Value *Next =
      B.CreateBinaryIntrinsic(First ? Intrinsic::umin : Intrinsic::umax, Best,
                              B.CreateSelect(IsZero, Key, None));
  Rank->addIncoming(ConstantInt::get(Ty, 0), Preheader);
  Rank->addIncoming(B.CreateAdd(Rank, ConstantInt::get(Ty, 2)), Latch);
  Best->addIncoming(None, Preheader);
  Best->addIncoming(Next, Latch);
  return getLastValue(Next, L);
}

static void reduceExtreme(const Extreme &E, Loop &L, ScalarEvolution &SE) {
  PHINode *Phi = E.Phi;
  Instruction *OldNext = E.Path.front(), *Pick = E.Path.back();
  Type *Ty = Phi->getType();
  Value *Start = Phi->getIncomingValueForBlock(L.getLoopPreheader());
  SE.forgetValue(Phi);

  // Let each candidate win, against a value that changes no result. The old
  // choices then yield what the iteration has to offer.
  Constant *Loser = ConstantFP::getInfinity(Ty, /*Negative=*/E.isMax());
  replaceDbgUsesWithUndef(E.Cmp);
  replaceDbgUsesWithUndef(E.Cmp->user_back());
  E.Cmp->replaceAllUsesWith(
      ConstantInt::getBool(Ty->getContext(), E.CmpIfWins));
  E.Cmp->eraseFromParent();
  auto Repurpose = [](Instruction *I) {
    I->copyFastMathFlags(FastMathFlags());
    replaceDbgUsesWithUndef(I);
  };
  Repurpose(Phi);
  for_each(E.Path, Repurpose);
  Phi->replaceAllUsesWith(Loser);

  IRBuilder<> B(L.getLoopLatch()->getTerminator());
  B.SetCurrentDebugLocation(Pick->getDebugLoc());
  Constant *Zero = ConstantFP::getZero(Ty);
  Value *Offer = B.CreateFreeze(OldNext);
  CallInst *Next = B.CreateIntrinsic(
      Ty, E.isMax() ? Intrinsic::maxnum : Intrinsic::minnum,
      {Phi, B.CreateSelect(B.CreateFCmpORD(Offer, Zero), Offer, Loser)});
  Next->setHasNoNaNs(true);
  Next->setHasNoSignedZeros(true);
  Phi->setIncomingValueForBlock(L.getLoopPreheader(), Loser);
  Phi->setIncomingValueForBlock(L.getLoopLatch(), Next);
  bool FirstWins = FCmpInst::isStrictPredicate(E.Wins);
  Value *Sign = E.RankTy ? findSignOfZero(Offer, FirstWins, E.RankTy, L, B)
                         : B.getFalse();

  Value *Best = getLastValue(Next, L);
  B.SetInsertPoint(L.getExitBlock(), L.getExitBlock()->getFirstInsertionPt());
  Value *Signed = B.CreateSelect(B.CreateTrunc(Sign, B.getInt1Ty()),
                                 ConstantFP::getNegativeZero(Ty), Zero);
  Best = B.CreateSelect(B.CreateFCmpOEQ(Best, Zero), Signed, Best);
  Best = B.CreateSelect(B.CreateFCmp(E.Wins, Best, Start), Best, Start);
  for (User *U : make_early_inc_range(OldNext->users())) {
    if (auto *Result = dyn_cast<PHINode>(U)) {
      SE.forgetValue(Result);
      Result->replaceAllUsesWith(Best);
      Result->eraseFromParent();
    }
  }

  if (auto *Select = dyn_cast<SelectInst>(Pick);
      Select && isa<Constant>(Select->getCondition())) {
    Select->replaceAllUsesWith(E.Candidate);
    Select->eraseFromParent();
  }
  ++NumExtremes;
}

const LoopRewrite llvm::ReduceExtremes = {
    "a greatest or least value is found in any order",
    [](Loop &L, const LoopRewriteAnalyses &A) {
      return !findExtremes(L, A).empty();
    },
    [](Loop &L, const LoopRewriteAnalyses &A) {
      for (const Extreme &E : findExtremes(L, A))
        reduceExtreme(E, L, A.SE);
    },
    [](Loop &L, const LoopRewriteAnalyses &A) {
      unsigned Min = 0;
      for (const Extreme &E : findExtremes(L, A))
        Min = std::max(Min, getMinTripCount(E, L));
      return Min;
    }};
