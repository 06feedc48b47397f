//===- SelectionDAGMaskedLoad.h - Masked loads and gathers ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Helpers for the folds that treat masked loads and masked gathers alike.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CODEGEN_SELECTIONDAGMASKEDLOAD_H
#define LLVM_CODEGEN_SELECTIONDAGMASKEDLOAD_H

#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/SelectionDAGNodes.h"
#include <optional>

namespace llvm {

/// An unindexed ISD::MLOAD or an ISD::MGATHER. Its results are the loaded value
/// and a chain.
///
/// The extension type describes the active lanes only. An inactive lane holds
/// all the bits of the passthru's lane, whatever the extension type is.
class MaskedLoadOrGather {
  MemSDNode *Node;

  explicit MaskedLoadOrGather(MemSDNode *Node) : Node(Node) {}

  template <typename CallbackT> auto visit(CallbackT Callback) const {
    if (auto *Load = dyn_cast<MaskedLoadSDNode>(Node))
      return Callback(Load);
    return Callback(cast<MaskedGatherSDNode>(Node));
  }

public:
  /// Returns the node whose loaded value is \p V, if there is one.
  static std::optional<MaskedLoadOrGather> get(SDValue V) {
    auto *Load = dyn_cast<MaskedLoadSDNode>(V);
    if (V.getResNo() == 0 &&
        (Load ? Load->isUnindexed() : isa<MaskedGatherSDNode>(V)))
      return MaskedLoadOrGather(cast<MemSDNode>(V));
    return std::nullopt;
  }

  MemSDNode *getNode() const { return Node; }

  SDValue getMask() const {
    return visit([](auto *N) { return N->getMask(); });
  }

  SDValue getPassThru() const {
    return visit([](auto *N) { return N->getPassThru(); });
  }

  ISD::LoadExtType getExtensionType() const {
    return visit([](auto *N) { return N->getExtensionType(); });
  }

  bool isExtending() const { return getExtensionType() != ISD::NON_EXTLOAD; }

  /// The width of one element in memory.
  unsigned getMemoryBits() const {
    return Node->getMemoryVT().getScalarSizeInBits();
  }

  /// Builds the same access with another extension type and passthru. The
  /// result has the type of \p PassThru. The caller must give the new node the
  /// users of the old chain.
  SDValue rebuild(SelectionDAG &DAG, ISD::LoadExtType ExtType,
                  SDValue PassThru) const {
    SDLoc DL(Node);
    EVT VT = PassThru.getValueType();
    if (auto *Load = dyn_cast<MaskedLoadSDNode>(Node))
      return DAG.getMaskedLoad(
          VT, DL, Load->getChain(), Load->getBasePtr(), Load->getOffset(),
          Load->getMask(), PassThru, Load->getMemoryVT(), Load->getMemOperand(),
          ISD::UNINDEXED, ExtType, Load->isExpandingLoad());
    auto *Gather = cast<MaskedGatherSDNode>(Node);
    SDValue Ops[] = {Gather->getChain(), PassThru,
                     Gather->getMask(),  Gather->getBasePtr(),
                     Gather->getIndex(), Gather->getScale()};
    return DAG.getMaskedGather(
        DAG.getVTList(VT, MVT::Other), Gather->getMemoryVT(), DL, Ops,
        Gather->getMemOperand(), Gather->getIndexType(), ExtType);
  }
};

/// Returns how many low bits of each element of operand \p OpNo can affect
/// \p User. Only \p User itself is inspected.
inline unsigned getNumLowBitsUsed(const SDNode *User, unsigned OpNo) {
  unsigned Bits = User->getOperand(OpNo).getScalarValueSizeInBits();
  switch (User->getOpcode()) {
  case ISD::TRUNCATE:
    return User->getValueType(0).getScalarSizeInBits();
  case ISD::SIGN_EXTEND_INREG:
    return cast<VTSDNode>(User->getOperand(1))->getVT().getScalarSizeInBits();
  case ISD::AND:
    if (APInt C;
        ISD::isConstantSplatVector(User->getOperand(1 - OpNo).getNode(), C))
      return C.getActiveBits();
    return Bits;
  case ISD::STORE:
  case ISD::MSTORE:
  case ISD::MSCATTER:
    // Operand 1 is the stored value.
    if (OpNo == 1)
      return cast<MemSDNode>(User)->getMemoryVT().getScalarSizeInBits();
    return Bits;
  default:
    return Bits;
  }
}

/// Returns true if \p Pred holds for the user and the operand number of every
/// use of \p V. Gives up, returning false, on a node with many uses.
inline bool allUsesOf(SDValue V, function_ref<bool(SDNode *, unsigned)> Pred) {
  constexpr unsigned MaxUses = 16;
  unsigned NumUses = 0;
  for (auto UI = V->use_begin(), E = V->use_end(); UI != E; ++UI)
    if (++NumUses > MaxUses ||
        (UI.getUse() == V && !Pred(*UI, UI.getOperandNo())))
      return false;
  return true;
}

} // namespace llvm

#endif // LLVM_CODEGEN_SELECTIONDAGMASKEDLOAD_H
