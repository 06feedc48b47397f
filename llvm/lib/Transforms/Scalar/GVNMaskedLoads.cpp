//===- GVNMaskedLoads.cpp - Forwarding for masked accesses ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A masked store defines only some lanes of a vector in memory, and a masked
// load needs only some. This file walks back from a load, collecting the
// accesses to its address until they account for all of its lanes:
//
//   store A, P
//   masked.store(B, P, M)
//   masked.load(P, N, PassThru)   -->   select N, (select M, B, A), PassThru
//
// MemoryDependenceAnalysis cannot do the walk, since it stops at the first such
// access and has no non-local query for a masked load. Nor can MemorySSA: GVN
// only updates it if it happens to exist, and it links no load to another.
//
//===----------------------------------------------------------------------===//

#include "GVNMaskedLoads.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/Analysis/LoadedLanes.h"
#include "llvm/Analysis/MaskAnalysis.h"
#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/Analysis/MaskedAccessSupport.h"
#include "llvm/Analysis/MemoryDependenceAnalysis.h"
#include "llvm/Analysis/MemorySSAUpdater.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/LoadPromises.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "gvn"

STATISTIC(NumMaskedForwarded, "Number of loads forwarded lane by lane");

static cl::opt<unsigned> MaxScannedAccesses(
    "gvn-masked-load-scan-limit", cl::init(64), cl::Hidden,
    cl::desc("The number of memory accesses to scan for the lanes of a masked "
             "load (default = 64)"));

/// How many other instructions may be scanned for each memory access.
static constexpr unsigned InstructionsPerAccess = 8;
/// How many masked stores may be blended over the value that covers the load.
static constexpr unsigned MaxPartialStores = 3;

namespace {

/// A plain or a masked, load or store of a vector.
struct VectorAccess {
  Instruction *Inst;
  Value *Ptr;
  /// The value that is stored or loaded.
  Value *Val;
  /// Null for a plain access.
  Value *Mask = nullptr;
  /// The element of Val that is the first lane of the load.
  unsigned FirstLane = 0;

  bool isLoad() const { return Val == Inst; }
};

/// The lanes of a load that matter: those of a mask, or those not of it.
struct NeededLanes {
  Value *Mask;
  bool Inverted = false;

  bool areAllIn(const Value *Other, const SimplifyQuery &Q) const {
    return Inverted ? masksCoverAllLanes(Other, Mask, Q)
                    : maskCovers(Other, Mask, Q);
  }
  bool areNoneIn(const Value *Other, const SimplifyQuery &Q) const {
    return Inverted ? maskCovers(Mask, Other, Q)
                    : masksAreDisjoint(Other, Mask, Q);
  }
};

class LaneForwarder {
public:
  LaneForwarder(const VectorAccess &Load, AAResults &AA,
                const SimplifyQuery &Q);

  /// Return true if all lanes of the load are available.
  bool findSources();
  Value *buildValue(MemoryDependenceResults &MD, MemorySSAUpdater *MSSAU);

private:
  enum class Scan { Continue, Found, Failed };

  bool mayScan(const Instruction &I);
  bool clobbers(Instruction &I, const MemoryLocation &Location);
  bool isClobberedOnTheWay(BasicBlock *From, BasicBlock *To);
  std::optional<int64_t> getOffsetFrom(const Value *Ptr);
  bool lineUp(VectorAccess &Source);
  std::optional<VectorAccess> matchMemSet(Instruction &I);
  Scan addSource(const VectorAccess &Source);
  Scan visit(Instruction &I);
  Scan fail(StringRef Why, const Instruction &At) const;

  VectorAccess Load;
  VectorType *Ty;
  uint64_t LaneSize;
  NeededLanes Needed;
  MemoryLocation Loc;
  BatchAAResults AA;
  SimplifyQuery Q;
  unsigned NumAccesses = 0;
  unsigned NumInstructions = 0;
  /// From the latest to the earliest. All but the last are masked stores.
  SmallVector<VectorAccess, MaxPartialStores + 1> Sources;
};

} // namespace

