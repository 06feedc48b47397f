//===- LoopGenerator.h - Random loops ---------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_GEN_LOOPGENERATOR_H
#define LLVM_TOOLS_FOLD_CHECK_GEN_LOOPGENERATOR_H

#include "support/Random.h"
#include <string>

namespace llvm::foldcheck {

/// An MLIR function whose loops compute linear functions of their induction
/// variables, and may call "@effect", which takes an i64.
std::string generateLoops(Random &R, unsigned IndexWidth);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_GEN_LOOPGENERATOR_H
