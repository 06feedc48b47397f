//===- ZeroLanes.h - Prove that a lane is zero ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_ZEROLANES_H
#define LLVM_ANALYSIS_ZEROLANES_H

namespace llvm {

class Value;
struct SimplifyQuery;

/// Return true if all-zero bits may stand for lane \p Index of the fixed vector
/// \p V, of integer or floating-point type, at the context instruction of \p Q.
/// That holds for 0, +0.0, undef and poison, but not for -0.0.
bool isZeroLane(const Value *V, unsigned Index, const SimplifyQuery &Q);

} // namespace llvm

#endif // LLVM_ANALYSIS_ZEROLANES_H
