//===- LoopProgram.h - A compact form of MLIR's loops -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_FOLD_CHECK_LOOP_LOOPPROGRAM_H
#define LLVM_TOOLS_FOLD_CHECK_LOOP_LOOPPROGRAM_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <string>
#include <vector>

namespace llvm::foldcheck {

/// An operation. Its operands and results are the numbers of registers.
struct LoopOp {
  enum Opcode {
    Constant,
    Add,
    Sub,
    Mul,
    Shl,
    ShrS,
    ShrU,
    And,
    Or,
    Xor,
    DivS,
    DivU,
    RemS,
    RemU,
    CeilDivS,
    CeilDivU,
    FloorDivS,
    Modulo,
    MinS,
    MaxS,
    MinU,
    MaxU,
    Equal,
    LessS,
    LessU,
    Select,
    CastS,
    CastU,
    /// A function without effects, of which only its identity is known.
    Opaque,
    /// The operands are the memref's number and its indices, and for a store
    /// then the value.
    Dim,
    Load,
    Store,
    Print,
    Call,
    Assert,
    Return,
    /// Copies each operand to the result in the same position.
    Copy,
    /// The operands are the bounds and the step; the result is the variable.
    Loop,
    If,
  } Kind;
  SmallVector<unsigned, 3> Operands = {}, Results = {};
  /// The width of the operands, and of the result of a cast.
  unsigned Width = 64, ResultWidth = 64;
  bool NSW = false, NUW = false, Commutes = false;
  /// The value of a constant, or what tells callees, printed texts or opaque
  /// functions apart.
  uint64_t Immediate = 0;
  std::vector<LoopOp> Body = {}, Else = {};
};

struct LoopArgument {
  /// The width of a scalar; zero for a memref.
  unsigned Width;
  /// The sizes of a memref, negative where they are dynamic.
  SmallVector<int64_t, 2> Shape = {};
  /// Whether the memref's elements may take no space, so that the size of the
  /// address space does not limit their number.
  bool Weightless = false;
  /// The type of a memref, as it is printed.
  std::string Type = {};
};

struct LoopFunction {
  std::string Name;
  /// What in the function has no model, or nothing.
  std::string Unsupported;
  /// The function as it is printed.
  std::string Text;
  unsigned IndexWidth, Registers = 0;
  /// The arguments are the first registers.
  std::vector<LoopArgument> Arguments;
  std::vector<LoopOp> Body;
  /// The constants, and the identities of the opaque functions.
  std::vector<int64_t> Constants;
  std::vector<uint64_t> Opaques;
  /// Whether an scf.forall with a device mapping is not normalised.
  bool BreaksMapping = false;
};

/// Reads the functions of an MLIR file from this release or a later one.
Expected<std::vector<LoopFunction>> readLoopFunctions(MemoryBufferRef Buffer);

} // namespace llvm::foldcheck

#endif // LLVM_TOOLS_FOLD_CHECK_LOOP_LOOPPROGRAM_H
