//===- Refinement.cpp - Comparing two runs --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/Refinement.h"
#include "ir/AMDGPULoads.h"
#include "ir/AMDGPUStores.h"
#include "ir/Reader.h"
#include "ir/Reference.h"
#include "support/Text.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::foldcheck;

/// How many frozen bits are tried with both values, and on how many inputs.
static constexpr unsigned MaxFrozenBits = 64, MaxFrozenInputs = 3;

static bool allows(ArrayRef<Lane> Allowed, ArrayRef<Lane> Actual) {
  return std::equal(Allowed.begin(), Allowed.end(), Actual.begin(),
                    Actual.end(),
                    [](const Lane &A, const Lane &B) { return A.allows(B); });
}

static Verdict differs(StringRef Summary, StringRef Allowed, StringRef Actual) {
  return {Outcome::Wrong, Summary.str(),
          formatv("expected: {0}\nactual:   {1}\n", Allowed, Actual).str()};
}

namespace {

/// Compares two runs on one input.
class Comparison {
public:
  Comparison(const Function &F, const Input &In, const Execution &Allowed,
             const Execution &Actual)
      : F(F), In(In), Allowed(Allowed), Actual(Actual) {}

  Verdict compare(const ModelOptions &Model) const;
  std::string printInput() const;

private:
  Verdict compareEffects(const ModelOptions &Model) const;
  Verdict compareObject(unsigned Index) const;
  const Argument &owner(unsigned Object) const;
  std::string printAddress(unsigned Object, uint64_t Address) const;
  std::string printElements(const MemoryObject &Object, unsigned Size,
                            Extent Range) const;
  std::string printValue(ArrayRef<Lane> Value, const Type *Ty) const {
    return printLanes(Value, laneWidth(Ty, F.getDataLayout()));
  }

  const Function &F;
  const Input &In;
  const Execution &Allowed, &Actual;
};

} // namespace

static std::string nameOf(const Argument &A) {
  return A.hasName() ? "%" + A.getName().str()
                     : formatv("%{0}", A.getArgNo()).str();
}

/// The first argument that points into an object.
const Argument &Comparison::owner(unsigned Object) const {
  return *find_if(F.args(), [&](const Argument &A) {
    return In.Arguments[A.getArgNo()][0].Object == Object + 1;
  });
}

std::string Comparison::printAddress(unsigned Object, uint64_t Address) const {
  const Argument &A = owner(Object);
  int64_t Offset = Address - In.Arguments[A.getArgNo()][0].Bits;
  return formatv("{0}{1}{2}", nameOf(A), Offset < 0 ? "" : "+", Offset).str();
}

std::string Comparison::printElements(const MemoryObject &Object, unsigned Size,
                                      Extent Range) const {
  Lanes Bytes;
  for (uint64_t At = Range.Begin; At < Range.End || Bytes.size() % Size; ++At)
    Bytes.push_back(Object.peek(At).lane());
  return printLanes(
      regroup(Bytes, 8, Size * 8, F.getDataLayout().isBigEndian()), Size * 8);
}

std::string Comparison::printInput() const {
  std::string Text;
  if (In.VScale > 1 || any_of(instructions(F), [](const Instruction &I) {
        return I.getType()->isScalableTy();
      }))
    Text = formatv("vscale = {0}\n", In.VScale).str();
  for (auto [A, Value] : zip(F.args(), In.Arguments)) {
    Text +=
        formatv("{0} = {1}", nameOf(A), printValue(Value, A.getType())).str();
    if (Value[0].Object && &owner(Value[0].Object - 1) != &A)
      Text +=
          formatv(" ({0})", printAddress(Value[0].Object - 1, Value[0].Bits))
              .str();
    Text += '\n';
  }
  for (unsigned I = 0; I != In.Objects.size(); ++I) {
    const MemoryObject &Object = In.Objects[I], &Used = Allowed.Objects[I];
    Text += formatv("memory exists from {0} to {1}\n",
                    printAddress(I, Object.Bounds.Begin),
                    printAddress(I, Object.Bounds.End))
                .str();
    auto IsRead = [&](uint64_t At) {
      return Used.peek(At).Read || Actual.Objects[I].peek(At).Read;
    };
    for (uint64_t At = Object.Bounds.Begin; At < Object.Bounds.End; ++At) {
      uint64_t Begin = At;
      while (IsRead(At))
        ++At;
      if (At != Begin)
        Text += formatv("  at {0}: {1}\n", printAddress(I, Begin),
                        printElements(Object, Used.ElementBytes, {Begin, At}))
                    .str();
    }
  }
  return Text;
}

