//===- RepeatedLanes.h - Prove two lanes equal ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_REPEATEDLANES_H
#define LLVM_ANALYSIS_REPEATEDLANES_H

namespace llvm {

class Value;

/// Return true if the bits of lane 0 of the fixed vector \p V may stand for
/// lane \p Index: the two are equal, or the latter is undef or poison.
bool repeatsFirstLane(const Value *V, unsigned Index);

} // namespace llvm

#endif // LLVM_ANALYSIS_REPEATEDLANES_H
