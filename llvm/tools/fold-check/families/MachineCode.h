//===- MachineCode.h - Telling whether a fold was applied -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_FAMILIES_MACHINECODE_H
#define LLVM_TOOLS_FOLD_CHECK_FAMILIES_MACHINECODE_H

#include "llvm/ADT/StringSet.h"

namespace llvm::foldcheck {

/// The functions of the AArch64 or x86 object file \p Object in which a masked
/// access extends or truncates, or of which no masked access or branch is left.
StringSet<> findFoldedFunctions(StringRef Object);

/// The number of masked loads and stores in each function of \p Object.
StringMap<unsigned> countMaskedAccesses(StringRef Object);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_FAMILIES_MACHINECODE_H
