//===- UnusedLanes.h - Prove that a lane is unused --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_UNUSEDLANES_H
#define LLVM_ANALYSIS_UNUSEDLANES_H

namespace llvm {

class Instruction;

/// Return true if the function would do the same with poison in lane \p Index
/// of the fixed vector \p I.
bool isUnusedLane(const Instruction *I, unsigned Index);

} // namespace llvm

#endif // LLVM_ANALYSIS_UNUSEDLANES_H
