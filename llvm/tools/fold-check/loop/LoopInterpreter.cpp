//===- LoopInterpreter.cpp - The trace of a loop's effects ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Arithmetic wraps unless a flag makes it poison. These are undefined: an
// access out of bounds, a step that is not positive, and an induction variable
// whose increment wraps.
//
//===----------------------------------------------------------------------===//

#include "loop/LoopInterpreter.h"
#include "support/Random.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;

bool LoopInterpreter::end(Ending How, const char *Why) {
  End = How;
  Reason = Why;
  return false;
}

static bool breaksFlags(const LoopOp &Op, int64_t A, int64_t B) {
  APInt X(Op.Width, A, true), Y(Op.Width, B, true);
  bool Signed = false, Unsigned = false;
  switch (Op.Kind) {
  case LoopOp::Add:
    (void)X.sadd_ov(Y, Signed), (void)X.uadd_ov(Y, Unsigned);
    break;
  case LoopOp::Sub:
    (void)X.ssub_ov(Y, Signed), (void)X.usub_ov(Y, Unsigned);
    break;
  case LoopOp::Mul:
    (void)X.smul_ov(Y, Signed), (void)X.umul_ov(Y, Unsigned);
    break;
  default:
    (void)X.sshl_ov(Y, Signed), (void)X.ushl_ov(Y, Unsigned);
    break;
  }
  return (Op.NSW && Signed) || (Op.NUW && Unsigned);
}

bool LoopInterpreter::divide(const LoopOp &Op, int64_t A, int64_t B,
                             int64_t &Result) {
  if (!B || operand(Op, 1).Poison)
    return end(Undefined, "a division by zero or poison");
  uint64_t X = A & lowBits(Op.Width), Y = B & lowBits(Op.Width);
  if (Op.Kind == LoopOp::DivU || Op.Kind == LoopOp::RemU ||
      Op.Kind == LoopOp::CeilDivU) {
    Result = Op.Kind == LoopOp::RemU
                 ? X % Y
                 : X / Y + (Op.Kind == LoopOp::CeilDivU && X % Y);
    return true;
  }
  if (B == -1 && A == minIntN(Op.Width))
    return end(Undefined, "a division overflows");
  int64_t Quotient = A / B, Remainder = A % B;
  bool RoundedUp = Remainder && (Remainder < 0) != (B < 0);
  Result = Op.Kind == LoopOp::DivS        ? Quotient
           : Op.Kind == LoopOp::RemS      ? Remainder
           : Op.Kind == LoopOp::FloorDivS ? Quotient - RoundedUp
           : Op.Kind == LoopOp::CeilDivS  ? Quotient + (Remainder && !RoundedUp)
                                          : Remainder + (RoundedUp ? B : 0);
  return true;
}

/// An operation on two integers.
bool LoopInterpreter::calculate(const LoopOp &Op) {
  auto [A, PoisonA] = operand(Op, 0);
  auto [B, PoisonB] = operand(Op, 1);
  // Extension by the sign keeps the unsigned order too.
  uint64_t X = A, Y = B;
  bool Poison = PoisonA || PoisonB;
  int64_t Result = 0;
  switch (Op.Kind) {
  case LoopOp::Add:
    Result = X + Y;
    break;
  case LoopOp::Sub:
    Result = X - Y;
    break;
  case LoopOp::Mul:
    Result = X * Y;
    break;
  case LoopOp::And:
    Result = X & Y;
    break;
  case LoopOp::Or:
    Result = X | Y;
    break;
  case LoopOp::Xor:
    Result = X ^ Y;
    break;
  case LoopOp::MinS:
    Result = std::min(A, B);
    break;
  case LoopOp::MaxS:
    Result = std::max(A, B);
    break;
  case LoopOp::MinU:
    Result = std::min(X, Y);
    break;
  case LoopOp::MaxU:
    Result = std::max(X, Y);
    break;
  case LoopOp::Equal:
    Result = -(A == B);
    break;
  case LoopOp::LessS:
    Result = -(A < B);
    break;
  case LoopOp::LessU:
    Result = -(X < Y);
    break;
  case LoopOp::Shl:
  case LoopOp::ShrS:
  case LoopOp::ShrU:
    if (Y >= Op.Width)
      Poison = true;
    else
      Result = Op.Kind == LoopOp::Shl    ? X << Y
               : Op.Kind == LoopOp::ShrS ? A >> Y
                                         : (X & lowBits(Op.Width)) >> Y;
    break;
  default:
    if (!divide(Op, A, B, Result))
      return false;
  }
  Registers[Op.Results[0]] = {
      SignExtend64(Result, Op.Width),
      Poison || ((Op.NSW || Op.NUW) && breaksFlags(Op, A, B))};
  return true;
}

void LoopInterpreter::record(const LoopOp &Op) {
  Trace.push_back({&Op, {}});
  for (unsigned Operand : Op.Operands)
    Trace.push_back({nullptr, Registers[Operand]});
}

