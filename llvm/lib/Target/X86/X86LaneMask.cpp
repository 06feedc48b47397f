//===- X86LaneMask.cpp - Masks of the first lanes -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// llvm.get.active.lane.mask(Index, Bound) is expanded into
//
//   setult (uaddsat (splat Index), <0, 1, ...>), (splat Bound)
//
// in lanes of the index's type, which is seldom the type of the data. The mask
// is that of the first "usubsat Bound, Index" lanes.
//
//===----------------------------------------------------------------------===//

#include "X86LaneMask.h"
#include "X86ISelLowering.h"
#include "X86Subtarget.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

#define DEBUG_TYPE "x86-isel"

STATISTIC(NumLaneMasks, "Number of lane masks made from a scalar count");

static bool isStepVector(SDValue V) {
  const auto *BV = dyn_cast<BuildVectorSDNode>(V);
  std::optional<std::pair<APInt, APInt>> Sequence =
      BV ? BV->isConstantSequence() : std::nullopt;
  return Sequence && Sequence->first.isZero() && Sequence->second.isOne() &&
         isUIntN(V.getScalarValueSizeInBits(), V.getNumOperands() - 1);
}

static SDValue getSplat(SDValue V) {
  const auto *BV = dyn_cast<BuildVectorSDNode>(V);
  SDValue Scalar = BV ? BV->getSplatValue() : SDValue();
  return Scalar && Scalar.getValueType() == V.getValueType().getScalarType()
             ? Scalar
             : SDValue();
}

SDValue X86::combineLaneMask(SDNode *N, SelectionDAG &DAG,
                             const X86Subtarget &Subtarget) {
  EVT VT = N->getValueType(0);
  if (!Subtarget.hasAVX() || !VT.isVector() || VT.getScalarType() != MVT::i1)
    return SDValue();
  unsigned NumLanes = VT.getVectorNumElements();
  if (!isPowerOf2_32(NumLanes) || NumLanes < 2 || NumLanes > 64)
    return SDValue();

  SDValue Lanes = N->getOperand(0), Limit = N->getOperand(1);
  ISD::CondCode CC = cast<CondCodeSDNode>(N->getOperand(2))->get();
  if (CC == ISD::SETUGT)
    std::swap(Lanes, Limit);
  else if (CC != ISD::SETULT)
    return SDValue();
  SDValue Index;
  if (Lanes.getOpcode() == ISD::UADDSAT) {
    Index = getSplat(Lanes.getOperand(0));
    if (!Index)
      return SDValue();
    Lanes = Lanes.getOperand(1);
  }
  SDValue Count = getSplat(Limit);
  if (!Count || !isStepVector(Lanes) || Lanes.getScalarValueSizeInBits() < 8)
    return SDValue();

  SDLoc DL(N);
  EVT CountVT = Count.getValueType();
  auto GetCount = [&](uint64_t Max, EVT ResultVT) {
    SDValue V =
        Index ? DAG.getNode(ISD::USUBSAT, DL, CountVT, Count, Index) : Count;
    if (DAG.computeKnownBits(Count).getMaxValue().ugt(Max))
      V = DAG.getNode(ISD::UMIN, DL, CountVT, V,
                      DAG.getConstant(NumLanes, DL, CountVT));
    return DAG.getZExtOrTrunc(V, DL, ResultVT);
  };

  if (DAG.getTargetLoweringInfo().isTypeLegal(VT)) {
    if (!Subtarget.hasBMI2() || (NumLanes == 64 && !Subtarget.is64Bit()))
      return SDValue();
    // One comparison is shorter than a clamp.
    if (!Index &&
        DAG.getTargetLoweringInfo().isTypeLegal(Lanes.getValueType()) &&
        DAG.computeKnownBits(Count).getMaxValue().ugt(255))
      return SDValue();
    ++NumLaneMasks;
    // BZHI reads 8 bits of the count, and clears nothing for a large one.
    MVT BitsVT = NumLanes == 64 ? MVT::i64 : MVT::i32;
    SDValue Bits =
        DAG.getNode(X86ISD::BZHI, DL, BitsVT,
                    DAG.getAllOnesConstant(DL, BitsVT), GetCount(255, BitsVT));
    unsigned NumBits = std::max(NumLanes, 8U);
    SDValue Mask = DAG.getBitcast(
        MVT::getVectorVT(MVT::i1, NumBits),
        DAG.getZExtOrTrunc(Bits, DL, MVT::getIntegerVT(NumBits)));
    return DAG.getNode(ISD::EXTRACT_SUBVECTOR, DL, VT, Mask,
                       DAG.getVectorIdxConstant(0, DL));
  }

  // Compare signed numbers, in the lanes that such a mask has in one register.
  if (Subtarget.hasAVX512() || NumLanes > 32)
    return SDValue();
  // The comparison may well be in the lanes of the data already.
  if (!Index && CountVT.getSizeInBits() >= 32 &&
      DAG.getTargetLoweringInfo().isTypeLegal(Lanes.getValueType()))
    return SDValue();
  ++NumLaneMasks;
  unsigned LaneBits = std::min(256 / NumLanes, 64U);
  MVT LaneVT = MVT::getIntegerVT(LaneBits);
  MVT CompareVT = MVT::getVectorVT(LaneVT, NumLanes);
  return DAG.getSetCC(
      DL, VT, DAG.getSplat(CompareVT, DL, GetCount(maxIntN(LaneBits), LaneVT)),
      DAG.getStepVector(DL, CompareVT), ISD::SETGT);
}
