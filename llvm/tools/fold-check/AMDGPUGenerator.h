//===- AMDGPUGenerator.h - Random AMDGPU stores -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_AMDGPUGENERATOR_H
#define LLVM_TOOLS_FOLD_CHECK_AMDGPUGENERATOR_H

#include "Random.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace llvm::foldcheck {

enum class StoreForms {
  /// Anything that the verifier accepts.
  Any,
  /// Only what instruction selection is meant to accept.
  Selectable,
  /// Typed stores of words at constant, neighbouring offsets.
  Mergeable,
};

/// A shader for \p Processor whose stores often end in default components.
std::string generateAMDGPUStores(Random &R, StringRef Processor,
                                 StoreForms Forms);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_AMDGPUGENERATOR_H
