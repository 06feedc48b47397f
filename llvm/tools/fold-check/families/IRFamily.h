//===- IRFamily.h - Families whose programs are LLVM IR ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_FAMILIES_IRFAMILY_H
#define LLVM_TOOLS_FOLD_CHECK_FAMILIES_IRFAMILY_H

#include "families/Families.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace llvm::foldcheck {

/// Writes \p M as bitcode, which every later release can read.
void writeBitcode(const Module &M, const Workspace &W, StringRef Name);

enum class Machine { X86, AArch64, AArch64BE, ARMBE, RISCV, Hexagon, AMDGPU };

class IRFamily : public Family {
public:
  explicit IRFamily(const FamilyOptions &Options) : Options(Options) {}

  StringRef extension() const override { return ".ll"; }
  StringRef commentPrefix() const override { return "; "; }
  std::string wrap(StringRef Functions, unsigned Config) const override;
  Expected<std::string> standalone(MemoryBufferRef Text) const override;
  BatchResult check(StringRef Text, Task T, const Workspace &W) const final;

protected:
  virtual Machine machine(unsigned Config) const = 0;
  /// Runs the first of commands(), an opt that writes "after.ll", and checks
  /// that the result refines \p M.
  virtual BatchResult checkModule(Module &M, Task T, const Workspace &W) const;
  /// The command that runs \p Passes with the opt at \p Path.
  Command optCommand(StringRef Path, StringRef Passes, StringRef Target) const;

  const FamilyOptions &Options;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_FAMILIES_IRFAMILY_H
