//===- LinearAddress.h - Evenly spaced vectors of pointers ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file declares a utility that recognizes vectors of pointers whose lanes
// are a constant number of bytes apart, and computes their addresses as
// scalars.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_UTILS_LINEARADDRESS_H
#define LLVM_TRANSFORMS_UTILS_LINEARADDRESS_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Alignment.h"
#include <optional>

namespace llvm {

class DataLayout;
class IRBuilderBase;
class Type;
class Value;
class VectorType;
struct SimplifyQuery;

/// The addresses of a gather or scatter, in the form `First + Lane * Stride`.
///
/// The form is exact in every demanded lane that is not poison. Lane 0 need not
/// be such a lane, so `First` is not taken from the vector: it is computed
/// anew, without any flag that could make it poison.
class LinearAddress {
public:
  /// One side of the vector selects on some condition.
  struct SelectArm {
    /// If null, this is set to the first condition that is met.
    Value *Cond = nullptr;
    bool IsTrueArm = true;
  };

  /// Match \p Ptrs, through which a vector of type \p DataTy is accessed.
  /// \p DemandedLanes has a bit for each lane of a fixed vector, and is ignored
  /// for a scalable one. With \p Arm, the result holds only in the lanes that
  /// take that side of the condition.
  static std::optional<LinearAddress> get(Value *Ptrs, VectorType *DataTy,
                                          const APInt &DemandedLanes,
                                          const SimplifyQuery &Q,
                                          SelectArm *Arm = nullptr);

  /// Match the addresses `Base + Index * Scale`, as targets' gathers spell
  /// them. \p IsSigned tells how a narrow index is extended. The sum is one of
  /// numbers: unlike a getelementptr, it may lead to any object.
  static std::optional<LinearAddress> get(Value *Base, Value *Index,
                                          bool IsSigned, uint64_t Scale,
                                          VectorType *DataTy,
                                          const SimplifyQuery &Q);

  /// Return true if all lanes have the same address.
  bool isUniform() const { return Stride.isZero(); }
  /// Return true if the lanes lie where a vector at `First` has them.
  bool isConsecutive() const { return EltSize && Stride == *EltSize; }
  /// Return true if the lanes are consecutive from the last to the first.
  bool isReversed() const { return EltSize && -Stride == *EltSize; }

  /// The alignment of every lane, given that one of them has \p LaneAlign.
  Align getCommonAlign(Align LaneAlign) const {
    return commonAlignment(LaneAlign, Stride.abs().getLimitedValue());
  }

  /// If `First` is an existing scalar pointer plus a constant, return both.
  std::optional<std::pair<Value *, APInt>> getBaseAndConstantOffset() const;

  /// Compute the address of lane 0 at the builder's insertion point.
  Value *emitFirstLane(IRBuilderBase &Builder) const;
  /// Compute the address of the last lane at the builder's insertion point.
  Value *emitLastLane(IRBuilderBase &Builder) const;

private:
  class Matcher;

  /// A summand of `First`: V, extended to the index type, times Scale. V is a
  /// scalar, a splat, or an induction phi that stands for the sum of its steps.
  struct Term {
    Value *V;
    APInt Scale;
    bool IsSigned;
  };

  LinearAddress(Type *PtrTy, VectorType *DataTy, const DataLayout &DL);

  Value *emit(IRBuilderBase &Builder, const APInt &LastLaneFactor) const;

  VectorType *DataTy;
  /// The size of an element in bytes. Elements with padding have none, because
  /// a vector packs them more tightly than an array does.
  std::optional<uint64_t> EltSize;

  // First = Base + sum(Terms) + Offset + (number of lanes - 1) * LastLaneScale.
  Value *Base = nullptr;
  SmallVector<Term, 2> Terms;
  APInt Offset;
  APInt LastLaneScale;
  APInt Stride;
  /// Whether the addresses must lie in the object that Base points to.
  bool StaysInObject = true;
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_UTILS_LINEARADDRESS_H
