//===- X86FoldMaskedLoads.h - Fold masked loads into their users *- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_X86_X86FOLDMASKEDLOADS_H
#define LLVM_LIB_TARGET_X86_X86FOLDMASKEDLOADS_H

namespace llvm {

class FunctionPass;
class PassRegistry;

FunctionPass *createX86FoldMaskedLoadsPass();
void initializeX86FoldMaskedLoadsPass(PassRegistry &);

} // namespace llvm

#endif // LLVM_LIB_TARGET_X86_X86FOLDMASKEDLOADS_H
