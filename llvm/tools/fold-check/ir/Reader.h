//===- Reader.h - Reading IR of several releases ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_READER_H
#define LLVM_TOOLS_FOLD_CHECK_IR_READER_H

#include "llvm/IR/FMF.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::foldcheck {

/// What becomes of a function that cannot be parsed.
enum class IfUnreadable { Fail, Mark };

/// Parses and verifies IR of this release or a later one.
Expected<std::unique_ptr<Module>>
readIR(MemoryBufferRef Buffer, LLVMContext &Context,
       IfUnreadable Action = IfUnreadable::Fail);

/// Why a part of \p F or of its calls could not be read, or nothing.
StringRef whyUnreadable(const Function &F);

/// The fast-math flags of \p I, with those that only later releases allow.
FastMathFlags getFastMathFlags(const Instruction &I);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_READER_H
