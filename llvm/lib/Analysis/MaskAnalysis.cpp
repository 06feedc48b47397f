//===- MaskAnalysis.cpp - What is known of a mask's lanes -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/MaskAnalysis.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/LaneBounds.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/IntrinsicsX86.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "mask-analysis"

STATISTIC(NumExhaustedQueries, "Number of queries that ran out of steps");

/// Comparisons are evaluated lane by lane for masks up to this size.
static constexpr unsigned MaxComparedLanes = 256;
/// How many values, or pairs of masks, one query may look at.
static constexpr unsigned MaxSteps = 48;
/// The operand of llvm.aarch64.sve.ptrue that selects all lanes.
static constexpr unsigned SVEPatternAll = 31;
/// The one that selects 16 lanes. Those from 1 to 8 select as many.
static constexpr unsigned SVEPatternVL16 = 9;

namespace {

/// The context of a query, and the budget that all of its parts share.
struct MaskQuery : SimplifyQuery {
  unsigned Budget = MaxSteps;

  explicit MaskQuery(const SimplifyQuery &Q) : SimplifyQuery(Q) {}
  ~MaskQuery() { NumExhaustedQueries += Budget == 0; }

  bool takeStep() { return Budget && Budget--; }
  LaneBounds getBounds(const Value *Mask) { return {Mask, *this, Budget}; }
};

/// A mask or its inverse.
struct Literal {
  const Value *Mask;
  bool Inverted = false;

  Literal operator~() const { return {Mask, !Inverted}; }
};

/// A mask that is the lane-wise "and" of its terms, or the inverse of that.
struct Conjunction {
  SmallVector<Literal, 3> Terms;
  bool Inverted = false;
  /// There is one more term, of which nothing is known.
  bool HasUnknownTerm = false;
};

/// A mask whose lane I is "Base + I < Bound", in unbounded arithmetic.
struct LaneMask {
  const Value *Base;
  const Value *Bound;
  bool Signed;
};

/// A mask whose lanes are "LHS Pred RHS". Pred is never a greater-than.
struct Comparison {
  CmpInst::Predicate Pred;
  const Value *LHS;
  const Value *RHS;
};

} // namespace

static Intrinsic::ID getIntrinsicID(const Value *V) {
  auto *II = dyn_cast<IntrinsicInst>(V);
  return II ? II->getIntrinsicID() : Intrinsic::not_intrinsic;
}

static const Value *getOperand(const Value *V, unsigned I) {
  return cast<User>(V)->getOperand(I);
}

static unsigned getMinLanes(const Value *V) {
  return cast<VectorType>(V->getType())->getElementCount().getKnownMinValue();
}

// SVE's predicate intrinsics are interpreted here, as ConstantFolding and
// ValueTracking interpret those of other targets: a SimplifyQuery has no
// TargetTransformInfo through which a target could be asked.
static bool isSVEAllTrue(const Value *V) {
  return match(V, m_Intrinsic<Intrinsic::aarch64_sve_ptrue>(
                      m_SpecificInt(SVEPatternAll)));
}

/// If \p V takes evenly spaced lanes of an svbool_t, return the svbool_t.
static const Value *getSVBoolSource(const Value *V) {
  if (getIntrinsicID(V) != Intrinsic::aarch64_sve_convert_from_svbool)
    return nullptr;
  return getOperand(V, 0);
}

static std::optional<Conjunction> matchConjunction(const Value *V) {
  const Value *A, *B;
  if (match(V, m_Not(m_Value(A))))
    return Conjunction{{{A, true}}};
  if (match(V, m_LogicalAnd(m_Value(A), m_Value(B))) ||
      match(V, m_And(m_Value(A), m_Value(B))))
    return Conjunction{{{A}, {B}}};
  if (match(V, m_LogicalOr(m_Value(A), m_Value(B))) ||
      match(V, m_Or(m_Value(A), m_Value(B))))
    return Conjunction{{{A, true}, {B, true}}, /*Inverted=*/true};

  // SVE's operations are off wherever their first operand is.
  auto Op = [&](unsigned I) { return Literal{getOperand(V, I)}; };
  switch (getIntrinsicID(V)) {
  case Intrinsic::aarch64_sve_and_z:
    return Conjunction{{Op(0), Op(1), Op(2)}};
  case Intrinsic::aarch64_sve_bic_z:
    return Conjunction{{Op(0), Op(1), ~Op(2)}};
  case Intrinsic::aarch64_sve_nor_z:
    return Conjunction{{Op(0), ~Op(1), ~Op(2)}};
  case Intrinsic::aarch64_sve_orr_z:
    if (isSVEAllTrue(Op(0).Mask))
      return Conjunction{{~Op(1), ~Op(2)}, /*Inverted=*/true};
    break;
  case Intrinsic::aarch64_sve_eor_z:
    // This is how svnot_z is spelled.
    if (Op(2).Mask == Op(0).Mask)
      return Conjunction{{Op(0), ~Op(1)}};
    break;
  case Intrinsic::aarch64_sve_cmpeq:
  case Intrinsic::aarch64_sve_cmpne:
  case Intrinsic::aarch64_sve_cmpge:
  case Intrinsic::aarch64_sve_cmpgt:
  case Intrinsic::aarch64_sve_cmphi:
  case Intrinsic::aarch64_sve_cmphs:
  case Intrinsic::aarch64_sve_fcmpeq:
  case Intrinsic::aarch64_sve_fcmpne:
  case Intrinsic::aarch64_sve_fcmpge:
  case Intrinsic::aarch64_sve_fcmpgt:
    break;
  default:
    return std::nullopt;
  }
  return Conjunction{{Op(0)}, /*Inverted=*/false, /*HasUnknownTerm=*/true};
}

