//===- LaneBounds.cpp - Bounds on the integers behind a mask --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/LaneBounds.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

/// How many dominating blocks are searched for a branch.
static constexpr unsigned MaxDominators = 16;
/// How many facts are used for one value.
static constexpr unsigned MaxFactsPerValue = 4;
/// Following a fact counts as this many levels of recursion.
static constexpr unsigned FactDepth = 2;
/// How many values computeLaneRange() may look at.
static constexpr unsigned MaxRangeSteps = 16;

LaneBounds::LaneBounds(const Value *Mask, const SimplifyQuery &Q,
                       unsigned &Budget)
    : Q(Q), Budget(Budget), NumLanes(ElementCount::getFixed(1)) {
  if (auto *Ty = dyn_cast<VectorType>(Mask->getType()))
    NumLanes = Ty->getElementCount();
  if (!NumLanes.isScalable()) {
    MaxLanes = NumLanes.getFixedValue();
    return;
  }
  const Instruction *I = Q.CxtI ? Q.CxtI : dyn_cast<Instruction>(Mask);
  if (!I || !I->getParent())
    return;
  APInt MaxVScale = getVScaleRange(I->getFunction(), 64).getUnsignedMax();
  if (MaxVScale.isIntN(32))
    MaxLanes = MaxVScale.getZExtValue() * NumLanes.getKnownMinValue();
}

bool LaneBounds::mayVisit(unsigned Depth) {
  if (Depth >= MaxAnalysisRecursionDepth || !Budget)
    return false;
  --Budget;
  return true;
}

void LaneBounds::addFacts(const Value *Cond, bool IsTrue, unsigned Depth) {
  if (Depth >= MaxAnalysisRecursionDepth)
    return;
  const Value *A, *B;
  if (match(Cond, m_Not(m_Value(A))))
    return addFacts(A, !IsTrue, Depth + 1);
  if (IsTrue ? match(Cond, m_LogicalAnd(m_Value(A), m_Value(B)))
             : match(Cond, m_LogicalOr(m_Value(A), m_Value(B)))) {
    addFacts(A, IsTrue, Depth + 1);
    addFacts(B, IsTrue, Depth + 1);
    return;
  }
  ICmpInst::Predicate Pred;
  if (!match(Cond, m_ICmp(Pred, m_Value(A), m_Value(B))) ||
      !A->getType()->isIntegerTy())
    return;
  if (!IsTrue)
    Pred = ICmpInst::getInversePredicate(Pred);
  Facts.push_back({Pred, A, B});
  Facts.push_back({ICmpInst::getSwappedPredicate(Pred), B, A});
}

void LaneBounds::collectDominatingFacts() {
  if (std::exchange(HasCollectedFacts, true) || !Q.CxtI || !Q.CxtI->getParent())
    return;
  // DomConditionCache would be cheaper, but only InstCombine fills one, and
  // DSE, GVN, EarlyCSE and VectorCombine must get the same answers.
  //
  // A condition is known in a block that has the branch as its only way in,
  // and in all that this block dominates.
  const BasicBlock *BB = Q.CxtI->getParent();
  for (unsigned I = 0; BB && I != MaxDominators; ++I) {
    const BasicBlock *Pred = BB->getSinglePredecessor();
    if (!Pred) {
      const DomTreeNode *Node = Q.DT ? Q.DT->getNode(BB) : nullptr;
      BB = Node && Node->getIDom() ? Node->getIDom()->getBlock() : nullptr;
      continue;
    }
    auto *Br = dyn_cast_or_null<BranchInst>(Pred->getTerminator());
    if (Br && Br->isConditional())
      addFacts(Br->getCondition(), Br->getSuccessor(0) == BB);
    BB = Pred;
  }
}

SmallVector<LaneBounds::Fact, 4> LaneBounds::getFactsAbout(const Value *V) {
  SmallVector<Fact, 4> Found;
  if (!V->getType()->isIntegerTy())
    return Found;
  collectDominatingFacts();

  // Assumptions are indexed by value, so they join the list only for now.
  size_t NumDominating = Facts.size();
  if (Q.AC && Q.CxtI && !isa<Constant>(V))
    for (const AssumptionCache::ResultElem &Elem :
         Q.AC->assumptionsFor(V).take_front(MaxFactsPerValue)) {
      auto *Assume = cast_or_null<AssumeInst>(Elem.Assume);
      if (Assume && isValidAssumeForContext(Assume, Q.CxtI, Q.DT))
        addFacts(Assume->getArgOperand(0), /*IsTrue=*/true);
    }
  for (const Fact &F : Facts)
    if (F.LHS == V && Found.size() < MaxFactsPerValue)
      Found.push_back(F);
  Facts.truncate(NumDominating);
  return Found;
}