Verdict Comparison::compareObject(unsigned Index) const {
  const MemoryObject &Old = Allowed.Objects[Index],
                     &New = Actual.Objects[Index];
  const Argument &Owner = owner(Index);
  bool Private = Owner.hasAttribute(Attribute::Writable) &&
                 Owner.hasAttribute(Attribute::NoAlias);
  bool Sanitized = F.hasFnAttribute(Attribute::SanitizeAddress) ||
                   F.hasFnAttribute(Attribute::SanitizeHWAddress) ||
                   F.hasFnAttribute(Attribute::SanitizeThread);
  Extent Range = Old.Known;
  Range.include(New.Known);
  for (uint64_t At = Range.Begin; At < Range.End; ++At) {
    if (!Old.isTouched(At) && !New.isTouched(At))
      continue;
    Cell A = Old.peek(At), B = New.peek(At);
    auto Byte = [&](StringRef Summary) {
      return Verdict{
          Outcome::Wrong, Summary.str(),
          formatv("the byte is at {0}\n", printAddress(Index, At)).str()};
    };
    if (B.Written && !A.Written && !Private)
      return Byte("it writes a byte that the original does not");
    if (Sanitized && B.Read && !A.Read && !A.Written)
      return Byte(
          "under a sanitizer, it reads a byte that the original does not");
    if (!(B.Poison & ~A.Poison) && !((A.Bits ^ B.Bits) & ~A.Any & ~A.Poison))
      continue;

    // Show the run of written elements around the byte.
    Extent Run{At, At};
    while (Old.peek(Run.Begin - 1).Written)
      --Run.Begin;
    while (Old.peek(Run.End).Written || Run.End == At)
      ++Run.End;
    Verdict V =
        differs("memory differs", printElements(Old, Old.ElementBytes, Run),
                printElements(New, Old.ElementBytes, Run));
    if (A.Poison && B.Poison)
      V.Detail +=
          formatv("poison bits at {0}: expected {1}, actual {2}\n",
                  printAddress(Index, At), printLanes(Lane{A.Poison}, 8),
                  printLanes(Lane{B.Poison}, 8))
              .str();
    V.Detail = formatv("afterwards, at {0}:\n{1}",
                       printAddress(Index, Run.Begin), V.Detail)
                   .str();
    return V;
  }
  return {};
}

Verdict Comparison::compareEffects(const ModelOptions &Model) const {
  if (Allowed.Effects.size() != Actual.Effects.size())
    return differs("the number of stores or calls differs",
                   std::to_string(Allowed.Effects.size()),
                   std::to_string(Actual.Effects.size()));
  for (auto [Old, New] : zip(Allowed.Effects, Actual.Effects)) {
    const Function *Callee = Old.Call->getCalledFunction();
    if (Callee->isIntrinsic()) {
      if (Verdict V = compareAMDGPUStores(Old, New, Model);
          V.Kind != Outcome::Right)
        return V;
      continue;
    }
    if (Callee->getName() != New.Call->getCalledFunction()->getName() ||
        Old.Arguments.size() != New.Arguments.size())
      return differs("a call differs", printInstruction(*Old.Call),
                     printInstruction(*New.Call));
    for (auto [Op, A, B] : zip(Old.Call->args(), Old.Arguments, New.Arguments))
      if (!allows(A, B))
        return differs("an argument of a call differs",
                       printValue(A, Op->getType()),
                       printValue(B, Op->getType()));
  }
  return {};
}

Verdict Comparison::compare(const ModelOptions &Model) const {
  if (Actual.End == Execution::Undefined)
    return {Outcome::Wrong,
            formatv("undefined behaviour: {0}", Actual.Reason).str(),
            Actual.Where
                ? formatv("at: {0}\n", printInstruction(*Actual.Where)).str()
                : ""};
  if (Actual.End == Execution::TooLong)
    return {Outcome::Unchecked, "the new function runs too long"};
  if (!allows(Allowed.Result, Actual.Result))
    return differs("the result differs",
                   printValue(Allowed.Result, F.getReturnType()),
                   printValue(Actual.Result, F.getReturnType()));
  for (unsigned I = 0; I != In.Objects.size(); ++I)
    if (Verdict V = compareObject(I); V.isFinding())
      return V;
  return compareEffects(Model);
}

Verdict foldcheck::compareRuns(const Function &F, const Input &In,
                               const Execution &Allowed,
                               const Execution &Actual,
                               const ModelOptions &Model) {
  if (Actual.End == Execution::Unsupported)
    return unsupportedRun(Actual);
  Comparison C(F, In, Allowed, Actual);
  Verdict V = C.compare(Model);
  if (V.isFinding())
    V.Detail = C.printInput() + V.Detail;
  return V;
}

