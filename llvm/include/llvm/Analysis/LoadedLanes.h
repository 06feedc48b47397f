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

/// Where the lanes of a value begin and end in memory. A scalar is one lane.
struct LaneLayout {
  uint64_t LaneBits;
  /// The position of any one lane.
  uint64_t StartBit = 0;

  /// The lanes of a \p Ty that starts at byte \p Offset.
  static LaneLayout get(Type *Ty, const DataLayout &DL, uint64_t Offset = 0) {
    return {DL.getTypeSizeInBits(Ty->getScalarType()).getKnownMinValue(),
            Offset * 8};
  }
};

/// One poison bit makes a whole lane poison. Return true if a defined lane of
/// \p Own may become poison when the value is cast to \p Through and back. It
/// cannot if each lane of \p Through lies within one of \p Own.
inline bool maySpreadPoison(LaneLayout Through, LaneLayout Own) {
  return Own.LaneBits % Through.LaneBits != 0 ||
         Own.StartBit % Through.LaneBits != Through.StartBit % Through.LaneBits;
}

/// Return true if a load of \p Ty, at \p Offset bytes into what \p Earlier has
/// read, may have defined lanes that would be poison if they were taken from
/// \p Earlier.
inline bool loadMaySpreadPoison(const Instruction &Earlier, Type *Ty,
                                uint64_t Offset = 0) {
  // FIXME: Between scalars, the same is true but still ignored.
  if ((!Earlier.getType()->isVectorTy() && !Ty->isVectorTy()) ||
      Earlier.hasMetadata(LLVMContext::MD_noundef))
    return false;

  const DataLayout &DL = Earlier.getDataLayout();
  return maySpreadPoison(LaneLayout::get(Earlier.getType(), DL),
                         LaneLayout::get(Ty, DL, Offset));
}

} // namespace llvm

#endif // LLVM_ANALYSIS_LOADEDLANES_H