static std::optional<LaneMask> matchLaneMask(const Value *V) {
  Intrinsic::ID ID = getIntrinsicID(V);
  if (ID != Intrinsic::get_active_lane_mask &&
      ID != Intrinsic::aarch64_sve_whilelo &&
      ID != Intrinsic::aarch64_sve_whilelt)
    return std::nullopt;
  return LaneMask{getOperand(V, 0), getOperand(V, 1),
                  ID == Intrinsic::aarch64_sve_whilelt};
}

static std::optional<Comparison> matchComparison(Literal L) {
  auto *Cmp = dyn_cast<CmpInst>(L.Mask);
  if (!Cmp)
    return std::nullopt;
  Comparison C = {L.Inverted ? Cmp->getInversePredicate() : Cmp->getPredicate(),
                  Cmp->getOperand(0), Cmp->getOperand(1)};
  if (ICmpInst::isGT(C.Pred) || ICmpInst::isGE(C.Pred))
    return Comparison{CmpInst::getSwappedPredicate(C.Pred), C.RHS, C.LHS};
  return C;
}

/// If \p V is the integer "(1 << N) - 1", return N.
static const Value *getNumLowBits(const Value *V) {
  const Value *N;
  if (match(V, m_Not(m_TruncOrSelf(m_Shl(m_AllOnes(), m_Value(N))))) ||
      match(V, m_Add(m_TruncOrSelf(m_Shl(m_One(), m_Value(N))), m_AllOnes())))
    return N;
  return nullptr;
}

/// Return true if \p V is <0, 1, 2, ...>.
static bool isStepVector(const Value *V) {
  auto *C = dyn_cast<ConstantDataVector>(V);
  if (C && C->getElementType()->isIntegerTy())
    return all_of(seq(C->getNumElements()),
                  [&](unsigned I) { return C->getElementAsAPInt(I) == I; });
  return getIntrinsicID(V) == Intrinsic::experimental_stepvector;
}

/// Match "splat(Base) + <0, 1, 2, ...> < splat(Bound)", or the same with "<=".
/// Base is null if there is no addition. Unlike that of a true lane mask, the
/// sum may wrap.
static std::optional<LaneMask> matchStepComparison(const Comparison &C) {
  const Value *Bound = getSplatValue(C.RHS);
  if (!Bound || !CmpInst::isIntPredicate(C.Pred) ||
      ICmpInst::isEquality(C.Pred))
    return std::nullopt;
  bool Signed = ICmpInst::isSigned(C.Pred);
  if (isStepVector(C.LHS))
    return LaneMask{nullptr, Bound, Signed};
  const Value *A, *B;
  if (!match(C.LHS, m_AddLike(m_Value(A), m_Value(B))))
    return std::nullopt;
  if (isStepVector(A))
    std::swap(A, B);
  const Value *Base = getSplatValue(A);
  if (!Base || !isStepVector(B))
    return std::nullopt;
  return LaneMask{Base, Bound, Signed};
}

//===----------------------------------------------------------------------===//
// Known lanes
//===----------------------------------------------------------------------===//

static KnownLanes computeLanes(Literal L, MaskQuery &Q, unsigned Depth);

static KnownLanes getUniformLanes(unsigned NumLanes, bool On) {
  KnownLanes Known(NumLanes);
  (On ? Known.On : Known.Off).setAllBits();
  return Known;
}

static void copyLane(KnownLanes &To, unsigned ToLane, const KnownLanes &From,
                     unsigned FromLane) {
  To.On.setBitVal(ToLane, From.On[FromLane]);
  To.Off.setBitVal(ToLane, From.Off[FromLane]);
  To.Undef.setBitVal(ToLane, From.Undef[FromLane]);
}

