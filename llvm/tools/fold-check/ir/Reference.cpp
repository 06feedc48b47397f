//===- Reference.cpp - What a function may do, on chosen inputs -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/Reference.h"
#include "support/Text.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::foldcheck;

/// Every value of the mask arguments is tried, up to this many lanes.
static constexpr unsigned ExhaustiveLanes = 8;
static constexpr unsigned MaxVScale = 16;
static constexpr unsigned MaxArguments = 100;

uint64_t foldcheck::getMaxArgumentAlignment(const Function &F) {
  Align Max;
  for (const Argument &A : F.args())
    Max = std::max(Max, F.getParamAlign(A.getArgNo()).valueOrOne());
  return Max.value();
}

Verdict foldcheck::unsupportedRun(const Execution &E) {
  return {Outcome::Unchecked, formatv("no model of {0}", E.Reason).str(),
          E.Where ? formatv("in @{0}: {1}", E.Where->getFunction()->getName(),
                            printInstruction(*E.Where))
                        .str()
                  : ""};
}

Reference::Reference(const Function &F, uint64_t Seed,
                     ArrayRef<unsigned> HardwareVScales)
    : F(F), Specification(F, Role::Specification), R(Seed),
      HardwareVScales(HardwareVScales) {
  survey();
}

void Reference::survey() {
  auto NoteAccess = [&](Type *Ty, uint64_t Claimed) {
    ElementBytes.push_back(std::min<uint64_t>(
        8, PowerOf2Ceil(
               divideCeil(std::max(1u, laneWidth(Ty, F.getDataLayout())), 8))));
    Alignment = std::max(Alignment, Claimed);
  };
  Alignment = getMaxArgumentAlignment(F);
  for (const Instruction &I : instructions(F)) {
    if (std::optional<MaskedOperands> Ops = getMaskedOperands(I))
      NoteAccess(I.getOperand(Ops->Value)->getType(), Ops->Alignment);
    else if (auto *Load = dyn_cast<LoadInst>(&I))
      NoteAccess(I.getType(), Load->getAlign().value());
    else if (auto *Store = dyn_cast<StoreInst>(&I))
      NoteAccess(I.getAccessType(), Store->getAlign().value());

    auto *Call = dyn_cast<IntrinsicInst>(&I);
    auto *GEP = dyn_cast<GetElementPtrInst>(&I);
    UsesVScale |= I.getType()->isScalableTy() ||
                  (Call && Call->getIntrinsicID() == Intrinsic::vscale) ||
                  (GEP && GEP->getSourceElementType()->isScalableTy());
    for (const Value *Op : I.operands()) {
      UsesVScale |= Op->getType()->isScalableTy();
      if (auto *Data = dyn_cast<ConstantDataVector>(Op);
          Data && isa<ICmpInst>(I))
        for (unsigned Lane = 0; Lane != Data->getNumElements(); ++Lane)
          Constants.push_back(Data->getElementAsAPInt(Lane).getSExtValue());
      if (isa<Constant>(Op) && Op->getType()->isVectorTy())
        Op = cast<Constant>(Op)->getSplatValue();
      if (auto *Int = dyn_cast_if_present<ConstantInt>(Op))
        Constants.push_back(Int->getValue().sextOrTrunc(64).getZExtValue());
    }
  }
  Constants.push_back(0);
  if (ElementBytes.empty())
    ElementBytes.push_back(1);
  Alignment = std::min<uint64_t>(Alignment, MemoryObject::Reach / 16);
}

std::vector<unsigned> Reference::chooseVScales() const {
  unsigned Min = 1, Max = MaxVScale;
  Attribute Range = F.getFnAttribute(Attribute::VScaleRange);
  if (Range.isValid()) {
    Min = Range.getVScaleRangeMin();
    Max = std::min(Max, Range.getVScaleRangeMax().value_or(Max));
  }
  std::vector<unsigned> VScales;
  for (unsigned VScale = Min; VScale <= Max; VScale *= 2)
    if (HardwareVScales.empty()
            ? VScale == Min || (UsesVScale && (VScale <= 4 || VScale == Max))
            : is_contained(HardwareVScales, VScale))
      VScales.push_back(VScale);
  return VScales;
}

