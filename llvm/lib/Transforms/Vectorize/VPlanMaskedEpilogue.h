//===- VPlanMaskedEpilogue.h - A tail-folded plan as an epilogue *- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_VECTORIZE_VPLANMASKEDEPILOGUE_H
#define LLVM_LIB_TRANSFORMS_VECTORIZE_VPLANMASKEDEPILOGUE_H

namespace llvm {

class Value;
class VPlan;

/// Make the masks of the tail-folded \p Plan right for the end of a loop, of
/// which between 1 and \p MaxLeft iterations are left. \p MaxLeft is 0 if it
/// is not a constant. A loop that needs only \p OneIteration loses its
/// backedge.
void prepareMaskedEpilogue(VPlan &Plan, unsigned MaxLeft, bool OneIteration);

/// Make the tail-folded \p Plan start at iteration \p Start.
void resumeMaskedEpilogue(VPlan &Plan, Value *Start);

/// Let the address of a reversed access in the tail-folded \p Plan lie before
/// the start of its object, where the inactive lanes of the last vector do.
void allowReversedTail(VPlan &Plan);

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_VECTORIZE_VPLANMASKEDEPILOGUE_H