/// What holds for all lanes alike, if \p V is a mask or the i1 in each lane.
static KnownLanes computeSplatLanes(const Value *V, unsigned NumLanes,
                                    const SimplifyQuery &Q, unsigned Depth) {
  KnownLanes Known(NumLanes);
  if (isa<UndefValue>(V)) {
    if (Q.CanUseUndef)
      Known.Undef.setAllBits();
    return Known;
  }
  KnownBits Bits = computeKnownBits(V, Depth, Q);
  if (!Bits.hasConflict() && Bits.isConstant())
    return getUniformLanes(NumLanes, Bits.isAllOnes());
  if (!isa<Constant>(V) && V->getType()->isIntegerTy())
    if (std::optional<bool> On = isImpliedByDomCondition(V, Q.CxtI, Q.DL))
      return getUniformLanes(NumLanes, *On);
  return Known;
}

static KnownLanes compareRanges(CmpInst::Predicate Pred,
                                ArrayRef<ConstantRange> LHS,
                                ArrayRef<ConstantRange> RHS,
                                unsigned NumLanes) {
  KnownLanes Known(NumLanes);
  // Single ranges stand for all lanes.
  unsigned NumRanges = std::max(LHS.size(), RHS.size());
  for (unsigned Lane : seq(NumRanges)) {
    const ConstantRange &L = LaneBounds::getLane(LHS, Lane);
    const ConstantRange &R = LaneBounds::getLane(RHS, Lane);
    unsigned End = NumRanges == 1 ? NumLanes : Lane + 1;
    if (L.icmp(Pred, R))
      Known.On.setBits(Lane, End);
    else if (L.icmp(CmpInst::getInversePredicate(Pred), R))
      Known.Off.setBits(Lane, End);
  }
  return Known;
}

static KnownLanes computeLaneMaskLanes(const Value *Mask, const LaneMask &LM,
                                       MaskQuery &Q) {
  LaneBounds Bounds = Q.getBounds(Mask);
  unsigned NumLanes = getMinLanes(Mask);
  if (Bounds.hasRoomForAllLanes(LM.Base, LM.Bound, LM.Signed, /*Slack=*/0))
    return getUniformLanes(NumLanes, true);
  if (Bounds.isKnownLE(LM.Bound, LM.Base, LM.Signed))
    return getUniformLanes(NumLanes, false);

  // Compare at a width at which the sum of the base and an index cannot wrap.
  constexpr unsigned IndexWidth = 64;
  unsigned Width =
      std::max(LM.Base->getType()->getIntegerBitWidth(), IndexWidth) + 2;
  auto GetWideRange = [&](const Value *V) {
    ConstantRange R = Bounds.getRanges(V, LM.Signed).front();
    return LM.Signed ? R.signExtend(Width) : R.zeroExtend(Width);
  };
  ConstantRange Base = GetWideRange(LM.Base);
  LaneBounds::Ranges Sums = Bounds.getLaneIndices(IndexWidth);
  for (ConstantRange &R : Sums)
    R = Base.add(R.zeroExtend(Width));
  KnownLanes Known =
      compareRanges(ICmpInst::ICMP_SLT, Sums, GetWideRange(LM.Bound), NumLanes);
  if (NumLanes > 1 && Bounds.isKnownLT(LM.Base, LM.Bound, LM.Signed))
    Known.On.setBit(0);
  // No lane is on after one that is off.
  Known.Off.setBitsFrom(Known.Off.countr_zero());
  Known.On &= ~Known.Off;
  return Known;
}

/// Return true if \p C compares lane indices with a bound, and holds even for
/// the last lane.
static bool isStepBelowBound(const Comparison &C, LaneBounds &Bounds) {
  std::optional<LaneMask> LM = matchStepComparison(C);
  return LM && Bounds.hasRoomForAllLanes(LM->Base, LM->Bound, LM->Signed,
                                         /*Slack=*/ICmpInst::isLE(C.Pred));
}

static KnownLanes computeICmpLanes(const ICmpInst *Cmp, MaskQuery &Q) {
  LaneBounds Bounds = Q.getBounds(Cmp);
  for (bool Inverted : {false, true})
    if (isStepBelowBound(*matchComparison({Cmp, Inverted}), Bounds))
      return getUniformLanes(getMinLanes(Cmp), !Inverted);
  LaneBounds::Ranges RHS =
      Bounds.getRanges(Cmp->getOperand(1), Cmp->isSigned());
  LaneBounds::Ranges LHS =
      Bounds.getRanges(Cmp->getOperand(0), Cmp->isSigned());
  return compareRanges(Cmp->getPredicate(), LHS, RHS, getMinLanes(Cmp));
}

