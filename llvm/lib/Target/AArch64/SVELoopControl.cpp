//===- SVELoopControl.cpp - End loops by SVE's flags ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This pass computes a loop's predicate at the end of the previous iteration,
// where its flags replace the loop's comparison:
//
//   %i = phi [%start], [%next]
//   %pg = whilelt(%i, %n)
//   ...
//   br (icmp slt %next, %n)
// -->
//   %pg = phi [whilelt(%start, %n)], [%pg.next]
//   ...
//   %pg.next = whilelt(%next, %n)
//   br (extractelement %pg.next, 0)
//
// It runs after LoopStrengthReduce, which would answer the loss of the
// comparison with further induction variables.
//
// A loop over whole vectors, "for (i = 0; i + VL <= n; i += VL)", is made to
// compare its index with n - VL instead.
//
//===----------------------------------------------------------------------===//

#include "SVELoopControl.h"
#include "Utils/AArch64BaseInfo.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Pass.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "aarch64-sve-loop-control"

STATISTIC(NumRotated, "Number of loops that a while intrinsic now ends");
STATISTIC(NumBoundsLowered, "Number of steps moved into a loop's bound");

/// The incrementing while intrinsics, and the comparison in their lane 0.
static constexpr std::pair<Intrinsic::ID, ICmpInst::Predicate> Whiles[] = {
    {Intrinsic::aarch64_sve_whilelt, ICmpInst::ICMP_SLT},
    {Intrinsic::aarch64_sve_whilele, ICmpInst::ICMP_SLE},
    {Intrinsic::aarch64_sve_whilelo, ICmpInst::ICMP_ULT},
    {Intrinsic::aarch64_sve_whilels, ICmpInst::ICMP_ULE}};

static std::optional<ICmpInst::Predicate>
getWhilePredicate(const IntrinsicInst &II) {
  for (auto [ID, Pred] : Whiles)
    if (ID == II.getIntrinsicID())
      return Pred;
  return std::nullopt;
}

static std::optional<Intrinsic::ID> getWhileFor(ICmpInst::Predicate Wanted) {
  for (auto [ID, Pred] : Whiles)
    if (Pred == Wanted)
      return ID;
  return std::nullopt;
}

namespace {

/// A loop that takes its back edge, on which IV becomes Next, if
/// "Next Pred End".
struct CountedLoop {
  PHINode *IV;
  Value *Start, *Next, *End;
  ICmpInst::Predicate Pred;
  BasicBlock *Entry;
  BranchInst *Branch;
};

struct SVELoopControl : FunctionPass {
  static char ID;
  SVELoopControl() : FunctionPass(ID) {}

  bool runOnFunction(Function &F) override;
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
  }
};

} // namespace

static std::optional<CountedLoop> matchCountedLoop(PHINode &IV,
                                                   const DominatorTree &DT) {
  BasicBlock *Header = IV.getParent();
  if (IV.getNumIncomingValues() != 2 || !DT.isReachableFromEntry(Header))
    return std::nullopt;
  unsigned BackEdge = DT.dominates(Header, IV.getIncomingBlock(1));
  BasicBlock *Latch = IV.getIncomingBlock(BackEdge);

  CountedLoop L;
  L.IV = &IV;
  L.Start = IV.getIncomingValue(!BackEdge);
  L.Next = IV.getIncomingValue(BackEdge);
  L.Entry = IV.getIncomingBlock(!BackEdge);
  L.Branch = dyn_cast<BranchInst>(Latch->getTerminator());
  if (!DT.dominates(Header, Latch) || L.Entry == Latch ||
      !isa<BranchInst>(L.Entry->getTerminator()) || !L.Branch ||
      !L.Branch->isConditional() ||
      !match(L.Branch->getCondition(),
             m_OneUse(m_c_ICmp(L.Pred, m_Specific(L.Next), m_Value(L.End)))))
    return std::nullopt;
  if (L.Branch->getSuccessor(0) != Header)
    L.Pred = ICmpInst::getInversePredicate(L.Pred);
  return L;
}

/// Return true if the index of \p L, which ends by a signed comparison, is
/// never below its start.
static bool neverDecreases(const CountedLoop &L, const SimplifyQuery &Q) {
  Value *Step;
  if (!match(L.Next, m_c_Add(m_Specific(L.IV), m_Value(Step))) ||
      !isKnownNonNegative(Step, Q))
    return false;
  // The sum of two values with a spare bit each does not wrap.
  return cast<OverflowingBinaryOperator>(L.Next)->hasNoSignedWrap() ||
         all_of(ArrayRef({L.Start, L.End, Step}),
                [&](Value *V) { return ComputeNumSignBits(V, Q.DL) > 1; });
}

