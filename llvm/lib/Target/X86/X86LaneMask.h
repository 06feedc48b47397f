//===- X86LaneMask.h - Masks of the first lanes -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_X86_X86LANEMASK_H
#define LLVM_LIB_TARGET_X86_X86LANEMASK_H

namespace llvm {

class SDNode;
class SDValue;
class SelectionDAG;
class X86Subtarget;

namespace X86 {

/// If the SETCC \p N, whose types are not legalized yet, is an expanded
/// llvm.get.active.lane.mask, make it from a scalar count of its lanes.
SDValue combineLaneMask(SDNode *N, SelectionDAG &DAG,
                        const X86Subtarget &Subtarget);

} // namespace X86
} // namespace llvm

#endif // LLVM_LIB_TARGET_X86_X86LANEMASK_H
