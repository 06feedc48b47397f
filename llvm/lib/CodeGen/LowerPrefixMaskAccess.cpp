//===- LowerPrefixMaskAccess.cpp - Access the first lanes -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A target without masked accesses would test each lane of a mask. If the mask
// is that of the first N bytes, two accesses are enough: for the power of two
// Size with Size <= N < 2 * Size, one of the first Size bytes and one of the
// last. They may overlap, but touch no byte beyond N. This file emits a case
// for each Size, and one for the whole vector.
//
// A constant prefix of a scalable vector becomes a fixed-length vector.
//
//===----------------------------------------------------------------------===//

#include "LowerPrefixMaskAccess.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/Analysis/MaskAnalysis.h"
#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/Analysis/MaskedAccessSupport.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "lower-prefix-mask-access"

STATISTIC(NumExpanded, "Number of accesses of the first N lanes made plain");
STATISTIC(NumNarrowed, "Number of scalable accesses given a fixed length");

/// The size of the shortest vector register that this is meant for.
static constexpr unsigned RegisterBytes = 16;
/// With fewer lanes, there would be as many cases as there are lanes.
static constexpr unsigned MinLanes = 4;
static constexpr unsigned MaxBytes = 256;

using FoldingBuilder = IRBuilder<InstSimplifyFolder>;

/// Returns the number of active lanes as an i64. If all \p NumLanes are active,
/// it may be greater.
static Value *emitCount(FoldingBuilder &B, const CountedMask &Mask,
                        unsigned NumLanes) {
  // The branches and the addresses must agree on the count.
  auto Freeze = [&](Value *V) {
    return isGuaranteedNotToBeUndefOrPoison(V) ? V : B.CreateFreeze(V);
  };
  Value *Bound = Freeze(Mask.Bound);
  Value *Base =
      Mask.Base ? Freeze(Mask.Base) : Constant::getNullValue(Bound->getType());
  Value *End = B.CreateBinaryIntrinsic(
      Mask.Signed ? Intrinsic::smax : Intrinsic::umax, Bound, Base);
  Value *Count = B.CreateZExt(B.CreateSub(End, Base), B.getInt64Ty());
  if (!Mask.Inclusive)
    return Count;
  Count = B.CreateBinaryIntrinsic(Intrinsic::umin, Count, B.getInt64(NumLanes));
  return B.CreateAdd(Count,
                     B.CreateZExt(B.CreateICmpEQ(End, Bound), B.getInt64Ty()));
}

namespace {

/// Emits the cases of one access.
class PrefixExpander {
public:
  explicit PrefixExpander(MaskedAccess &Access)
      : Access(Access), DL(Access.getDataLayout()),
        B(Access.getContext(), InstSimplifyFolder(DL)),
        VecTy(cast<FixedVectorType>(
            VectorType::getInteger(Access.getVectorType()))),
        LaneBytes(VecTy->getScalarSizeInBits() / 8),
        VecBytes(LaneBytes * VecTy->getNumElements()) {}

  void expand(const CountedMask &Mask);

private:
  void emitCase(Value *Cond, function_ref<Value *()> Body);
  Value *getLastOffset(unsigned Size);
  void copy(Value *To, Value *From, unsigned Size);
  Value *loadIntoRegister(unsigned Size);
  Value *loadThroughBuffer(unsigned Size);
  AllocaInst *createBuffer(Value *Contents);

  MaskedAccess &Access;
  const DataLayout &DL;
  FoldingBuilder B;
  /// The accessed type, with integer lanes.
  FixedVectorType *VecTy;
  unsigned LaneBytes, VecBytes;
  /// How many bytes are active, once it is known that some are not.
  Value *NumBytes = nullptr;
  /// What a load has read, with zeros in its inactive lanes.
  PHINode *Loaded = nullptr;
};

} // namespace

