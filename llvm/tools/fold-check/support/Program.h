//===- Program.h - A function to check --------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_SUPPORT_PROGRAM_H
#define LLVM_TOOLS_FOLD_CHECK_SUPPORT_PROGRAM_H

#include <functional>
#include <string>
#include <vector>

namespace llvm::foldcheck {

struct Program {
  /// A function named f.
  std::string Text;
  /// Makes variants that are one edit smaller, the smallest first.
  std::function<std::vector<Program>()> Shrink;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_SUPPORT_PROGRAM_H
