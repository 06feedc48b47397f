//===- LoopRangeAnalysis.h - Facts for loop range folding -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What loop range folding knows about its input: the ranges of values, which
// blocks are sure to run, and which values index memory.
//
// Ranges come from the transfer functions of the integer range analysis, but
// not from its solver, which takes `index` to be 64 bits wide, knows neither
// affine operations nor multi-dimensional loops, and cannot follow a rewrite.
// The value bounds analysis takes arithmetic never to wrap, so it is only asked
// about shapes.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEANALYSIS_H
#define LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEANALYSIS_H

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"

namespace mlir::scf::loop_range {

/// Affine expressions that are nested more deeply than this are opaque.
constexpr unsigned kMaxAffineDepth = 256;

/// One induction variable of a loop, with its range.
struct LoopDim {
  Block *getBody() const { return cast<BlockArgument>(iv).getOwner(); }
  Operation *getLoop() const { return getBody()->getParentOp(); }

  Value iv;
  OpFoldResult lb, ub, step;
};

/// Returns the dimensions of `op`, or none if it is not a counted loop.
SmallVector<LoopDim, 1> getLoopDims(Operation *op);

/// Returns the dimension whose induction variable is `value`, if there is one.
std::optional<LoopDim> getLoopDim(Value value);

/// Returns the range of a binary affine expression with the given operands.
ConstantIntRanges inferAffineRange(AffineExprKind kind,
                                   const ConstantIntRanges &lhs,
                                   const ConstantIntRanges &rhs);

/// What holds for a value wherever it is defined. The range does not rely on
/// overflow flags.
struct ValueFacts {
  ConstantIntRanges range;
  bool mayBePoison;
};

/// Whether `type` is an index, or an integer of at least one bit.
bool hasRange(Type type);

/// Whether `op` computes a function of its operands wherever it is placed.
/// Being pure is not enough: linalg.index and gpu.thread_id are.
bool isPositionIndependent(Operation *op);

/// Whether `op` tells a property of the machine or of the current thread. Being
/// pure is not enough: NVVM's clock registers claim to be.
bool isIntegerSource(Operation *op);

/// Whether `op` is a call, a load or an allocation.
bool isTakenNotToBePoison(Operation *op);

/// Whether the flags of `op` may make its result poison.
bool mayViolateFlags(Operation *op, ArrayRef<ValueFacts> operands);

/// Whenever `block` runs, some value is in [0, `maxIndex`].
struct Access {
  Block *block;
  APInt maxIndex;
};

/// Facts about the operations that share the data layout of one operation.
/// Values are analysed on demand, and once. A fold invalidates the facts about
/// the values that vary in its loop, so loops must be folded from the inside
/// out.
class ScopeAnalysis {
public:
  explicit ScopeAnalysis(Operation *scope);

  /// The scf.for, scf.parallel and scf.forall operations, in post-order.
  ArrayRef<Operation *> getLoops() const { return loops; }

  /// The operations that may have another data layout, and were not entered.
  ArrayRef<Operation *> getNestedScopes() const { return nestedScopes; }

  /// The width of an integer or index type. Other types are given one bit, so
  /// that every value has a range.
  unsigned getWidth(Type type) const;

  /// Whether `index` is only taken to have 64 bits for want of a data layout.
  bool mayNarrowIndex() const { return isIndexWidthOpen; }

  /// The number of regions between the scope's own and `block`.
  unsigned getDepth(Block *block) const { return blocks.lookup(block).depth; }

  /// The least depth that is reached from `block` by leaving only loops.
  unsigned getNestDepth(Block *block) const {
    return blocks.lookup(block).nestDepth;
  }

  /// Whether `block` may run. If not, operands in it need not dominate.
  bool isReachable(Block *block) const {
    return blocks.lookup(block).isReachable;
  }

  /// The value of an integer constant, at the width of its type.
  std::optional<APInt> getConstant(OpFoldResult value) const;

  ValueFacts getFacts(OpFoldResult value);

  /// The facts about the result that `op` would have with such `operands` and
  /// without overflow flags.
  ValueFacts inferFacts(Operation *op, ArrayRef<ValueFacts> operands) const;

  /// Must be called before `value` is erased.
  void forget(Value value) {
    values.erase(value);
    opaqueValues.erase({value, false});
    opaqueValues.erase({value, true});
  }

  /// Whether the definition of `value` has been found not to bound it on one
  /// side. Many loops may share one long chain of definitions.
  bool isOpaque(Value value, bool upper) const {
    return opaqueValues.contains({value, upper});
  }
  void markOpaque(Value value, bool upper) {
    opaqueValues.insert({value, upper});
  }

  /// Whether the constants in `dim` show that its step is not positive, or that
  /// its increment wraps. Every other loop is taken to count upwards.
  bool isIllFormed(const LoopDim &dim) const;

  bool isNeverEmpty(const LoopDim &dim);

  bool isInnermost(Operation *loop) const {
    return !opsAroundLoops.contains(loop);
  }

  /// Whether every iteration of `loop` that starts is sure to reach its end.
  bool bodyReturns(Operation *loop) const {
    return loopsWhoseBodyReturns.contains(loop);
  }

  /// Whether one of `candidates` runs each time that `body` runs to its end.
  bool alwaysRunsOneOf(Block *body, ArrayRef<Block *> candidates) const;

  /// Appends the accesses that `use` makes with its value as the index.
  void collectAccesses(OpOperand &use, SmallVectorImpl<Access> &accesses) const;

  /// Notes whether the first iteration of `loop`, which is in its final form,
  /// uses a lower bound as an index.
  void summarizeAccesses(Operation *loop);

private:
  struct BlockInfo {
    unsigned depth = 0;
    unsigned nestDepth = 0;
    /// The outermost block that cannot run to its end without running this one.
    Block *anchor = nullptr;
    bool isReachable = true;
  };

  struct ValueInfo {
    ValueFacts facts;
    bool isFinal;
  };

  bool returnsIfRegionsDo(Operation *op);
  bool alwaysEntersRegion(Operation *op);
  std::optional<APInt> getMaxIndex(OpOperand &use) const;

  /// Returns the facts known so far, and schedules `value` if it is new.
  ValueFacts lookup(OpFoldResult value);
  ValueFacts getUnknownFacts(Value value) const;
  ValueFacts computeFacts(Value value);
  ConstantIntRanges computeInductionRange(const LoopDim &dim);
  ConstantIntRanges computeSizeRange(Value shaped, OpFoldResult dimension);
  ConstantIntRanges inferRange(Operation *op,
                               ArrayRef<ConstantIntRanges> operands) const;
  ConstantIntRanges
  inferThroughInterface(Operation *op, Value value,
                        ArrayRef<ConstantIntRanges> operands) const;

  unsigned indexWidth;
  bool isIndexWidthOpen = false;
  SmallVector<Operation *> loops;
  SmallVector<Operation *> nestedScopes;
  DenseSet<Operation *> loopsWhoseBodyReturns;
  DenseSet<Operation *> opsAroundLoops;
  DenseMap<Block *, BlockInfo> blocks;
  DenseMap<Value, ValueInfo> values;
  SmallVector<Value> pending;
  DenseSet<llvm::PointerIntPair<Value, 1, bool>> opaqueValues;
  /// For the induction variables that every iteration uses as an index.
  DenseMap<Value, APInt> maxInductionIndex;
};

} // namespace mlir::scf::loop_range

#endif // LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEANALYSIS_H
