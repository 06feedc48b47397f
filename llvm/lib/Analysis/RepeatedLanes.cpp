//===- RepeatedLanes.cpp - Prove two lanes equal --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Two lanes are equal if they are copies of one lane, or if they are the same
/// operation on equal lanes. Unlike isSplatValue, this compares only two lanes,
/// and leaves the others free to differ.
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/RepeatedLanes.h"
#include "VectorLane.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

#define DEBUG_TYPE "vector-lanes"

namespace {

/// The claim that \c First may stand for \c Other.
struct Repeat {
  VectorLane First;
  VectorLane Other;

  /// Whether \c Other reaches the root with its bits unchanged. Only then does
  /// undef match anything: zext of undef, say, is not an arbitrary value.
  bool IsVerbatim;

  bool operator==(const Repeat &R) const {
    return First == R.First && Other == R.Other && IsVerbatim == R.IsVerbatim;
  }
};

class RepeatProver {
  /// How many more pairs of lanes this query may visit.
  unsigned Budget = 64;

  /// The claims about phis whose proofs are under way.
  SmallVector<Repeat, 4> OpenPhis;

  bool proveBitCasts(const Repeat &R);
  bool provePhis(const Repeat &R);
  bool proveByOperands(const Repeat &R);

public:
  bool prove(Repeat R);
};

} // end anonymous namespace

/// Return true if \p A and \p B compute the same function of their operands,
/// lane by lane. They may differ in their number of lanes.
static bool isSameLaneOperation(const Instruction &A, const Instruction &B) {
  if (&A == &B) {
    if (auto *II = dyn_cast<IntrinsicInst>(&A))
      return isTriviallyVectorizable(II->getIntrinsicID());
    if (isa<UnaryOperator, BinaryOperator, CmpInst>(A))
      return true;
  }

  // A flag on only one of the two could make only that one poison.
  if (A.getOpcode() != B.getOpcode() || !A.hasSameSubclassOptionalData(&B))
    return false;
  if (isa<CastInst>(A))
    return A.getOperand(0)->getType()->getScalarType() ==
           B.getOperand(0)->getType()->getScalarType();
  return isa<SelectInst, PHINode>(A);
}

bool RepeatProver::proveBitCasts(const Repeat &R) {
  const Value *FirstSrc = cast<BitCastInst>(R.First.V)->getOperand(0);
  const Value *OtherSrc = cast<BitCastInst>(R.Other.V)->getOperand(0);
  unsigned Width = R.First.V->getType()->getScalarSizeInBits();
  unsigned SrcWidth = FirstSrc->getType()->getScalarSizeInBits();
  if (Width == 0 || SrcWidth == 0)
    return false;

  // Each lane is made of several source lanes, which must match in pairs.
  if (Width % SrcWidth == 0) {
    unsigned Parts = Width / SrcWidth;
    return all_of(seq(Parts), [&](unsigned Part) {
      return prove({{FirstSrc, R.First.Index * Parts + Part},
                    {OtherSrc, R.Other.Index * Parts + Part},
                    R.IsVerbatim && Parts == 1});
    });
  }

  // Each lane is a part of a source lane, and must be the same part.
  unsigned Parts = SrcWidth / Width;
  return SrcWidth % Width == 0 &&
         R.First.Index % Parts == R.Other.Index % Parts &&
         prove({{FirstSrc, R.First.Index / Parts},
                {OtherSrc, R.Other.Index / Parts},
                R.IsVerbatim});
}

bool RepeatProver::provePhis(const Repeat &R) {
  // Phis in one block take their values from the same edge at the same time.
  auto *First = cast<PHINode>(R.First.V);
  auto *Other = cast<PHINode>(R.Other.V);
  if (First->getParent() != Other->getParent() ||
      !equal(First->blocks(), Other->blocks()))
    return false;

  // By induction, the values from an earlier iteration are equal.
  if (is_contained(OpenPhis, R))
    return true;

  OpenPhis.push_back(R);
  bool Proved = all_of(seq(First->getNumIncomingValues()), [&](unsigned Op) {
    return prove(
        {R.First.getOperand(Op), R.Other.getOperand(Op), R.IsVerbatim});
  });
  OpenPhis.pop_back();
  return Proved;
}

bool RepeatProver::proveByOperands(const Repeat &R) {
  auto *I = cast<Instruction>(R.First.V);
  if (isa<BitCastInst>(I))
    return proveBitCasts(R);
  if (isa<PHINode>(I))
    return provePhis(R);

  auto *Call = dyn_cast<CallInst>(I);
  unsigned NumOps = Call ? Call->arg_size() : I->getNumOperands();
  return all_of(seq(NumOps), [&](unsigned Op) {
    bool IsSelectArm = isa<SelectInst>(I) && Op != 0;
    return prove({R.First.getOperand(Op), R.Other.getOperand(Op),
                  R.IsVerbatim && IsSelectArm});
  });
}

bool RepeatProver::prove(Repeat R) {
  if (Budget == 0)
    return false;
  --Budget;

  R.First = R.First.getSource();
  R.Other = R.Other.getSource();
  if (R.First == R.Other || isa<PoisonValue>(R.Other.V) ||
      (R.IsVerbatim && isa<UndefValue>(R.Other.V)))
    return true;

  auto *First = dyn_cast<Instruction>(R.First.V);
  auto *Other = dyn_cast<Instruction>(R.Other.V);
  if (First && Other && isSameLaneOperation(*First, *Other))
    return proveByOperands(R);

  // Whichever arm this select takes, it repeats the first lane.
  return isa<SelectInst>(R.Other.V) &&
         prove({R.First, R.Other.getOperand(1), R.IsVerbatim}) &&
         prove({R.First, R.Other.getOperand(2), R.IsVerbatim});
}

bool llvm::repeatsFirstLane(const Value *V, unsigned Index) {
  bool Same = RepeatProver().prove({{V, 0}, {V, Index}, /*IsVerbatim=*/true});
  LLVM_DEBUG(if (!Same) dbgs()
             << "Lane " << Index << " may not be lane 0 in" << *V << '\n');
  return Same;
}