/// Return true if, after a back edge of \p L, \p While gives the lanes from the
/// loop's index up to its end. It may see them at another width or signedness.
static bool countsLikeLoop(const IntrinsicInst &While, const CountedLoop &L) {
  ICmpInst::Predicate Pred = *getWhilePredicate(While);
  Value *Index = While.getArgOperand(0), *Bound = While.getArgOperand(1);
  if (Pred == L.Pred && Index == L.IV && Bound == L.End)
    return true;
  // The counter of an inclusive comparison can wrap, depending on its type.
  if (!ICmpInst::isLT(Pred) || !ICmpInst::isLT(L.Pred))
    return false;

  bool Signed = ICmpInst::isSigned(Pred);
  bool LoopSigned = ICmpInst::isSigned(L.Pred);
  bool IsSExt = match(L.End, m_SExtLike(m_Specific(Bound)));
  bool IsZExt = match(L.End, m_ZExt(m_Specific(Bound)));
  if (L.End != Bound && !IsSExt && !IsZExt)
    return false;

  SimplifyQuery Q(While.getDataLayout(), L.Entry->getTerminator());
  bool NeedsNonNegativeBound =
      Signed ? IsZExt || !LoopSigned : IsSExt && !LoopSigned;
  if (NeedsNonNegativeBound && !(IsSExt && IsZExt) &&
      !isKnownNonNegative(Bound, Q) &&
      isImpliedByDomCondition(ICmpInst::ICMP_SGE, Bound,
                              Constant::getNullValue(Bound->getType()), Q.CxtI,
                              Q.DL) != true)
    return false;

  // The index is below the bound. It must not be too low for the intrinsic
  // either. If it is not negative, neither is the bound.
  if (!LoopSigned)
    return true;
  if (!neverDecreases(L, Q))
    return false;
  return isKnownNonNegative(L.Start, Q) ||
         (Signed && ComputeMaxSignificantBits(L.Start, Q.DL) <=
                        Index->getType()->getIntegerBitWidth());
}

/// Return the phi in the block of \p II that it counts from, if it is a while
/// intrinsic that is as cheap at the end of the previous iteration.
static PHINode *getIndexOfCandidate(IntrinsicInst &II) {
  if (!getWhilePredicate(II))
    return nullptr;
  Value *Index = II.getArgOperand(0);
  match(Index, m_Trunc(m_Value(Index)));
  auto *IV = dyn_cast<PHINode>(Index);
  if (!IV || IV->getParent() != II.getParent() ||
      (!IV->getType()->isIntegerTy(32) && !IV->getType()->isIntegerTy(64)))
    return nullptr;

  // After a phi, a conversion to svbool_t has to clear the unused bits.
  if (any_of(II.users(), [](User *U) {
        return match(U,
                     m_Intrinsic<Intrinsic::aarch64_sve_convert_to_svbool>());
      }))
    return nullptr;

  // A predicate that is live across a call has to be spilled.
  if (any_of(make_range(IV->getIterator(), II.getIterator()),
             [](Instruction &I) {
               return isa<CallBase>(I) && !isa<IntrinsicInst>(I);
             }))
    return nullptr;
  return IV;
}

static bool rotate(IntrinsicInst &While, PHINode &IV, const DominatorTree &DT) {
  std::optional<CountedLoop> L = matchCountedLoop(IV, DT);
  Value *Bound = While.getArgOperand(1);
  if (!L || !DT.dominates(Bound, &IV) || !countsLikeLoop(While, *L))
    return false;

  IRBuilder<> Builder(L->Entry->getTerminator());
  Type *Ty = While.getType();
  Value *First = Builder.CreateIntrinsic(
      Ty, While.getIntrinsicID(),
      {Builder.CreateTrunc(L->Start, Bound->getType()), Bound});

  Builder.SetInsertPoint(L->Branch);
  Value *Next =
      Builder.CreateIntrinsic(Ty, *getWhileFor(L->Pred), {L->Next, L->End});
  auto *Cmp = cast<Instruction>(L->Branch->getCondition());
  L->Branch->setCondition(Builder.CreateExtractElement(Next, uint64_t(0)));
  if (L->Branch->getSuccessor(0) != IV.getParent())
    L->Branch->swapSuccessors();
  Cmp->eraseFromParent();

  Builder.SetInsertPoint(&IV);
  PHINode *Pg = Builder.CreatePHI(Ty, 2);
  Pg->addIncoming(First, L->Entry);
  Pg->addIncoming(Next, L->Branch->getParent());
  Pg->takeName(&While);
  While.replaceAllUsesWith(Pg);
  While.eraseFromParent();
  ++NumRotated;
  return true;
}

