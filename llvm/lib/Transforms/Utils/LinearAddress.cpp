//===- LinearAddress.cpp - Evenly spaced vectors of pointers --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An address is decomposed into a sum, modulo the width of the index type. The
// extension of a narrower index is distributed over the arithmetic below it,
// which is only possible where that arithmetic cannot wrap.
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/Utils/LinearAddress.h"
#include "llvm/Analysis/LaneBounds.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "linear-address"

/// The number of vector values that one match may visit.
static constexpr unsigned MaxVisitedValues = 32;
/// No object is taken to have a smaller address than this.
static constexpr unsigned MinPageSize = 4096;

/// Return true if getScalar() can produce the one value in all lanes of \p V.
static bool isUniformValue(Value *V) {
  if (!V->getType()->isVectorTy() || getSplatValue(V))
    return true;
  ArrayRef<int> Mask;
  return match(V, m_Shuffle(m_Value(), m_Value(), m_Mask(Mask))) &&
         getSplatIndex(Mask) == 0;
}

static Value *getScalar(Value *V, IRBuilderBase &Builder) {
  if (!V->getType()->isVectorTy())
    return V;
  if (Value *Splat = getSplatValue(V))
    return Splat;
  return Builder.CreateExtractElement(cast<User>(V)->getOperand(0),
                                      uint64_t(0));
}

static bool isStepVector(Value *V) {
  return match(V, m_Intrinsic<Intrinsic::experimental_stepvector>());
}

/// Collect the lanes of a constant or of a chain of insertelements. A lane that
/// is not found is null.
static SmallVector<Value *> getLanes(Value *V, unsigned NumLanes) {
  SmallVector<Value *> Lanes(NumLanes);
  Value *Vec, *Elt;
  uint64_t Idx;
  for (unsigned I = 0; I != NumLanes; ++I, V = Vec) {
    if (!match(V,
               m_InsertElt(m_Value(Vec), m_Value(Elt), m_ConstantInt(Idx))) ||
        Idx >= NumLanes)
      break;
    if (!Lanes[Idx])
      Lanes[Idx] = Elt;
  }
  if (auto *C = dyn_cast<Constant>(V))
    for (unsigned I = 0; I != NumLanes; ++I)
      if (!Lanes[I])
        Lanes[I] = C->getAggregateElement(I);
  return Lanes;
}

class LinearAddress::Matcher {
public:
  /// How a value contributes to the address.
  struct Path {
    APInt Scale;
    /// Whether the value is sign- or zero-extended, if it is narrower than the
    /// index type.
    bool IsSigned = true;
    /// Whether its lanes are reversed.
    bool IsReversed = false;

    Path scaled(const APInt &Factor) const {
      return {Scale * Factor, IsSigned, IsReversed};
    }
    Path negated() const { return {-Scale, IsSigned, IsReversed}; }
    Path extended(bool Signed) const { return {Scale, Signed, IsReversed}; }
    Path reversed() const { return {Scale, IsSigned, !IsReversed}; }
  };

  Matcher(LinearAddress &Addr, const APInt &DemandedLanes,
          const SimplifyQuery &Q, SelectArm *Arm)
      : Addr(Addr), DemandedLanes(DemandedLanes), Q(Q), Arm(Arm),
        Width(Addr.Stride.getBitWidth()) {}

  /// Add the pointer or integer \p V to the address.
  bool add(Value *V, const Path &P);

private:
  bool addGEP(GEPOperator *GEP, const Path &P);
  bool addCast(CastInst *Cast, const Path &P);
  bool addBinOp(BinaryOperator *BO, const Path &P);
  bool addInduction(PHINode *Phi, const Path &P);
  bool addLanes(Value *V, const Path &P);
  bool addSVEIndex(Value *Start, const APInt &Step, const Path &P);
  void addUniform(Value *V, const Path &P);
  void addLaneNumber(const Path &P);

