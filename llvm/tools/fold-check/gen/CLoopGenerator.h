//===- CLoopGenerator.h - Random loops in C ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_GEN_CLOOPGENERATOR_H
#define LLVM_TOOLS_FOLD_CHECK_GEN_CLOOPGENERATOR_H

#include "gen/CTree.h"
#include "support/Random.h"

namespace llvm::foldcheck {

/// A function with a loop for the vectorizer. Its results are exact: no legal
/// compiler can change them, but for the bits of a NaN.
CFunction generateCLoop(Random &R, bool HasFloats);

/// The macros that such functions use.
ArrayRef<Declaration> getCLoopPrelude();

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_GEN_CLOOPGENERATOR_H
