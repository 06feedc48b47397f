//===- LoopSpan.h - The distance between loop bounds ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_SCF_UTILS_LOOPSPAN_H
#define MLIR_DIALECT_SCF_UTILS_LOOPSPAN_H

#include "mlir/IR/Value.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::scf {

/// The distance `ub - lb` between the bounds of a loop, as `constant` plus the
/// sum of each value in `terms` times its coefficient. What the bounds share
/// cancels, so the loop from `%t` to `%t + 8` has the span 8.
///
/// The identity holds modulo two to the width of the bounds. Unlike the value
/// bounds analysis, it covers integers and does not assume that sums fit: the
/// loop above is empty if `%t + 8` wraps.
struct LoopSpan {
  /// Looks through a limited number of arith additions, subtractions and
  /// multiplications by constants. All the numbers are kept to 32 bits, so they
  /// mean the same at any usual width of an index.
  static std::optional<LoopSpan> get(Value lb, Value ub);

  int64_t constant = 0;
  /// No coefficient is zero.
  llvm::SmallMapVector<Value, int64_t, 2> terms;
};

/// Returns the number of iterations that a loop has whenever `lb < ub`, if it
/// is a constant. With constant bounds, this is the trip count.
std::optional<int64_t> getTripCountIfEntered(Value lb, Value ub, Value step);

} // namespace mlir::scf

#endif // MLIR_DIALECT_SCF_UTILS_LOOPSPAN_H
