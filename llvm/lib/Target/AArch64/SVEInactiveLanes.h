//===- SVEInactiveLanes.h - Leave unused lanes undefined --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AARCH64_SVEINACTIVELANES_H
#define LLVM_LIB_TARGET_AARCH64_SVEINACTIVELANES_H

namespace llvm {

class FunctionPass;
class PassRegistry;

FunctionPass *createSVEInactiveLanesPass();
void initializeSVEInactiveLanesPass(PassRegistry &);

} // namespace llvm

#endif // LLVM_LIB_TARGET_AARCH64_SVEINACTIVELANES_H
