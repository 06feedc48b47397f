//===- Interpreter.cpp - Values and control flow --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/Interpreter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::foldcheck;

static constexpr unsigned MaxSteps = 20000;
static constexpr unsigned MaxMinLanes = 256;

std::string foldcheck::printInstruction(const Instruction &I) {
  std::string Text;
  raw_string_ostream(Text) << I;
  return StringRef(Text).ltrim().str();
}

static bool isModelled(const Type *Ty) {
  if (auto *Vector = dyn_cast<VectorType>(Ty))
    if (Vector->getElementCount().getKnownMinValue() > MaxMinLanes)
      return false;
  const Type *Element = Ty->getScalarType();
  return Element->isVoidTy() || Element->isLabelTy() ||
         Element->isPointerTy() ||
         ((Element->isIntegerTy() || Element->isFloatingPointTy()) &&
          Element->getScalarSizeInBits() <= 64);
}

unsigned Interpreter::place(const Value *V) {
  auto [It, IsNew] = Places.try_emplace(V, Values.size());
  // Each use of undef has a value of its own.
  auto *C = dyn_cast<Constant>(V);
  if (!IsNew && !(C && (isa<UndefValue>(C) || C->containsUndefElement())))
    return It->second;
  It->second = Values.size();
  Values.emplace_back();
  if (C && isModelled(V->getType()))
    Constants.emplace_back(C, It->second);
  return It->second;
}

Interpreter::Promise Interpreter::promise(AttributeSet Attributes, Type *Ty) {
  Promise P;
  P.Ty = Ty;
  if (Attributes.hasAttribute(Attribute::Range))
    P.Ranges.push_back({Attributes.getAttribute(Attribute::Range).getRange()});
  P.NoFPClass = Attributes.getNoFPClass();
  P.Alignment = Attributes.getAlignment().valueOrOne().value();
  P.Dereferenceable = Attributes.getDereferenceableBytes();
  P.NonNull = Attributes.hasAttribute(Attribute::NonNull);
  P.MayBeNull = !P.Dereferenceable;
  if (P.MayBeNull)
    P.Dereferenceable = Attributes.getDereferenceableOrNullBytes();
  P.NoUndef = Attributes.hasAttribute(Attribute::NoUndef) || P.Dereferenceable;
  return P;
}

Interpreter::Step Interpreter::prepare(const Instruction &I) {
  Step S{&I, place(&I), {}, nullptr, {}, {}};
  auto *Call = dyn_cast<CallBase>(&I);
  // A lane mask reads constants of any width for itself.
  bool IsLaneMask =
      Call && Call->getIntrinsicID() == Intrinsic::get_active_lane_mask;
  const Type *Unknown = isModelled(I.getType()) ? nullptr : I.getType();
  for (const Use &Op : Call ? Call->args() : I.operands()) {
    S.Operands.push_back(place(Op));
    if (!isModelled(Op->getType()) && !(IsLaneMask && isa<ConstantInt>(Op)))
      Unknown = Op->getType();
  }
  if (Unknown) {
    NoModel.clear();
    raw_string_ostream(NoModel) << "no model of the type " << *Unknown;
    return S;
  }
  S.PerLane = getLaneFunction(I, R);

  auto AddGuard = [&](unsigned Op, AttributeSet Attributes) {
    Promise P = promise(Attributes, I.getOperand(Op)->getType());
    if (P.empty())
      return;
    S.Guards.push_back({S.Operands[Op], unsigned(Values.size()), P});
    S.Operands[Op] = Values.size();
    Values.emplace_back();
  };
  if (Call)
    for (unsigned Op = 0; Op != Call->arg_size(); ++Op)
      AddGuard(Op, Call->getAttributes().getParamAttrs(Op));
  else if (isa<ReturnInst>(I) && I.getNumOperands())
    AddGuard(0, F.getAttributes().getRetAttrs());

  S.Promised = promise(
      Call ? Call->getAttributes().getRetAttrs() : AttributeSet(), I.getType());
  S.Promised.NoUndef |= I.hasMetadata(LLVMContext::MD_noundef);
  S.Promised.NonNull |= I.hasMetadata(LLVMContext::MD_nonnull);
  auto Number = [&](unsigned Kind) -> uint64_t {
    const MDNode *Node = I.getMetadata(Kind);
    return Node ? mdconst::extract<ConstantInt>(Node->getOperand(0))
                      ->getZExtValue()
                : 0;
  };
  S.Promised.Alignment =
      std::max(S.Promised.Alignment, Number(LLVMContext::MD_align));
  if (Number(LLVMContext::MD_dereferenceable) ||
      Number(LLVMContext::MD_dereferenceable_or_null))
    NoModel = "no model of a loaded pointer that is dereferenceable";
  if (const MDNode *Range = I.getMetadata(LLVMContext::MD_range)) {
    auto Bound = [&](unsigned Op) {
      return mdconst::extract<ConstantInt>(Range->getOperand(Op))->getValue();
    };
    auto &Ranges = S.Promised.Ranges.emplace_back();
    for (unsigned Op = 0; Op != Range->getNumOperands(); Op += 2)
      Ranges.emplace_back(Bound(Op), Bound(Op + 1));
  }
  // These flags are modelled only on operations that work lane by lane.
  if (isa<FPMathOperator>(I) && !S.PerLane) {
    S.Promised.NoFPClass |=
        (I.hasNoNaNs() ? fcNan : fcNone) | (I.hasNoInfs() ? fcInf : fcNone);
    if (I.hasNoSignedZeros() && R == Role::Specification)
      NoModel = "no model of nsz on " + std::string(I.getOpcodeName());
  }
  return S;
}