Lanes Reference::makePointers(const Argument &A, unsigned Count, Input &In,
                              bool Tame) {
  if (!Tame && R.percent(NullPercent))
    return Lanes(Count);

  SmallVector<Lane> Aliasable;
  for (const Argument &Other : make_range(F.arg_begin(), &A))
    if (Other.getType()->isPtrOrPtrVectorTy() &&
        !Other.hasAttribute(Attribute::NoAlias) &&
        In.Arguments[Other.getArgNo()][0].Object)
      Aliasable.push_back(In.Arguments[Other.getArgNo()][0]);

  uint64_t Unit = Tame || R.percent(90) ? Alignment : R.pickFrom(ElementBytes);
  Lane Base;
  if (!A.hasAttribute(Attribute::NoAlias) && !Aliasable.empty() &&
      R.percent(50)) {
    Base = R.pickFrom(Aliasable);
    Base.Bits += R.percent(35) ? 0 : R.between(-8, 8) * Unit;
  } else {
    uint64_t Centre = MemoryObject::centre(In.Objects.size());
    MemoryObject &Object = In.Objects.emplace_back();
    Object.Bounds = {Centre - MemoryObject::Reach,
                     Centre + MemoryObject::Reach};
    Object.Initial = {
        R.next(), R.pickFrom(ElementBytes),
        Tame ? R.pick({13u, 16u}) : R.pick({0u, 0u, 2u, 8u, 8u, 13u}),
        !Tame && HardwareVScales.empty() && R.percent(10) ? 3u : 0,
        F.getDataLayout().isBigEndian()};
    Base.Bits = Centre + R.below(4) * Unit;
    Base.Object = In.Objects.size();
  }
  Lanes Pointers(Count, Base);
  for (Lane &Pointer : drop_begin(Pointers))
    Pointer.Bits += R.between(-4, 8) * Unit;
  return Pointers;
}

Lanes Reference::makeMask(unsigned Count) {
  unsigned Density = R.pick({0, 15, 50, 50, 50, 85, 100});
  unsigned Edge = R.below(Count + 1);
  bool Run = R.percent(25), Leading = R.percent(60);
  Lanes Mask(Count);
  for (unsigned I = 0; I != Count; ++I)
    Mask[I].Bits = Run ? (I < Edge) == Leading : R.percent(Density);
  return Mask;
}

Lanes Reference::makeNumbers(const Argument &A, unsigned Count, bool Tame) {
  Type *Ty = A.getType()->getScalarType();
  unsigned Width = Ty->getScalarSizeInBits();
  enum Style { Small, Near, Boundary, Zero, Arbitrary };
  auto Make = [&](Style S) -> uint64_t {
    switch (S) {
    case Small:
      if (Ty->isFloatingPointTy())
        return APFloat(Ty->getFltSemantics(), R.below(10))
            .bitcastToAPInt()
            .getZExtValue();
      return R.between(-1, R.pick({4, 9, 34}));
    case Near:
      return R.pickFrom(Constants) + R.between(-1, 1);
    case Boundary:
      if (Ty->isFloatingPointTy())
        return R
            .pick({APFloat::getZero(Ty->getFltSemantics(), true),
                   APFloat::getInf(Ty->getFltSemantics()),
                   APFloat::getQNaN(Ty->getFltSemantics())})
            .bitcastToAPInt()
            .getZExtValue();
      return R.boundary(Width);
    case Zero:
      return 0;
    case Arbitrary:
      return R.next();
    }
    llvm_unreachable("unknown style");
  };

  bool AllArbitrary = Count > 1 && R.percent(40);
  std::optional<ConstantRange> Range = A.getRange();
  Lanes Numbers(Count);
  for (Lane &L : Numbers) {
    // Try a few times for a value that the argument's attributes allow.
    for (unsigned Attempt = 0; Attempt != 30; ++Attempt) {
      Style S = Tame           ? R.pick({Small, Small, Zero})
                : AllArbitrary ? Arbitrary
                : Count == 1
                    ? R.pick({Small, Small, Small, Near, Near, Boundary,
                              Boundary, Arbitrary})
                    : R.pick({Small, Near, Boundary, Zero, Zero, Arbitrary});
      L.Bits = Make(Attempt && R.percent(40) ? R.pick({Zero, Boundary}) : S) &
               lowBits(Width);
      if (Range && !Range->contains(APInt(Width, L.Bits)))
        L.Bits = (R.percent(50) ? Range->getLower() : Range->getUpper() - 1)
                     .getZExtValue();
      if (!mayBeInClass(L, Ty, A.getNoFPClass()))
        break;
    }
  }
  return Numbers;
}

