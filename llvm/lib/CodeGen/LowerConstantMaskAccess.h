//===- LowerConstantMaskAccess.h - Drop constant masks ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_LOWERCONSTANTMASKACCESS_H
#define LLVM_LIB_CODEGEN_LOWERCONSTANTMASKACCESS_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {

class Function;
class TargetTransformInfo;

/// Replaces calls of \p Intrinsic, a declaration of llvm.masked.load or
/// llvm.masked.store, by ordinary accesses of their active lanes where the mask
/// is constant and the target gains by it. Returns true if any was replaced.
bool lowerConstantMaskAccesses(
    Function &Intrinsic,
    function_ref<TargetTransformInfo &(Function &)> GetTTI);

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_LOWERCONSTANTMASKACCESS_H