  std::pair<Value *, APInt> splitOffset(Value *Scalar, const Path &P) const;
  bool commutesWithExtension(BinaryOperator *BO, const Path &P) const;

  bool isNarrow(Value *V) const {
    return V->getType()->getScalarSizeInBits() < Width;
  }
  APInt extend(const APInt &C, const Path &P) const {
    return P.IsSigned ? C.sextOrTrunc(Width) : C.zextOrTrunc(Width);
  }
  APInt getIndex(uint64_t C) const { return APInt(64, C).zextOrTrunc(Width); }

  LinearAddress &Addr;
  const APInt &DemandedLanes;
  const SimplifyQuery &Q;
  SelectArm *Arm;
  unsigned Width;
  unsigned NumVisited = 0;
};

bool LinearAddress::Matcher::add(Value *V, const Path &P) {
  if (isUniformValue(V)) {
    addUniform(V, P);
    return true;
  }
  if (++NumVisited > MaxVisitedValues)
    return false;

  if (isStepVector(V)) {
    if (isNarrow(V)) {
      ConstantRange Range = computeLaneRange(V, P.IsSigned, Q);
      if (P.IsSigned ? !Range.isAllNonNegative() : Range.isFullSet())
        return false;
    }
    addLaneNumber(P);
    return true;
  }

  Value *X;
  const APInt *Step;
  if (match(V, m_Intrinsic<Intrinsic::aarch64_sve_index>(m_Value(X),
                                                         m_APInt(Step))))
    return addSVEIndex(X, *Step, P);

  if (match(V, m_VecReverse(m_Value(X))) ||
      (match(V, m_Shuffle(m_Value(X), m_Poison())) &&
       cast<ShuffleVectorInst>(V)->isReverse()))
    return add(X, P.reversed());

  if (auto *Sel = dyn_cast<SelectInst>(V)) {
    Value *Cond = Sel->getCondition();
    if (!Arm || P.IsReversed || !Cond->getType()->isVectorTy() ||
        (Arm->Cond && Arm->Cond != Cond))
      return false;
    Arm->Cond = Cond;
    return add(Arm->IsTrueArm ? Sel->getTrueValue() : Sel->getFalseValue(), P);
  }

  if (auto *GEP = dyn_cast<GEPOperator>(V))
    return addGEP(GEP, P);
  if (auto *Cast = dyn_cast<CastInst>(V))
    return addCast(Cast, P);
  if (auto *BO = dyn_cast<BinaryOperator>(V))
    return addBinOp(BO, P);
  if (auto *Phi = dyn_cast<PHINode>(V))
    return addInduction(Phi, P);
  return addLanes(V, P);
}

void LinearAddress::Matcher::addUniform(Value *V, const Path &P) {
  const APInt *C;
  if (V->getType()->isPtrOrPtrVectorTy()) {
    Value *Splat = getSplatValue(V);
    Addr.Base = Splat ? Splat : V;
  } else if (match(V, m_APInt(C))) {
    Addr.Offset += extend(*C, P) * P.Scale;
  } else {
    Addr.Terms.push_back({V, P.Scale, P.IsSigned});
  }
}

void LinearAddress::Matcher::addLaneNumber(const Path &P) {
  if (P.IsReversed) {
    Addr.LastLaneScale += P.Scale;
    Addr.Stride -= P.Scale;
  } else {
    Addr.Stride += P.Scale;
  }
}

bool LinearAddress::Matcher::addGEP(GEPOperator *GEP, const Path &P) {
  if (!add(GEP->getPointerOperand(), P))
    return false;
  for (auto GTI = gep_type_begin(GEP), E = gep_type_end(GEP); GTI != E; ++GTI) {
    Value *Idx = GTI.getOperand();
    StructType *STy = GTI.getStructTypeOrNull();
    TypeSize Size =
        STy ? Q.DL.getStructLayout(STy)->getElementOffset(
                  cast<Constant>(Idx)->getUniqueInteger().getZExtValue())
            : GTI.getSequentialElementStride(Q.DL);
    if (Size.isScalable())
      return false;
    APInt Bytes = getIndex(Size.getFixedValue());
    if (STy)
      Addr.Offset += Bytes;
    else if (!add(Idx, P.scaled(Bytes).extended(/*Signed=*/true)))
      return false;
  }
  return true;
}

