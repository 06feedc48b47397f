//===- AMDGPULoads.h - What AMD GPUs read -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_AMDGPULOADS_H
#define LLVM_TOOLS_FOLD_CHECK_IR_AMDGPULOADS_H

#include "ir/Lane.h"
#include "llvm/IR/InstrTypes.h"
#include <optional>

namespace llvm::foldcheck {

/// Whether \p Name is that of an AMDGPU buffer or image load, or of a sample.
bool isAMDGPULoad(StringRef Name);

/// The result of such a load from memory that nothing has written, or nothing
/// if it has no model.
std::optional<Lanes> runAMDGPULoad(const CallBase &Call,
                                   ArrayRef<Lanes> Operands);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_AMDGPULOADS_H