static std::optional<VectorAccess> matchAccess(Instruction &I) {
  if (auto *MA = dyn_cast<MaskedAccess>(&I)) {
    if (!MA->isLoadOrStore() || !MA->hasArrayLayout())
      return std::nullopt;
    return VectorAccess{MA, MA->getPointer(),
                        MA->isWrite() ? MA->getStoredValue() : MA,
                        MA->getMask()};
  }
  if (!isa<LoadInst, StoreInst>(I) || I.isAtomic() || I.isVolatile() ||
      !I.getAccessType()->isVectorTy())
    return std::nullopt;
  return VectorAccess{&I, getLoadStorePointerOperand(&I),
                      isa<LoadInst>(I) ? &I : I.getOperand(0)};
}

static NeededLanes getNeededLanes(const VectorAccess &Load) {
  if (Load.Mask)
    return {Load.Mask};
  Type *MaskTy = CmpInst::makeCmpResultType(Load.Val->getType());
  NeededLanes All = {Constant::getAllOnesValue(MaskTy)};
  if (!Load.Inst->hasOneUse() ||
      Load.Inst->user_back()->getParent() != Load.Inst->getParent())
    return All;

  // InstCombine turns a masked load of dereferenceable memory into a plain load
  // and a select, or a shuffle if the mask is constant.
  const Use &U = *Load.Inst->use_begin();
  auto *Select = dyn_cast<SelectInst>(U.getUser());
  if (Select && Select->getCondition()->getType() == MaskTy)
    return {Select->getCondition(), /*Inverted=*/U.getOperandNo() == 2};
  auto *Shuffle = dyn_cast<ShuffleVectorInst>(U.getUser());
  if (!Shuffle || !Shuffle->isSelect())
    return All;
  SmallVector<Constant *> FromSecond;
  for (auto [Lane, From] : enumerate(Shuffle->getShuffleMask()))
    FromSecond.push_back(ConstantInt::getBool(MaskTy->getContext(),
                                              From != static_cast<int>(Lane)));
  return {ConstantVector::get(FromSecond), /*Inverted=*/U.getOperandNo() == 0};
}

/// The most bytes that \p Load may read. Saturates if vscale has no bound.
static uint64_t getMaxSize(const VectorAccess &Load) {
  TypeSize Size =
      Load.Inst->getDataLayout().getTypeStoreSize(Load.Val->getType());
  if (!Size.isScalable())
    return Size.getFixedValue();
  return SaturatingMultiply(Size.getKnownMinValue(),
                            getVScaleRange(Load.Inst->getFunction(), 64)
                                .getUnsignedMax()
                                .getZExtValue());
}

/// Split \p Ptr into a base and a small number of bytes for each unit of
/// vscale.
static std::pair<const Value *, int64_t>
splitScalableOffset(const Value *Ptr, const DataLayout &DL) {
  auto *GEP = dyn_cast<GEPOperator>(Ptr);
  if (!GEP || GEP->getNumIndices() != 1 ||
      !GEP->getOperand(1)->getType()->isIntegerTy(64) ||
      DL.getIndexTypeSizeInBits(Ptr->getType()) != 64)
    return {Ptr, 0};

  const Value *Index = GEP->getOperand(1);
  TypeSize Stride = DL.getTypeAllocSize(GEP->getSourceElementType());
  const APInt *C;
  APInt Factor(64, 1);
  if (Stride.isScalable() ? match(Index, m_APInt(C))
                          : match(Index, m_Mul(m_VScale(), m_APInt(C))))
    Factor = *C;
  else if (!Stride.isScalable() && match(Index, m_Shl(m_VScale(), m_APInt(C))))
    Factor <<= *C;
  else if (Stride.isScalable() || !match(Index, m_VScale()))
    return {Ptr, 0};
  Factor *= Stride.getKnownMinValue();
  // The product with any real vscale is then far from wrapping.
  if (!Factor.isSignedIntN(16))
    return {Ptr, 0};
  return {GEP->getPointerOperand(), Factor.getSExtValue()};
}