static KnownLanes computeConjunctionLanes(const Conjunction &C, MaskQuery &Q,
                                          unsigned Depth) {
  KnownLanes Known = getUniformLanes(getMinLanes(C.Terms[0].Mask), true);
  for (Literal Term : C.Terms) {
    KnownLanes TermLanes = computeLanes(Term, Q, Depth);
    Known.On &= TermLanes.On;
    Known.Off |= TermLanes.Off;
  }
  if (C.HasUnknownTerm)
    Known.On.clearAllBits();
  if (C.Inverted)
    std::swap(Known.On, Known.Off);
  return Known;
}

/// The known bits of the integer \p V, from which a mask is cast. Unlike
/// ValueTracking, this bounds the number of low bits by dominating conditions.
static KnownBits computeMaskBits(const Value *V, LaneBounds &Bounds,
                                 const SimplifyQuery &Q, unsigned Depth) {
  KnownBits Known = computeKnownBits(V, Depth, Q);
  match(V, m_Trunc(m_Value(V)));
  auto GetRange = [&](const Value *N) {
    return Bounds.getRanges(N, /*Signed=*/false).front();
  };
  auto MatchBZHI = [](auto N) {
    return m_CombineOr(m_Intrinsic<Intrinsic::x86_bmi_bzhi_32>(m_AllOnes(), N),
                       m_Intrinsic<Intrinsic::x86_bmi_bzhi_64>(m_AllOnes(), N));
  };

  // BZHI reads only 8 bits of its count, so a larger one needs a select.
  const Value *N = getNumLowBits(V);
  std::optional<ConstantRange> Count;
  ICmpInst::Predicate Pred;
  if (N ||
      (match(V, m_Select(
                    m_ICmp(Pred, m_Value(N), m_SpecificInt(255)), m_AllOnes(),
                    m_TruncOrSelf(MatchBZHI(m_TruncOrSelf(m_Deferred(N)))))) &&
       Pred == ICmpInst::ICMP_UGT))
    Count = GetRange(N);
  else if (match(V, MatchBZHI(m_Value(N))))
    Count = GetRange(N).truncate(8);
  if (!Count || Count->isEmptySet())
    return Known;

  unsigned Width = Known.getBitWidth();
  Known.One.setLowBits(Count->getUnsignedMin().getLimitedValue(Width));
  Known.Zero.setBitsFrom(Count->getUnsignedMax().getLimitedValue(Width));
  return Known;
}

/// Handle the operations that put a fixed mask together lane by lane.
static std::optional<KnownLanes> computeFixedLanes(const Value *V, MaskQuery &Q,
                                                   unsigned Depth) {
  unsigned NumLanes = getMinLanes(V);
  KnownLanes Known(NumLanes);
  const Value *A, *B;
  uint64_t Index;
  if (match(V, m_InsertElt(m_Value(A), m_Value(B), m_ConstantInt(Index))) &&
      Index < NumLanes) {
    Known = computeLanes({A}, Q, Depth);
    copyLane(Known, Index, computeSplatLanes(B, 1, Q, Depth), 0);
    return Known;
  }

  ArrayRef<int> Indices;
  if (match(V, m_Shuffle(m_Value(A), m_Value(B), m_Mask(Indices)))) {
    KnownLanes Sources[] = {computeLanes({A}, Q, Depth),
                            computeLanes({B}, Q, Depth)};
    unsigned NumSourceLanes = getMinLanes(A);
    for (auto [Lane, From] : enumerate(Indices))
      if (From != PoisonMaskElem)
        copyLane(Known, Lane, Sources[From / NumSourceLanes],
                 From % NumSourceLanes);
    return Known;
  }

  if (match(V, m_BitCast(m_Value(A))) && A->getType()->isIntegerTy()) {
    LaneBounds Bounds = Q.getBounds(V);
    KnownBits Bits = computeMaskBits(A, Bounds, Q, Depth);
    if (Bits.hasConflict())
      return Known;
    Known.On = Q.DL.isBigEndian() ? Bits.One.reverseBits() : Bits.One;
    Known.Off = Q.DL.isBigEndian() ? Bits.Zero.reverseBits() : Bits.Zero;
    return Known;
  }
  return std::nullopt;
}

