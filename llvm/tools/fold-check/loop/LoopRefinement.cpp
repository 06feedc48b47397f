//===- LoopRefinement.cpp - Comparing the traces of two loops -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "loop/LoopRefinement.h"
#include "loop/LoopInterpreter.h"
#include "support/Random.h"
#include "support/Text.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;

/// A longer run says nothing, as it may yet turn out to be undefined.
static constexpr unsigned MaxIterations = 300;
static constexpr unsigned RandomInputs = 400;
/// Every value of the scalar arguments is tried, up to this many bits in each
/// and in all.
static constexpr unsigned ExhaustiveWidth = 8, ExhaustiveBits = 16;

static std::string printTrace(ArrayRef<TraceEntry> Trace, size_t From) {
  std::string Text = From ? " ..." : "";
  unsigned Effects = 0;
  for (const TraceEntry &Entry : Trace.drop_front(From)) {
    if (!Entry.Effect) {
      Text += Entry.Value.Poison ? " poison"
                                 : formatv(" {0}", Entry.Value.Number).str();
      continue;
    }
    if (++Effects > 8)
      return Text + "; ...";
    LoopOp::Opcode Kind = Entry.Effect->Kind;
    Text += formatv("{0} {1}", Effects > 1 ? ";" : "",
                    Kind == LoopOp::Print    ? "print"
                    : Kind == LoopOp::Store  ? "store"
                    : Kind == LoopOp::Call   ? "call"
                    : Kind == LoopOp::Assert ? "assert"
                                             : "return")
                .str();
  }
  return Effects ? Text : Text + " nothing";
}

static bool allows(const TraceEntry &A, const TraceEntry &B) {
  if (A.Effect || B.Effect)
    return A.Effect && B.Effect && A.Effect->Kind == B.Effect->Kind &&
           A.Effect->Immediate == B.Effect->Immediate;
  return A.Value.Poison ||
         (!B.Value.Poison && A.Value.Number == B.Value.Number);
}

namespace {

class LoopChecker {
public:
  LoopChecker(const LoopFunction &Old, const LoopFunction &New,
              const LoopFunction *Unfolded, uint64_t Seed)
      : F(Old), Unfolded(Unfolded), Before(Old), After(New), R(Seed) {}

  Verdict check(bool Changed);

private:
  int64_t chooseScalar(unsigned Width, unsigned Position);
  void chooseInput();
  bool agreeOnInput();
  std::string printInput() const;

  const LoopFunction &F;
  const LoopFunction *Unfolded;
  LoopInterpreter Before, After;
  Random R;
  LoopInput In;
  Verdict Result{Outcome::Unchecked, "undefined or too long on every input"};
};

} // namespace

/// A loop is short where its bounds are close, and a fold goes wrong where a
/// sum or a product with one of the constants is near a limit.
int64_t LoopChecker::chooseScalar(unsigned Width, unsigned Position) {
  int64_t Constant = F.Constants.empty() ? 1 : R.pickFrom(F.Constants);
  uint64_t Other = Position ? In.Scalars[R.below(Position)] : Constant;
  uint64_t Limit = R.percent(70) ? maxIntN(Width) : minIntN(Width);
  uint64_t Nudge = R.between(-3, 3);
  switch (R.below(12)) {
  case 0:
  case 1:
    return R.boundary(Width);
  case 2:
    return Constant + uint64_t(R.between(-2, 9));
  case 3:
    return Other + R.between(-2, 9);
  case 4:
    return Limit - (R.percent(50) ? Constant : Other) + Nudge;
  case 5:
    return (Constant > 1 ? int64_t(Limit) / Constant : Limit) + Nudge;
  case 6:
    return Nudge - Other;
  default:
    return R.between(-1, R.pick({3, 9, 40}));
  }
}

void LoopChecker::chooseInput() {
  In.Scalars.assign(F.Arguments.size(), 0);
  In.Sizes.resize(F.Arguments.size());
  In.ExitAtCall = R.percent(50) ? 0 : R.between(1, 3);
  for (auto [I, A] : enumerate(F.Arguments)) {
    if (A.Width) {
      In.Scalars[I] = SignExtend64(chooseScalar(A.Width, I), A.Width);
      continue;
    }
    unsigned Other = R.below(I + 1);
    if (Other != I && F.Arguments[Other].Type == A.Type && R.percent(40)) {
      In.Scalars[I] = In.Scalars[Other];
      In.Sizes[I] = In.Sizes[Other];
      continue;
    }
    In.Scalars[I] = I;
    // No memref takes more than 2^62 bytes, at up to eight for an element.
    In.Sizes[I] = A.Shape;
    unsigned Bits = 59 / std::max<size_t>(1, A.Shape.size());
    for (int64_t &Size : In.Sizes[I])
      if (Size < 0)
        Size = R.percent(20) ? R.below(R.pick({3, 20}))
               : A.Weightless
                   ? maxIntN(F.IndexWidth)
                   : std::min(maxIntN(F.IndexWidth), int64_t(1) << Bits);
  }
}

std::string LoopChecker::printInput() const {
  std::string Text;
  for (auto [I, A] : enumerate(F.Arguments)) {
    Text +=
        formatv("argument {0} {1}", I,
                A.Width ? formatv("= {0}", In.Scalars[I]).str() : "has sizes")
            .str();
    for (int64_t Size : In.Sizes[I])
      Text += formatv(" {0}", Size).str();
    if (!A.Width && size_t(In.Scalars[I]) != I)
      Text += formatv(", and is argument {0}", In.Scalars[I]).str();
    Text += '\n';
  }
  return Text;
}