LaneBounds::Ranges LaneBounds::getLaneIndices(unsigned BitWidth) const {
  auto GetIndices = [&](uint64_t First, std::optional<uint64_t> End) {
    if (!End || !isUIntN(BitWidth, *End - 1))
      return ConstantRange::getFull(BitWidth);
    return ConstantRange::getNonEmpty(APInt(BitWidth, First),
                                      APInt(BitWidth, *End - 1) + 1);
  };
  Ranges Result;
  unsigned Last = NumLanes.getKnownMinValue() - 1;
  for (unsigned I = 0; I != Last; ++I)
    Result.push_back(GetIndices(I, I + 1));
  Result.push_back(GetIndices(Last, MaxLanes));
  return Result;
}

std::optional<LaneBounds::Ranges>
LaneBounds::getRangesFromOperands(const Instruction *I, bool Signed,
                                  unsigned Depth) {
  unsigned BitWidth = I->getType()->getScalarSizeInBits();
  if (match(I, m_Intrinsic<Intrinsic::experimental_stepvector>()))
    return getLaneIndices(BitWidth);
  if (match(I, m_VScale()) && I->getParent())
    return Ranges(1, getVScaleRange(I->getFunction(), BitWidth));

  if (isa<TruncInst, ZExtInst, SExtInst>(I)) {
    Ranges Result = getRanges(I->getOperand(0), Signed, Depth);
    for (ConstantRange &R : Result)
      R = R.castOp(cast<CastInst>(I)->getOpcode(), BitWidth);
    return Result;
  }

  if (!isa<BinaryOperator, MinMaxIntrinsic, SelectInst>(I))
    return std::nullopt;
  unsigned FirstOp = isa<SelectInst>(I) ? 1 : 0;
  Ranges Result = getRanges(I->getOperand(FirstOp), Signed, Depth);
  Ranges Other = getRanges(I->getOperand(FirstOp + 1), Signed, Depth);
  auto *OBO = dyn_cast<OverflowingBinaryOperator>(I);
  if (Result.size() < Other.size())
    Result.assign(Other.size(), ConstantRange(Result.front()));
  for (auto [Lane, L] : enumerate(Result)) {
    const ConstantRange &R = getLane(Other, Lane);
    if (auto *MinMax = dyn_cast<MinMaxIntrinsic>(I))
      L = ConstantRange::intrinsic(MinMax->getIntrinsicID(), {L, R});
    else if (auto *BO = dyn_cast<BinaryOperator>(I))
      L = OBO && Q.IIQ.UseInstrInfo
              ? L.overflowingBinaryOp(BO->getOpcode(), R, OBO->getNoWrapKind())
              : L.binaryOp(BO->getOpcode(), R);
    else
      L = L.unionWith(R);
  }
  return Result;
}

LaneBounds::Ranges LaneBounds::getRanges(const Value *V, bool Signed,
                                         unsigned Depth) {
  bool IsVector = V->getType()->isVectorTy();
  if (auto *CI = dyn_cast<ConstantInt>(V))
    return {CI->getValue()};
  if (const Value *Splat = IsVector ? getSplatValue(V) : nullptr)
    return getRanges(Splat, Signed, Depth);

  auto Full = ConstantRange::getFull(V->getType()->getScalarSizeInBits());
  auto *C = dyn_cast<Constant>(V);
  if (C && TracksVectors)
    return {computeConstantRangeIncludingKnownBits(V, Signed, Q)};
  if (C && isa<FixedVectorType>(C->getType())) {
    Ranges Result(NumLanes.getFixedValue(), Full);
    for (auto [Lane, R] : enumerate(Result))
      if (auto *CI =
              dyn_cast_or_null<ConstantInt>(C->getAggregateElement(Lane)))
        R = CI->getValue();
    return Result;
  }
  if (C || !mayVisit(Depth))
    return {Full};

  auto *I = dyn_cast<Instruction>(V);
  std::optional<Ranges> FromOperands =
      I ? getRangesFromOperands(I, Signed, Depth + 1) : std::nullopt;
  if (IsVector && !FromOperands && TracksVectors)
    return {computeConstantRangeIncludingKnownBits(V, Signed, Q)};
  // What ValueTracking knows of all lanes alike, InstCombine has already used
  // on a comparison.
  if (IsVector)
    return FromOperands.value_or(Ranges{Full});

  auto Preferred = Signed ? ConstantRange::Signed : ConstantRange::Unsigned;
  ConstantRange Common = computeConstantRange(V, Signed, Q.IIQ.UseInstrInfo,
                                              Q.AC, Q.CxtI, Q.DT, Depth);
  Common = Common.intersectWith(
      ConstantRange::fromKnownBits(computeKnownBits(V, Depth, Q), Signed),
      Preferred);
  for (const Fact &F : getFactsAbout(V))
    Common = Common.intersectWith(
        ConstantRange::makeAllowedICmpRegion(
            F.Pred, getRange(F.RHS, Signed, Depth + FactDepth)),
        Preferred);
  return {FromOperands ? FromOperands->front().intersectWith(Common, Preferred)
                       : Common};
}

