//===- VectorLane.h - One lane of an IR value -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ANALYSIS_VECTORLANE_H
#define LLVM_LIB_ANALYSIS_VECTORLANE_H

namespace llvm {

class Value;

/// Lane \c Index of the fixed vector \c V, or the scalar \c V with index 0.
struct VectorLane {
  const Value *V;
  unsigned Index;

  bool operator==(const VectorLane &Other) const {
    return V == Other.V && Index == Other.Index;
  }

  /// Return the lane of operand \p OpIdx that feeds this one, given that \c V
  /// is an instruction that works lane by lane.
  VectorLane getOperand(unsigned OpIdx) const;

  /// Look through insertelement, extractelement and shufflevector for the lane
  /// that this one is a copy of. A constant lane is returned as a scalar.
  /// Unlike findScalarElement, this can name a lane of an opaque vector.
  VectorLane getSource() const;
};

} // namespace llvm

#endif // LLVM_LIB_ANALYSIS_VECTORLANE_H
