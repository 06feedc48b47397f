//===- LoopRangeProof.h - When a loop range fold is exact -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Replacing the induction variable `i` by `f(i) = a * i + b` turns the range
// (lb, ub, s) into (f(lb), f(ub), a * s). The variable then takes the right
// values modulo 2^w whatever happens, but the new loop compares them as signed
// numbers, so it has the same trip count only if they do not wrap. This file
// decides whether that is so.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEPROOF_H
#define LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEPROOF_H

#include "LoopRangeExpr.h"
#include "mlir/Dialect/SCF/Transforms/LoopRangeFolding.h"

#include <variant>

namespace mlir::scf::loop_range {

/// An access whose index is a linear expression of the induction variable.
struct LinearAccess {
  LinearExpr index;
  Access access;
};

/// Why a fold is exact, and what the new range needs for it to be.
struct Proof {
  enum class Kind { Ranges, Access, Assumption };

  /// What keeps an empty loop empty.
  enum class IfEmpty {
    StaysEmpty,
    /// The upper bound must be `f(max(lb, ub))`.
    Clamp,
    /// Both bounds must be zero unless every dimension has an iteration.
    Guard,
  };

  Kind kind;
  IfEmpty ifEmpty;
};

using Refusal = LoopRangeRefusal;

/// Proves that `f` can become the induction variable of `dim`. With
/// `assumeNoOverflow`, `f` is taken not to wrap unless it visibly does.
/// `maybeEmpty` has the dimensions of the loop that may have no iteration.
std::variant<Proof, Refusal> proveFold(ScopeAnalysis &analysis,
                                       LinearExprContext &context,
                                       const LoopDim &dim, const LinearExpr &f,
                                       ArrayRef<LinearAccess> accesses,
                                       ArrayRef<LoopDim> maybeEmpty,
                                       bool assumeNoOverflow);

} // namespace mlir::scf::loop_range

#endif // LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEPROOF_H
