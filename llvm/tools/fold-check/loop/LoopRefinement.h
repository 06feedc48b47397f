//===- LoopRefinement.h - Comparing the traces of two loops -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_LOOP_LOOPREFINEMENT_H
#define LLVM_TOOLS_FOLD_CHECK_LOOP_LOOPREFINEMENT_H

#include "loop/LoopProgram.h"
#include "support/Verdict.h"
#include "llvm/ADT/ArrayRef.h"

namespace llvm::foldcheck {

/// Checks that each function of \p Before and its namesake in \p After have the
/// same effects in the same order. If \p After has been through a later pass,
/// \p Unfolded is what that pass alone makes of \p Before. An input on which
/// that differs too, as when the pass reorders a parallel loop, says nothing.
std::vector<Verdict> checkLoops(ArrayRef<LoopFunction> Before,
                                ArrayRef<LoopFunction> After, uint64_t Seed,
                                ArrayRef<LoopFunction> Unfolded = {});

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_LOOP_LOOPREFINEMENT_H
