//===- LowerConstantMaskAccess.cpp - Drop constant masks ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A masked load or store with a constant mask accesses known bytes. This file
// covers those bytes, and no others, with a few ordinary accesses. It works on
// IR because a target without masked accesses has them split into one access
// per lane before instruction selection.
//
// ScalarizeMaskedMemIntrin, which does that, is not the place for it: it leaves
// the accesses that are legal, and it also runs at -O0. Its own handling of a
// constant mask remains for whatever is not replaced here.
//
//===----------------------------------------------------------------------===//

#include "LowerConstantMaskAccess.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/LoadedLanes.h"
#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/Analysis/MaskedAccessSupport.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

#define DEBUG_TYPE "lower-constant-mask-access"

STATISTIC(NumLowered, "Number of accesses with a constant mask made plain");

/// The size of the vector registers in which inserting and extracting a piece
/// is assumed to be cheap.
static constexpr unsigned ShortVectorBits = 128;

namespace {

/// Adjacent active lanes. Length is a power of two that divides First.
struct Piece {
  unsigned First;
  unsigned Length;
};

} // namespace

/// Covers the active lanes of \p Mask with as few pieces as possible. Returns
/// none if a lane is not known, or if all lanes are active.
static SmallVector<Piece> findPieces(Constant *Mask, unsigned NumLanes) {
  APInt Active(NumLanes, 0);
  for (unsigned Lane : seq(NumLanes)) {
    auto *Bit = dyn_cast_or_null<ConstantInt>(Mask->getAggregateElement(Lane));
    if (!Bit)
      return {};
    Active.setBitVal(Lane, Bit->isOne());
  }
  if (Active.isAllOnes())
    return {};

  SmallVector<Piece> Pieces;
  while (!Active.isZero()) {
    unsigned First = Active.countr_zero();
    unsigned Length = bit_floor(Active.lshr(First).countr_one());
    if (First)
      Length = std::min(Length, 1U << countr_zero(First));
    Pieces.push_back({First, Length});
    Active.clearLowBits(First + Length);
  }
  return Pieces;
}

/// Returns true if \p Pieces are several only because their run of lanes, whose
/// length is a power of two, does not start at a multiple of that length.
static bool isSplitPowerOf2Run(ArrayRef<Piece> Pieces) {
  unsigned End = Pieces.front().First;
  for (Piece P : Pieces) {
    if (P.First != End)
      return false;
    End += P.Length;
  }
  return Pieces.size() > 1 && isPowerOf2_32(End - Pieces.front().First);
}

/// TTI's costs cannot decide this. getMaskedMemoryOpCost() does not see the
/// mask, so it charges a branch for each lane of an access that is not legal,
/// and no cost allows for the stores that DAGCombiner merges.
static bool isProfitable(MaskedAccess &Access, ArrayRef<Piece> Pieces,
                         const TargetTransformInfo &TTI) {
  auto *VecTy = cast<FixedVectorType>(Access.getVectorType());
  if (TTI.getRegisterBitWidth(TargetTransformInfo::RGK_FixedWidthVector)
          .getKnownMinValue() < ShortVectorBits)
    return false;

  // Several lanes together need more alignment than each alone.
  unsigned EltBits = VecTy->getScalarSizeInBits();
  unsigned AddrSpace = Access.getPointer()->getType()->getPointerAddressSpace();
  for (Piece P : Pieces) {
    Align Alignment = commonAlignment(Access.getAlign(), P.First * EltBits / 8);
    unsigned Bits = P.Length * EltBits;
    if (P.Length > 1 && Alignment.value() * 8 < Bits &&
        !TTI.allowsMisalignedMemoryAccesses(VecTy->getContext(), Bits,
                                            AddrSpace, Alignment))
      return false;
  }

  // The alternative is one access for each active lane, and DAGCombiner merges
  // the stores of a run that one ordinary store can write.
  if (Access.isRead() ? !TTI.isLegalMaskedLoad(VecTy, Access.getAlign())
                      : !TTI.isLegalMaskedStore(VecTy, Access.getAlign()))
    return any_of(Pieces, [](Piece P) { return P.Length > 1; }) &&
           !(Access.isWrite() && isSplitPowerOf2Run(Pieces));

  // The alternative is one masked access, which a target with scalable vectors
  // prefers to moving a piece within a long vector.
  return Pieces.size() == 1 &&
         (!TTI.supportsScalableVectors() ||
          VecTy->getPrimitiveSizeInBits() <= ShortVectorBits);
}

/// Returns the type that \p P is accessed as. A scalar is preferred, because it
/// can go to or from a lane directly.
static Type *getPieceType(FixedVectorType *VecTy, Piece P, const DataLayout &DL,
                          const TargetTransformInfo &TTI) {
  Type *EltTy = VecTy->getElementType();
  unsigned Bits = P.Length * VecTy->getScalarSizeInBits();
  if (Bits > 64 || VecTy->getNumElements() % P.Length != 0)
    return FixedVectorType::get(EltTy, P.Length);

  // A double must stay in vector registers: x87 would quiet a signaling NaN.
  Type *DoubleTy = Type::getDoubleTy(VecTy->getContext());
  if (Bits == 64 && (EltTy->isFloatingPointTy() || !DL.isLegalInteger(64)) &&
      TTI.isTypeLegal(FixedVectorType::get(DoubleTy, 2)))
    return DoubleTy;
  return P.Length == 1 ? EltTy : Type::getIntNTy(VecTy->getContext(), Bits);
}