Interpreter::Interpreter(const Function &F, Role R)
    : F(F), DL(F.getDataLayout()), R(R), Disjoint(findDisjointAccesses(F)) {
  for (const Argument &A : F.args()) {
    place(&A);
    if (!isModelled(A.getType()) || A.hasPassPointeeByValueCopyAttr())
      NoModel = "no model of the type of an argument";
    ArgumentPromises.push_back(
        promise(F.getAttributes().getParamAttrs(A.getArgNo()), A.getType()));
  }
  if (F.hasFnAttribute("denormal-fp-math") ||
      F.hasFnAttribute("denormal-fp-math-f32"))
    NoModel = "no model of denormal-fp-math";
  for (StringRef Name : {"no-infs-fp-math", "no-nans-fp-math",
                         "no-signed-zeros-fp-math", "unsafe-fp-math"})
    if (F.getFnAttribute(Name).getValueAsString() == "true")
      NoModel = "no model of " + Name.str();
  for (const BasicBlock &Block : F) {
    FirstStep[&Block] = Steps.size();
    for (const Instruction &I : Block)
      Steps.push_back(prepare(I));
  }
}

void Interpreter::stop(Execution::Ending End, const char *Reason) {
  if (!running())
    return;
  State.End = End;
  State.Reason = Reason;
}

unsigned foldcheck::laneCount(const Type *Ty, unsigned VScale) {
  auto *Vector = dyn_cast<VectorType>(Ty);
  if (!Vector)
    return !Ty->isVoidTy();
  ElementCount Count = Vector->getElementCount();
  return Count.getKnownMinValue() * (Count.isScalable() ? VScale : 1);
}

Lane Interpreter::arbitrary(unsigned Width, bool Undef) {
  if (R == Role::Specification)
    return Lane::open(0, lowBits(Width));
  return {Choices.next() & lowBits(Width), 0, false, Undef};
}

void Interpreter::evaluate(const Constant &C, Lanes &Out) {
  Out.resize(count(C.getType()));
  for (unsigned I = 0; I != Out.size(); ++I) {
    const Constant *Element = &C;
    if (isa<ScalableVectorType>(C.getType()) && !isa<UndefValue>(C))
      Element = I ? nullptr : C.getSplatValue();
    else if (isa<FixedVectorType>(C.getType()))
      Element = C.getAggregateElement(I);

    if (!Element && I)
      Out[I] = Out[0];
    else if (isa_and_present<PoisonValue>(Element))
      Out[I] = Lane::poison();
    else if (isa_and_present<UndefValue>(Element))
      Out[I] = arbitrary(width(C.getType()), /*Undef=*/true);
    else if (auto *Int = dyn_cast_if_present<ConstantInt>(Element))
      Out[I] = {Int->getZExtValue()};
    else if (auto *Float = dyn_cast_if_present<ConstantFP>(Element))
      Out[I] = {Float->getValue().bitcastToAPInt().getZExtValue()};
    else if (isa_and_present<ConstantPointerNull>(Element))
      Out[I] = {};
    else
      return stop(Execution::Unsupported, "a global or constant expression");
  }
}

