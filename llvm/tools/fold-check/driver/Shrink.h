//===- Shrink.h - Smaller variants of a program -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_DRIVER_SHRINK_H
#define LLVM_TOOLS_FOLD_CHECK_DRIVER_SHRINK_H

#include "support/Program.h"

namespace llvm::foldcheck {

/// \p Function, which is LLVM IR or MLIR with one operation on each line, as a
/// program that shrinks by edits of its lines. The edits know nothing of types,
/// so many variants are not valid.
Program shrinkByLines(std::string Function);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_DRIVER_SHRINK_H