/// Return true if \p A and \p B are scalable vectors that lie side by side.
/// Alias analysis cannot be asked. LocationSize has no scalable upper bound,
/// and from a precise size BasicAA concludes that the access cannot be to a
/// smaller object, which is false of a masked one.
static bool areScalableNeighbors(const VectorAccess &A, const VectorAccess &B,
                                 const DataLayout &DL) {
  TypeSize SizeA = DL.getTypeStoreSize(A.Val->getType());
  TypeSize SizeB = DL.getTypeStoreSize(B.Val->getType());
  if (!SizeA.isScalable() || !SizeB.isScalable())
    return false;
  auto [BaseA, StartA] = splitScalableOffset(A.Ptr, DL);
  auto [BaseB, StartB] = splitScalableOffset(B.Ptr, DL);
  return BaseA == BaseB &&
         (StartB - StartA >= int64_t(SizeA.getKnownMinValue()) ||
          StartA - StartB >= int64_t(SizeB.getKnownMinValue()));
}

LaneForwarder::LaneForwarder(const VectorAccess &Load, AAResults &AA,
                             const SimplifyQuery &Q)
    : Load(Load), Ty(cast<VectorType>(Load.Val->getType())),
      LaneSize(Q.DL.getTypeStoreSize(Ty->getElementType())),
      Needed(getNeededLanes(Load)),
      Loc(Load.Ptr, LocationSize::upperBound(getMaxSize(Load)),
          Load.Inst->getAAMetadata()),
      AA(AA), Q(Q.getWithInstruction(Load.Inst)) {}

/// Charge \p I to the budget of the walk.
bool LaneForwarder::mayScan(const Instruction &I) {
  if (I.isDebugOrPseudoInst())
    return true;
  NumAccesses += I.mayReadOrWriteMemory();
  return NumAccesses <= MaxScannedAccesses &&
         ++NumInstructions <= MaxScannedAccesses * InstructionsPerAccess;
}

bool LaneForwarder::clobbers(Instruction &I, const MemoryLocation &Location) {
  if (!I.mayWriteToMemory())
    return false;
  std::optional<VectorAccess> Store = matchAccess(I);
  if (Store && areScalableNeighbors(*Store, Load, Q.DL))
    return false;
  // It is far cheaper to ask about the one location than about the call.
  if (Store && Store->Mask)
    return AA.alias(MemoryLocation::getForArgument(cast<CallBase>(&I),
                                                   /*ArgIdx=*/1, nullptr),
                    Location) != AliasResult::NoAlias;
  return isModSet(AA.getModRefInfo(&I, Location));
}

/// Return true if memory may change between the end of \p From and the start of
/// \p To, which it dominates.
bool LaneForwarder::isClobberedOnTheWay(BasicBlock *From, BasicBlock *To) {
  if (To->getUniquePredecessor())
    return false;
  // The way may go round a loop. Alias analysis only answers for that if the
  // address stays the same, and scopes may be those of one iteration.
  auto *PtrDef = dyn_cast<Instruction>(Load.Ptr);
  if (PtrDef && !Q.DT->dominates(PtrDef->getParent(), From))
    return true;
  MemoryLocation Unscoped = Loc;
  Unscoped.AATags.Scope = Unscoped.AATags.NoAlias = nullptr;

  SmallVector<BasicBlock *> Worklist = {To};
  SmallPtrSet<BasicBlock *, 8> Visited = {From};
  while (!Worklist.empty())
    for (BasicBlock *Pred : predecessors(Worklist.pop_back_val())) {
      if (++NumInstructions > MaxScannedAccesses * InstructionsPerAccess)
        return true;
      if (!Visited.insert(Pred).second)
        continue;
      if (any_of(*Pred, [&](Instruction &I) {
            return !mayScan(I) || clobbers(I, Unscoped);
          }))
        return true;
      Worklist.push_back(Pred);
    }
  return false;
}

