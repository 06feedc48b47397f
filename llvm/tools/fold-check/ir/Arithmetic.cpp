//===- Arithmetic.cpp - Operations that work lane by lane -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Written from the language reference. LLVM's constant folder is not used, as
// it is among the things being checked.
//
//===----------------------------------------------------------------------===//

#include "ir/Arithmetic.h"
#include "ir/Reader.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::foldcheck;

unsigned foldcheck::laneWidth(const Type *Ty, const DataLayout &DL) {
  if (Ty->isPtrOrPtrVectorTy())
    return std::min(64u, DL.getPointerSizeInBits(Ty->getPointerAddressSpace()));
  return Ty->getScalarSizeInBits();
}

static APFloat toFloat(uint64_t Bits, const Type *Ty) {
  return APFloat(Ty->getScalarType()->getFltSemantics(),
                 APInt(Ty->getScalarSizeInBits(), Bits));
}

static uint64_t toBits(const APFloat &F) {
  return F.bitcastToAPInt().getZExtValue();
}

bool foldcheck::mayBeInClass(const Lane &Value, const Type *Ty,
                             unsigned Classes) {
  return Classes && (Value.Any || toFloat(Value.Bits, Ty).classify() & Classes);
}

namespace {

/// The flags that make an integer result poison.
struct Flags {
  explicit Flags(const Instruction &I) {
    if (isa<OverflowingBinaryOperator, TruncInst>(I)) {
      NSW = I.hasNoSignedWrap();
      NUW = I.hasNoUnsignedWrap();
    }
    Exact = isa<PossiblyExactOperator>(I) && I.isExact();
    NonNegative = isa<PossiblyNonNegInst>(I) && I.hasNonNeg();
    if (auto *Or = dyn_cast<PossiblyDisjointInst>(&I))
      Disjoint = Or->isDisjoint();
  }
  bool NSW = false, NUW = false, Exact, NonNegative, Disjoint = false;
};

} // namespace

/// Lifts \p Compute, a function of \p Count concrete lanes, to all lanes. With
/// open bits in an operand the result is open, or poison if \p MayBePoison.
template <typename Function>
static LaneFunction strict(unsigned Count, unsigned Width, bool MayBePoison,
                           Function Compute) {
  return [=](const Lane *In, Lane &Out) {
    bool Poison = false, Open = false;
    for (unsigned I = 0; I != Count; ++I) {
      Poison |= In[I].Poison;
      Open |= In[I].Any != 0;
    }
    if (Poison || (Open && MayBePoison))
      Out = Lane::poison();
    else
      Out = Open ? Lane::open(0, lowBits(Width)) : Compute(In);
    Out.Bits &= lowBits(Width);
    return true;
  };
}

static Lane unless(bool Poison, uint64_t Bits) { return {Bits, 0, Poison}; }

static LaneFunction bitwise(unsigned Opcode, Flags F) {
  return [=](const Lane *In, Lane &Out) {
    const Lane &A = In[0], &B = In[1];
    uint64_t MayBoth = (A.Bits | A.Any) & (B.Bits | B.Any), Any = A.Any | B.Any;
    if (Opcode == Instruction::And)
      Out = Lane::open(A.Bits & B.Bits, Any & MayBoth);
    else if (Opcode == Instruction::Or)
      Out = Lane::open(A.Bits | B.Bits, Any & ~(A.Bits | B.Bits));
    else
      Out = Lane::open(A.Bits ^ B.Bits, Any);
    Out.Poison = A.Poison || B.Poison || (F.Disjoint && MayBoth);
    return true;
  };
}

static LaneFunction shift(unsigned Opcode, unsigned Width, Flags F) {
  return [=](const Lane *In, Lane &Out) {
    const Lane &A = In[0];
    uint64_t By = In[1].Bits;
    Out = Lane::poison();
    if (A.Poison || In[1].Poison || (By | In[1].Any) >= Width ||
        ((A.Any || In[1].Any) && (F.NSW || F.NUW || F.Exact)))
      return true;
    auto Move = [&](uint64_t X) {
      return (Opcode == Instruction::Shl    ? X << By
              : Opcode == Instruction::LShr ? X >> By
                                            : SignExtend64(X, Width) >> By) &
             lowBits(Width);
    };
    Out = Lane::open(Move(A.Bits), In[1].Any ? lowBits(Width) : Move(A.Any));
    Out.Poison = (F.NUW && Out.Bits >> By != A.Bits) ||
                 (F.NSW && SignExtend64(Out.Bits, Width) >> By !=
                               SignExtend64(A.Bits, Width)) ||
                 (F.Exact && A.Bits >> By << By != A.Bits);
    return true;
  };
}

