//===- Verdict.h - The result of checking a program -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_SUPPORT_VERDICT_H
#define LLVM_TOOLS_FOLD_CHECK_SUPPORT_VERDICT_H

#include <string>

namespace llvm::foldcheck {

enum class Outcome {
  Right,
  /// The compiler made code, which this machine cannot run.
  NotRun,
  Unchecked,
  Wrong,
  Crash,
  Hang
};

struct Verdict {
  Outcome Kind = Outcome::Right;
  /// One line: what is wrong, or why the program could not be checked.
  std::string Summary = {};
  /// The inputs with the expected and actual results, or a tool's messages.
  std::string Detail = {};
  /// Whether the compiler did anything to the operations under test.
  bool Changed = false;
  /// The function that the verdict is about, where that is known.
  std::string Function = {};

  bool isFinding() const { return Kind >= Outcome::Wrong; }
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_SUPPORT_VERDICT_H