/// How many bytes the address of the load is past \p Ptr.
std::optional<int64_t> LaneForwarder::getOffsetFrom(const Value *Ptr) {
  if (Ptr->getType() != Load.Ptr->getType())
    return std::nullopt;
  if (std::optional<int64_t> Offset = Load.Ptr->getPointerOffsetFrom(Ptr, Q.DL))
    return Offset;
  if (AA.isMustAlias(Ptr, Load.Ptr))
    return 0;
  return std::nullopt;
}

/// Return true if each lane of the load has its place in \p Source.
bool LaneForwarder::lineUp(VectorAccess &Source) {
  auto *SourceTy = cast<VectorType>(Source.Val->getType());
  if (CastInst::isBitCastable(SourceTy, Ty)) {
    if (Source.Mask && Source.Mask->getType() != Needed.Mask->getType())
      return false;
    if (Source.isLoad() && loadMaySpreadPoison(*Source.Inst, Ty))
      return false;
    return getOffsetFrom(Source.Ptr) == 0;
  }

  // The load may also be a part of a wider plain access.
  if (Source.Mask || !isa<FixedVectorType>(Ty) ||
      !isa<FixedVectorType>(SourceTy) ||
      SourceTy->getElementType() != Ty->getElementType())
    return false;
  std::optional<int64_t> Offset = getOffsetFrom(Source.Ptr);
  if (!Offset || *Offset < 0 || *Offset % LaneSize ||
      *Offset + Q.DL.getTypeStoreSize(Ty).getFixedValue() >
          Q.DL.getTypeStoreSize(SourceTy).getFixedValue())
    return false;
  Source.FirstLane = *Offset / LaneSize;
  return true;
}

/// Treat a constant memset of all that the load may read as a plain store.
std::optional<VectorAccess> LaneForwarder::matchMemSet(Instruction &I) {
  auto *MemSet = dyn_cast<MemSetInst>(&I);
  if (!MemSet || MemSet->isVolatile() || Ty->isPtrOrPtrVectorTy())
    return std::nullopt;
  auto *Byte = dyn_cast<ConstantInt>(MemSet->getValue());
  auto *Length = dyn_cast<ConstantInt>(MemSet->getLength());
  std::optional<int64_t> Offset = getOffsetFrom(MemSet->getDest());
  if (!Byte || !Length || !Offset || *Offset < 0)
    return std::nullopt;

  if (Length->getValue().ult(
          SaturatingAdd<uint64_t>(*Offset, getMaxSize(Load))))
    return std::nullopt;
  Constant *Lanes =
      ConstantInt::get(VectorType::getInteger(Ty),
                       APInt::getSplat(LaneSize * 8, Byte->getValue()));
  return VectorAccess{MemSet, Load.Ptr, Lanes};
}

LaneForwarder::Scan LaneForwarder::fail(StringRef Why,
                                        const Instruction &At) const {
  LLVM_DEBUG(dbgs() << "GVN: no lanes for" << *Load.Inst << "\n  " << Why
                    << " at" << At << '\n');
  return Scan::Failed;
}

LaneForwarder::Scan LaneForwarder::addSource(const VectorAccess &Source) {
  // Later stores may provide the lanes that this access does not.
  auto Completes = [&](const VectorAccess &Later) {
    Value *Union = findMaskUnion(Source.Mask, Later.Mask, Q);
    return Union && Needed.areAllIn(Union, Q);
  };
  if (!Source.Mask || Needed.areAllIn(Source.Mask, Q) ||
      any_of(Sources, Completes)) {
    Sources.push_back(Source);
    return Scan::Found;
  }
  if (Source.isLoad() || Needed.areNoneIn(Source.Mask, Q))
    return Scan::Continue;
  if (Sources.size() == MaxPartialStores)
    return fail("too many partial stores", *Source.Inst);
  Sources.push_back(Source);
  return Scan::Continue;
}

LaneForwarder::Scan LaneForwarder::visit(Instruction &I) {
  if (!mayScan(I))
    return fail("the scan limit is reached", I);
  if (!I.mayReadOrWriteMemory())
    return Scan::Continue;
  if (std::optional<VectorAccess> Source = matchAccess(I);
      Source && lineUp(*Source))
    return addSource(*Source);
  if (std::optional<VectorAccess> Source = matchMemSet(I))
    return addSource(*Source);
  return clobbers(I, Loc) ? fail("memory may change", I) : Scan::Continue;
}

