//===- LoopRangeFolding.h - Fold arithmetic into loop ranges ----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_SCF_TRANSFORMS_LOOPRANGEFOLDING_H
#define MLIR_DIALECT_SCF_TRANSFORMS_LOOPRANGEFOLDING_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace mlir {
class Operation;
class RewriterBase;

namespace scf {

/// The options of `scf-for-loop-range-folding`, which describes them.
struct LoopRangeFoldingOptions {
  bool assumeNoIndexOverflow = false;
  bool foldDynamicTiles = false;
};

/// Why a loop, or one of its dimensions, is left alone.
struct LoopRangeRefusal {
  enum Kind {
    /// The loop is ill-formed, never runs, or has an unusual type.
    Unsupported,
    /// No fold would make the body cheaper.
    NoGain,
    /// The new range might not give the same iterations.
    Unproved,
    /// The fold would hurt a later pass or a back end.
    Declined,
  };

  Kind kind;
  StringLiteral reason;
};

/// What `foldLoopRanges` has done.
struct LoopRangeFoldingResult {
  struct LoopLeft {
    Operation *loop;
    SmallVector<LoopRangeRefusal, 1> refusals;
  };

  SmallVector<LoopLeft> loopsLeft;
  unsigned numLoopsFolded = 0;
  unsigned numFoldsByRanges = 0;
  unsigned numFoldsByAccess = 0;
  unsigned numFoldsByAssumption = 0;
  unsigned numOpsErased = 0;
};

/// Moves linear arithmetic on induction variables into the ranges of the loops
/// in `root`, and of `root` itself, as `scf-for-loop-range-folding` does. Loops
/// are updated in place, and their new bounds may be computed in front of any
/// loop around them. Each fold is proved before it changes anything, so the IR
/// is untouched if no loop is folded.
///
/// This analyses all of the closest operation that is isolated from above, so
/// prefer one call for a function to one for each of its loops.
LoopRangeFoldingResult
foldLoopRanges(RewriterBase &rewriter, Operation *root,
               const LoopRangeFoldingOptions &options = {});

} // namespace scf
} // namespace mlir

#endif // MLIR_DIALECT_SCF_TRANSFORMS_LOOPRANGEFOLDING_H
