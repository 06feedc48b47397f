//===- LoopRangeRewrite.h - Fold one dimension of a loop --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEREWRITE_H
#define LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEREWRITE_H

#include "LoopRangeProof.h"

namespace mlir::scf::loop_range {

/// A fold that has been made.
struct Folded {
  Proof::Kind proof;
  unsigned numErased;
};

using Outcome = std::variant<Folded, Refusal>;

/// What the folds of the dimensions of one loop share. None of them changes
/// whether the loop runs.
struct LoopState {
  /// As for `SumEmitter`.
  ArrayRef<Operation *> path;
  /// The dimensions that may have no iteration, with their original ranges.
  SmallVector<LoopDim, 1> maybeEmpty;
  /// The condition that they all have one, once a fold has needed it.
  Value runs;
};

/// Chooses a new induction variable for `dim`, and rewrites the loop for it.
/// The IR only changes if the fold is made.
Outcome foldDim(RewriterBase &rewriter, ScopeAnalysis &analysis,
                LoopState &state, const LoopDim &dim,
                const LoopRangeFoldingOptions &options);

} // namespace mlir::scf::loop_range

#endif // LLVM_MLIR_LIB_DIALECT_SCF_TRANSFORMS_LOOPRANGEREWRITE_H
