//===- LoadedLanes.h - Poison in the lanes of a load ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_LOADEDLANES_H
#define LLVM_ANALYSIS_LOADEDLANES_H

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instruction.h"

namespace llvm {

/// One poison byte in memory makes a whole lane of a load poison. Return true
/// if a load of \p Ty, at \p Offset bytes into what \p Earlier has read, may
/// have defined lanes that would be poison if they were taken from \p Earlier.
inline bool loadMaySpreadPoison(const Instruction &Earlier, Type *Ty,
                                uint64_t Offset = 0) {
  // FIXME: Between scalars, the same is true but still ignored.
  if ((!Earlier.getType()->isVectorTy() && !Ty->isVectorTy()) ||
      Earlier.hasMetadata(LLVMContext::MD_noundef))
    return false;

  // Each lane of the earlier load must lie within one of the later load.
  const DataLayout &DL = Earlier.getDataLayout();
  auto GetLaneBits = [&](Type *T) {
    return DL.getTypeSizeInBits(T->getScalarType()).getKnownMinValue();
  };
  uint64_t EarlierBits = GetLaneBits(Earlier.getType());
  return GetLaneBits(Ty) % EarlierBits != 0 || Offset * 8 % EarlierBits != 0;
}

} // namespace llvm

#endif // LLVM_ANALYSIS_LOADEDLANES_H
