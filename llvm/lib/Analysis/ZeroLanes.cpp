//===- ZeroLanes.cpp - Prove that a lane is zero --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// computeKnownBits stops at floating-point values, and computeKnownFPClass
/// loses a zero at most conversions. This file follows one lane across both
/// kinds of value, and asks those analyses wherever it cannot go further.
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/ZeroLanes.h"
#include "VectorLane.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

#define DEBUG_TYPE "vector-lanes"

namespace {

class ZeroLaneProver {
  /// How many more lanes this query may visit.
  unsigned Budget = 64;

  /// The phi lanes, and their bits, whose proofs are under way.
  SmallVector<std::pair<VectorLane, APInt>, 4> OpenPhis;

  bool isZeroBitCast(VectorLane L, const APInt &Bits, const SimplifyQuery &Q);
  bool isZeroPhi(VectorLane L, const APInt &Bits, const SimplifyQuery &Q);
  bool hasZeroOperand(VectorLane L, FPClassTest OtherClass,
                      const SimplifyQuery &Q);
  bool isZeroIntrinsic(VectorLane L, Intrinsic::ID IID, const SimplifyQuery &Q);
  bool isZeroByOperands(VectorLane L, const APInt &Bits,
                        const SimplifyQuery &Q);
  bool areZero(VectorLane L, const APInt &Bits, const SimplifyQuery &Q);

public:
  bool isZero(VectorLane L, const SimplifyQuery &Q) {
    unsigned Width = L.V->getType()->getScalarSizeInBits();
    return areZero(L, APInt::getAllOnes(Width), Q);
  }
};

} // end anonymous namespace

/// Return the DemandedElts argument that asks ValueTracking about \p L alone.
static APInt getDemandedElts(VectorLane L) {
  auto *VTy = dyn_cast<FixedVectorType>(L.V->getType());
  return APInt::getOneBitSet(VTy ? VTy->getNumElements() : 1, L.Index);
}

static bool isKnownInClass(VectorLane L, FPClassTest Class,
                           const SimplifyQuery &Q) {
  return computeKnownFPClass(L.V, getDemandedElts(L), ~Class, /*Depth=*/0, Q)
      .isKnownNever(~Class);
}

/// ValueTracking takes an extended subnormal to be normal, even where the
/// extension flushes it. Return true if \p L cannot be such a zero.
static bool isNeverFlushed(VectorLane L) {
  auto *I = dyn_cast<Instruction>(L.getSource().V);
  if (!I)
    return true;
  const Function &F = *I->getFunction();
  return F.getDenormalMode(APFloat::IEEEhalf()) == DenormalMode::getIEEE() &&
         F.getDenormalMode(APFloat::IEEEsingle()) == DenormalMode::getIEEE();
}

/// A bitcast lane is made of part of one source lane, or of several of them.
bool ZeroLaneProver::isZeroBitCast(VectorLane L, const APInt &Bits,
                                   const SimplifyQuery &Q) {
  const Value *Src = cast<BitCastInst>(L.V)->getOperand(0);
  Type *SrcTy = Src->getType();
  if (Q.DL.isBigEndian() ||
      !(SrcTy->isIntOrIntVectorTy() || SrcTy->isFPOrFPVectorTy()))
    return false;

  uint64_t Width = Bits.getBitWidth();
  uint64_t SrcWidth = SrcTy->getScalarSizeInBits();
  for (uint64_t Done = 0; Done != Width;) {
    uint64_t Position = L.Index * Width + Done;
    uint64_t Offset = Position % SrcWidth;
    uint64_t Size = std::min(Width - Done, SrcWidth - Offset);
    APInt SrcBits = Bits.extractBits(Size, Done).zext(SrcWidth).shl(Offset);
    VectorLane SrcLane{Src, static_cast<unsigned>(Position / SrcWidth)};
    if (!SrcBits.isZero() && !areZero(SrcLane, SrcBits, Q))
      return false;
    Done += Size;
  }
  return true;
}

bool ZeroLaneProver::isZeroPhi(VectorLane L, const APInt &Bits,
                               const SimplifyQuery &Q) {
  // By induction, the value from an earlier iteration is zero.
  if (is_contained(OpenPhis, std::pair(L, Bits)))
    return true;

  OpenPhis.emplace_back(L, Bits);
  auto *Phi = cast<PHINode>(L.V);
  bool Zero = all_of(Phi->incoming_values(), [&](const Use &In) {
    // What is known at the user may be about another iteration's value.
    const Instruction *Edge = Phi->getIncomingBlock(In)->getTerminator();
    return areZero({In, L.Index}, Bits, Q.getWithInstruction(Edge));
  });
  OpenPhis.pop_back();
  return Zero;
}

/// Return true if one of the first two operands of \p L is +0.0, and the other
/// is +0.0 or in \p OtherClass.
bool ZeroLaneProver::hasZeroOperand(VectorLane L, FPClassTest OtherClass,
                                    const SimplifyQuery &Q) {
  VectorLane LHS = L.getOperand(0), RHS = L.getOperand(1);
  if (isZero(LHS, Q))
    return isKnownInClass(RHS, OtherClass, Q) || isZero(RHS, Q);
  return isKnownInClass(LHS, OtherClass, Q) && isZero(RHS, Q);
}