/// Runs \p Body and goes on at the access if \p Cond holds. The builder is left
/// where it does not.
void PrefixExpander::emitCase(Value *Cond, function_ref<Value *()> Body) {
  BasicBlock *Join = Access.getParent();
  Function *F = Join->getParent();
  auto *Then = BasicBlock::Create(B.getContext(), "prefix.case", F, Join);
  auto *Else = BasicBlock::Create(B.getContext(), "prefix.less", F, Join);
  B.CreateCondBr(Cond, Then, Else);
  B.SetInsertPoint(Then);
  Value *Result = Body();
  if (Loaded)
    Loaded->addIncoming(Result, Then);
  B.CreateBr(Join);
  B.SetInsertPoint(Else);
}

/// Returns the offset of the last \p Size active bytes, or null if these can
/// only be the first.
Value *PrefixExpander::getLastOffset(unsigned Size) {
  if (Size == LaneBytes || Size + LaneBytes == VecBytes)
    return nullptr;
  return B.CreateSub(NumBytes, ConstantInt::get(NumBytes->getType(), Size));
}

void PrefixExpander::copy(Value *To, Value *From, unsigned Size) {
  Type *Ty = B.getIntNTy(Size * 8);
  if (Size >= RegisterBytes)
    Ty = FixedVectorType::get(B.getInt64Ty(), Size / 8);
  Align Alignment = commonAlignment(Access.getAlign(), LaneBytes);
  B.CreateAlignedStore(B.CreateAlignedLoad(Ty, From, Alignment), To, Alignment);
  if (Value *Offset = getLastOffset(Size)) {
    Value *Last =
        B.CreateAlignedLoad(Ty, B.CreatePtrAdd(From, Offset), Alignment);
    B.CreateAlignedStore(Last, B.CreatePtrAdd(To, Offset), Alignment);
  }
}

/// Joins the two parts with shifts. A load from a buffer would have to wait
/// for both stores to finish.
Value *PrefixExpander::loadIntoRegister(unsigned Size) {
  Align Alignment = commonAlignment(Access.getAlign(), LaneBytes);
  auto Load = [&](Value *Ptr) {
    return B.CreateZExt(
        B.CreateAlignedLoad(B.getIntNTy(Size * 8), Ptr, Alignment),
        B.getInt64Ty());
  };
  unsigned NumWords = divideCeil(std::max(VecBytes, RegisterBytes), 8);
  Value *Words =
      Constant::getNullValue(FixedVectorType::get(B.getInt64Ty(), NumWords));
  Value *Low = Load(Access.getPointer());
  if (Value *Offset = getLastOffset(Size)) {
    Value *Last = Load(B.CreatePtrAdd(Access.getPointer(), Offset));
    Value *Shift = B.CreateShl(B.CreateZExt(Offset, B.getInt64Ty()), 3);
    if (Size < 8) {
      Low = B.CreateOr(Low, B.CreateShl(Last, Shift));
    } else {
      // This is "Last >> (64 - Shift)", and zero if Shift is.
      Value *High = B.CreateLShr(B.CreateLShr(Last, 1), B.CreateXor(Shift, 63));
      Words = B.CreateInsertElement(Words, High, 1);
    }
  }
  Words = B.CreateInsertElement(Words, Low, uint64_t(0));
  Value *Lanes =
      B.CreateBitCast(Words, FixedVectorType::get(VecTy->getElementType(),
                                                  NumWords * 8 / LaneBytes));
  return B.CreateShuffleVector(
      Lanes, createSequentialMask(0, VecTy->getNumElements(), 0));
}

Value *PrefixExpander::loadThroughBuffer(unsigned Size) {
  AllocaInst *Buffer = createBuffer(Constant::getNullValue(VecTy));
  copy(Buffer, Access.getPointer(), Size);
  Value *Result = B.CreateAlignedLoad(VecTy, Buffer, Buffer->getAlign());
  B.CreateLifetimeEnd(Buffer);
  return Result;
}

AllocaInst *PrefixExpander::createBuffer(Value *Contents) {
  // More alignment than a lane's might force the stack to be realigned.
  auto *Buffer = new AllocaInst(
      VecTy, DL.getAllocaAddrSpace(), /*ArraySize=*/nullptr, Align(LaneBytes),
      "prefix.buffer", Access.getFunction()->getEntryBlock().begin());
  B.CreateLifetimeStart(Buffer);
  B.CreateAlignedStore(Contents, Buffer, Buffer->getAlign());
  return Buffer;
}

