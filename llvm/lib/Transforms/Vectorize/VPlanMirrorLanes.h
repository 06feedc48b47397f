//===- VPlanMirrorLanes.h - Lanes in the order of memory --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_VECTORIZE_VPLANMIRRORLANES_H
#define LLVM_LIB_TRANSFORMS_VECTORIZE_VPLANMIRRORLANES_H

namespace llvm {

class VPlan;

/// If nothing in the tail-folded \p Plan of a loop that runs backwards depends
/// on the order of the lanes, reverse the header's mask instead of the data and
/// the mask of each access. Return true if no reversed access is left.
bool mirrorLanes(VPlan &Plan);

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_VECTORIZE_VPLANMIRRORLANES_H