static KnownLanes computeMaskLanes(const Value *V, MaskQuery &Q,
                                   unsigned Depth) {
  unsigned NumLanes = getMinLanes(V);
  bool IsFixed = isa<FixedVectorType>(V->getType());
  KnownLanes Known(NumLanes);
  if (const Value *Splat = isa<UndefValue>(V) ? V : getSplatValue(V))
    return computeSplatLanes(Splat, NumLanes, Q, Depth);
  if (auto *C = dyn_cast<Constant>(V)) {
    for (unsigned Lane = 0; IsFixed && Lane != NumLanes; ++Lane)
      if (const Constant *Elt = C->getAggregateElement(Lane))
        copyLane(Known, Lane, computeSplatLanes(Elt, 1, Q, Depth), 0);
    return Known;
  }
  if (isSVEAllTrue(V))
    return getUniformLanes(NumLanes, true);
  if (!isa<Instruction>(V) || Depth++ >= MaxAnalysisRecursionDepth ||
      !Q.takeStep())
    return Known;

  if (std::optional<Conjunction> C = matchConjunction(V))
    return computeConjunctionLanes(*C, Q, Depth);
  if (NumLanes <= MaxComparedLanes) {
    if (std::optional<LaneMask> LM = matchLaneMask(V))
      return computeLaneMaskLanes(V, *LM, Q);
    auto *Cmp = dyn_cast<ICmpInst>(V);
    if (Cmp && Cmp->getOperand(0)->getType()->isIntOrIntVectorTy())
      return computeICmpLanes(Cmp, Q);
  }
  if (IsFixed)
    if (std::optional<KnownLanes> Fixed = computeFixedLanes(V, Q, Depth))
      return *Fixed;

  const Value *A, *B;
  if (match(V, m_Select(m_Value(), m_Value(A), m_Value(B)))) {
    KnownLanes TrueLanes = computeLanes({A}, Q, Depth);
    KnownLanes FalseLanes = computeLanes({B}, Q, Depth);
    Known.On = TrueLanes.On & FalseLanes.On;
    Known.Off = TrueLanes.Off & FalseLanes.Off;
    return Known;
  }

  // Picking lanes from a uniform mask gives a uniform mask.
  A = getIntrinsicID(V) == Intrinsic::vector_reverse ? getOperand(V, 0)
                                                     : getSVBoolSource(V);
  if (A && A->getType()->isVectorTy()) {
    KnownLanes Source = computeLanes({A}, Q, Depth);
    if (Source.On.isAllOnes() || Source.Off.isAllOnes())
      return getUniformLanes(NumLanes, Source.isAnyOn());
    return Known;
  }
  return computeSplatLanes(V, NumLanes, Q, Depth - 1);
}

static KnownLanes computeLanes(Literal L, MaskQuery &Q, unsigned Depth) {
  KnownLanes Known = computeMaskLanes(L.Mask, Q, Depth);
  if (L.Inverted)
    std::swap(Known.On, Known.Off);
  return Known;
}

KnownLanes llvm::computeKnownLanes(const Value *Mask, const SimplifyQuery &SQ) {
  assert(Mask->getType()->isVectorTy() &&
         Mask->getType()->isIntOrIntVectorTy(1) && "Expected a mask");
  if (isa<Argument>(Mask))
    return KnownLanes(getMinLanes(Mask));
  MaskQuery Q(SQ);
  KnownLanes Known = computeMaskLanes(Mask, Q, /*Depth=*/0);
  LLVM_DEBUG({
    dbgs() << "Lanes ";
    for (unsigned I : seq(getMinLanes(Mask)))
      dbgs() << (Known.On[I] ? '1' : Known.Off[I] ? '0' : '?');
    dbgs() << " in " << *Mask << '\n';
  });
  return Known;
}

std::optional<CountedMask> llvm::matchCountedMask(const Value *Mask,
                                                  const SimplifyQuery &SQ) {
  auto Counted = [](const LaneMask &LM, bool Inclusive = false) {
    return CountedMask{const_cast<Value *>(LM.Base),
                       const_cast<Value *>(LM.Bound), LM.Signed, Inclusive};
  };
  if (std::optional<LaneMask> LM = matchLaneMask(Mask))
    return Counted(*LM);

  // A pattern that asks for more lanes than there are gives none.
  uint64_t Pattern;
  if (match(Mask, m_Intrinsic<Intrinsic::aarch64_sve_ptrue>(
                      m_ConstantInt(Pattern)))) {
    uint64_t N = Pattern == SVEPatternVL16 ? 16 : Pattern;
    if (!Pattern || Pattern > SVEPatternVL16 || N > getMinLanes(Mask))
      return std::nullopt;
    return Counted({nullptr,
                    ConstantInt::get(getOperand(Mask, 0)->getType(), N),
                    /*Signed=*/false});
  }

  const Value *Bits;
  if (match(Mask, m_BitCast(m_TruncOrSelf(m_Value(Bits)))) &&
      Bits->getType()->isIntegerTy() && SQ.DL.isLittleEndian())
    if (const Value *N = getNumLowBits(Bits))
      return Counted({nullptr, N, /*Signed=*/false});

  MaskQuery Q(SQ);
  std::optional<Comparison> C = matchComparison({Mask});
  std::optional<LaneMask> LM = C ? matchStepComparison(*C) : std::nullopt;
  if (LM && getMinLanes(Mask) <= MaxComparedLanes) {
    // The left-hand side must grow from lane to lane.
    LaneBounds Bounds = Q.getBounds(Mask);
    unsigned BitWidth = C->LHS->getType()->getScalarSizeInBits();
    if (Bounds.getLaneIndices(BitWidth).back().isAllNonNegative() &&
        (!LM->Base || Bounds.hasNoWrap(C->LHS, LM->Signed)))
      return Counted(*LM, ICmpInst::isLE(C->Pred));
  }
  return std::nullopt;
}

