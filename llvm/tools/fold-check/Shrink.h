//===- Shrink.h - Smaller variants of a program -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_SHRINK_H
#define LLVM_TOOLS_FOLD_CHECK_SHRINK_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace llvm::foldcheck {

/// Variants of \p Function that are one edit smaller, the smallest first. The
/// function is LLVM IR or MLIR with one operation on each line. The edits know
/// nothing of types, so many variants are not valid.
std::vector<std::string> shrink(StringRef Function);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_SHRINK_H