bool LinearAddress::Matcher::addCast(CastInst *Cast, const Path &P) {
  Value *Src = Cast->getOperand(0);
  switch (Cast->getOpcode()) {
  case Instruction::Trunc:
    return !isNarrow(Cast) && add(Src, P);
  case Instruction::SExt:
    return (P.IsSigned || !isNarrow(Cast)) &&
           add(Src, P.extended(/*Signed=*/true));
  case Instruction::ZExt: {
    LinearAddress Saved = Addr;
    if (add(Src, P.extended(/*Signed=*/false)))
      return true;
    Addr = std::move(Saved);
    return Cast->hasNonNeg() && add(Src, P.extended(/*Signed=*/true));
  }
  default:
    return false;
  }
}

/// Return true if \p BO is an add, sub, mul, shl or disjoint or that gives the
/// same result when its operands are extended to the index type first.
bool LinearAddress::Matcher::commutesWithExtension(BinaryOperator *BO,
                                                   const Path &P) const {
  if (match(BO, m_DisjointOr(m_Value(), m_Value())))
    return true;
  if (!isa<OverflowingBinaryOperator>(BO))
    return false;
  if (!isNarrow(BO) ||
      (P.IsSigned ? BO->hasNoSignedWrap() : BO->hasNoUnsignedWrap()))
    return true;
  unsigned Kind = P.IsSigned ? OverflowingBinaryOperator::NoSignedWrap
                             : OverflowingBinaryOperator::NoUnsignedWrap;
  ConstantRange LHS = computeLaneRange(BO->getOperand(0), P.IsSigned, Q);
  ConstantRange RHS = computeLaneRange(BO->getOperand(1), P.IsSigned, Q);
  return ConstantRange::makeGuaranteedNoWrapRegion(BO->getOpcode(), RHS, Kind)
      .contains(LHS);
}

bool LinearAddress::Matcher::addBinOp(BinaryOperator *BO, const Path &P) {
  Value *LHS = BO->getOperand(0), *RHS = BO->getOperand(1);
  // ~X is -1 - X, which wraps in neither sense.
  if (BO->getOpcode() == Instruction::Xor && match(RHS, m_AllOnes())) {
    addUniform(Constant::getAllOnesValue(BO->getType()->getScalarType()), P);
    return add(LHS, P.negated());
  }
  if (!commutesWithExtension(BO, P)) {
    LLVM_DEBUG(dbgs() << "Not linear, or may wrap:" << *BO << '\n');
    return false;
  }

  const APInt *C;
  switch (BO->getOpcode()) {
  case Instruction::Add:
  case Instruction::Or:
    return add(LHS, P) && add(RHS, P);
  case Instruction::Sub:
    return add(LHS, P) && add(RHS, P.negated());
  case Instruction::Mul:
    return match(RHS, m_APIntAllowPoison(C)) &&
           add(LHS, P.scaled(extend(*C, P)));
  case Instruction::Shl:
    return match(RHS, m_APIntAllowPoison(C)) &&
           add(LHS, P.scaled(getIndex(1).shl(*C)));
  default:
    return false;
  }
}

/// An induction that adds the same step to all lanes keeps the stride of its
/// start value.
bool LinearAddress::Matcher::addInduction(PHINode *Phi, const Path &P) {
  BinaryOperator *Next;
  Value *Start, *Step;
  if (!matchSimpleRecurrence(Phi, Next, Start, Step) ||
      Next->getOpcode() != Instruction::Add || !isUniformValue(Step))
    return false;
  // No step may have wrapped. Ranges do not show that: they hold at the access,
  // and need not have held in earlier iterations.
  if (isNarrow(Next) &&
      !(P.IsSigned ? Next->hasNoSignedWrap() : Next->hasNoUnsignedWrap()))
    return false;
  Addr.Terms.push_back({Phi, P.Scale, P.IsSigned});
  return add(Start, P);
}