Value *llvm::findUnclampedBound(const Value *Mask, const SimplifyQuery &SQ) {
  // The count of a shift is limited by more than the number of lanes.
  std::optional<CountedMask> CM =
      isa<BitCastInst>(Mask) ? std::nullopt : matchCountedMask(Mask, SQ);
  auto *Clamp = CM ? dyn_cast<MinMaxIntrinsic>(CM->Bound) : nullptr;
  if (!Clamp || Clamp->isSigned() != CM->Signed)
    return nullptr;

  MaskQuery Q(SQ);
  LaneBounds Bounds = Q.getBounds(Mask);
  // An unsigned maximum stays: a bound of zero makes a lane mask poison.
  for (unsigned I : {0, 1}) {
    const Value *Limit = Clamp->getArgOperand(I);
    if (ICmpInst::isLT(Clamp->getPredicate())
            ? Bounds.hasRoomForAllLanes(CM->Base, Limit, CM->Signed,
                                        /*Slack=*/CM->Inclusive)
            : CM->Signed && !CM->Inclusive &&
                  (CM->Base ? Limit == CM->Base : match(Limit, m_Zero())))
      return Clamp->getArgOperand(1 - I);
  }
  return nullptr;
}

bool llvm::isPrefixMask(const Value *Mask, const SimplifyQuery &SQ) {
  if (matchCountedMask(Mask, SQ))
    return true;

  // At most one lane, between those on and those off, may be unknown. The last
  // bit of a scalable mask stands for more than one.
  KnownLanes Known = computeKnownLanes(Mask, SQ);
  unsigned NumLanes = getMinLanes(Mask);
  unsigned NumOff = Known.Off.countl_one();
  bool MayHaveUnknown = NumOff || isa<FixedVectorType>(Mask->getType());
  return Known.Undef.isZero() &&
         Known.On.countr_one() + NumOff + MayHaveUnknown >= NumLanes;
}

//===----------------------------------------------------------------------===//
// Relations
//===----------------------------------------------------------------------===//

static bool hasUndefLane(const Value *V) {
  auto *C = dyn_cast<Constant>(V);
  return C && (isa<UndefValue>(C) || C->containsUndefOrPoisonElement());
}

static bool comparisonImplies(Literal A, Literal B, MaskQuery &Q) {
  std::optional<Comparison> CA = matchComparison(A), CB = matchComparison(B);
  if (!CA || !CB || CA->LHS->getType() != CB->LHS->getType() ||
      any_of(ArrayRef({CA->LHS, CA->RHS, CB->LHS, CB->RHS}), hasUndefLane))
    return false;

  if (CmpInst::isFPPredicate(CA->Pred)) {
    if (CA->LHS != CB->LHS)
      CB = {CmpInst::getSwappedPredicate(CB->Pred), CB->RHS, CB->LHS};
    // A predicate has one bit for each outcome for which it holds.
    return CA->LHS == CB->LHS && CA->RHS == CB->RHS && !(CA->Pred & ~CB->Pred);
  }

  if (isImpliedCondition(A.Mask, B.Mask, Q.DL, !A.Inverted) == !B.Inverted)
    return true;

  // X < Y still holds after X has shrunk or Y has grown.
  if (CA->Pred != CB->Pred || ICmpInst::isEquality(CA->Pred) ||
      !CA->LHS->getType()->isIntOrIntVectorTy() ||
      (CA->LHS != CB->LHS && CA->RHS != CB->RHS) ||
      getMinLanes(A.Mask) > MaxComparedLanes)
    return false;
  LaneBounds Bounds = Q.getBounds(A.Mask);
  bool Signed = ICmpInst::isSigned(CA->Pred);
  return Bounds.isKnownLE(CB->LHS, CA->LHS, Signed) &&
         Bounds.isKnownLE(CA->RHS, CB->RHS, Signed);
}