/// The operations under test in \p F, and the selects next to them. Canonical
/// forms of everything else do not count as a change.
static std::vector<StringRef> outline(const Function &F) {
  std::vector<StringRef> Names;
  for (const Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call || !Call->getCalledFunction())
      continue;
    StringRef Name = Call->getCalledFunction()->getName();
    if ((Name.starts_with("llvm.amdgcn.") && Name.contains(".store")) ||
        isAMDGPULoad(Name) || Name.contains(".gather.") ||
        Name.contains(".scatter."))
      Names.push_back(Name);
    if (std::optional<MaskedOperands> Ops = getMaskedOperands(I)) {
      Names.push_back(Name);
      if (isa<SelectInst>(I.getOperand(Ops->Value)) ||
          any_of(I.users(), IsaPred<SelectInst>))
        Names.push_back("select");
    }
  }
  llvm::sort(Names);
  return Names;
}

/// A specification leaves the bits of a frozen lane open at each use, although
/// they have one value. Settles each bit that \p Actual allows only one value
/// for, and fails if a bit can have neither.
static Verdict checkFrozenLanes(const Function &F, Input In,
                                const Execution &Allowed,
                                const Execution &Actual,
                                const ModelOptions &Model) {
  Interpreter Specification(F, Role::Specification);
  auto Try = [&] {
    Execution Narrower = Specification.run(In);
    return Narrower.End == Execution::Returned
               ? Comparison(F, In, Narrower, Actual).compare(Model)
               : Verdict();
  };
  In.Frozen = Allowed.Frozen;
  unsigned BitsLeft = MaxFrozenBits;
  for (Lane &L : In.Frozen)
    for (uint64_t Open = L.Any; Open && BitsLeft;
         Open &= Open - 1, --BitsLeft) {
      uint64_t Bit = Open & -Open;
      Lane Unsettled = L, Zero = Lane::open(L.Bits, L.Any & ~Bit),
           One = Lane::open(L.Bits | Bit, L.Any & ~Bit);
      L = Zero;
      bool MayBeZero = !Try().isFinding();
      L = One;
      Verdict V = Try();
      if (!MayBeZero && V.isFinding())
        return {Outcome::Wrong,
                "no one value of a frozen lane gives the result",
                Comparison(F, In, Allowed, Actual).printInput() + V.Detail};
      L = !MayBeZero ? One : V.isFinding() ? Zero : Unsettled;
    }
  return {};
}

static Verdict checkFunction(const Function &Old, const Function *New,
                             uint64_t Seed, const ModelOptions &Model) {
  if (!New || New->isDeclaration())
    return {Outcome::Unchecked, "the function is missing afterwards"};
  for (const Function *F : {&Old, New})
    if (StringRef Reason = whyUnreadable(*F); !Reason.empty())
      return {Outcome::Unchecked, Reason.str()};
  if (Old.getFunctionType() != New->getFunctionType())
    return {Outcome::Unchecked, "the type of the function has changed"};
  for (auto [Before, After] : zip_equal(Old.args(), New->args()))
    if (After.hasNoAliasAttr() && !Before.hasNoAliasAttr())
      return {Outcome::Unchecked,
              "no model of an argument that becomes noalias"};
  Interpreter Candidate(*New, Role::Candidate);
  Verdict V{Outcome::Unchecked, Candidate.unsupported().str()};
  unsigned FrozenInputs = 0;
  if (V.Summary.empty())
    V = Reference(Old, Seed).forEachInput([&](Input &In, Execution &Allowed) {
      Execution Actual = Candidate.run(In);
      Verdict Result = compareRuns(Old, In, Allowed, Actual, Model);
      if (Result.Kind != Outcome::Right ||
          none_of(Allowed.Frozen, [](const Lane &L) { return L.Any; }) ||
          ++FrozenInputs > MaxFrozenInputs)
        return Result;
      return checkFrozenLanes(Old, In, Allowed, Actual, Model);
    });
  V.Changed = outline(Old) != outline(*New);
  return V;
}

std::vector<Verdict> foldcheck::checkRefinement(const Module &Before,
                                                const Module &After,
                                                uint64_t Seed,
                                                const ModelOptions &Model) {
  std::vector<Verdict> Verdicts;
  for (const Function &Old : Before) {
    if (Old.isDeclaration())
      continue;
    Verdicts.push_back(
        checkFunction(Old, After.getFunction(Old.getName()), Seed, Model));
    Verdicts.back().Function = Old.getName();
  }
  return Verdicts;
}
