//===- BlendedStore.h - Store only the lanes that change --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_BLENDEDSTORE_H
#define LLVM_LIB_CODEGEN_BLENDEDSTORE_H

namespace llvm {

class Instruction;
class TargetTransformInfo;

/// If \p Store is a plain or masked store of a blend with what the memory
/// already holds, and a masked store of the other lanes is cheaper, replaces it
/// and returns true.
bool maskBlendedStore(Instruction &Store, const TargetTransformInfo &TTI);

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_BLENDEDSTORE_H