void Interpreter::enforce(const Promise &P, Lanes &Value) {
  for (Lane &L : Value) {
    for (const auto &Ranges : P.Ranges) {
      unsigned Width = Ranges[0].getBitWidth();
      auto Possible = ConstantRange::getNonEmpty(
          APInt(Width, L.Bits), APInt(Width, L.Bits | L.Any) + 1);
      L.Poison |= none_of(Ranges, [&](const ConstantRange &Range) {
        return Range.contains(Possible);
      });
    }
    L.Poison |= mayBeInClass(L, P.Ty, P.NoFPClass) ||
                ((L.Bits | L.Any) & (P.Alignment - 1)) ||
                (P.NonNull && !L.Bits);
    if (P.NoUndef && (!L.isConcrete() || L.Undef))
      return stop(Execution::Undefined, "a noundef value is undef or poison");
    if (P.Dereferenceable && (L.Bits || !P.MayBeNull))
      (void)cells(L, 0, P.Dereferenceable, 1);
  }
}

void Interpreter::applyPerLane(const Step &S, Lanes &Out) {
  Lane In[3];
  for (unsigned I = 0; I != Out.size(); ++I) {
    for (unsigned Op = 0; Op != S.Operands.size(); ++Op) {
      const Lanes &Operand = operand(S, Op);
      In[Op] = Operand[Operand.size() == 1 ? 0 : I];
    }
    if (!S.PerLane(In, Out[I]))
      return stop(Execution::Undefined, "a division is undefined");
  }
}

void Interpreter::moveLanes(const Step &S, Lanes &Out) {
  const Lanes &First = operand(S, 0);
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(S.I)) {
    ArrayRef<int> Mask = Shuffle->getShuffleMask();
    for (unsigned I = 0; I != Out.size(); ++I) {
      // A scalable mask is the same in every lane.
      int From = Mask[I < Mask.size() ? I : 0];
      Out[I] = From < 0                   ? Lane::poison()
               : From < int(First.size()) ? First[From]
                                          : operand(S, 1)[From - First.size()];
    }
    return;
  }
  const Lane &Index = Values[S.Operands.back()][0];
  if (!Index.isConcrete() || Index.Bits >= First.size()) {
    Out.assign(Out.size(), Lane::poison());
  } else if (isa<ExtractElementInst>(S.I)) {
    Out[0] = First[Index.Bits];
  } else {
    Out = First;
    Out[Index.Bits] = operand(S, 1)[0];
  }
}

void Interpreter::freeze(const Step &S, Lanes &Out) {
  Out = operand(S, 0);
  for (Lane &L : Out) {
    if (L.Poison)
      L = arbitrary(width(S.I->getType()), /*Undef=*/false);
    L.Undef = false;
    if (size_t Index = State.Frozen.size(); Index < Settled.size()) {
      L.Bits |= Settled[Index].Bits & L.Any;
      L.Any &= Settled[Index].Any;
    }
    State.Frozen.push_back(L);
  }
}

void Interpreter::execute(const Step &S, Lanes &Out) {
  const Instruction &I = *S.I;
  if (S.PerLane)
    return applyPerLane(S, Out);
  switch (I.getOpcode()) {
  case Instruction::ShuffleVector:
  case Instruction::ExtractElement:
  case Instruction::InsertElement:
    return moveLanes(S, Out);
  case Instruction::BitCast:
    Out = regroup(operand(S, 0), width(I.getOperand(0)->getType()),
                  width(I.getType()), DL.isBigEndian());
    return;
  case Instruction::Freeze:
    return freeze(S, Out);
  case Instruction::Alloca:
    return allocate(S, Out);
  case Instruction::GetElementPtr:
    return computeAddress(S, Out);
  case Instruction::Load:
  case Instruction::Store: {
    if (I.isVolatile() || I.isAtomic())
      return stop(Execution::Unsupported, "a volatile or atomic access");
    bool IsStore = isa<StoreInst>(I);
    Align Alignment =
        IsStore ? cast<StoreInst>(I).getAlign() : cast<LoadInst>(I).getAlign();
    return access({Access::Contiguous, I.getAccessType(), operand(S, IsStore),
                   Alignment.value(), nullptr,
                   IsStore ? &operand(S, 0) : nullptr, IsStore},
                  Out);
  }
  case Instruction::Call:
    return call(S, Out);
  default:
    return stop(Execution::Unsupported, I.getOpcodeName());
  }
}

