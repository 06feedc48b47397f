//===- InterpretCalls.cpp - Intrinsics and external functions -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/AMDGPULoads.h"
#include "ir/Interpreter.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsX86.h"

using namespace llvm;
using namespace llvm::foldcheck;

std::optional<MaskedOperands>
foldcheck::getMaskedOperands(const Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call)
    return std::nullopt;
  // A gather or scatter stands for scalar accesses, and one of those that
  // states no alignment has the ABI's.
  auto Operand = [&](unsigned Op, Type *Ty) {
    MaybeAlign Stated =
        cast<ConstantInt>(Call->getArgOperand(Op))->getMaybeAlignValue();
    return I.getDataLayout()
        .getValueOrABITypeAlignment(Stated, Ty->getScalarType())
        .value();
  };
  auto Attribute = [&](unsigned Op) {
    return Call->getParamAlign(Op).valueOrOne().value();
  };
  switch (Call->getIntrinsicID()) {
  case Intrinsic::masked_load:
  case Intrinsic::masked_gather:
    return MaskedOperands{3, 0, 2, Operand(1, I.getType())};
  case Intrinsic::masked_store:
  case Intrinsic::masked_scatter:
    return MaskedOperands{0, 1, 3, Operand(2, I.getOperand(0)->getType())};
  case Intrinsic::masked_expandload:
    return MaskedOperands{2, 0, 1, Attribute(0)};
  case Intrinsic::masked_compressstore:
    return MaskedOperands{0, 1, 2, Attribute(1)};
  default:
    return std::nullopt;
  }
}

bool Interpreter::callMasked(const Step &S, Lanes &Out) {
  std::optional<MaskedOperands> Ops = getMaskedOperands(*S.I);
  if (!Ops)
    return false;
  Intrinsic::ID ID = cast<CallBase>(S.I)->getIntrinsicID();
  auto Layout = S.I->getOperand(Ops->Pointer)->getType()->isVectorTy()
                    ? Access::Scattered
                : ID == Intrinsic::masked_load || ID == Intrinsic::masked_store
                    ? Access::Contiguous
                    : Access::Packed;
  access({Layout, S.I->getOperand(Ops->Value)->getType(),
          operand(S, Ops->Pointer), Ops->Alignment, &operand(S, Ops->Mask),
          &operand(S, Ops->Value), Out.empty()},
         Out);
  return true;
}

void Interpreter::laneMask(const Step &S, Lanes &Out) {
  // The sum is exact, so there is room for it above the operands' width.
  unsigned Width = width(S.I->getOperand(0)->getType()) + 32;
  APInt Bounds[2];
  bool Poison = false;
  for (unsigned Op : {0, 1}) {
    if (auto *Constant = dyn_cast<ConstantInt>(S.I->getOperand(Op))) {
      Bounds[Op] = Constant->getValue().zext(Width);
    } else {
      Bounds[Op] = APInt(Width, operand(S, Op)[0].Bits);
      Poison |= !operand(S, Op)[0].isConcrete();
    }
  }
  // A count of zero gives poison in LLVM 19, and no lanes in later releases.
  Poison |= Bounds[1].isZero() && R == Role::Specification;
  for (unsigned I = 0; I != Out.size(); ++I)
    Out[I] = {(Bounds[0] + I).ult(Bounds[1]), 0, Poison};
}

