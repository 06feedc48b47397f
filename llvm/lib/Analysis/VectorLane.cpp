//===- VectorLane.cpp - One lane of an IR value ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "VectorLane.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PatternMatch.h"
#include <optional>

using namespace llvm;
using namespace llvm::PatternMatch;

/// The longest chain of copies to follow. Unreachable code can hold a cycle.
static constexpr unsigned MaxCopies = 32;

/// Return the number of lanes of \p V, or 0 if it is not a fixed vector.
static unsigned getNumLanes(const Value *V) {
  auto *VTy = dyn_cast<FixedVectorType>(V->getType());
  return VTy ? VTy->getNumElements() : 0;
}

/// Return the lane that \p L is directly copied from, if there is one.
static std::optional<VectorLane> getCopiedLane(VectorLane L) {
  if (auto *C = dyn_cast<Constant>(L.V)) {
    if (getNumLanes(C))
      if (Constant *Elt = C->getAggregateElement(L.Index))
        return VectorLane{Elt, 0};
    return std::nullopt;
  }

  Value *Vec, *Elt;
  uint64_t Index;
  if (match(L.V,
            m_InsertElt(m_Value(Vec), m_Value(Elt), m_ConstantInt(Index))) &&
      Index < getNumLanes(Vec))
    return Index == L.Index ? VectorLane{Elt, 0} : VectorLane{Vec, L.Index};

  if (match(L.V, m_ExtractElt(m_Value(Vec), m_ConstantInt(Index))) &&
      Index < getNumLanes(Vec))
    return VectorLane{Vec, static_cast<unsigned>(Index)};

  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(L.V)) {
    int MaskElt = Shuffle->getMaskValue(L.Index);
    if (MaskElt == PoisonMaskElem)
      return VectorLane{PoisonValue::get(L.V->getType()->getScalarType()), 0};
    unsigned NumLanes = getNumLanes(Shuffle->getOperand(0));
    return VectorLane{Shuffle->getOperand(MaskElt / NumLanes),
                      MaskElt % NumLanes};
  }

  return std::nullopt;
}

VectorLane VectorLane::getOperand(unsigned OpIdx) const {
  const Value *Op = cast<Instruction>(V)->getOperand(OpIdx);
  return {Op, Op->getType()->isVectorTy() ? Index : 0};
}

VectorLane VectorLane::getSource() const {
  VectorLane L = *this;
  for (unsigned I = 0; I != MaxCopies; ++I) {
    std::optional<VectorLane> Copied = getCopiedLane(L);
    if (!Copied)
      break;
    L = *Copied;
  }
  return L;
}