/// Match SVE's vector of `Start + Lane * Step`.
bool LinearAddress::Matcher::addSVEIndex(Value *Start, const APInt &Step,
                                         const Path &P) {
  if (isNarrow(Start)) {
    // No lane may wrap, however long the vectors are. The intrinsic exists only
    // in SVE, whose registers have at most 16 granules. That needs no
    // vscale_range, and no hook: the intrinsic may be anywhere in the address
    // of a generic gather, and InstCombine may not ask TTI about those.
    constexpr unsigned MaxVScale = 16;
    unsigned MaxLanes =
        Addr.DataTy->getElementCount().getKnownMinValue() * MaxVScale;
    unsigned Exact = Step.getBitWidth() + 32;
    auto Widen = [&](const ConstantRange &R) {
      return P.IsSigned ? R.signExtend(Exact) : R.zeroExtend(Exact);
    };
    ConstantRange Last = Widen(computeLaneRange(Start, P.IsSigned, Q))
                             .add(Step.sext(Exact) * (MaxLanes - 1));
    if (!Widen(ConstantRange::getFull(Step.getBitWidth())).contains(Last))
      return false;
  }
  addUniform(Start, P);
  addLaneNumber(P.scaled(Step.sextOrTrunc(Width)));
  return true;
}

/// Split \p Scalar into a value, which is null for an integer constant, and a
/// constant offset from it.
std::pair<Value *, APInt>
LinearAddress::Matcher::splitOffset(Value *Scalar, const Path &P) const {
  const APInt *C;
  if (match(Scalar, m_APInt(C)))
    return {nullptr, extend(*C, P)};

  Value *X;
  if (match(Scalar, m_AddLike(m_Value(X), m_APInt(C))) &&
      commutesWithExtension(cast<BinaryOperator>(Scalar), P))
    return {X, extend(*C, P)};

  APInt Offset(Width, 0);
  auto *GEP = dyn_cast<GEPOperator>(Scalar);
  if (GEP && GEP->accumulateConstantOffset(Q.DL, Offset))
    return {GEP->getPointerOperand(), Offset};
  return {Scalar, APInt(Width, 0)};
}

/// Match a vector that is spelled out lane by lane.
bool LinearAddress::Matcher::addLanes(Value *V, const Path &P) {
  auto *VecTy = dyn_cast<FixedVectorType>(V->getType());
  if (!VecTy)
    return false;
  APInt Demanded = P.IsReversed ? DemandedLanes.reverseBits() : DemandedLanes;

  // The first lane that matters gives a point, and the second one the slope.
  Value *Root = nullptr;
  APInt FirstOffset, Slope(Width, 0);
  unsigned FirstIdx = 0, NumSeen = 0;
  for (auto [Idx, Lane] : enumerate(getLanes(V, VecTy->getNumElements()))) {
    if (!Demanded[Idx] || isa_and_nonnull<PoisonValue>(Lane))
      continue;
    if (!Lane)
      return false;
    auto [LaneRoot, LaneOffset] = splitOffset(Lane, P);
    if (++NumSeen == 1) {
      Root = LaneRoot;
      FirstOffset = LaneOffset;
      FirstIdx = Idx;
      continue;
    }
    APInt Distance = getIndex(Idx - FirstIdx);
    if (LaneRoot != Root || Distance.isZero())
      return false;
    if (NumSeen == 2)
      Slope = (LaneOffset - FirstOffset).sdiv(Distance);
    if (LaneOffset != FirstOffset + Slope * Distance)
      return false;
  }
  if (!NumSeen)
    return false;

  if (Root)
    addUniform(Root, P);
  Addr.Offset += (FirstOffset - Slope * getIndex(FirstIdx)) * P.Scale;
  addLaneNumber(P.scaled(Slope));
  return true;
}

