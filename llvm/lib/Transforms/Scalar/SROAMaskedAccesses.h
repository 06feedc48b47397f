//===- SROAMaskedAccesses.h - Unmask accesses to allocas --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_SCALAR_SROAMASKEDACCESSES_H
#define LLVM_LIB_TRANSFORMS_SCALAR_SROAMASKEDACCESSES_H

#include "llvm/ADT/ArrayRef.h"
#include <cstdint>

namespace llvm {

class AllocaInst;
class DataLayout;
class MaskedAccess;
class User;

/// \p Access has \p NumBytes between its pointer and the end of an alloca.
/// Return how many of its lanes lie in there, or zero if it cannot be unmasked.
unsigned getNumUnmaskableLanes(const MaskedAccess &Access, uint64_t NumBytes);

/// \p Users access one part of an alloca. If their lanes differ in size, it is
/// promoted through casts that spread poison from a lane to its neighbours.
/// Freeze the stored values in that case.
void freezeStoresOfMixedLanes(ArrayRef<User *> Users, const DataLayout &DL);

/// Replace \p Access, which is to an alloca that does not escape, by plain
/// accesses to its first \p NumLanes lanes and a select.
void unmaskAccess(MaskedAccess &Access, unsigned NumLanes);

/// If \p AI only serves to hold one scalable vector, and some access to it is
/// masked, move its accesses to a promotable alloca and return that.
AllocaInst *unmaskScalableBuffer(AllocaInst &AI);

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_SCALAR_SROAMASKEDACCESSES_H
