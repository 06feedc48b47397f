//===- Arithmetic.h - Operations that work lane by lane ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_IR_ARITHMETIC_H
#define LLVM_TOOLS_FOLD_CHECK_IR_ARITHMETIC_H

#include "ir/Lane.h"
#include <functional>

namespace llvm {
class DataLayout;
class Instruction;
class Type;
} // namespace llvm

namespace llvm::foldcheck {

/// The meaning of an instruction in one lane, given that lane of each operand.
/// It returns false if the behaviour may be undefined.
using LaneFunction = std::function<bool(const Lane *Operands, Lane &Result)>;

/// The meaning of \p I, or null if it does not work lane by lane or is unknown.
LaneFunction getLaneFunction(const Instruction &I, Role R);

/// The width of a lane of \p Ty. A pointer is at most 64 bits wide here.
unsigned laneWidth(const Type *Ty, const DataLayout &DL);

/// Whether \p Value, a lane of \p Ty, may be in one of the FPClassTest classes.
bool mayBeInClass(const Lane &Value, const Type *Ty, unsigned Classes);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_IR_ARITHMETIC_H
