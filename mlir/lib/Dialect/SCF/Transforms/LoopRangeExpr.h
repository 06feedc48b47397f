//===- LoopRangeExpr.h - Linear expressions of a loop -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The one representation that loop range folding has for arithmetic on an
// induction variable, and the conversions from and to operations.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEEXPR_H
#define LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEEXPR_H

#include "LoopRangeAnalysis.h"

#include "mlir/IR/Builders.h"

#include <map>

namespace mlir::scf::loop_range {

/// A loop-invariant `constant + c1 * atom1 + c2 * atom2 + ...`, modulo two to
/// the width of the constants. Atoms are numbered by a `LinearExprContext`.
struct Sum {
  struct Term {
    unsigned atom;
    APInt coefficient;
  };

  explicit Sum(APInt constant) : constant(std::move(constant)) {}

  unsigned getWidth() const { return constant.getBitWidth(); }
  bool isConstant() const { return terms.empty(); }
  bool isZero() const { return isConstant() && constant.isZero(); }

  Sum operator+(const Sum &other) const;
  Sum operator*(const APInt &factor) const;
  Sum operator-() const { return *this * APInt::getAllOnes(getWidth()); }
  Sum operator-(const Sum &other) const { return *this + -other; }

  /// An arbitrary strict order, for use as a key.
  bool operator<(const Sum &other) const;

  /// The same sum over the signed values of its atoms, at a width where it does
  /// not wrap, even if another sum is multiplied into it.
  Sum widen() const;

  /// The constant `k` for which this is `k * divisor`, if there is one.
  std::optional<APInt> divideBy(const Sum &divisor) const;

  APInt constant;
  /// Ordered by atom. No coefficient is zero.
  SmallVector<Term, 2> terms;
};

/// Sign-extends `value` as `Sum::widen` does.
APInt widen(const APInt &value);

/// `scale * iv + offset`. The operations that it stands for wrap, and so does
/// it: reassociating them is always exact.
struct LinearExpr {
  bool operator<(const LinearExpr &other) const {
    return std::tie(scale, offset) < std::tie(other.scale, other.offset);
  }

  Sum scale, offset;
};

/// A loop-invariant value that a `Sum` does not look into.
struct Atom {
  enum class Kind {
    /// `value`, which is defined outside the loop.
    Outside,
    /// The operation in the loop that defines `value`, applied to `operands`.
    Hoisted,
    /// The one operand, which has too many terms to be carried along.
    Group,
    /// The affine operator `opcode`, applied to two operands.
    Binary,
  };

  Kind kind;
  Type type;
  ValueFacts facts;
  Value value;
  AffineExprKind opcode;
  std::vector<Sum> operands;
};

/// A value as the least or the greatest of what some sums wrap to. It has one
/// sum if it is linear, and none if nothing is known.
struct Definition {
  SmallVector<Sum, 2> choices;
  bool isMax = false;
};

/// Expresses the values in a loop in terms of one of its induction variables.
/// Does not change the IR.
class LinearExprContext {
public:
  /// Without `allowVariableScale`, only constants multiply `iv`. With it, so
  /// does any invariant that is known to be positive.
  LinearExprContext(ScopeAnalysis &analysis, Value iv, bool allowVariableScale);

  /// Returns `value` as a linear expression, if it is one.
  std::optional<LinearExpr> get(Value value);

  /// Whether `get` has found `value`, in the loop, to be a linear expression.
  bool isKnownLinear(Value value) const;

  /// Returns a constant, or a value that is defined outside the loop, as a sum.
  Sum getOutside(OpFoldResult value);

  Sum multiply(const Sum &lhs, const Sum &rhs, Type type);

  /// Looks one operation into `value`, which is defined outside the loop.
  Definition getDefinition(Value value);

  const Atom &getAtom(unsigned number) const { return atoms[number]; }

  /// The least and the greatest value of a widened sum.
  std::pair<APInt, APInt> getInterval(const Sum &wide) const;

  ValueFacts getFacts(const Sum &sum) const;

  /// Whether the variable is multiplied by an invariant that is not constant,
  /// and is, or is not, known to be positive.
  bool hasVariableScale() const { return sawVariableScale; }
  bool hasScaleOfUnknownSign() const { return sawUnknownSign; }

private:
  /// Returns what is known so far, and schedules `value` if it is new.
  std::optional<LinearExpr> lookup(Value value);
  std::optional<LinearExpr> evaluate(Operation *op);
  std::optional<LinearExpr> evaluateArithmetic(Operation *op,
                                               ArrayRef<LinearExpr> operands);
  /// The caller has checked the depth and the divisors of `expr`.
  std::optional<LinearExpr> evaluateAffine(AffineExpr expr, unsigned numDims,
                                           ArrayRef<LinearExpr> operands);
  std::optional<LinearExpr> evaluateProduct(LinearExpr lhs, LinearExpr rhs,
                                            Type type);
  bool canHoist(Operation *op, ArrayRef<Sum> operands) const;
  Sum getHoisted(Operation *op, std::vector<Sum> operands);
  Sum getBinary(AffineExprKind opcode, const Sum &lhs, const Sum &rhs,
                Type type);
  Sum limitTerms(const Sum &sum, Type type);
  Sum intern(Atom atom);

  ScopeAnalysis &analysis;
  Value iv;
  bool allowVariableScale;
  bool sawVariableScale = false;
  bool sawUnknownSign = false;

  /// The operands of an atom only refer to atoms before it.
  std::vector<Atom> atoms;
  using AtomKey = std::tuple<Atom::Kind, AffineExprKind,
                             std::array<uintptr_t, 3>, std::vector<Sum>>;
  std::map<AtomKey, unsigned> atomNumbers;

  struct Entry {
    std::optional<LinearExpr> expr;
    bool isFinal = false;
  };
  DenseMap<Value, Entry> entries;
  SmallVector<Value> pending;
};

/// Builds the operations that compute sums, without overflow or fast-math
/// flags. Each goes in front of the outermost loop of the nest in which it is
/// invariant.
class SumEmitter {
public:
  /// `path` holds, for each depth, the operation that is or contains the loop.
  SumEmitter(OpBuilder &builder, const ScopeAnalysis &analysis,
             const LinearExprContext &context, ArrayRef<Operation *> path);

  Value emit(const Sum &sum, Type type);

  /// Returns a builder for a new operation with the given operands.
  OpBuilder &getBuilder(ValueRange operands);

  template <typename OpTy>
  Value create(ArrayRef<Value> operands) {
    return getBuilder(operands).create<OpTy>(loc, ValueRange(operands));
  }

private:
  Value emitAtom(const Atom &atom);
  Value emitTerms(const Sum &sum, Type type);
  Value emitConstant(const APInt &value, Type type);
  template <typename OpTy>
  Value emitBinary(Value lhs, Value rhs);

  const ScopeAnalysis &analysis;
  const LinearExprContext &context;
  ArrayRef<Operation *> path;
  OpBuilder &builder;
  Location loc;
  DenseMap<unsigned, Value> atomValues;
  DenseMap<Attribute, Value> constants;
  DenseMap<std::tuple<TypeID, Value, Value>, Value> binaries;
};

} // namespace mlir::scf::loop_range

#endif // LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEEXPR_H
