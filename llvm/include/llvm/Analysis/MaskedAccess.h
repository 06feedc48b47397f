//===- MaskedAccess.h - View of a masked memory intrinsic -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file defines MaskedAccess, a uniform view of the six llvm.masked.*
// memory intrinsics that hides the positions of their operands.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_MASKEDACCESS_H
#define LLVM_ANALYSIS_MASKEDACCESS_H

#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"

namespace llvm {

// The accessors would compile, and take the mask for the alignment.
static_assert(LLVM_VERSION_MAJOR < 22,
              "Masked intrinsics have no alignment operand from LLVM 22: port "
              "MaskedAccess::getAlign()");

/// A call to llvm.masked.{load,store,gather,scatter,expandload,compressstore}.
/// Use it with isa<>, cast<> and dyn_cast<>, like the classes of
/// IntrinsicInst.h.
class MaskedAccess : public IntrinsicInst {
public:
  static bool classof(const IntrinsicInst *I) {
    switch (I->getIntrinsicID()) {
    case Intrinsic::masked_load:
    case Intrinsic::masked_store:
    case Intrinsic::masked_gather:
    case Intrinsic::masked_scatter:
    case Intrinsic::masked_expandload:
    case Intrinsic::masked_compressstore:
      return true;
    default:
      return false;
    }
  }
  static bool classof(const Value *V) {
    return isa<IntrinsicInst>(V) && classof(cast<IntrinsicInst>(V));
  }

  /// True for a store, a scatter or a compressstore.
  bool isWrite() const { return getType()->isVoidTy(); }
  /// True for a load, a gather or an expandload.
  bool isRead() const { return !isWrite(); }

  /// True for a load or a store: lane I is element I at the pointer.
  bool isLoadOrStore() const {
    return getIntrinsicID() == Intrinsic::masked_load ||
           getIntrinsicID() == Intrinsic::masked_store;
  }
  /// True if each lane has a pointer of its own.
  bool isGatherOrScatter() const {
    return getIntrinsicID() == Intrinsic::masked_gather ||
           getIntrinsicID() == Intrinsic::masked_scatter;
  }
  /// True if the active lanes are adjacent in memory.
  bool isExpandOrCompress() const {
    return getIntrinsicID() == Intrinsic::masked_expandload ||
           getIntrinsicID() == Intrinsic::masked_compressstore;
  }

  unsigned getPointerArgNo() const { return isWrite() ? 1 : 0; }
  unsigned getMaskArgNo() const { return arg_size() - (isWrite() ? 1 : 2); }
  unsigned getPassThruArgNo() const {
    assert(isRead() && "Only a read has a passthru");
    return arg_size() - 1;
  }
  unsigned getStoredValueArgNo() const {
    assert(isWrite() && "Only a write has a stored value");
    return 0;
  }

  /// The pointer, or the vector of pointers of a gather or a scatter.
  Value *getPointer() const { return getArgOperand(getPointerArgNo()); }
  Value *getMask() const { return getArgOperand(getMaskArgNo()); }
  Value *getPassThru() const { return getArgOperand(getPassThruArgNo()); }
  Value *getStoredValue() const { return getArgOperand(getStoredValueArgNo()); }

  /// The stored value of a write, or the passthru of a read.
  Value *getData() const {
    return isWrite() ? getStoredValue() : getPassThru();
  }

  /// The type of the vector that is read or written.
  VectorType *getVectorType() const {
    return cast<VectorType>(isWrite() ? getStoredValue()->getType()
                                      : getType());
  }

  /// True if the lanes are laid out like the elements of an array, so that each
  /// has bytes of its own. That is not so for i1 or i24.
  bool hasArrayLayout() const {
    const DataLayout &DL = getDataLayout();
    Type *EltTy = getVectorType()->getElementType();
    return DL.getTypeSizeInBits(EltTy) == DL.getTypeAllocSizeInBits(EltTy);
  }

  /// True if the lanes have the same size as those of \p Ty.
  bool hasSameLaneSize(const VectorType *Ty) const {
    const DataLayout &DL = getDataLayout();
    return DL.getTypeSizeInBits(getVectorType()->getElementType()) ==
           DL.getTypeSizeInBits(Ty->getElementType());
  }

  /// True if \p V is a masked read with the mask and the passthru of this one.
  bool hasSameInactiveLanes(const Value *V) const {
    auto *Other = dyn_cast<MaskedAccess>(V);
    return Other && Other->getMask() == getMask() &&
           Other->getPassThru() == getPassThru();
  }

  /// The alignment of the pointer, or of each active pointer of a gather or a
  /// scatter.
  Align getAlign() const {
    if (isExpandOrCompress())
      return getParamAlign(getPointerArgNo()).valueOrOne();
    // Zero, which only a gather or a scatter may have, is the ABI alignment.
    if (MaybeAlign A = cast<ConstantInt>(getArgOperand(getPointerArgNo() + 1))
                           ->getMaybeAlignValue())
      return *A;
    return getDataLayout().getABITypeAlign(getVectorType()->getElementType());
  }

  /// \name Setters
  /// They drop the attributes of the operand, such as noundef, which described
  /// the old value. What the call promises of its result is left to the caller.
  /// @{
  void setMask(Value *V) { replaceArg(getMaskArgNo(), V); }
  void setPassThru(Value *V) { replaceArg(getPassThruArgNo(), V); }
  void setStoredValue(Value *V) { replaceArg(getStoredValueArgNo(), V); }
  /// @}

private:
  void replaceArg(unsigned ArgNo, Value *V) {
    assert(V->getType() == getArgOperand(ArgNo)->getType() && "Type changed");
    setArgOperand(ArgNo, V);
    setAttributes(getAttributes().removeParamAttributes(getContext(), ArgNo));
  }
};

/// Return true if a sanitizer could report a read of the lanes that are masked
/// off in \p Access. The sanitizers are those of mustSuppressSpeculation(),
/// which can only be asked about a LoadInst, and memory tagging, under which
/// VectorCombine does not widen a load either.
inline bool mustNotReadInactiveLanes(const IntrinsicInst &Access) {
  const Function &F = *Access.getFunction();
  return F.hasFnAttribute(Attribute::SanitizeAddress) ||
         F.hasFnAttribute(Attribute::SanitizeHWAddress) ||
         F.hasFnAttribute(Attribute::SanitizeMemTag) ||
         F.hasFnAttribute(Attribute::SanitizeThread);
}

} // namespace llvm

#endif // LLVM_ANALYSIS_MASKEDACCESS_H
