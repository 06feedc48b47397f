//===- DSEMaskedStores.h - Merge masked stores ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_SCALAR_DSEMASKEDSTORES_H
#define LLVM_LIB_TRANSFORMS_SCALAR_DSEMASKEDSTORES_H

namespace llvm {

class AAResults;
class DominatorTree;
class Function;
class MemorySSA;

/// Merge each masked store with an earlier store to the same address, where
/// that needs no new mask. Keeps \p MSSA up to date, and returns true if
/// anything changed.
bool mergeMaskedStores(Function &F, AAResults &AA, MemorySSA &MSSA,
                       const DominatorTree &DT);

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_SCALAR_DSEMASKEDSTORES_H