/// Return true if \p V is a number of lanes that is a power of two.
static bool isPowerOf2LaneCount(Value *V, const DataLayout &DL) {
  auto *II = dyn_cast<IntrinsicInst>(V);
  if (II &&
      is_contained({Intrinsic::aarch64_sve_cntb, Intrinsic::aarch64_sve_cnth,
                    Intrinsic::aarch64_sve_cntw, Intrinsic::aarch64_sve_cntd},
                   II->getIntrinsicID()))
    return match(II->getArgOperand(0),
                 m_SpecificInt(AArch64SVEPredPattern::pow2));
  return match(V, m_Shl(m_VScale(), m_Value())) &&
         isKnownToBeAPowerOfTwo(V, DL);
}

/// Return true if the loop that consists of \p BB may not go on for ever.
static bool mustEnd(BasicBlock &BB) {
  MDNode *LoopID = BB.getTerminator()->getMetadata(LLVMContext::MD_loop);
  if (!BB.getParent()->mustProgress() &&
      !findOptionMDForLoopID(LoopID, "llvm.loop.mustprogress"))
    return false;
  return all_of(BB, [](Instruction &I) {
    if (I.isVolatile() || I.isAtomic())
      return false;
    auto *II = dyn_cast<IntrinsicInst>(&I);
    return !I.mayHaveSideEffects() || isa<StoreInst, NoAliasScopeDeclInst>(I) ||
           (II && II->onlyAccessesArgMemory() && II->willReturn() &&
            II->hasFnAttr(Attribute::NoSync));
  });
}

/// Next + Step <= End  -->  Next <= End - Step
///
/// The guard of the loop shows that the difference does not wrap. If the sum
/// did, Next would be the greatest multiple of Step, and still within End. No
/// multiple could then end the loop.
static bool moveStepIntoBound(BasicBlock &BB) {
  ICmpInst::Predicate Pred;
  Instruction *Sum;
  Value *End;
  BasicBlock *IfTrue, *IfFalse;
  if (!match(BB.getTerminator(),
             m_Br(m_OneUse(m_c_ICmp(
                      Pred,
                      m_CombineAnd(m_OneUse(m_Add(m_Value(), m_Value())),
                                   m_Instruction(Sum)),
                      m_Value(End))),
                  IfTrue, IfFalse)) ||
      (Pred == ICmpInst::ICMP_ULE ? IfTrue : IfFalse) != &BB ||
      (Pred != ICmpInst::ICMP_ULE && Pred != ICmpInst::ICMP_UGT))
    return false;

  const DataLayout &DL = BB.getDataLayout();
  for (PHINode &IV : BB.phis()) {
    if (IV.getNumIncomingValues() != 2)
      return false;
    unsigned FromEntry = IV.getIncomingBlock(0) == &BB;
    Value *Next = IV.getIncomingValue(!FromEntry), *Step;
    Instruction *Entry = IV.getIncomingBlock(FromEntry)->getTerminator();
    auto IsInLoop = [&](Value *V) {
      return isa<Instruction>(V) && cast<Instruction>(V)->getParent() == &BB;
    };
    if (!match(IV.getIncomingValue(FromEntry), m_Zero()) ||
        !match(Next, m_c_Add(m_Specific(&IV), m_Value(Step))) ||
        !match(Sum, m_c_Add(m_Specific(Next), m_Specific(Step))) ||
        IsInLoop(Step) || IsInLoop(End) || !isa<BranchInst>(Entry) ||
        !isPowerOf2LaneCount(Step, DL) ||
        isImpliedByDomCondition(ICmpInst::ICMP_ULE, Step, End, Entry, DL) !=
            true ||
        !mustEnd(BB))
      continue;

    auto *Cmp = cast<ICmpInst>(Sum->user_back());
    Cmp->setPredicate(Pred);
    Cmp->setOperand(0, Next);
    Cmp->setOperand(1, IRBuilder<>(Entry).CreateSub(End, Step));
    Sum->eraseFromParent();
    ++NumBoundsLowered;
    return true;
  }
  return false;
}

bool SVELoopControl::runOnFunction(Function &F) {
  if (skipFunction(F))
    return false;

  // Few functions have a candidate, so the tree is built on demand.
  std::optional<DominatorTree> DT;
  auto TryRotate = [&](Instruction &I) {
    auto *II = dyn_cast<IntrinsicInst>(&I);
    PHINode *IV = II ? getIndexOfCandidate(*II) : nullptr;
    return IV && rotate(*II, *IV, DT ? *DT : DT.emplace(F));
  };

  // A loop has one comparison to replace, so stop at the first success.
  bool Changed = false;
  for (BasicBlock &BB : F)
    Changed |= isa<PHINode>(BB.front()) &&
               (any_of(BB, TryRotate) || moveStepIntoBound(BB));
  return Changed;
}

char SVELoopControl::ID = 0;
INITIALIZE_PASS(SVELoopControl, DEBUG_TYPE, "SVE loop control", false, false)

FunctionPass *llvm::createSVELoopControlPass() { return new SVELoopControl(); }
