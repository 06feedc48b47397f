//===- AMDGPUZeroLanes.h - Prove that a lane is zero ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUZEROLANES_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUZEROLANES_H

namespace llvm {

class Value;
struct SimplifyQuery;

namespace AMDGPU {

/// Return true if all-zero bits may stand for lane \p Index of the fixed vector
/// \p V, of integer or floating-point type, at the context instruction of \p Q.
/// That holds for 0, +0.0, undef and poison, but not for -0.0.
bool isZeroLane(const Value *V, unsigned Index, const SimplifyQuery &Q);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUZEROLANES_H