ConstantRange llvm::computeLaneRange(const Value *V, bool Signed,
                                     const SimplifyQuery &Q) {
  unsigned Budget = MaxRangeSteps;
  LaneBounds Bounds(V, Q, Budget);
  Bounds.TracksVectors = true;
  auto All = ConstantRange::getEmpty(V->getType()->getScalarSizeInBits());
  for (const ConstantRange &Lane : Bounds.getRanges(V, Signed))
    All = All.unionWith(Lane, Signed ? ConstantRange::Signed
                                     : ConstantRange::Unsigned);
  return All;
}

/// If "A Pred B" shows that A >= B, return the least value of A - B.
static std::optional<unsigned> getLeastExcess(CmpInst::Predicate Pred,
                                              bool Signed) {
  if (Pred == (Signed ? ICmpInst::ICMP_SGT : ICmpInst::ICMP_UGT))
    return 1;
  if (Pred == (Signed ? ICmpInst::ICMP_SGE : ICmpInst::ICMP_UGE) ||
      Pred == ICmpInst::ICMP_EQ)
    return 0;
  return std::nullopt;
}

bool LaneBounds::hasNoWrap(const Value *V, bool Signed) const {
  if (auto *Or = dyn_cast<PossiblyDisjointInst>(V))
    return Q.IIQ.UseInstrInfo && Or->isDisjoint();
  auto *OBO = dyn_cast<OverflowingBinaryOperator>(V);
  return OBO &&
         (Signed ? Q.IIQ.hasNoSignedWrap(OBO) : Q.IIQ.hasNoUnsignedWrap(OBO));
}

bool LaneBounds::isKnownLE(const Value *A, const Value *B, bool Signed,
                           unsigned Depth) {
  if (auto *C = dyn_cast<Constant>(A); A == B)
    return !C || (!isa<UndefValue>(C) && !C->containsUndefElement());
  if (A->getType() != B->getType() || !mayVisit(Depth))
    return false;
  if (A->getType()->isVectorTy()) {
    const Value *SplatA = getSplatValue(A), *SplatB = getSplatValue(B);
    if (SplatA && SplatB)
      return isKnownLE(SplatA, SplatB, Signed, Depth);
  }

  auto IsLE = [&](const Value *X, const Value *Y) {
    return isKnownLE(X, Y, Signed, Depth + FactDepth);
  };
  if (auto *Min = dyn_cast<MinMaxIntrinsic>(A))
    if (Min->getIntrinsicID() == (Signed ? Intrinsic::smin : Intrinsic::umin) &&
        (IsLE(Min->getLHS(), B) || IsLE(Min->getRHS(), B)))
      return true;
  if (auto *Max = dyn_cast<MinMaxIntrinsic>(B))
    if (Max->getIntrinsicID() == (Signed ? Intrinsic::smax : Intrinsic::umax) &&
        (IsLE(A, Max->getLHS()) || IsLE(A, Max->getRHS())))
      return true;

  const APInt *C;
  if (match(B, m_AddLike(m_Specific(A), m_APInt(C))) && C->isNonNegative() &&
      hasNoWrap(B, Signed))
    return true;
  if (Signed && match(A, m_AddLike(m_Specific(B), m_APInt(C))) &&
      C->isNegative() && hasNoWrap(A, Signed))
    return true;

  if (any_of(getFactsAbout(B), [&](const Fact &F) {
        return F.RHS == A && getLeastExcess(F.Pred, Signed);
      }))
    return true;

  auto Pred = Signed ? ICmpInst::ICMP_SLE : ICmpInst::ICMP_ULE;
  Ranges L = getRanges(A, Signed, Depth), R = getRanges(B, Signed, Depth);
  return all_of(seq(std::max(L.size(), R.size())), [&](unsigned Lane) {
    return getLane(L, Lane).icmp(Pred, getLane(R, Lane));
  });
}

bool LaneBounds::isKnownLT(const Value *A, const Value *B, bool Signed) {
  return any_of(getFactsAbout(B), [&](const Fact &F) {
    return F.RHS == A && getLeastExcess(F.Pred, Signed).value_or(0) > 0;
  });
}