bool LoopInterpreter::access(const LoopOp &Op) {
  if (operand(Op, 0).Poison)
    return end(Undefined, "a memref is poison");
  uint64_t Place = operand(Op, 0).Number;
  ArrayRef<int64_t> Sizes = Input->Sizes[Place];
  if (Op.Kind == LoopOp::Dim) {
    if (operand(Op, 1).Poison ||
        uint64_t(operand(Op, 1).Number) >= Sizes.size())
      return end(Undefined, "a dimension does not exist");
    Registers[Op.Results[0]] = {Sizes[operand(Op, 1).Number], false};
    return true;
  }
  for (unsigned I = 0; I != Sizes.size(); ++I) {
    auto [Index, Poison] = operand(Op, I + 1);
    if (Poison || Index < 0 || Index >= Sizes[I])
      return end(Undefined, "an access is out of bounds");
    Place = mix(Place, Index);
  }
  if (Op.Kind == LoopOp::Store) {
    record(Op);
    Stored.emplace_back(Place, Registers[Op.Operands.back()]);
    return true;
  }
  auto Last =
      find_if(reverse(Stored), [&](const auto &S) { return S.first == Place; });
  Registers[Op.Results[0]] =
      Last != Stored.rend()
          ? Last->second
          : LoopValue{SignExtend64(mix(Place, 0), Op.ResultWidth), false};
  return true;
}

bool LoopInterpreter::loop(const LoopOp &Op) {
  LoopValue Lower = operand(Op, 0), Upper = operand(Op, 1),
            Step = operand(Op, 2);
  if (Lower.Poison || Upper.Poison || Step.Poison)
    return end(Undefined, "a bound or a step is poison");
  if (Step.Number <= 0)
    return end(Undefined, "a step is not positive");
  int64_t Highest = maxIntN(Op.Width) - Step.Number;
  for (int64_t I = Lower.Number; I < Upper.Number; I += Step.Number) {
    if (++Iterations > Limit)
      return end(TooLong);
    Registers[Op.Results[0]] = {I, false};
    if (!execute(Op.Body))
      return false;
    if (I > Highest)
      return end(Undefined, "an induction variable wraps");
  }
  return true;
}

bool LoopInterpreter::execute(const std::vector<LoopOp> &Ops) {
  for (const LoopOp &Op : Ops) {
    switch (Op.Kind) {
    case LoopOp::Constant:
      Registers[Op.Results[0]] = {int64_t(Op.Immediate), false};
      break;
    case LoopOp::Select:
      Registers[Op.Results[0]] =
          operand(Op, 0).Poison ? operand(Op, 0)
                                : operand(Op, operand(Op, 0).Number ? 1 : 2);
      break;
    case LoopOp::CastS:
    case LoopOp::CastU: {
      auto [Number, Poison] = operand(Op, 0);
      if (Op.Kind == LoopOp::CastU)
        Number &= lowBits(Op.Width);
      Registers[Op.Results[0]] = {SignExtend64(Number, Op.ResultWidth), Poison};
      break;
    }
    case LoopOp::Opaque: {
      LoopValue Result{int64_t(Op.Immediate), false};
      for (unsigned Operand : Op.Operands) {
        auto [Number, Poison] = Registers[Operand];
        Result = {int64_t(Op.Commutes
                              ? Result.Number + mix(Op.Immediate, Number)
                              : mix(Result.Number, Number)),
                  Result.Poison || Poison};
      }
      Registers[Op.Results[0]] = Result;
      break;
    }
    case LoopOp::Dim:
    case LoopOp::Load:
    case LoopOp::Store:
      if (!access(Op))
        return false;
      break;
    case LoopOp::Print:
    case LoopOp::Return:
    case LoopOp::Call:
      record(Op);
      if (Op.Kind == LoopOp::Call && ++Calls == Input->ExitAtCall)
        return end(Exited);
      break;
    case LoopOp::Copy: {
      SmallVector<LoopValue, 4> Values;
      for (unsigned Operand : Op.Operands)
        Values.push_back(Registers[Operand]);
      for (auto [Result, Value] : zip(Op.Results, Values))
        Registers[Result] = Value;
      break;
    }
    case LoopOp::Loop:
      if (!loop(Op))
        return false;
      break;
    case LoopOp::Assert:
    case LoopOp::If: {
      auto [Holds, Poison] = operand(Op, 0);
      if (Poison)
        return end(Undefined, "a condition is poison");
      if (Op.Kind == LoopOp::Assert && !Holds) {
        record(Op);
        return end(Exited);
      }
      if (!execute(Holds ? Op.Body : Op.Else))
        return false;
      break;
    }
    default:
      if (!calculate(Op))
        return false;
    }
  }
  return true;
}

LoopInterpreter::Ending LoopInterpreter::run(const LoopInput &In,
                                             unsigned MaxIterations) {
  Input = &In;
  Trace.clear();
  Stored.clear();
  Iterations = Calls = 0;
  Limit = MaxIterations;
  End = Returned;
  for (unsigned I = 0; I != F.Arguments.size(); ++I)
    Registers[I] = {In.Scalars[I], false};
  execute(F.Body);
  return End;
}