using CheckedOperation = APInt (APInt::*)(const APInt &, bool &) const;

static LaneFunction wrapping(unsigned Width, Flags F, CheckedOperation Signed,
                             CheckedOperation Unsigned) {
  return strict(2, Width, F.NSW || F.NUW, [=](const Lane *In) {
    APInt A(Width, In[0].Bits), B(Width, In[1].Bits);
    bool SignedWrap = false, UnsignedWrap;
    if (F.NSW)
      (void)(A.*Signed)(B, SignedWrap);
    uint64_t Bits = (A.*Unsigned)(B, UnsignedWrap).getZExtValue();
    return unless(SignedWrap || (F.NUW && UnsignedWrap), Bits);
  });
}

static LaneFunction division(unsigned Opcode, unsigned Width, Flags F) {
  bool Signed = Opcode == Instruction::SDiv || Opcode == Instruction::SRem;
  bool Quotient = Opcode == Instruction::SDiv || Opcode == Instruction::UDiv;
  LaneFunction Divide = strict(2, Width, F.Exact, [=](const Lane *In) {
    APInt Q, R;
    APInt A(Width, In[0].Bits), B(Width, In[1].Bits);
    Signed ? APInt::sdivrem(A, B, Q, R) : APInt::udivrem(A, B, Q, R);
    return unless(F.Exact && !R.isZero(), (Quotient ? Q : R).getZExtValue());
  });
  return [=](const Lane *In, Lane &Out) {
    bool MayOverflow = Signed && In[1].allows({lowBits(Width)}) &&
                       In[0].allows({1ULL << (Width - 1)});
    return !In[1].allows({0}) && !MayOverflow && Divide(In, Out);
  };
}

static LaneFunction resize(unsigned From, unsigned To, bool Signed, Flags F) {
  return [=](const Lane *In, Lane &Out) {
    const Lane &A = In[0];
    auto Convert = [&](uint64_t X) {
      return (Signed ? SignExtend64(X, From) : X) & lowBits(To);
    };
    Out = Lane::open(Convert(A.Bits), Convert(A.Any));
    Out.Poison =
        A.Poison || (F.NonNegative && (A.Bits | A.Any) >> (From - 1)) ||
        (F.NUW && (A.Bits | A.Any) >> To) ||
        (F.NSW && (A.Any >> (To - 1) ||
                   SignExtend64(A.Bits, From) != SignExtend64(Out.Bits, To)));
    return true;
  };
}

static LaneFunction compare(const ICmpInst &I, unsigned Width) {
  // The reader turns the samesign flag of later releases into metadata.
  bool SameSign = I.getMetadata("samesign");
  return strict(2, 1, SameSign, [=, P = I.getPredicate()](const Lane *In) {
    APInt A(Width, In[0].Bits), B(Width, In[1].Bits);
    return unless(SameSign && A.isNegative() != B.isNegative(),
                  ICmpInst::compare(A, B, P));
  });
}

static bool choose(const Lane *In, Lane &Out) {
  Out = In[0].Poison ? Lane::poison()
        : In[0].Any  ? In[1].merge(In[2])
                     : In[In[0].Bits ? 1 : 2];
  return true;
}