bool LoopChecker::agreeOnInput() {
  LoopInterpreter::Ending Allowed = Before.run(In, MaxIterations);
  if (Allowed == LoopInterpreter::Undefined ||
      Allowed == LoopInterpreter::TooLong)
    return true;
  LoopInterpreter::Ending Actual = After.run(In, 100 * MaxIterations);
  ArrayRef<TraceEntry> Old = Before.trace(), New = After.trace();
  size_t Same =
      std::mismatch(Old.begin(), Old.end(), New.begin(), New.end(), allows)
          .first -
      Old.begin();
  if (Actual == Allowed && Same == Old.size() && Same == New.size()) {
    Result.Kind = Outcome::Right;
    return true;
  }

  if (Unfolded) {
    LoopInterpreter Other(*Unfolded);
    if (Other.run(In, 100 * MaxIterations) != Allowed ||
        !std::equal(Old.begin(), Old.end(), Other.trace().begin(),
                    Other.trace().end(), allows))
      return true;
  }

  // Start the listing a little before the first difference.
  for (unsigned Effects = 0; Same && Effects != 3;)
    Effects += Old[--Same].Effect != nullptr;
  Result = {
      Outcome::Wrong,
      Actual == LoopInterpreter::Undefined
          ? formatv("undefined behaviour: {0}", After.reason()).str()
      : Actual == LoopInterpreter::TooLong ? "a loop runs on"
                                           : "the effects differ",
      formatv("{0}{1}expected:{2}\nactual:  {3}\n", printInput(),
              Before.exitedInCall()
                  ? formatv("call {0} does not return\n", In.ExitAtCall).str()
                  : "",
              printTrace(Old, Same), printTrace(New, Same))
          .str()};
  return false;
}

Verdict LoopChecker::check(bool Changed) {
  unsigned Bits = 0;
  for (const LoopArgument &A : F.Arguments)
    Bits += A.Width;
  for (unsigned I = 0; I != (F.Arguments.empty() ? 8 : RandomInputs); ++I) {
    chooseInput();
    if (!agreeOnInput())
      return Result;
    // One defined run is enough for a function that is the same as before.
    if (!Changed && Result.Kind == Outcome::Right)
      return {};
  }
  bool Exhaustive = Changed && Bits <= ExhaustiveBits &&
                    all_of(F.Arguments, [](const LoopArgument &A) {
                      return A.Width <= ExhaustiveWidth;
                    });
  for (unsigned Values = 0; Exhaustive && Values >> Bits == 0; ++Values) {
    if (Values % 256 == 0) {
      chooseInput();
      In.ExitAtCall = 0;
    }
    unsigned Rest = Values;
    for (auto [A, Scalar] : zip(F.Arguments, In.Scalars))
      if (A.Width) {
        Scalar = SignExtend64(Rest, A.Width);
        Rest >>= A.Width;
      }
    if (!agreeOnInput())
      return Result;
  }
  return Result.Kind == Outcome::Right ? Verdict() : Result;
}

static Verdict checkLoop(const LoopFunction &Old, const LoopFunction &New,
                         const LoopFunction *Unfolded, uint64_t Seed) {
  for (const LoopFunction *F : {&Old, &New})
    if (!F->Unsupported.empty())
      return {Outcome::Unchecked, F->Unsupported};
  if (Old.IndexWidth != New.IndexWidth ||
      !std::equal(Old.Arguments.begin(), Old.Arguments.end(),
                  New.Arguments.begin(), New.Arguments.end(),
                  [](const LoopArgument &A, const LoopArgument &B) {
                    return A.Width == B.Width && A.Shape == B.Shape;
                  }))
    return {Outcome::Unchecked, "the type of the function has changed"};
  if (New.BreaksMapping && !Old.BreaksMapping)
    return {Outcome::Wrong, "a mapped scf.forall is no longer normalised"};
  Verdict V = LoopChecker(Old, New, Unfolded, Seed).check(Old.Text != New.Text);
  if (V.isFinding() && Old.Opaques != New.Opaques)
    return {Outcome::Unchecked, "no model of a rewrite of floating point"};
  return V;
}

std::vector<Verdict> foldcheck::checkLoops(ArrayRef<LoopFunction> Before,
                                           ArrayRef<LoopFunction> After,
                                           uint64_t Seed,
                                           ArrayRef<LoopFunction> Unfolded) {
  std::vector<Verdict> Verdicts;
  for (const LoopFunction &Old : Before) {
    auto IsNamesake = [&](const LoopFunction &F) { return F.Name == Old.Name; };
    const LoopFunction *New = find_if(After, IsNamesake);
    const LoopFunction *Other = find_if(Unfolded, IsNamesake);
    if (Other == Unfolded.end() || !Other->Unsupported.empty())
      Other = nullptr;
    Verdict &V = Verdicts.emplace_back(
        New == After.end()
            ? Verdict{Outcome::Unchecked, "the function is missing afterwards"}
            : checkLoop(Old, *New, Other, Seed));
    V.Changed = New != After.end() && Old.Text != New->Text;
    V.Function = Old.Name;
  }
  return Verdicts;
}