bool LaneForwarder::findSources() {
  BasicBlock *BB = Load.Inst->getParent();
  auto Start = std::next(Load.Inst->getReverseIterator());
  while (true) {
    for (Instruction &I : make_range(Start, BB->rend()))
      if (Scan Result = visit(I); Result != Scan::Continue)
        return Result == Scan::Found;

    const DomTreeNode *Node = Q.DT->getNode(BB);
    if (!Node || !Node->getIDom())
      return false;
    BasicBlock *IDom = Node->getIDom()->getBlock();
    if (isClobberedOnTheWay(IDom, BB)) {
      fail("memory may change on a path that ends", BB->front());
      return false;
    }
    BB = IDom;
    Start = BB->rbegin();
  }
}

/// Discard what was concluded about the stores that \p Load depends on.
static void forgetDependencies(Instruction &Load, MemoryDependenceResults &MD,
                               MemorySSAUpdater *MSSAU) {
  MD.removeInstruction(&Load);
  if (!MSSAU)
    return;
  if (auto *Use = dyn_cast_or_null<MemoryUse>(
          MSSAU->getMemorySSA()->getMemoryAccess(&Load))) {
    Use->resetOptimized();
    MSSAU->insertUse(Use, /*RenameUses=*/true);
  }
}

Value *LaneForwarder::buildValue(MemoryDependenceResults &MD,
                                 MemorySSAUpdater *MSSAU) {
  IRBuilder<InstSimplifyFolder> Builder(Load.Inst->getContext(),
                                        InstSimplifyFolder(Q.DL));
  Builder.SetInsertPoint(Load.Inst);
  const VectorAccess &Base = Sources.back();
  if (Base.isLoad()) {
    AAMDNodes OldTags = Base.Inst->getAAMetadata();
    weakenLoadForReuse(*Base.Inst, *Load.Inst);
    // The old tags need not hold for the lanes that are now used.
    if (Base.Inst->getAAMetadata() != OldTags)
      forgetDependencies(*Base.Inst, MD, MSSAU);
  }

  Value *Result = Base.Val;
  if (CastInst::isBitCastable(Result->getType(), Ty))
    Result = Builder.CreateBitCast(Result, Ty);
  else
    Result = Builder.CreateShuffleVector(
        Result, createSequentialMask(Base.FirstLane,
                                     Ty->getElementCount().getFixedValue(), 0));
  for (const VectorAccess &Store : drop_begin(reverse(Sources)))
    Result = Builder.CreateSelect(Store.Mask,
                                  Builder.CreateBitCast(Store.Val, Ty), Result);

  auto *Masked = dyn_cast<MaskedAccess>(Load.Inst);
  if (!Masked)
    return Result;
  if (Masked->hasSameInactiveLanes(Result)) {
    weakenLoadForReuse(*cast<Instruction>(Result), *Masked);
    return Result;
  }
  return Builder.CreateSelect(Load.Mask, Result, Masked->getPassThru());
}

Value *llvm::forwardLanesToLoad(Instruction &Load, AAResults &AA,
                                const SimplifyQuery &Q,
                                MemoryDependenceResults &MD,
                                MemorySSAUpdater *MSSAU) {
  std::optional<VectorAccess> Access = matchAccess(Load);
  if (!Access || !Q.DL.typeSizeEqualsStoreSize(Load.getType()->getScalarType()))
    return nullptr;
  assert(Access->isLoad() && "Expected a load");
  LaneForwarder Forwarder(*Access, AA, Q);
  if (!Forwarder.findSources() ||
      !canRewriteMaskedAccess(*Load.getFunction(),
                              *cast<VectorType>(Load.getType())))
    return nullptr;
  ++NumMaskedForwarded;
  return Forwarder.buildValue(MD, MSSAU);
}