static LaneFunction integerIntrinsic(const IntrinsicInst &I, unsigned Width) {
  auto Unary = [&](bool MayBePoison, auto Compute) {
    return strict(1, Width, MayBePoison, [=](const Lane *In) -> Lane {
      return Compute(APInt(Width, In[0].Bits));
    });
  };
  auto Binary = [&](APInt (APInt::*Compute)(const APInt &) const) {
    return strict(2, Width, false, [=](const Lane *In) {
      APInt A(Width, In[0].Bits), B(Width, In[1].Bits);
      return Lane{(A.*Compute)(B).getZExtValue()};
    });
  };
  auto Flag = [&] { return cast<Constant>(I.getArgOperand(1))->isOneValue(); };
  if (auto *MinMax = dyn_cast<MinMaxIntrinsic>(&I))
    return strict(2, Width, false,
                  [=, P = MinMax->getPredicate()](const Lane *In) {
                    APInt A(Width, In[0].Bits), B(Width, In[1].Bits);
                    return Lane{In[!ICmpInst::compare(A, B, P)].Bits};
                  });
  switch (Intrinsic::ID ID = I.getIntrinsicID()) {
  case Intrinsic::uadd_sat:
    return Binary(&APInt::uadd_sat);
  case Intrinsic::usub_sat:
    return Binary(&APInt::usub_sat);
  case Intrinsic::sadd_sat:
    return Binary(&APInt::sadd_sat);
  case Intrinsic::ssub_sat:
    return Binary(&APInt::ssub_sat);
  case Intrinsic::abs:
    return Unary(Flag(), [Strict = Flag()](const APInt &A) {
      return unless(Strict && A.isMinSignedValue(), A.abs().getZExtValue());
    });
  case Intrinsic::ctlz:
  case Intrinsic::cttz:
    return Unary(Flag(), [ID, Strict = Flag()](const APInt &A) {
      return unless(Strict && A.isZero(),
                    ID == Intrinsic::ctlz ? A.countl_zero() : A.countr_zero());
    });
  case Intrinsic::ctpop:
    return Unary(false, [](const APInt &A) { return Lane{A.popcount()}; });
  case Intrinsic::bswap:
    return Unary(false, [](const APInt &A) {
      return Lane{A.byteSwap().getZExtValue()};
    });
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    return strict(3, Width, false, [=](const Lane *In) {
      APInt Both = APInt(Width, In[0].Bits).concat(APInt(Width, In[1].Bits));
      unsigned By = In[2].Bits % Width;
      return Lane{Both.extractBitsAsZExtValue(
          Width, ID == Intrinsic::fshl ? Width - By : By)};
    });
  default:
    return nullptr;
  }
}

static LaneFunction floatingPoint(const Instruction &I, Role R) {
  const Type *From = I.getOperand(0)->getType(), *To = I.getType();
  unsigned Width = To->getScalarSizeInBits();
  constexpr RoundingMode Nearest = RoundingMode::NearestTiesToEven;
  // A computed NaN may have any sign and payload.
  auto Computed = [=](const APFloat &F) {
    if (!F.isNaN() || R == Role::Candidate)
      return Lane{toBits(F)};
    uint64_t Exponent = toBits(APFloat::getInf(F.getSemantics()));
    return Lane::open(Exponent, lowBits(Width) & ~Exponent);
  };
  using Operation =
      APFloat::opStatus (APFloat::*)(const APFloat &, RoundingMode);
  auto Binary = [&](Operation Compute) {
    return strict(2, Width, false, [=](const Lane *In) {
      APFloat A = toFloat(In[0].Bits, From);
      (A.*Compute)(toFloat(In[1].Bits, From), Nearest);
      return Computed(A);
    });
  };
  auto WithSign = [&](unsigned Opcode, uint64_t Mask) {
    return [=, Apply = bitwise(Opcode, Flags(I))](const Lane *In, Lane &Out) {
      Lane Operands[] = {In[0], {Mask}};
      return Apply(Operands, Out);
    };
  };

  switch (unsigned Opcode = I.getOpcode()) {
  case Instruction::FAdd:
    return Binary(&APFloat::add);
  case Instruction::FSub:
    return Binary(&APFloat::subtract);
  case Instruction::FMul:
    return Binary(&APFloat::multiply);
  case Instruction::FDiv:
    return Binary(&APFloat::divide);
  case Instruction::FNeg:
    return WithSign(Instruction::Xor, 1ULL << (Width - 1));
  case Instruction::FCmp:
    return strict(
        2, 1, false, [=, P = cast<FCmpInst>(I).getPredicate()](const Lane *In) {
          return Lane{FCmpInst::compare(toFloat(In[0].Bits, From),
                                        toFloat(In[1].Bits, From), P)};
        });
  case Instruction::FPExt:
  case Instruction::FPTrunc:
    return strict(1, Width, false, [=](const Lane *In) {
      APFloat A = toFloat(In[0].Bits, From);
      bool Inexact;
      A.convert(To->getScalarType()->getFltSemantics(), Nearest, &Inexact);
      return Computed(A);
    });
  case Instruction::SIToFP:
  case Instruction::UIToFP: {
    bool NonNegative = Flags(I).NonNegative;
    return strict(1, Width, NonNegative, [=](const Lane *In) {
      APInt A(From->getScalarSizeInBits(), In[0].Bits);
      APFloat F = toFloat(0, To);
      F.convertFromAPInt(A, Opcode == Instruction::SIToFP, Nearest);
      return unless(NonNegative && A.isNegative(), toBits(F));
    });
  }
  case Instruction::FPToSI:
  case Instruction::FPToUI:
    return strict(1, Width, true, [=](const Lane *In) {
      APSInt A(Width, Opcode == Instruction::FPToUI);
      bool Exact;
      bool Invalid = toFloat(In[0].Bits, From)
                         .convertToInteger(A, RoundingMode::TowardZero,
                                           &Exact) == APFloat::opInvalidOp;
      return unless(Invalid, A.getZExtValue());
    });
  case Instruction::Call:
    if (cast<CallInst>(I).getIntrinsicID() == Intrinsic::fabs)
      return WithSign(Instruction::And, lowBits(Width - 1));
    if (cast<CallInst>(I).getIntrinsicID() == Intrinsic::copysign)
      return [Sign = 1ULL << (Width - 1)](const Lane *In, Lane &Out) {
        Out = {(In[0].Bits & ~Sign) | (In[1].Bits & Sign),
               (In[0].Any & ~Sign) | (In[1].Any & Sign),
               In[0].Poison || In[1].Poison};
        return true;
      };
    return nullptr;
  default:
    return nullptr;
  }
}

