//===- Refinement.h - Comparing two runs ------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_REFINEMENT_H
#define LLVM_TOOLS_FOLD_CHECK_IR_REFINEMENT_H

#include "ir/Interpreter.h"
#include "ir/ModelOptions.h"
#include "support/Verdict.h"

namespace llvm::foldcheck {

/// Checks that \p Actual is among the behaviours \p Allowed, both being runs on
/// the input \p In of the function \p F or of something made from it.
Verdict compareRuns(const Function &F, const Input &In,
                    const Execution &Allowed, const Execution &Actual,
                    const ModelOptions &Model);

/// Checks each function defined in \p Before against its namesake in \p After.
std::vector<Verdict> checkRefinement(const Module &Before, const Module &After,
                                     uint64_t Seed, const ModelOptions &Model);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_REFINEMENT_H
