//===- LoopInterpreter.h - The trace of a loop's effects --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_LOOP_LOOPINTERPRETER_H
#define LLVM_TOOLS_FOLD_CHECK_LOOP_LOOPINTERPRETER_H

#include "loop/LoopProgram.h"
#include "llvm/ADT/ArrayRef.h"

namespace llvm::foldcheck {

struct LoopInput {
  /// The value of each scalar argument, and the sizes of each memref. The value
  /// of a memref is the position of the first argument that is the same one.
  std::vector<int64_t> Scalars;
  std::vector<SmallVector<int64_t, 2>> Sizes;
  /// The call that does not return, counting from one; or zero.
  unsigned ExitAtCall = 0;
};

/// A value, extended from its width by its sign.
struct LoopValue {
  int64_t Number;
  bool Poison;
};

/// A word of the trace: the start of an effect, or one of its operands.
struct TraceEntry {
  const LoopOp *Effect;
  LoopValue Value;
};

class LoopInterpreter {
public:
  enum Ending { Returned, Exited, Undefined, TooLong };

  explicit LoopInterpreter(const LoopFunction &F)
      : F(F), Registers(F.Registers) {}

  /// Runs the function for at most \p MaxIterations iterations of its loops.
  Ending run(const LoopInput &In, unsigned MaxIterations);
  ArrayRef<TraceEntry> trace() const { return Trace; }
  bool exitedInCall() const { return Calls && Calls == Input->ExitAtCall; }
  /// Why the last run was undefined.
  const char *reason() const { return Reason; }

private:
  /// These return false once the run has ended.
  bool execute(const std::vector<LoopOp> &Ops);
  bool calculate(const LoopOp &Op);
  bool divide(const LoopOp &Op, int64_t A, int64_t B, int64_t &Result);
  bool access(const LoopOp &Op);
  bool loop(const LoopOp &Op);
  bool end(Ending How, const char *Why = "");
  void record(const LoopOp &Op);
  const LoopValue &operand(const LoopOp &Op, unsigned I) const {
    return Registers[Op.Operands[I]];
  }

  const LoopFunction &F;
  const LoopInput *Input = nullptr;
  std::vector<LoopValue> Registers;
  std::vector<TraceEntry> Trace;
  /// What has been stored, by a hash of the place.
  std::vector<std::pair<uint64_t, LoopValue>> Stored;
  unsigned Iterations = 0, Limit = 0, Calls = 0;
  Ending End = Returned;
  const char *Reason = "";
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_LOOP_LOOPINTERPRETER_H
