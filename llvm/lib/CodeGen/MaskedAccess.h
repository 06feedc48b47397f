//===- MaskedAccess.h - Operands of masked intrinsics -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_MASKEDACCESS_H
#define LLVM_LIB_CODEGEN_MASKEDACCESS_H

#include "llvm/IR/IntrinsicInst.h"

namespace llvm {

/// The operands of a call of llvm.masked.load or llvm.masked.store.
class MaskedAccess {
  IntrinsicInst &Call;

  Value *getOperand(unsigned OfLoad, unsigned OfStore) const {
    return Call.getArgOperand(isLoad() ? OfLoad : OfStore);
  }

public:
  explicit MaskedAccess(IntrinsicInst &Call) : Call(Call) {}

  IntrinsicInst &getCall() const { return Call; }
  bool isLoad() const {
    return Call.getIntrinsicID() == Intrinsic::masked_load;
  }
  Value *getPointer() const { return getOperand(0, 1); }
  Align getAlign() const {
    return cast<ConstantInt>(getOperand(1, 2))->getAlignValue();
  }
  Value *getMask() const { return getOperand(2, 3); }
  /// The passthru of a load, or the value of a store.
  Value *getData() const { return getOperand(3, 0); }
};

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_MASKEDACCESS_H