void PrefixExpander::expand(const CountedMask &Mask) {
  BasicBlock *Head = Access.getParent();
  BasicBlock *Join = Head->splitBasicBlock(&Access, "prefix.end");
  Head->getTerminator()->eraseFromParent();
  B.SetInsertPoint(&Access);
  if (Access.isRead())
    Loaded = B.CreatePHI(VecTy, 0);

  B.SetInsertPoint(Head);
  Value *Ptr = Access.getPointer();
  unsigned NumLanes = VecTy->getNumElements();
  Value *Count = emitCount(B, Mask, NumLanes);
  emitCase(B.CreateICmpUGE(Count, B.getInt64(NumLanes)), [&]() -> Value * {
    if (Loaded)
      return B.CreateAlignedLoad(VecTy, Ptr, Access.getAlign());
    return B.CreateAlignedStore(B.CreateBitCast(Access.getData(), VecTy), Ptr,
                                Access.getAlign());
  });

  Type *IndexTy = DL.getIndexType(Ptr->getType());
  NumBytes =
      B.CreateShl(B.CreateZExtOrTrunc(Count, IndexTy), Log2_32(LaneBytes));
  for (unsigned Size = bit_floor(VecBytes - 1); Size >= LaneBytes; Size /= 2) {
    Value *Fits = B.CreateICmpUGE(NumBytes, ConstantInt::get(IndexTy, Size));
    emitCase(Fits, [&]() -> Value * {
      if (Loaded)
        return Size < RegisterBytes ? loadIntoRegister(Size)
                                    : loadThroughBuffer(Size);
      AllocaInst *Buffer =
          createBuffer(B.CreateBitCast(Access.getData(), VecTy));
      copy(Ptr, Buffer, Size);
      return B.CreateLifetimeEnd(Buffer);
    });
  }
  B.CreateBr(Join);

  if (Loaded) {
    Loaded->addIncoming(Constant::getNullValue(VecTy), B.GetInsertBlock());
    B.SetInsertPoint(&Access);
    Value *Result = B.CreateBitCast(Loaded, Access.getType());
    if (!match(Access.getPassThru(), m_CombineOr(m_Undef(), m_Zero())))
      Result = B.CreateSelect(Access.getMask(), Result, Access.getPassThru());
    Access.replaceAllUsesWith(Result);
  }
  Access.eraseFromParent();
}

/// Returns true if \p Bytes bytes at the address of a lane of \p Access can be
/// accessed at once.
static bool allowsPlainAccess(const MaskedAccess &Access, unsigned Bytes,
                              const TargetTransformInfo &TTI) {
  Align Alignment = commonAlignment(
      Access.getAlign(), Access.getVectorType()->getScalarSizeInBits() / 8);
  return Alignment >= Bytes ||
         TTI.allowsMisalignedMemoryAccesses(
             Access.getContext(), Bytes * 8,
             Access.getPointer()->getType()->getPointerAddressSpace(),
             Alignment);
}

static bool expandByCount(MaskedAccess &Access, const CountedMask &Mask,
                          const TargetTransformInfo &TTI) {
  auto *VecTy = dyn_cast<FixedVectorType>(Access.getVectorType());
  if (!VecTy || VecTy->getNumElements() < MinLanes ||
      VecTy->getPrimitiveSizeInBits() > MaxBytes * 8 ||
      (Access.isRead() ? TTI.isLegalMaskedLoad(VecTy, Access.getAlign())
                       : TTI.isLegalMaskedStore(VecTy, Access.getAlign())) ||
      TTI.getRegisterBitWidth(TargetTransformInfo::RGK_FixedWidthVector)
              .getKnownMinValue() < RegisterBytes * 8)
    return false;
  // The parts are joined in a vector of words.
  if (!TTI.isTypeLegal(
          FixedVectorType::get(Type::getInt64Ty(Access.getContext()), 2)))
    return false;
  for (unsigned Size = 2; Size <= 8; Size *= 2)
    if (!allowsPlainAccess(Access, Size, TTI))
      return false;
  PrefixExpander(Access).expand(Mask);
  ++NumExpanded;
  return true;
}

