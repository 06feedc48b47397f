//===- GVNMaskedLoads.h - Forwarding for masked accesses --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_SCALAR_GVNMASKEDLOADS_H
#define LLVM_LIB_TRANSFORMS_SCALAR_GVNMASKEDLOADS_H

namespace llvm {

class AAResults;
class Instruction;
class MemoryDependenceResults;
class MemorySSAUpdater;
struct SimplifyQuery;
class Value;

/// \p Load is an llvm.masked.load, or a simple load of a vector. If the
/// accesses that dominate it provide every lane that its users need, build
/// its value in front of it and return that. Otherwise change nothing and
/// return null.
/// \p Q must have a dominator tree. \p MD, and \p MSSAU unless it is null, are
/// told if an earlier load loses alias metadata.
Value *forwardLanesToLoad(Instruction &Load, AAResults &AA,
                          const SimplifyQuery &Q, MemoryDependenceResults &MD,
                          MemorySSAUpdater *MSSAU);

} // namespace llvm

#endif // LLVM_LIB_TRANSFORMS_SCALAR_GVNMASKEDLOADS_H