void Interpreter::call(const Step &S, Lanes &Out) {
  if (callMasked(S, Out))
    return;
  auto &Call = cast<CallBase>(*S.I);
  switch (Intrinsic::ID ID = Call.getIntrinsicID()) {
  case Intrinsic::get_active_lane_mask:
    return laneMask(S, Out);
  case Intrinsic::vscale:
    Out[0] = {VScale, 0, VScale > lowBits(width(Call.getType()))};
    return;
  case Intrinsic::experimental_stepvector:
    for (unsigned I = 0, Width = width(Call.getType()); I != Out.size(); ++I)
      Out[I] = I > lowBits(Width) ? arbitrary(Width, false) : Lane{I};
    return;
  case Intrinsic::x86_bmi_bzhi_32: {
    const Lane &X = operand(S, 0)[0], &N = operand(S, 1)[0];
    Out[0] = {X.Bits & maskTrailingOnes<uint64_t>(
                           std::min<uint64_t>(N.Bits & 255, 32)),
              0, !X.isConcrete() || !N.isConcrete()};
    return;
  }
  case Intrinsic::experimental_vector_compress: {
    Out = operand(S, 2);
    auto *Next = Out.begin();
    for (auto [L, On] : zip_equal(operand(S, 0), operand(S, 1))) {
      if (!On.isConcrete())
        return stop(Execution::Undefined, "a mask has an undefined lane");
      if (On.Bits)
        *Next++ = L;
    }
    return;
  }
  case Intrinsic::vector_reverse:
    std::reverse_copy(operand(S, 0).begin(), operand(S, 0).end(), Out.begin());
    return;
  case Intrinsic::vector_extract:
  case Intrinsic::vector_insert: {
    bool Insert = ID == Intrinsic::vector_insert;
    Type *Part = Insert ? Call.getArgOperand(1)->getType() : Call.getType();
    uint64_t First =
        operand(S, 1 + Insert)[0].Bits * (Part->isScalableTy() ? VScale : 1);
    if (First + count(Part) > operand(S, 0).size()) {
      Out.assign(Out.size(), Lane::poison());
    } else if (Insert) {
      Out = operand(S, 0);
      copy(operand(S, 1), Out.begin() + First);
    } else {
      std::copy_n(operand(S, 0).begin() + First, Out.size(), Out.begin());
    }
    return;
  }
  case Intrinsic::vector_reduce_and:
  case Intrinsic::vector_reduce_or:
  case Intrinsic::vector_reduce_add:
    Out[0] = operand(S, 0)[0];
    for (const Lane &L : drop_begin(operand(S, 0))) {
      uint64_t All = lowBits(width(Call.getType())), Bits = Out[0].Bits;
      bool Poison = Out[0].Poison || L.Poison;
      Bits = ID == Intrinsic::vector_reduce_and  ? Bits & L.Bits
             : ID == Intrinsic::vector_reduce_or ? Bits | L.Bits
                                                 : Bits + L.Bits;
      Out[0] = Lane::open(Bits & All, Out[0].Any || L.Any ? All : 0);
      Out[0].Poison = Poison;
    }
    return;
  case Intrinsic::assume:
    if (Call.hasOperandBundles())
      stop(Execution::Unsupported, "an assumption with operand bundles");
    else if (operand(S, 0)[0].allows({0}))
      stop(Execution::Undefined, "an assumption is false");
    return;
  case Intrinsic::memset:
  case Intrinsic::memcpy:
  case Intrinsic::memmove:
    return fillOrCopy(S);
  case Intrinsic::lifetime_start:
  case Intrinsic::lifetime_end: {
    bool Ends = ID == Intrinsic::lifetime_end;
    if (MemoryObject *Object = objectOf(operand(S, 1)[0]);
        Object && Object->OnStack)
      for (Cell &C : Object->touch(Object->Bounds))
        writeBits(C, 0, 8, false, Ends ? Lane::poison() : arbitrary(8, true));
    return;
  }
  default:
    break;
  }

  const Function *Callee = Call.getCalledFunction();
  if (!Callee)
    return stop(Execution::Unsupported, "an indirect call");
  if (accessByOffsets(S, Out) || (!Out.empty() && callSVE(S, Out)))
    return;
  StringRef Name = Callee->getName();
  auto Arguments = [&] {
    std::vector<Lanes> Result;
    for (unsigned Place : S.Operands)
      Result.push_back(Values[Place]);
    return Result;
  };
  if (isAMDGPULoad(Name)) {
    if (!State.Effects.empty())
      return stop(Execution::Unsupported, "an AMDGPU load after a store");
    std::optional<Lanes> Loaded = runAMDGPULoad(Call, Arguments());
    if (!Loaded)
      return stop(Execution::Unsupported, Name.data());
    Out = *Loaded;
    return;
  }
  // An external function is taken to observe its arguments and do no more.
  bool Observes =
      Callee->isIntrinsic()
          ? Name.starts_with("llvm.amdgcn.") && Name.contains(".store")
          : Callee->isDeclaration() && !Call.onlyReadsMemory() &&
                none_of(Call.args(), [](const Value *V) {
                  return V->getType()->isPtrOrPtrVectorTy();
                });
  if (!Observes || !Out.empty())
    return stop(Execution::Unsupported, Name.data());
  State.Effects.push_back({&Call, Arguments()});
}
