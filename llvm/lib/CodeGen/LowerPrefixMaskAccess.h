//===- LowerPrefixMaskAccess.h - Access the first lanes ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_LOWERPREFIXMASKACCESS_H
#define LLVM_LIB_CODEGEN_LOWERPREFIXMASKACCESS_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {

class Function;
class TargetTransformInfo;

/// Replaces calls of \p Intrinsic, a declaration of llvm.masked.load or
/// llvm.masked.store, by ordinary accesses where the mask counts leading lanes
/// and the target gains by it. Returns true if any was replaced.
bool lowerPrefixMaskAccesses(
    Function &Intrinsic,
    function_ref<TargetTransformInfo &(Function &)> GetTTI);

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_LOWERPREFIXMASKACCESS_H
