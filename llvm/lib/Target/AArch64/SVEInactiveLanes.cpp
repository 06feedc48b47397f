//===- SVEInactiveLanes.cpp - Leave unused lanes undefined ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The zeroing and merging forms of SVE's intrinsics define their inactive
// lanes, which takes a SEL or a MOV. This pass drops that work where nothing
// reads those lanes:
//
//   %z = select %pg, %x, zeroinitializer
//   %r = sve.add(%pg, %z, %y)
//   masked.store(%r, %p, %pg)
// -->
//   %r = sve.add.u(%pg, %x, %y)
//   masked.store(%r, %p, %pg)
//
// It runs after InstCombine, which fuses a multiplication and an addition only
// if they have the same form.
//
//===----------------------------------------------------------------------===//

#include "SVEInactiveLanes.h"
#include "Utils/AArch64BaseInfo.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAArch64.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Pass.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "aarch64-sve-inactive-lanes"

STATISTIC(NumZeroings, "Number of zeroings of unused lanes removed");
STATISTIC(NumMerges, "Number of merges of unused lanes removed");

/// How many values the lanes of one are followed through.
static constexpr unsigned MaxValues = 16;

/// Operations that work lane by lane. The first form takes its inactive lanes
/// from its first vector, and the second leaves them undefined.
static constexpr std::pair<Intrinsic::ID, Intrinsic::ID> Forms[] = {
    {Intrinsic::aarch64_sve_add, Intrinsic::aarch64_sve_add_u},
    {Intrinsic::aarch64_sve_sub, Intrinsic::aarch64_sve_sub_u},
    {Intrinsic::aarch64_sve_mul, Intrinsic::aarch64_sve_mul_u},
    {Intrinsic::aarch64_sve_mla, Intrinsic::aarch64_sve_mla_u},
    {Intrinsic::aarch64_sve_mls, Intrinsic::aarch64_sve_mls_u},
    {Intrinsic::aarch64_sve_and, Intrinsic::aarch64_sve_and_u},
    {Intrinsic::aarch64_sve_orr, Intrinsic::aarch64_sve_orr_u},
    {Intrinsic::aarch64_sve_eor, Intrinsic::aarch64_sve_eor_u},
    {Intrinsic::aarch64_sve_bic, Intrinsic::aarch64_sve_bic_u},
    {Intrinsic::aarch64_sve_lsl, Intrinsic::aarch64_sve_lsl_u},
    {Intrinsic::aarch64_sve_lsr, Intrinsic::aarch64_sve_lsr_u},
    {Intrinsic::aarch64_sve_asr, Intrinsic::aarch64_sve_asr_u},
    {Intrinsic::aarch64_sve_smax, Intrinsic::aarch64_sve_smax_u},
    {Intrinsic::aarch64_sve_smin, Intrinsic::aarch64_sve_smin_u},
    {Intrinsic::aarch64_sve_umax, Intrinsic::aarch64_sve_umax_u},
    {Intrinsic::aarch64_sve_umin, Intrinsic::aarch64_sve_umin_u},
    {Intrinsic::aarch64_sve_fadd, Intrinsic::aarch64_sve_fadd_u},
    {Intrinsic::aarch64_sve_fsub, Intrinsic::aarch64_sve_fsub_u},
    {Intrinsic::aarch64_sve_fmul, Intrinsic::aarch64_sve_fmul_u},
    {Intrinsic::aarch64_sve_fdiv, Intrinsic::aarch64_sve_fdiv_u},
    {Intrinsic::aarch64_sve_fmla, Intrinsic::aarch64_sve_fmla_u},
    {Intrinsic::aarch64_sve_fmls, Intrinsic::aarch64_sve_fmls_u},
    {Intrinsic::aarch64_sve_fmax, Intrinsic::aarch64_sve_fmax_u},
    {Intrinsic::aarch64_sve_fmaxnm, Intrinsic::aarch64_sve_fmaxnm_u},
    {Intrinsic::aarch64_sve_fmin, Intrinsic::aarch64_sve_fmin_u},
    {Intrinsic::aarch64_sve_fminnm, Intrinsic::aarch64_sve_fminnm_u}};

/// Operations that have one predicate, and read no lane that it leaves out.
static constexpr Intrinsic::ID Governed[] = {
    Intrinsic::aarch64_sve_cmpeq,
    Intrinsic::aarch64_sve_cmpne,
    Intrinsic::aarch64_sve_cmpge,
    Intrinsic::aarch64_sve_cmpgt,
    Intrinsic::aarch64_sve_cmphi,
    Intrinsic::aarch64_sve_cmphs,
    Intrinsic::aarch64_sve_fcmpeq,
    Intrinsic::aarch64_sve_fcmpne,
    Intrinsic::aarch64_sve_fcmpge,
    Intrinsic::aarch64_sve_fcmpgt,
    Intrinsic::aarch64_sve_fcmpuo,
    Intrinsic::aarch64_sve_saddv,
    Intrinsic::aarch64_sve_uaddv,
    Intrinsic::aarch64_sve_smaxv,
    Intrinsic::aarch64_sve_sminv,
    Intrinsic::aarch64_sve_umaxv,
    Intrinsic::aarch64_sve_uminv,
    Intrinsic::aarch64_sve_fadda,
    Intrinsic::aarch64_sve_faddv,
    Intrinsic::aarch64_sve_fmaxv,
    Intrinsic::aarch64_sve_fminv,
    Intrinsic::aarch64_sve_ld1_gather_index,
    Intrinsic::aarch64_sve_ld1_gather_sxtw_index,
    Intrinsic::aarch64_sve_ld1_gather_uxtw_index,
    Intrinsic::aarch64_sve_st1_scatter_index,
    Intrinsic::aarch64_sve_st1_scatter_sxtw_index,
    Intrinsic::aarch64_sve_st1_scatter_uxtw_index};