/// Adds the effect of the fast-math flags of \p I to its meaning.
static LaneFunction withFastMath(const Instruction &I, Role R,
                                 LaneFunction Plain) {
  FastMathFlags FMF = getFastMathFlags(I);
  if (!Plain || FMF.none())
    return Plain;
  bool IsSelect = isa<SelectInst>(I);
  if (!IsSelect &&
      (FMF.allowReassoc() || FMF.allowReciprocal() || FMF.allowContract() ||
       FMF.approxFunc() ||
       (FMF.noSignedZeros() && I.getOpcode() == Instruction::FDiv)))
    return nullptr;
  unsigned Banned =
      (FMF.noNaNs() ? fcNan : fcNone) | (FMF.noInfs() ? fcInf : fcNone);
  unsigned Checked = IsSelect ? 0 : I.getNumOperands() - isa<CallInst>(I);
  const Type *From = I.getOperand(0)->getType(), *To = I.getType();
  return [=](const Lane *In, Lane &Out) {
    Plain(In, Out);
    for (unsigned Op = 0; Op != Checked; ++Op)
      Out.Poison |= mayBeInClass(In[Op], From, Banned);
    if (!To->isFPOrFPVectorTy())
      return true;
    Out.Poison |= mayBeInClass(Out, To, Banned);
    if (!FMF.noSignedZeros() || Out.Poison || !mayBeInClass(Out, To, fcZero))
      return true;
    uint64_t Sign = 1ULL << (To->getScalarSizeInBits() - 1);
    if (R == Role::Specification)
      Out = Lane::open(Out.Bits, Out.Any | Sign);
    else if (!IsSelect)
      Out.Bits ^= Sign;
    return true;
  };
}

static LaneFunction withoutFastMath(const Instruction &I, Role R) {
  const DataLayout &DL = I.getDataLayout();
  unsigned Width = laneWidth(I.getType(), DL);
  unsigned From = laneWidth(I.getOperand(0)->getType(), DL);
  Flags F(I);
  switch (unsigned Opcode = I.getOpcode()) {
  case Instruction::Add:
    return wrapping(Width, F, &APInt::sadd_ov, &APInt::uadd_ov);
  case Instruction::Sub:
    return wrapping(Width, F, &APInt::ssub_ov, &APInt::usub_ov);
  case Instruction::Mul:
    return wrapping(Width, F, &APInt::smul_ov, &APInt::umul_ov);
  case Instruction::And:
  case Instruction::Or:
  case Instruction::Xor:
    return bitwise(Opcode, F);
  case Instruction::Shl:
  case Instruction::LShr:
  case Instruction::AShr:
    return shift(Opcode, Width, F);
  case Instruction::UDiv:
  case Instruction::SDiv:
  case Instruction::URem:
  case Instruction::SRem:
    return division(Opcode, Width, F);
  case Instruction::Trunc:
  case Instruction::ZExt:
  case Instruction::SExt:
  case Instruction::PtrToInt:
  case Instruction::IntToPtr:
    return resize(From, Width, Opcode == Instruction::SExt, F);
  case Instruction::ICmp:
    return compare(cast<ICmpInst>(I), From);
  case Instruction::Select:
    return choose;
  default:
    if (isa<IntrinsicInst>(I) && I.getType()->isIntOrIntVectorTy())
      return integerIntrinsic(cast<IntrinsicInst>(I), Width);
    return floatingPoint(I, R);
  }
}

LaneFunction foldcheck::getLaneFunction(const Instruction &I, Role R) {
  if (I.getType()->isVoidTy() || !I.getNumOperands())
    return nullptr;
  return withFastMath(I, R, withoutFastMath(I, R));
}