/// Returns true if nothing depends on the inactive lanes of \p Load, whose
/// first \p NumLanes are active.
static bool ignoresInactiveLanes(const MaskedAccess &Load, unsigned NumLanes) {
  return match(Load.getPassThru(), m_Undef()) ||
         all_of(Load.users(), [&](const User *U) {
           if (auto *Store = dyn_cast<MaskedAccess>(U))
             return Store->isWrite() && Store->getMask() == Load.getMask();
           auto *PartTy = dyn_cast<FixedVectorType>(U->getType());
           return PartTy && PartTy->getNumElements() <= NumLanes &&
                  match(U, m_Intrinsic<Intrinsic::vector_extract>(m_Value(),
                                                                  m_Zero()));
         });
}

/// Accesses the first 64 or 128 bits of a scalable vector without a mask.
static bool narrowToFixedLength(MaskedAccess &Access, const CountedMask &Mask,
                                const TargetTransformInfo &TTI) {
  auto *VecTy = dyn_cast<ScalableVectorType>(Access.getVectorType());
  if (!VecTy ||
      VecTy->getPrimitiveSizeInBits().getKnownMinValue() != RegisterBytes * 8 ||
      !isa<ConstantInt>(Mask.Bound) ||
      (Mask.Base && !isa<ConstantInt>(Mask.Base)) ||
      Access.hasMetadata(LLVMContext::MD_nontemporal))
    return false;

  FoldingBuilder B(Access.getContext(),
                   InstSimplifyFolder(Access.getDataLayout()));
  B.SetInsertPoint(&Access);
  unsigned MinCount = VecTy->getMinNumElements();
  uint64_t Count =
      cast<ConstantInt>(emitCount(B, Mask, MinCount))->getZExtValue();
  if (Count != MinCount && Count != MinCount / 2)
    return false;
  auto *PartTy = FixedVectorType::get(VecTy->getElementType(), Count);
  if (!TTI.isTypeLegal(PartTy) ||
      !allowsPlainAccess(Access, PartTy->getPrimitiveSizeInBits() / 8, TTI) ||
      (Access.isRead() && !ignoresInactiveLanes(Access, Count)))
    return false;

  Instruction *New;
  if (Access.isRead()) {
    New = B.CreateAlignedLoad(PartTy, Access.getPointer(), Access.getAlign());
    Access.replaceAllUsesWith(B.CreateInsertVector(
        VecTy, UndefValue::get(VecTy), New, B.getInt64(0)));
  } else {
    New = B.CreateAlignedStore(
        B.CreateExtractVector(PartTy, Access.getData(), B.getInt64(0)),
        Access.getPointer(), Access.getAlign());
  }
  New->setAAMetadata(Access.getAAMetadata());
  Access.eraseFromParent();
  ++NumNarrowed;
  return true;
}

bool llvm::lowerPrefixMaskAccesses(
    Function &Intrinsic,
    function_ref<TargetTransformInfo &(Function &)> GetTTI) {
  bool Changed = false;
  for (User *U : make_early_inc_range(Intrinsic.users())) {
    auto *Access = dyn_cast<MaskedAccess>(U);
    if (!Access || Access->getFunction()->hasOptNone())
      continue;

    // Lanes of other sizes are not whole bytes, or are padded in memory.
    const DataLayout &DL = Access->getDataLayout();
    if (DL.isBigEndian() ||
        !is_contained({8U, 16U, 32U, 64U},
                      Access->getVectorType()->getScalarSizeInBits()))
      continue;

    std::optional<CountedMask> Mask =
        matchCountedMask(Access->getMask(), SimplifyQuery(DL, Access));
    if (!Mask || Mask->Bound->getType()->getScalarSizeInBits() > 64 ||
        !canRewriteMaskedAccess(*Access))
      continue;
    const TargetTransformInfo &TTI = GetTTI(*Access->getFunction());
    Changed |= expandByCount(*Access, *Mask, TTI) ||
               narrowToFixedLength(*Access, *Mask, TTI);
  }
  return Changed;
}
