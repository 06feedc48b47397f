//===- LoopRangePolicy.h - Range folds that would hurt ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A fold can be exact and still hide something that a later pass or a back end
// needs. This file decides which folds are declined for that reason.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEPOLICY_H
#define LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEPOLICY_H

#include "LoopRangeProof.h"

namespace mlir::scf::loop_range {

/// Returns why `loop` should keep its range, whatever its body computes.
std::optional<Refusal> getObjection(Operation *loop);

/// Returns why `f` should not become the variable of `dim` in spite of `proof`.
std::optional<Refusal> getObjection(ScopeAnalysis &analysis,
                                    LinearExprContext &context,
                                    const LoopDim &dim, const LinearExpr &f,
                                    const Proof &proof, bool foldDynamicTiles);

/// Whether the trip count of `dim` is small but only bounded from above, as
/// from 0 to `min(8, n)`, and `f` would hide that bound behind an offset.
bool hidesShortTripCount(ScopeAnalysis &analysis, const LoopDim &dim,
                         const LinearExpr &f);

} // namespace mlir::scf::loop_range

#endif // LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEPOLICY_H
