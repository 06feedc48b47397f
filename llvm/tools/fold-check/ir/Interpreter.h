//===- Interpreter.h - An interpreter of vector IR --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_INTERPRETER_H
#define LLVM_TOOLS_FOLD_CHECK_IR_INTERPRETER_H

#include "ir/AliasPromises.h"
#include "ir/Arithmetic.h"
#include "ir/Memory.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm::foldcheck {

/// The number of lanes of \p Ty: one for a scalar, and none for void.
unsigned laneCount(const Type *Ty, unsigned VScale);

struct Input {
  unsigned VScale = 1;
  std::vector<Lanes> Arguments;
  std::vector<MemoryObject> Objects;
  /// The seed of a candidate's choices.
  uint64_t Seed = 0;
  /// What is settled of the lanes that a specification freezes, in their order.
  Lanes Frozen = {};
};

/// A call of an external function or an AMDGPU store.
struct Effect {
  const CallBase *Call;
  std::vector<Lanes> Arguments;
};

/// Adjacent bytes that one instruction has read or written.
struct Footprint {
  const Instruction *I;
  Extent Bytes;
  bool IsStore;
};

struct Execution {
  enum Ending { Returned, Undefined, TooLong, Unsupported } End = Returned;
  /// Why and where the run ended, unless it returned.
  const char *Reason = "";
  const Instruction *Where = nullptr;
  /// Whether it ended at an address that could be valid in a larger memory.
  bool LeftModel = false;
  Lanes Result;
  std::vector<MemoryObject> Objects;
  std::vector<Footprint> Footprints;
  std::vector<Effect> Effects;
  /// Each lane that was frozen, in order.
  Lanes Frozen;
};

/// Runs one function on any number of inputs.
class Interpreter {
public:
  Interpreter(const Function &F, Role R);

  /// What in the function has no model, or nothing.
  StringRef unsupported() const { return NoModel; }
  Execution run(const Input &In);

private:
  /// What attributes and metadata say of a value.
  struct Promise {
    /// The value is in one range of each list.
    SmallVector<SmallVector<ConstantRange, 1>, 0> Ranges;
    Type *Ty = nullptr;
    unsigned NoFPClass = 0;
    uint64_t Alignment = 1, Dereferenceable = 0;
    bool NoUndef = false, NonNull = false, MayBeNull = false;

    bool empty() const {
      return Ranges.empty() && !NoFPClass && Alignment == 1 &&
             !Dereferenceable && !NoUndef && !NonNull;
    }
  };

  /// An instruction with the places of its values.
  struct Step {
    const Instruction *I;
    unsigned Result;
    SmallVector<unsigned, 4> Operands;
    LaneFunction PerLane;
    /// Operands with attributes, which are copied to places of their own.
    struct Guard {
      unsigned From, To;
      Promise Promised;
    };
    SmallVector<Guard, 0> Guards;
    Promise Promised;
  };

  /// One of the six masked intrinsics, or a plain access.
  struct Access {
    enum { Contiguous, Scattered, Packed } Layout;
    Type *Ty;
    const Lanes &Pointers;
    uint64_t Alignment;
    /// Null if all lanes are active.
    const Lanes *Mask;
    /// The value to store, or the passthru of a masked load.
    const Lanes *Value;
    bool IsStore;
  };

  // Interpreter.cpp: values and control flow.
  unsigned place(const Value *V);
  Step prepare(const Instruction &I);
  static Promise promise(AttributeSet Attributes, Type *Ty);
  void enforce(const Promise &P, Lanes &Value);
  void evaluate(const Constant &C, Lanes &Out);
  void execute(const Step &S, Lanes &Out);
  void applyPerLane(const Step &S, Lanes &Out);
  void moveLanes(const Step &S, Lanes &Out);
  void freeze(const Step &S, Lanes &Out);
  const BasicBlock *successor(const Step &S);
  unsigned enter(const BasicBlock *To, const BasicBlock *From);
  unsigned count(const Type *Ty) const { return laneCount(Ty, VScale); }
  unsigned width(const Type *Ty) const { return laneWidth(Ty, DL); }
  /// A lane that may be anything but poison.
  Lane arbitrary(unsigned Width, bool Undef);
  const Lanes &operand(const Step &S, unsigned I) const {
    return Values[S.Operands[I]];
  }
  void stop(Execution::Ending End, const char *Reason);
  bool running() const { return State.End == Execution::Returned; }

  // InterpretMemory.cpp: addresses and accesses.
  MemoryObject *objectOf(const Lane &Pointer);
  MutableArrayRef<Cell> cells(const Lane &Pointer, uint64_t Offset,
                              uint64_t Size, uint64_t Alignment);
  void allocate(const Step &S, Lanes &Out);
  void computeAddress(const Step &S, Lanes &Out);
  void access(const Access &A, Lanes &Out);
  void accessSlot(const Access &A, unsigned Index, unsigned Slot, bool Certain,
                  Lane &Value);
  void recordAccess(const Lane &Pointer, Extent Bytes, bool IsStore);
  void fillOrCopy(const Step &S);

  // InterpretCalls.cpp: intrinsics and external functions.
  void call(const Step &S, Lanes &Out);
  bool callMasked(const Step &S, Lanes &Out);
  void laneMask(const Step &S, Lanes &Out);

  // InterpretTargets.cpp: intrinsics of SVE and AVX2.
  bool accessByOffsets(const Step &S, Lanes &Out);
  bool callSVE(const Step &S, Lanes &Out);

  const Function &F;
  const DataLayout &DL;
  Role R;
  std::string NoModel;
  InstructionPairs Disjoint;
  std::vector<Step> Steps;
  std::vector<Promise> ArgumentPromises;
  DenseMap<const BasicBlock *, unsigned> FirstStep;
  DenseMap<const Value *, unsigned> Places;
  std::vector<std::pair<const Constant *, unsigned>> Constants;

  std::vector<Lanes> Values;
  unsigned VScale = 0;
  Random Choices{0};
  ArrayRef<Lane> Settled;
  Execution State;
};

/// The operands of a masked intrinsic.
struct MaskedOperands {
  unsigned Value, Pointer, Mask;
  uint64_t Alignment;
};
std::optional<MaskedOperands> getMaskedOperands(const Instruction &I);

/// \p I as it is written in a file.
std::string printInstruction(const Instruction &I);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_INTERPRETER_H