bool ZeroLaneProver::isZeroIntrinsic(VectorLane L, Intrinsic::ID IID,
                                     const SimplifyQuery &Q) {
  switch (IID) {
  case Intrinsic::canonicalize:
  case Intrinsic::ceil:
  case Intrinsic::fabs:
  case Intrinsic::floor:
  case Intrinsic::nearbyint:
  case Intrinsic::rint:
  case Intrinsic::round:
  case Intrinsic::roundeven:
  case Intrinsic::sqrt:
  case Intrinsic::trunc:
    return isZero(L.getOperand(0), Q);
  case Intrinsic::minimum:
  case Intrinsic::minnum:
    return hasZeroOperand(L, fcPositive, Q);
  case Intrinsic::maximum:
  case Intrinsic::maxnum:
    // A negative subnormal may be flushed to -0.0.
    return hasZeroOperand(L, fcNegNormal | fcNegInf, Q);
  case Intrinsic::fma:
  case Intrinsic::fmuladd:
    // The product may be -0.0, since -0.0 + +0.0 is +0.0.
    return isZero(L.getOperand(2), Q) && hasZeroOperand(L, fcFinite, Q);
  default:
    return false;
  }
}

bool ZeroLaneProver::isZeroByOperands(VectorLane L, const APInt &Bits,
                                      const SimplifyQuery &Q) {
  auto *I = dyn_cast<Instruction>(L.V);
  if (!I)
    return false;

  auto IsZero = [&](unsigned Op) { return isZero(L.getOperand(Op), Q); };
  auto AreZero = [&](unsigned Op) {
    return areZero(L.getOperand(Op), Bits, Q);
  };

  switch (I->getOpcode()) {
  case Instruction::BitCast:
    return isZeroBitCast(L, Bits, Q);
  case Instruction::PHI:
    return isZeroPhi(L, Bits, Q);
  case Instruction::Select:
    return AreZero(1) && AreZero(2);
  case Instruction::Trunc:
  case Instruction::ZExt:
  case Instruction::SExt:
  case Instruction::FPTrunc:
  case Instruction::FPExt:
  case Instruction::FPToUI:
  case Instruction::FPToSI:
  case Instruction::UIToFP:
  case Instruction::SIToFP:
  case Instruction::Shl:
  case Instruction::LShr:
  case Instruction::AShr:
    return IsZero(0);
  case Instruction::And:
    return AreZero(1) || AreZero(0);
  case Instruction::Or:
  case Instruction::Xor:
    return AreZero(1) && AreZero(0);
  case Instruction::Add:
  case Instruction::Sub:
  case Instruction::FAdd:
  case Instruction::FSub:
    return IsZero(1) && IsZero(0);
  case Instruction::Mul:
    return IsZero(1) || IsZero(0);
  case Instruction::FMul:
    // Any other factor could make the product -0.0 or a NaN.
    return hasZeroOperand(L, fcPosFinite, Q);
  case Instruction::FDiv:
    // A subnormal divisor may be flushed to zero, which gives a NaN.
    return IsZero(0) && isNeverFlushed(L.getOperand(1)) &&
           isKnownInClass(L.getOperand(1), fcPosNormal | fcPosInf, Q);
  case Instruction::Call: {
    auto *II = dyn_cast<IntrinsicInst>(I);
    return II && isZeroIntrinsic(L, II->getIntrinsicID(), Q);
  }
  case Instruction::Freeze: {
    // All users of a frozen undef or poison must see the same value, so only a
    // zero that is spelled out will do.
    auto *C = dyn_cast<Constant>(L.getOperand(0).getSource().V);
    return C && C->isNullValue();
  }
  default:
    return false;
  }
}

/// Return true if zeros may stand for \p Bits of \p L.
bool ZeroLaneProver::areZero(VectorLane L, const APInt &Bits,
                             const SimplifyQuery &Q) {
  if (Budget == 0)
    return false;
  --Budget;

  L = L.getSource();
  if (isa<UndefValue>(L.V))
    return true;
  if (auto *C = dyn_cast<ConstantFP>(L.V))
    return !Bits.intersects(C->getValueAPF().bitcastToAPInt());
  if (isZeroByOperands(L, Bits, Q))
    return true;

  if (L.V->getType()->isFPOrFPVectorTy())
    return isKnownInClass(L, fcPosZero, Q);
  return Bits.isSubsetOf(
      computeKnownBits(L.V, getDemandedElts(L), /*Depth=*/0, Q).Zero);
}

bool llvm::isZeroLane(const Value *V, unsigned Index, const SimplifyQuery &Q) {
  bool IsZero = ZeroLaneProver().isZero({V, Index}, Q);
  LLVM_DEBUG(if (!IsZero) dbgs()
             << "Lane " << Index << " may not be zero in" << *V << '\n');
  return IsZero;
}
