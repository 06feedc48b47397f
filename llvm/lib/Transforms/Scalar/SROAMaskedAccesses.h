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
class Use;

/// \p Access has \p NumBytes between its pointer and the end of an alloca.
/// Return how many of its lanes lie in there, or zero if it cannot be unmasked.
unsigned getNumUnmaskableLanes(const MaskedAccess &Access, uint64_t NumBytes);

/// The address operand of an access to an alloca, and its offset in there.
using AccessAtOffset = std::pair<const Use *, uint64_t>;

/// \p Accesses share one part of an alloca. If their lanes do not coincide, it
/// is promoted through casts that spread poison from a lane to its neighbours.
/// Add the stored values to \p ToFreeze in that case. A copy cannot be frozen,
/// so return false if one fills such a part. Also return false if a phi or a
/// select hides accesses to masked lanes.
bool findStoresOfMixedLanes(ArrayRef<AccessAtOffset> Accesses,
                            const DataLayout &DL,
                            SmallVectorImpl<Use *> &ToFreeze);

/// Freeze the value of \p Stored, unless it cannot be poison.
void freezeStoredValue(Use &Stored);

/// Replace \p Access, which is to an alloca that does not escape, by plain
/// accesses to its first \p NumLanes lanes and a select.
void unmaskAccess(MaskedAccess &Access, unsigned NumLanes);

/// If \p AI only serves to hold one scalable vector, and some access to it is
/// masked, move its accesses to a promotable alloca and return that.
AllocaInst *unmaskScalableBuffer(AllocaInst &AI);

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_SCALAR_SROAMASKEDACCESSES_H