LinearAddress::LinearAddress(Type *PtrTy, VectorType *DataTy,
                             const DataLayout &DL)
    : DataTy(DataTy), Offset(DL.getIndexTypeSizeInBits(PtrTy), 0),
      LastLaneScale(Offset), Stride(Offset) {
  Type *EltTy = DataTy->getElementType();
  if (DL.getTypeSizeInBits(EltTy) == DL.getTypeAllocSizeInBits(EltTy))
    EltSize = DL.getTypeAllocSize(EltTy).getFixedValue();
}

std::optional<LinearAddress> LinearAddress::get(Value *Ptrs, VectorType *DataTy,
                                                const APInt &DemandedLanes,
                                                const SimplifyQuery &Q,
                                                SelectArm *Arm) {
  LinearAddress Addr(Ptrs->getType(), DataTy, Q.DL);
  APInt One(Addr.Stride.getBitWidth(), 1);
  if (!Matcher(Addr, DemandedLanes, Q, Arm).add(Ptrs, {One})) {
    LLVM_DEBUG(dbgs() << "No constant stride in" << *Ptrs << '\n');
    return std::nullopt;
  }
  LLVM_DEBUG(dbgs() << "Stride " << Addr.Stride << " in" << *Ptrs << '\n');
  return Addr;
}

std::optional<LinearAddress> LinearAddress::get(Value *Base, Value *Index,
                                                bool IsSigned, uint64_t Scale,
                                                VectorType *DataTy,
                                                const SimplifyQuery &Q) {
  LinearAddress Addr(Base->getType(), DataTy, Q.DL);
  Addr.Base = Base;
  Addr.StaysInObject = false;
  APInt AllLanes =
      APInt::getAllOnes(DataTy->getElementCount().getKnownMinValue());
  if (!Matcher(Addr, AllLanes, Q, /*Arm=*/nullptr)
           .add(Index, {APInt(Addr.Stride.getBitWidth(), Scale), IsSigned}))
    return std::nullopt;
  return Addr;
}

std::optional<std::pair<Value *, APInt>>
LinearAddress::getBaseAndConstantOffset() const {
  if (Base->getType()->isVectorTy() || !Terms.empty() ||
      !LastLaneScale.isZero())
    return std::nullopt;
  return std::make_pair(Base, Offset);
}

/// Build a scalar induction that sums up the steps of the vector one, \p Phi.
static Value *emitSumOfSteps(PHINode *Phi, Type *IdxTy, bool IsSigned,
                             IRBuilderBase &Builder) {
  BinaryOperator *Next;
  Value *Start, *Step;
  [[maybe_unused]] bool Matched = matchSimpleRecurrence(Phi, Next, Start, Step);
  assert(Matched && "Expected an induction");

  IRBuilderBase::InsertPointGuard Guard(Builder);
  Builder.SetInsertPoint(Phi);
  PHINode *Sum = Builder.CreatePHI(IdxTy, 2);
  Builder.SetInsertPoint(Next);
  Value *NextSum = Builder.CreateAdd(
      Sum, Builder.CreateIntCast(getScalar(Step, Builder), IdxTy, IsSigned));
  for (auto [V, BB] : zip_equal(Phi->incoming_values(), Phi->blocks()))
    Sum->addIncoming(V == Next ? NextSum : Constant::getNullValue(IdxTy), BB);
  return Sum;
}

