//===- AMDGPUCode.h - Buffer accesses in machine code -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_FAMILIES_AMDGPUCODE_H
#define LLVM_TOOLS_FOLD_CHECK_FAMILIES_AMDGPUCODE_H

#include "support/Verdict.h"
#include "llvm/IR/Function.h"

namespace llvm::foldcheck {

/// Checks that the code of the shader \p F in \p Assembly writes the words that
/// \p F does, and returns the same bytes as they were after the same stores.
/// \p F must be one block that accesses one buffer at constant offsets.
Verdict checkBufferAccesses(const Function &F, StringRef Assembly,
                            unsigned Generation);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_FAMILIES_AMDGPUCODE_H
