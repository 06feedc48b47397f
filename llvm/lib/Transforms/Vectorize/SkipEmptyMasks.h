//===- SkipEmptyMasks.h - Branch around inactive vectors --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_VECTORIZE_SKIPEMPTYMASKS_H
#define LLVM_LIB_TRANSFORMS_VECTORIZE_SKIPEMPTYMASKS_H

namespace llvm {

class Loop;
struct LoopRewriteAnalyses;

/// Make the masked stores of the vector loop \p L conditional on an active
/// lane, where that test is much cheaper than the store. Keeps the analyses.
void skipEmptyStores(Loop &L, const LoopRewriteAnalyses &A);

/// Likewise for the in-order sums to which the inactive lanes add -0.0.
void skipEmptySums(Loop &L, const LoopRewriteAnalyses &A);

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_VECTORIZE_SKIPEMPTYMASKS_H
