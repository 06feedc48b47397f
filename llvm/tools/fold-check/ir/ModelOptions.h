//===- ModelOptions.h - What the model may assume ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_MODELOPTIONS_H
#define LLVM_TOOLS_FOLD_CHECK_IR_MODELOPTIONS_H

#include <string>

namespace llvm::foldcheck {

struct ModelOptions {
  /// The AMDGPU processor of functions that name none.
  std::string Processor;
  /// Whether the hardware fills the gaps in the dmask of a 32-bit image store.
  bool FillDMaskGaps = false;
};

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_MODELOPTIONS_H