static bool laneMaskImplies(Literal A, Literal B, MaskQuery &Q) {
  if (A.Inverted != B.Inverted)
    return false;
  if (A.Inverted)
    std::swap(A, B);
  std::optional<LaneMask> LA = matchLaneMask(A.Mask),
                          LB = matchLaneMask(B.Mask);
  if (!LA || !LB || LA->Signed != LB->Signed)
    return false;
  LaneBounds Bounds = Q.getBounds(A.Mask);
  return Bounds.isKnownLE(LB->Base, LA->Base, LA->Signed) &&
         Bounds.isKnownLE(LA->Bound, LB->Bound, LA->Signed);
}

/// A relation between masks of \p NumLanes lanes may involve SVE predicates
/// with more lanes, of which it then sees \p NumLanes evenly spaced ones. Skip
/// the conversions that make no difference to those.
static Literal stripSVBoolCasts(Literal L, unsigned NumLanes) {
  for (unsigned I = 0; I != MaxAnalysisRecursionDepth; ++I) {
    const Value *Source = getSVBoolSource(L.Mask);
    if (getIntrinsicID(L.Mask) == Intrinsic::aarch64_sve_convert_to_svbool)
      Source = getOperand(L.Mask, 0);
    if (!Source || !Source->getType()->isVectorTy() ||
        getMinLanes(Source) < NumLanes)
      break;
    L.Mask = Source;
  }
  return L;
}

/// If two masks take their lanes from the same places in two other masks, or
/// from the bits of two integers as AVX-512's do, return those sources.
static std::optional<std::pair<Literal, Literal>> getLaneSources(Literal A,
                                                                 Literal B) {
  const Value *X, *Y;
  ArrayRef<int> Indices;
  bool AreShuffles =
      match(A.Mask, m_Shuffle(m_Value(X), m_Poison(), m_Mask(Indices))) &&
      match(B.Mask, m_Shuffle(m_Value(Y), m_Poison(), m_SpecificMask(Indices)));
  if (!AreShuffles &&
      !(match(A.Mask, m_BitCast(m_Value(X))) &&
        match(B.Mask, m_BitCast(m_Value(Y))) && X->getType()->isIntegerTy() &&
        !X->getType()->isIntegerTy(1)))
    return std::nullopt;
  if (X->getType() != Y->getType() || !isa<FixedVectorType>(A.Mask->getType()))
    return std::nullopt;
  return std::pair(Literal{X, A.Inverted}, Literal{Y, B.Inverted});
}

/// Return true if the way in which the masks are computed shows that \p B is on
/// wherever \p A is.
static bool implies(Literal A, Literal B, unsigned NumLanes, MaskQuery &Q) {
  A = stripSVBoolCasts(A, NumLanes);
  B = stripSVBoolCasts(B, NumLanes);
  if (A.Mask == B.Mask && A.Inverted == B.Inverted)
    return !hasUndefLane(A.Mask);
  if ((A.Inverted && isSVEAllTrue(A.Mask)) ||
      (!B.Inverted && isSVEAllTrue(B.Mask)))
    return true;
  if (!Q.takeStep())
    return false;
  if (A.Mask->getType() == B.Mask->getType() &&
      (comparisonImplies(A, B, Q) || laneMaskImplies(A, B, Q)))
    return true;
  if (auto Sources = getLaneSources(A, B))
    return implies(Sources->first, Sources->second, NumLanes, Q);

  // An "and" implies whatever one of its terms does, and its inverse whatever
  // the inverses of all of them do.
  auto ImpliesByTerms = [&](Literal From, Literal To) {
    std::optional<Conjunction> C = matchConjunction(From.Mask);
    if (!C)
      return false;
    if (C->Inverted == From.Inverted)
      return any_of(C->Terms, [&](Literal Term) {
        return implies(Term, To, NumLanes, Q);
      });
    return !C->HasUnknownTerm && all_of(C->Terms, [&](Literal Term) {
      return implies(~Term, To, NumLanes, Q);
    });
  };
  return ImpliesByTerms(A, B) || ImpliesByTerms(~B, ~A);
}

/// Return true if \p B is on wherever \p A is.
static bool isSubsetOf(Literal A, Literal B, const SimplifyQuery &SQ) {
  if (A.Mask->getType() != B.Mask->getType())
    return false;
  MaskQuery Q(SQ);
  if (implies(A, B, getMinLanes(A.Mask), Q))
    return true;
  // A pass asks about each pair of accesses, so the lanes of a mask would be
  // computed many times over. They seldom help unless the other is a constant,
  // or a lane mask may cover the whole vector.
  return (isa<Constant>(A.Mask) || isa<Constant>(B.Mask) ||
          (!B.Inverted && matchLaneMask(B.Mask))) &&
         (computeLanes(A, Q, 0).Off | computeLanes(B, Q, 0).On).isAllOnes();
}