static std::optional<Intrinsic::ID> getUndefForm(const IntrinsicInst &II) {
  for (auto [Merging, Undef] : Forms)
    if (Merging == II.getIntrinsicID())
      return Undef;
  return std::nullopt;
}

static bool isUndefForm(const IntrinsicInst &II) {
  return is_contained(make_second_range(Forms), II.getIntrinsicID());
}

/// Whether the user of the vector \p U reads only its lanes in \p Pg.
static bool readsOnlyActiveLanes(const Use &U, const Value *Pg) {
  if (auto *Select = dyn_cast<SelectInst>(U.getUser()))
    return Select->getCondition() == Pg && U.getOperandNo() == 1;
  auto *II = dyn_cast<IntrinsicInst>(U.getUser());
  if (!II || !II->isArgOperand(&U) || !is_contained(II->args(), Pg) ||
      II->isPassingUndefUB(U.getOperandNo()))
    return false;
  if (auto *Access = dyn_cast<MaskedAccess>(II))
    return Access->isWrite();
  if (getUndefForm(*II))
    return U.getOperandNo() != 1;
  return isUndefForm(*II) || is_contained(Governed, II->getIntrinsicID());
}

/// Whether each lane of the vector \p U reaches only that lane of its user.
static bool keepsLanesApart(const Use &U, const Value *Pg,
                            const DominatorTree &DT) {
  auto *I = cast<Instruction>(U.getUser());
  // Beyond any other phi, Pg may be the predicate of another iteration.
  if (isa<PHINode>(I)) {
    auto *Def = dyn_cast<Instruction>(Pg);
    return !Def || DT.properlyDominates(Def->getParent(), I->getParent());
  }
  if (auto *II = dyn_cast<IntrinsicInst>(I))
    return (getUndefForm(*II) || isUndefForm(*II)) && II->isArgOperand(&U) &&
           !II->isPassingUndefUB(U.getOperandNo()) &&
           !II->hasRetAttr(Attribute::NoUndef);
  return isa<SelectInst, TruncInst>(I);
}

/// Whether no lane of \p I that \p Pg leaves out is ever read.
static bool areInactiveLanesUnused(Instruction &I, const Value *Pg,
                                   const DominatorTree &DT) {
  SmallSetVector<Value *, MaxValues> Values;
  Values.insert(&I);
  for (unsigned Next = 0; Next != Values.size(); ++Next)
    for (const Use &U : Values[Next]->uses()) {
      if (readsOnlyActiveLanes(U, Pg))
        continue;
      if (Values.size() == MaxValues || !keepsLanesApart(U, Pg, DT))
        return false;
      Values.insert(U.getUser());
    }
  return true;
}

/// Returns the predicate of \p I if it merges, or zeroes for what merges.
static Value *getPredicateOfCandidate(Instruction &I) {
  // Some undefined forms cannot be selected for other types.
  auto *Ty = dyn_cast<ScalableVectorType>(I.getType());
  if (!Ty || Ty->getElementType()->isBFloatTy() ||
      Ty->getScalarSizeInBits() * Ty->getMinNumElements() !=
          AArch64::SVEBitsPerBlock)
    return nullptr;
  auto Merges = [](const Value *V) {
    auto *II = dyn_cast<IntrinsicInst>(V);
    return II && getUndefForm(*II);
  };
  auto IsMergedInto = [&](const Use &U) {
    return U.getOperandNo() == 1 && Merges(U.getUser());
  };
  if (Merges(&I) || (match(&I, m_Select(m_Value(), m_Value(), m_Zero())) &&
                     any_of(I.uses(), IsMergedInto)))
    return I.getOperand(0);
  return nullptr;
}

namespace {

struct SVEInactiveLanes : FunctionPass {
  static char ID;
  SVEInactiveLanes() : FunctionPass(ID) {}

  bool runOnFunction(Function &F) override;
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
  }
};

} // namespace

bool SVEInactiveLanes::runOnFunction(Function &F) {
  // What is left in an unused lane could raise a floating-point exception.
  if (skipFunction(F) || F.hasFnAttribute(Attribute::StrictFP))
    return false;

  SmallVector<std::pair<Instruction *, Value *>> Candidates;
  for (Instruction &I : instructions(F))
    if (Value *Pg = getPredicateOfCandidate(I))
      Candidates.emplace_back(&I, Pg);
  if (Candidates.empty())
    return false;

  // Users come first, so that the end of a long chain is always near.
  DominatorTree DT(F);
  bool Changed = false;
  for (auto [I, Pg] : reverse(Candidates)) {
    if (!DT.isReachableFromEntry(I->getParent()) ||
        !areInactiveLanesUnused(*I, Pg, DT))
      continue;
    Changed = true;
    if (auto *II = dyn_cast<IntrinsicInst>(I)) {
      II->setCalledFunction(Intrinsic::getDeclaration(
          F.getParent(), *getUndefForm(*II), II->getType()));
      II->dropUBImplyingAttrsAndMetadata();
      ++NumMerges;
    } else {
      I->replaceAllUsesWith(I->getOperand(1));
      I->eraseFromParent();
      ++NumZeroings;
    }
  }
  return Changed;
}

char SVEInactiveLanes::ID = 0;
INITIALIZE_PASS(SVEInactiveLanes, DEBUG_TYPE, "SVE inactive lanes", false,
                false)

FunctionPass *llvm::createSVEInactiveLanesPass() {
  return new SVEInactiveLanes();
}
