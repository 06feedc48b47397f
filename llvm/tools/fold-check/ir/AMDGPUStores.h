//===- AMDGPUStores.h - What AMD GPUs write ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_AMDGPUSTORES_H
#define LLVM_TOOLS_FOLD_CHECK_IR_AMDGPUSTORES_H

#include "ir/ModelOptions.h"
#include "support/Verdict.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace llvm::foldcheck {

struct Effect;

/// Checks that the store \p New writes what the store \p Old may.
Verdict compareAMDGPUStores(const Effect &Old, const Effect &New,
                            const ModelOptions &Model);

/// The major version of \p Processor, or zero if it is not known.
unsigned getGeneration(StringRef Processor);

struct BufferFormat {
  unsigned Components, Bytes;
};

/// The layout that the format operand of a typed store stands for.
std::optional<BufferFormat> decodeFormat(unsigned Generation, unsigned Format);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_AMDGPUSTORES_H