bool LaneBounds::isAtLeastNumLanes(const Value *V, bool Signed, unsigned Slack,
                                   unsigned Depth) {
  if (!mayVisit(Depth))
    return false;
  ConstantRange Range = getRange(V, Signed, Depth);
  if (MaxLanes && (!Signed || Range.isAllNonNegative()) &&
      Range.getUnsignedMin().uge(*MaxLanes -
                                 std::min<uint64_t>(*MaxLanes, Slack)))
    return true;
  // The rest compares multiples of vscale, for which ranges are too coarse.
  if (!NumLanes.isScalable())
    return false;

  unsigned BitWidth = V->getType()->getIntegerBitWidth();
  unsigned ValueBits = BitWidth - Signed;
  const Value *X;
  const APInt *C;
  std::optional<APInt> Factor;
  if (match(V, m_VScale()))
    Factor = APInt(BitWidth, 1);
  else if (match(V, m_Mul(m_VScale(), m_APInt(C))))
    Factor = *C;
  else if (match(V, m_Shl(m_VScale(), m_APInt(C))))
    Factor = APInt(BitWidth, 1).shl(*C);
  if (Factor && Factor->isNonNegative() &&
      Factor->uge(NumLanes.getKnownMinValue())) {
    if (!Signed && hasNoWrap(V, Signed))
      return true;
    if (MaxLanes && Factor->isIntN(32) &&
        isUIntN(ValueBits, *MaxLanes / NumLanes.getKnownMinValue() *
                               Factor->getZExtValue()))
      return true;
  }

  auto Recurse = [&](const Value *Op) {
    return isAtLeastNumLanes(Op, Signed, Slack, Depth + 1);
  };
  if (match(V, m_ZExt(m_Value(X))))
    return isAtLeastNumLanes(X, /*Signed=*/false, Slack, Depth + 1);
  if (match(V, m_Trunc(m_Value(X))) &&
      getRange(X, Signed, Depth + 1).getActiveBits() <= ValueBits && Recurse(X))
    return true;
  if (auto *MinMax = dyn_cast<MinMaxIntrinsic>(V);
      MinMax && (MinMax->isSigned() == Signed)) {
    bool IsMax = ICmpInst::isGT(MinMax->getPredicate());
    if (IsMax ? any_of(MinMax->args(), Recurse)
              : all_of(MinMax->args(), Recurse))
      return true;
  }

  return any_of(getFactsAbout(V), [&](const Fact &F) {
    // What is at least the number of lanes as a signed value is so unsigned.
    bool FactSigned = Signed || ICmpInst::isSigned(F.Pred);
    std::optional<unsigned> Excess = getLeastExcess(F.Pred, FactSigned);
    return Excess && isAtLeastNumLanes(F.RHS, FactSigned, Slack + *Excess,
                                       Depth + FactDepth);
  });
}

bool LaneBounds::addsAtLeastNumLanes(const Value *Sum, const Value *Base,
                                     bool Signed, unsigned Slack) {
  const Value *X;
  return (match(Sum, m_AddLike(m_Specific(Base), m_Value(X))) ||
          match(Sum, m_AddLike(m_Value(X), m_Specific(Base)))) &&
         hasNoWrap(Sum, Signed) && isAtLeastNumLanes(X, Signed, Slack);
}

bool LaneBounds::hasRoomForAllLanes(const Value *Base, const Value *Bound,
                                    bool Signed, unsigned Slack) {
  if (!Base || match(Base, m_Zero())) {
    if (isAtLeastNumLanes(Bound, Signed, Slack))
      return true;
    // There is room below N - I if there is room between I and N. Only a
    // signed difference can then overflow.
    const Value *Difference = Bound;
    if (!match(Difference, m_Sub(m_Value(Bound), m_Value(Base))) ||
        (Signed && !hasNoWrap(Difference, Signed)))
      return false;
  }

  // Base + X == Bound
  if (addsAtLeastNumLanes(Bound, Base, Signed, Slack))
    return true;

  // Base + X <= Bound
  for (const Fact &F : getFactsAbout(Bound))
    if (std::optional<unsigned> Excess = getLeastExcess(F.Pred, Signed))
      if (addsAtLeastNumLanes(F.RHS, Base, Signed, Slack + *Excess))
        return true;

  // X <= Bound - Base
  auto *Difference = find_if(Facts, [&](const Fact &F) {
    return match(F.LHS, m_Sub(m_Specific(Bound), m_Specific(Base)));
  });
  if (Difference == Facts.end())
    return false;
  const Value *Sub = Difference->LHS;
  if (hasNoWrap(Sub, Signed))
    return isAtLeastNumLanes(Sub, Signed, Slack);
  return isKnownLE(Base, Bound, Signed) &&
         isAtLeastNumLanes(Sub, /*Signed=*/false, Slack);
}