/// The block that the terminator \p S goes to, or null if the run ends.
const BasicBlock *Interpreter::successor(const Step &S) {
  if (isa<ReturnInst>(S.I)) {
    if (!S.Operands.empty())
      State.Result = operand(S, 0);
    return nullptr;
  }
  auto *Branch = dyn_cast<BranchInst>(S.I);
  auto *Switch = dyn_cast<SwitchInst>(S.I);
  if (Branch && Branch->isUnconditional())
    return Branch->getSuccessor(0);
  if (isa<UnreachableInst>(S.I))
    stop(Execution::Undefined, "unreachable is reached");
  else if (!Branch && !Switch)
    stop(Execution::Unsupported, S.I->getOpcodeName());
  else if (!operand(S, 0)[0].isConcrete() || operand(S, 0)[0].Undef)
    stop(Execution::Undefined, "a branch depends on undef or poison");
  if (!running())
    return nullptr;

  uint64_t Condition = operand(S, 0)[0].Bits;
  if (Branch)
    return Branch->getSuccessor(!Condition);
  for (const auto &Case : Switch->cases())
    if (Case.getCaseValue()->getZExtValue() == Condition)
      return Case.getCaseSuccessor();
  return Switch->getDefaultDest();
}

/// Evaluates the phis of \p To, and returns the step after them.
unsigned Interpreter::enter(const BasicBlock *To, const BasicBlock *From) {
  unsigned Next = FirstStep.lookup(To);
  SmallVector<Lanes, 4> Incoming;
  for (const PHINode &Phi : To->phis())
    Incoming.push_back(
        operand(Steps[Next + Incoming.size()], Phi.getBasicBlockIndex(From)));
  for (Lanes &Value : Incoming) {
    enforce(Steps[Next].Promised, Value);
    Values[Steps[Next++].Result] = std::move(Value);
  }
  return Next;
}

Execution Interpreter::run(const Input &In) {
  assert(NoModel.empty() && "the function cannot be run");
  State = {};
  State.Objects = In.Objects;
  Choices = Random(In.Seed);
  Settled = In.Frozen;
  bool Rescaled = std::exchange(VScale, In.VScale) != In.VScale;
  for (auto [C, Place] : Constants)
    if (Rescaled ||
        any_of(Values[Place], [](const Lane &L) { return L.Undef; }))
      evaluate(*C, Values[Place]);
  if (!running())
    VScale = 0;
  for (unsigned I = 0; I != F.arg_size(); ++I) {
    Values[I] = In.Arguments[I];
    for (Lane &L : Values[I])
      L.Argument = L.Object ? I + 1 : 0;
    enforce(ArgumentPromises[I], Values[I]);
  }

  for (unsigned Next = 0, Taken = 0; running(); ++Taken) {
    const Step &S = Steps[Next++];
    State.Where = S.I;
    if (Taken == MaxSteps)
      stop(Execution::TooLong, "the run is too long");
    for (const Step::Guard &G : S.Guards) {
      Values[G.To] = Values[G.From];
      enforce(G.Promised, Values[G.To]);
    }
    if (S.I->isTerminator()) {
      const BasicBlock *To = successor(S);
      if (!To)
        break;
      Next = enter(To, S.I->getParent());
      continue;
    }
    Lanes &Out = Values[S.Result];
    Out.resize(count(S.I->getType()));
    execute(S, Out);
    if (!S.Promised.empty())
      enforce(S.Promised, Out);
  }
  return std::move(State);
}