/// Return true if \p V is a small constant, or about the size of a vector.
static bool isSmallCount(Value *V) {
  if (Value *Splat = getSplatValue(V))
    V = Splat;
  const APInt *C;
  if (match(V, m_CombineOr(m_APInt(C), m_Mul(m_VScale(), m_APInt(C)))))
    return C->abs().ult(MinPageSize);
  if (match(V, m_Shl(m_VScale(), m_APInt(C))))
    return C->ult(Log2_32(MinPageSize));
  auto *II = dyn_cast<IntrinsicInst>(V);
  return II && is_contained<Intrinsic::ID>(
                   {Intrinsic::vscale, Intrinsic::aarch64_sve_cntb,
                    Intrinsic::aarch64_sve_cnth, Intrinsic::aarch64_sve_cntw,
                    Intrinsic::aarch64_sve_cntd},
                   II->getIntrinsicID());
}

/// Return true if the term \p V counts from near zero in small steps.
static bool isCounter(Value *V) {
  bool IsUniform = isUniformValue(V);
  if (Value *Splat = getSplatValue(V))
    V = Splat;
  auto *Phi = dyn_cast<PHINode>(V);
  BinaryOperator *Next;
  Value *Start, *Step;
  // The start of a vector induction has terms of its own.
  return Phi && matchSimpleRecurrence(Phi, Next, Start, Step) &&
         Next->getOpcode() == Instruction::Add && isSmallCount(Step) &&
         (!IsUniform || isSmallCount(Start));
}

Value *LinearAddress::emit(IRBuilderBase &Builder,
                           const APInt &LastLaneFactor) const {
  Type *IdxTy = Builder.getIntNTy(Stride.getBitWidth());
  Value *Ptr = getScalar(Base, Builder);
  Type *PtrTy = Ptr->getType();

  // An offset may be a whole address beside a null base, or the distance to
  // another object. A small constant is neither, nor is the counter of a loop
  // that walks on from the base.
  auto Walks = [](const Term &T) {
    return T.Scale.abs().ult(MinPageSize) && isCounter(T.V);
  };
  bool AddsNumbers = !StaysInObject &&
                     (!all_of(Terms, Walks) || Offset.abs().uge(MinPageSize));
  if (AddsNumbers)
    Ptr = Builder.CreatePtrToInt(Ptr, IdxTy);

  auto Advance = [&](Value *Idx, const APInt &Scale) {
    if (AddsNumbers)
      Ptr =
          Builder.CreateAdd(Ptr, Builder.CreateMul(Idx, Builder.getInt(Scale)));
    // Prefer the spelling that other accesses to the same array will have.
    else if (EltSize && Scale == *EltSize)
      Ptr = Builder.CreateGEP(DataTy->getElementType(), Ptr, Idx);
    else
      Ptr = Builder.CreatePtrAdd(Ptr,
                                 Builder.CreateMul(Idx, Builder.getInt(Scale)));
  };

  for (const Term &T : Terms) {
    Value *Idx =
        isUniformValue(T.V)
            ? Builder.CreateIntCast(getScalar(T.V, Builder), IdxTy, T.IsSigned)
            : emitSumOfSteps(cast<PHINode>(T.V), IdxTy, T.IsSigned, Builder);
    Advance(Idx, T.Scale);
  }

  APInt Bytes = Offset;
  ElementCount EC = DataTy->getElementCount();
  if (!EC.isScalable()) {
    Bytes += LastLaneFactor * (EC.getFixedValue() - 1);
  } else if (!LastLaneFactor.isZero()) {
    Advance(Builder.CreateElementCount(IdxTy, EC), LastLaneFactor);
    Bytes -= LastLaneFactor;
  }
  if (AddsNumbers)
    return Builder.CreateIntToPtr(Builder.CreateAdd(Ptr, Builder.getInt(Bytes)),
                                  PtrTy);
  return Bytes.isZero() ? Ptr
                        : Builder.CreatePtrAdd(Ptr, Builder.getInt(Bytes));
}

Value *LinearAddress::emitFirstLane(IRBuilderBase &Builder) const {
  return emit(Builder, LastLaneScale);
}

Value *LinearAddress::emitLastLane(IRBuilderBase &Builder) const {
  return emit(Builder, LastLaneScale + Stride);
}
