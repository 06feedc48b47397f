//===- InterpretTargets.cpp - Intrinsics of SVE and AVX2 ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/Interpreter.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;
using namespace llvm::foldcheck;

/// The gathers and scatters that take a base and a vector of offsets.
bool Interpreter::accessByOffsets(const Step &S, Lanes &Out) {
  auto &Call = cast<CallBase>(*S.I);
  if (!Call.getIntrinsicID())
    return false;
  StringRef Name = Intrinsic::getBaseName(Call.getIntrinsicID());
  bool IsAVX2 = Name.starts_with("llvm.x86.avx2.gather.");
  bool IsStore = Name.consume_front("llvm.aarch64.sve.st1.scatter");
  if (!IsAVX2 && !IsStore && !Name.consume_front("llvm.aarch64.sve.ld1.gather"))
    return false;

  Type *Ty = IsStore ? Call.getArgOperand(0)->getType() : Call.getType();
  unsigned BaseOp = 1 + IsStore, OffsetsOp = 2 + IsStore;
  if (!Call.getArgOperand(BaseOp)->getType()->isPointerTy() ||
      operand(S, OffsetsOp).size() != count(Ty))
    return false;

  uint64_t Scale = IsAVX2                     ? operand(S, 4)[0].Bits
                   : Name.ends_with(".index") ? width(Ty) / 8
                                              : 1;
  unsigned OffsetWidth = width(Call.getArgOperand(OffsetsOp)->getType());
  bool Signed = !Name.starts_with(".uxtw");
  Lanes Pointers = operand(S, OffsetsOp);
  for (Lane &Pointer : Pointers) {
    Lane Offset = std::exchange(Pointer, operand(S, BaseOp)[0]);
    Pointer.Bits +=
        (Signed ? SignExtend64(Offset.Bits, OffsetWidth) : Offset.Bits) * Scale;
    Pointer.Poison |= !Offset.isConcrete();
  }

  // AVX2 has its mask in sign bits, and a passthru where SVE has zero.
  Lanes Mask = operand(S, IsAVX2 ? 3 : IsStore), Zero(Out.size());
  if (IsAVX2)
    for (Lane &On : Mask)
      On = {On.Bits >> (width(Ty) - 1), On.Any >> (width(Ty) - 1), On.Poison};
  access({Access::Scattered, Ty, Pointers, 1, &Mask,
          IsAVX2 || IsStore ? &operand(S, 0) : &Zero, IsStore},
         Out);
  return true;
}

/// The intrinsics of SVE that make masks and offsets, or extend what is loaded.
bool Interpreter::callSVE(const Step &S, Lanes &Out) {
  unsigned Width = width(S.I->getType());
  auto Predicated = [&](const Lanes &Mask, auto Active, auto Inactive) {
    for (unsigned I = 0; I != Out.size(); ++I) {
      Lane On = Active(I), Off = Inactive(I);
      Out[I] = Mask[I].Poison ? Mask[I]
               : Mask[I].Any  ? On.merge(Off)
               : Mask[I].Bits ? On
                              : Off;
    }
    return true;
  };
  auto From = [&](unsigned Op) {
    return [&, Op](unsigned I) { return operand(S, Op)[I]; };
  };
  auto Extend = [&](unsigned Bits, bool Signed) {
    auto Widen = [&](uint64_t X) {
      return Signed ? SignExtend64(X, Bits) & lowBits(Width)
                    : X & lowBits(Bits);
    };
    return Predicated(
        operand(S, 1),
        [&](unsigned I) {
          const Lane &L = operand(S, 2)[I];
          return Lane{Widen(L.Bits), Widen(L.Any), L.Poison};
        },
        From(0));
  };
  auto And = [&](unsigned I) {
    const Lane &A = operand(S, 1)[I], &B = operand(S, 2)[I];
    return Lane{A.Bits & B.Bits,
                (A.Any | B.Any) & (A.Bits | A.Any) & (B.Bits | B.Any),
                A.Poison || B.Poison};
  };
  // The lanes are on for as long as a count from the first operand passes.
  auto While = [&](CmpInst::Predicate Predicate) {
    unsigned Bits = width(S.I->getOperand(0)->getType());
    const Lane &First = operand(S, 0)[0], &Bound = operand(S, 1)[0];
    bool On = true, Poison = !First.isConcrete() || !Bound.isConcrete();
    for (unsigned I = 0; I != Out.size(); ++I) {
      On &= ICmpInst::compare(APInt(Bits, First.Bits) + I,
                              APInt(Bits, Bound.Bits), Predicate);
      Out[I] = {On, 0, Poison};
    }
    return true;
  };

  switch (cast<CallBase>(S.I)->getIntrinsicID()) {
  case Intrinsic::aarch64_sve_sxtb:
    return Extend(8, true);
  case Intrinsic::aarch64_sve_sxth:
    return Extend(16, true);
  case Intrinsic::aarch64_sve_sxtw:
    return Extend(32, true);
  case Intrinsic::aarch64_sve_uxtb:
    return Extend(8, false);
  case Intrinsic::aarch64_sve_uxth:
    return Extend(16, false);
  case Intrinsic::aarch64_sve_uxtw:
    return Extend(32, false);
  case Intrinsic::aarch64_sve_and:
    return Predicated(operand(S, 0), And, From(1));
  case Intrinsic::aarch64_sve_and_u:
    return Predicated(operand(S, 0), And,
                      [&](unsigned) { return arbitrary(Width, false); });
  case Intrinsic::aarch64_sve_sel:
    return Predicated(operand(S, 0), From(1), From(2));
  case Intrinsic::aarch64_sve_dup:
    return Predicated(
        operand(S, 1), [&](unsigned) { return operand(S, 2)[0]; }, From(0));
  case Intrinsic::aarch64_sve_convert_from_svbool:
    for (unsigned I = 0; I != Out.size(); ++I)
      Out[I] = operand(S, 0)[I * (operand(S, 0).size() / Out.size())];
    return true;
  case Intrinsic::aarch64_sve_whilelt:
    return While(CmpInst::ICMP_SLT);
  case Intrinsic::aarch64_sve_whilele:
    return While(CmpInst::ICMP_SLE);
  case Intrinsic::aarch64_sve_whilelo:
    return While(CmpInst::ICMP_ULT);
  case Intrinsic::aarch64_sve_whilels:
    return While(CmpInst::ICMP_ULE);
  case Intrinsic::aarch64_sve_index: {
    const Lane &First = operand(S, 0)[0], &Stride = operand(S, 1)[0];
    for (unsigned I = 0; I != Out.size(); ++I)
      Out[I] = {(First.Bits + I * Stride.Bits) & lowBits(Width), 0,
                !First.isConcrete() || !Stride.isConcrete()};
    return true;
  }
  case Intrinsic::aarch64_sve_ptrue: {
    // Patterns 1 to 8 are that many lanes if they fit, and 31 is all lanes.
    uint64_t Pattern = operand(S, 0)[0].Bits;
    uint64_t Active = Pattern == 31          ? Out.size()
                      : Pattern > Out.size() ? 0
                                             : Pattern;
    for (unsigned I = 0; I != Out.size(); ++I)
      Out[I] = {I < Active};
    return Pattern == 31 || (Pattern >= 1 && Pattern <= 8);
  }
  default:
    return false;
  }
}