/// Returns \p Vec as a vector in which \p P is one element of type \p PieceTy.
static Value *castToPieces(IRBuilderBase &Builder, Value *Vec, Piece P,
                           Type *PieceTy) {
  unsigned NumLanes = cast<FixedVectorType>(Vec->getType())->getNumElements();
  return Builder.CreateBitCast(
      Vec, FixedVectorType::get(PieceTy, NumLanes / P.Length));
}

static Value *extractPiece(IRBuilderBase &Builder, Value *Vec, Piece P,
                           Type *PieceTy) {
  if (PieceTy->isVectorTy())
    return Builder.CreateShuffleVector(
        Vec, createSequentialMask(P.First, P.Length, 0));
  return Builder.CreateExtractElement(castToPieces(Builder, Vec, P, PieceTy),
                                      P.First / P.Length);
}

static Value *insertPiece(IRBuilderBase &Builder, Value *Vec, Piece P,
                          Value *Loaded) {
  Type *PieceTy = Loaded->getType();
  if (!PieceTy->isVectorTy())
    return Builder.CreateBitCast(
        Builder.CreateInsertElement(castToPieces(Builder, Vec, P, PieceTy),
                                    Loaded, P.First / P.Length),
        Vec->getType());

  unsigned NumLanes = cast<FixedVectorType>(Vec->getType())->getNumElements();
  Value *Widened = Builder.CreateShuffleVector(
      Loaded, createSequentialMask(0, P.Length, NumLanes - P.Length));
  SmallVector<int, 16> Lanes = createSequentialMask(0, NumLanes, 0);
  for (unsigned I : seq(P.Length))
    Lanes[P.First + I] = NumLanes + I;
  return Builder.CreateShuffleVector(Vec, Widened, Lanes);
}

static void replaceByPieces(MaskedAccess &Access, MutableArrayRef<Piece> Pieces,
                            const TargetTransformInfo &TTI) {
  IRBuilder<> Builder(&Access);
  Value *Data = Access.getData();
  auto *VecTy = cast<FixedVectorType>(Data->getType());

  // Lanes that are cast to one scalar share their poison. A loaded lane is not
  // cast along with the passthru if the widest pieces go first.
  const DataLayout &DL = Access.getDataLayout();
  auto JoinsLanes = [&](Piece P) {
    return maySpreadPoison(LaneLayout::get(getPieceType(VecTy, P, DL, TTI), DL),
                           LaneLayout::get(VecTy, DL));
  };
  if (any_of(Pieces, JoinsLanes) && !isa<PoisonValue>(Data) &&
      !isGuaranteedNotToBePoison(Data))
    Data = Builder.CreateFreeze(Data);
  if (Access.isRead())
    stable_sort(Pieces, [](Piece A, Piece B) { return A.Length > B.Length; });

  for (Piece P : Pieces) {
    // Lane 0 may be inactive and outside the object, so this is not inbounds.
    uint64_t Offset = P.First * VecTy->getScalarSizeInBits() / 8;
    Value *Ptr = Access.getPointer();
    if (Offset)
      Ptr = Builder.CreateConstGEP1_64(Builder.getInt8Ty(), Ptr, Offset);
    Align Alignment = commonAlignment(Access.getAlign(), Offset);
    Type *PieceTy = getPieceType(VecTy, P, DL, TTI);

    Instruction *New;
    if (Access.isRead()) {
      New = Builder.CreateAlignedLoad(PieceTy, Ptr, Alignment);
      Data = insertPiece(Builder, Data, P, New);
    } else {
      New = Builder.CreateAlignedStore(extractPiece(Builder, Data, P, PieceTy),
                                       Ptr, Alignment);
    }
    New->copyMetadata(Access,
                      {LLVMContext::MD_tbaa, LLVMContext::MD_alias_scope,
                       LLVMContext::MD_noalias, LLVMContext::MD_nontemporal});
  }

  if (Access.isRead())
    Access.replaceAllUsesWith(Data);
  Access.eraseFromParent();
}

bool llvm::lowerConstantMaskAccesses(
    Function &Intrinsic,
    function_ref<TargetTransformInfo &(Function &)> GetTTI) {
  bool Changed = false;
  for (User *U : make_early_inc_range(Intrinsic.users())) {
    auto *Access = dyn_cast<MaskedAccess>(U);
    if (!Access || Access->getFunction()->hasOptNone())
      continue;

    // Lanes of other sizes are not whole bytes, or are padded in memory.
    auto *Mask = dyn_cast<Constant>(Access->getMask());
    auto *VecTy = dyn_cast<FixedVectorType>(Access->getVectorType());
    if (!Mask || !VecTy ||
        !is_contained({8U, 16U, 32U, 64U}, VecTy->getScalarSizeInBits()))
      continue;

    SmallVector<Piece> Pieces = findPieces(Mask, VecTy->getNumElements());
    const TargetTransformInfo &TTI = GetTTI(*Access->getFunction());
    if (Pieces.empty())
      continue;
    if (!isProfitable(*Access, Pieces, TTI)) {
      LLVM_DEBUG(dbgs() << "No gain from " << Pieces.size() << " pieces for"
                        << *Access << '\n');
    } else if (canRewriteMaskedAccess(*Access)) {
      replaceByPieces(*Access, Pieces, TTI);
      ++NumLowered;
      Changed = true;
    }
  }
  return Changed;
}