/// \p MaskBits gives the first lanes of the masks. A \p Tame input has small
/// numbers and aligned pointers, so it is more often defined.
Input Reference::makeInput(unsigned VScale, std::optional<unsigned> MaskBits,
                           bool Tame) {
  Input In{VScale, {}, {}, R.next()};
  unsigned BitsLeft = MaskBits ? ExhaustiveLanes : 0;
  for (const Argument &A : F.args()) {
    Type *Ty = A.getType();
    unsigned Count = laneCount(Ty, VScale);
    if (Ty->isPtrOrPtrVectorTy()) {
      In.Arguments.push_back(makePointers(A, Count, In, Tame));
      continue;
    }
    bool IsMask = Ty->isIntOrIntVectorTy(1);
    Lanes Value = IsMask ? makeMask(Count) : makeNumbers(A, Count, Tame);
    if (IsMask && Ty->isVectorTy() && Count <= BitsLeft) {
      for (Lane &L : Value) {
        L.Bits = *MaskBits & 1;
        *MaskBits >>= 1;
      }
      BitsLeft -= Count;
    } else if (!Tame && HardwareVScales.empty() &&
               !A.hasAttribute(Attribute::NoUndef) &&
               R.percent(IsMask ? 10 : 12)) {
      for (Lane &L : Value)
        L.Poison = R.percent(40);
    }
    In.Arguments.push_back(std::move(Value));
  }
  return In;
}

void Reference::tighten(Input &In, Execution &Allowed) {
  bool LosesAddresses = false;
  for (auto [Object, Used] : zip(In.Objects, Allowed.Objects))
    Object.Bounds = Used.Known;
  // Half of the time, an argument may point outside of its object.
  for (const Lanes &Value : In.Arguments)
    if (const Lane &L = Value[0]; L.Object)
      if (Extent &Bounds = In.Objects[L.Object - 1].Bounds;
          Bounds.empty() || R.percent(50))
        Bounds.include({L.Bits, L.Bits});
  for (auto [Object, Used] : zip(In.Objects, Allowed.Objects))
    LosesAddresses |= !Object.Bounds.contains(Used.Addressed);
  if (!LosesAddresses)
    return;

  // Some inbounds address is now poison, which may or may not matter.
  Execution Again = Specification.run(In);
  if (Again.End == Execution::Returned) {
    Allowed = std::move(Again);
    return;
  }
  for (auto [Object, Used] : zip(In.Objects, Allowed.Objects))
    Object.Bounds.include(Used.Addressed);
}

Verdict
Reference::forEachInput(function_ref<Verdict(Input &, Execution &)> Check) {
  if (!Specification.unsupported().empty())
    return {Outcome::Unchecked, Specification.unsupported().str()};
  if (F.arg_size() > MaxArguments)
    return {Outcome::Unchecked, "too many arguments"};

  Verdict Result{Outcome::Unchecked, "no vector length in range is modelled"};
  // An access that is valid only outside the modelled memory has been tried
  // only with no lane on, which shows nothing.
  SetVector<const Instruction *> LeavesModel;
  SmallPtrSet<const Instruction *, 8> Exercised;
  for (unsigned VScale : chooseVScales()) {
    unsigned MaskLanes = 0;
    for (const Argument &A : F.args())
      if (Type *Ty = A.getType(); Ty->isVectorTy() && Ty->isIntOrIntVectorTy(1))
        if (MaskLanes + laneCount(Ty, VScale) <= ExhaustiveLanes)
          MaskLanes += laneCount(Ty, VScale);
    unsigned Masks = 1 << MaskLanes;
    unsigned Count = !HardwareVScales.empty() ? 18 / HardwareVScales.size()
                     : !UsesVScale            ? std::max(Masks + 32, 64u)
                     : VScale > 4             ? std::max(Masks, 8u)
                                              : Masks + 24;
    // A few more inputs have null pointers, which are fine if no lane is on.
    unsigned WithNulls = HardwareVScales.empty() && VScale <= 4 ? 3 : 0;
    for (unsigned I = 0; I != Count + WithNulls; ++I)
      for (bool Tame : {false, true}) {
        // Once each mask has had its turn, masks may also have poison lanes.
        std::optional<unsigned> MaskBits;
        if (I < Masks || I >= Count)
          MaskBits = I < Count ? I : 0;
        NullPercent = I < Count ? 0 : 70;
        Input In = makeInput(VScale, MaskBits, Tame);
        Execution Allowed = Specification.run(In);
        if (Allowed.End == Execution::Unsupported)
          return unsupportedRun(Allowed);
        if (Allowed.End != Execution::Returned) {
          if (Allowed.LeftModel && Allowed.Where && !NullPercent)
            LeavesModel.insert(Allowed.Where);
          if (Result.Kind == Outcome::Unchecked)
            Result.Summary =
                formatv("on every input, {0}", Allowed.Reason).str();
          continue;
        }
        for (const Footprint &Access : Allowed.Footprints)
          Exercised.insert(Access.I);
        tighten(In, Allowed);
        Result = Check(In, Allowed);
        if (Result.Kind != Outcome::Right)
          return Result;
        break;
      }
  }
  for (const Instruction *I : LeavesModel)
    if (Result.Kind == Outcome::Right && !Exercised.contains(I))
      return {Outcome::Unchecked,
              "an access never stays in the modelled memory",
              printInstruction(*I)};
  return Result;
}