bool llvm::maskCovers(const Value *Outer, const Value *Inner,
                      const SimplifyQuery &Q) {
  bool Covers = isSubsetOf({Inner}, {Outer}, Q);
  LLVM_DEBUG(if (!Covers) dbgs()
             << "Mask " << *Outer << "\n  may not cover " << *Inner << '\n');
  return Covers;
}

/// Return true if \p To is on wherever both \p A and \p B are.
static bool bothImply(Literal A, Literal B, Literal To, unsigned NumLanes,
                      MaskQuery &Q) {
  if (implies(A, To, NumLanes, Q) || implies(B, To, NumLanes, Q))
    return true;
  if (!Q.takeStep())
    return false;
  auto FromA = getLaneSources(A, To), FromB = getLaneSources(B, To);
  if (FromA && FromB)
    return bothImply(FromA->first, FromB->first, FromA->second, NumLanes, Q);

  To = stripSVBoolCasts(To, NumLanes);
  std::optional<Conjunction> C = matchConjunction(To.Mask);
  return C && C->Inverted == To.Inverted && !C->HasUnknownTerm &&
         all_of(C->Terms, [&](Literal Term) {
           return bothImply(A, B, Term, NumLanes, Q);
         });
}

bool llvm::maskCoversWithin(const Value *Outer, const Value *Inner,
                            bool InnerValue, const Value *Within,
                            const SimplifyQuery &SQ) {
  MaskQuery Q(SQ);
  return Inner->getType() == Outer->getType() &&
         Within->getType() == Outer->getType() &&
         bothImply({Inner, !InnerValue}, {Within}, {Outer}, getMinLanes(Outer),
                   Q);
}

bool llvm::masksAreDisjoint(const Value *A, const Value *B,
                            const SimplifyQuery &Q) {
  return isSubsetOf({A}, ~Literal{B}, Q);
}

bool llvm::masksCoverAllLanes(const Value *A, const Value *B,
                              const SimplifyQuery &Q) {
  return isSubsetOf(~Literal{A}, {B}, Q);
}

/// If \p B is "G & T" and \p A is the rest of G, return G.
static const Value *findSplitMask(Literal A, Literal B,
                                  const SimplifyQuery &SQ) {
  MaskQuery Q(SQ);
  unsigned NumLanes = getMinLanes(A.Mask);
  auto Implies = [&](Literal From, Literal To) {
    return implies(From, To, NumLanes, Q);
  };
  A = stripSVBoolCasts(A, NumLanes);
  B = stripSVBoolCasts(B, NumLanes);
  std::optional<Conjunction> CB = matchConjunction(B.Mask);
  if (!CB || CB->Inverted || CB->HasUnknownTerm || CB->Terms.size() != 2)
    return nullptr;
  std::optional<Conjunction> CA = matchConjunction(A.Mask);
  if (!CA || CA->Inverted)
    CA = Conjunction{{A}};

  for (unsigned I : {0, 1}) {
    Literal G = CB->Terms[I], T = CB->Terms[1 - I];
    // The second operand of a select may be poison where both masks are off.
    if (G.Inverted || (I == 1 && isa<SelectInst>(B.Mask)) || !Implies(A, G))
      continue;
    auto HoldsInRest = [&](Literal L) {
      return Implies(G, L) || Implies(~T, L);
    };
    if (!HoldsInRest(A) &&
        (CA->HasUnknownTerm || !all_of(CA->Terms, HoldsInRest)))
      continue;
    if (getMinLanes(G.Mask) == NumLanes)
      return G.Mask;
    // G is an svbool_t, but A may have its conversion for a term.
    for (Literal Term : CA->Terms)
      if (!Term.Inverted && getMinLanes(Term.Mask) == NumLanes &&
          getSVBoolSource(Term.Mask) == G.Mask)
        return Term.Mask;
  }
  return nullptr;
}

Value *llvm::findMaskUnion(Value *A, Value *B, const SimplifyQuery &Q) {
  if (A->getType() != B->getType())
    return nullptr;
  if (masksCoverAllLanes(A, B, Q))
    return Constant::getAllOnesValue(A->getType());
  if (maskCovers(A, B, Q))
    return A;
  if (maskCovers(B, A, Q))
    return B;
  const Value *Union = findSplitMask({A}, {B}, Q);
  return const_cast<Value *>(Union ? Union : findSplitMask({B}, {A}, Q));
}
