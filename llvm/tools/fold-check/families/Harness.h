//===- Harness.h - Running machine code -------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_FAMILIES_HARNESS_H
#define LLVM_TOOLS_FOLD_CHECK_FAMILIES_HARNESS_H

#include "families/IRFamily.h"
#include "ir/Interpreter.h"
#include <map>

namespace llvm::foldcheck {

/// Whether \p F returns void and takes only a few integers or pointers.
bool isCallable(const Function &F);

/// Calls of compiled functions, as a script for a small program that makes them
/// all in one process. Each object lies against an inaccessible page.
class Harness {
public:
  /// Adds to \p M the program that runs a script. It reads the script from its
  /// standard input and writes it back with the results filled in.
  Harness(Module &M, Machine Target);

  /// The functions that \p M defined before.
  ArrayRef<Function *> functions() const { return Functions; }

  /// Adds a call of \p F, whose specification gave \p Allowed on \p In.
  void add(const Function &F, Input In, Execution Allowed);
  std::string script() const;

  /// Passes \p Receive the verdict on each call that was made. Returns false if
  /// \p Output is not a completed script.
  bool judge(StringRef Output,
             function_ref<void(const Function &, Verdict)> Receive) const;

private:
  struct Call {
    const Function *F;
    Input In;
    Execution Allowed;
    /// The part of each object that the script holds.
    SmallVector<Extent, 4> Windows;
    std::vector<uint64_t> Record;
  };

  endianness Order;
  std::vector<Function *> Functions;
  /// The calls at each vscale, which is slow to change.
  std::map<unsigned, std::vector<Call>> Calls;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_FAMILIES_HARNESS_H
