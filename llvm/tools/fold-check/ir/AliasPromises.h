//===- AliasPromises.h - What alias metadata rules out ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_ALIASPROMISES_H
#define LLVM_TOOLS_FOLD_CHECK_IR_ALIASPROMISES_H

#include "llvm/ADT/DenseSet.h"

namespace llvm {
class Function;
class Instruction;
} // namespace llvm

namespace llvm::foldcheck {

using InstructionPairs =
    DenseSet<std::pair<const Instruction *, const Instruction *>>;

/// The pairs of accesses, in both orders, whose metadata promises that neither
/// writes a byte that the other accesses.
InstructionPairs findDisjointAccesses(const Function &F);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_ALIASPROMISES_H
