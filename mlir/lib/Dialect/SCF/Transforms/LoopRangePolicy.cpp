//===- LoopRangePolicy.cpp - Range folds that would hurt ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LoopRangePolicy.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/ShapedOpInterfaces.h"

using namespace mlir;
using namespace mlir::scf;
using namespace mlir::scf::loop_range;

/// The greatest trip count that is worth keeping visible to a back end.
static constexpr unsigned kMaxShortTripCount = 256;

/// The greatest number of tiles that a back end is expected to take one by one.
static constexpr unsigned kMaxFewTiles = 8;

/// How many operations may lie between a tile's number and its size.
static constexpr unsigned kMaxSizeOps = 4;

/// The width that a lowering may give an index if no data layout fixes it.
static constexpr unsigned kNarrowIndexWidth = 32;

/// Whether `loop` is mapped to processors, whose lowering restricts its range.
static bool isMapped(Operation *loop) {
  if (auto forall = dyn_cast<ForallOp>(loop))
    return forall.getMappingAttr() && !forall.getMappingAttr().empty();
  return isa<ParallelOp>(loop) && loop->hasAttr("mapping");
}

/// Whether the next operation with effects or regions, before or after `loop`,
/// is a parallel loop over the same range.
static bool hasTwin(ParallelOp loop, bool after) {
  Operation *op = loop;
  do {
    op = after ? op->getNextNode() : op->getPrevNode();
  } while (op && op->getNumRegions() == 0 && isMemoryEffectFree(op));
  auto other = dyn_cast_if_present<ParallelOp>(op);
  return other && llvm::equal(loop.getLowerBound(), other.getLowerBound()) &&
         llvm::equal(loop.getUpperBound(), other.getUpperBound()) &&
         llvm::equal(loop.getStep(), other.getStep());
}

std::optional<Refusal> loop_range::getObjection(Operation *loop) {
  if (isMapped(loop))
    return Refusal{Refusal::Declined, "the loop is mapped to processors"};
  auto parallel = dyn_cast<ParallelOp>(loop);
  if (parallel &&
      (hasTwin(parallel, /*after=*/false) || hasTwin(parallel, /*after=*/true)))
    return Refusal{Refusal::Declined,
                   "the loop may be fused with its neighbor"};
  return std::nullopt;
}

/// Whether a bound, the step, the distance between the bounds or the value
/// after the last increment is known not to fit a narrow index, once `f` is the
/// variable of `dim`.
static bool exceedsNarrowIndex(ScopeAnalysis &analysis,
                               LinearExprContext &context, const LoopDim &dim,
                               const LinearExpr &f) {
  APInt scale = widen(context.getFacts(f.scale).range.smin());
  auto exceeds = [&](const Sum &x, bool withOffset) {
    // Only the least scale is tried, which is the closest to fitting.
    Sum sum = x * scale;
    auto [min, max] =
        context.getInterval(withOffset ? sum + f.offset.widen() : sum);
    return min.sgt(llvm::maxIntN(kNarrowIndexWidth)) ||
           max.slt(llvm::minIntN(kNarrowIndexWidth));
  };
  Sum lb = context.getOutside(dim.lb).widen();
  Sum ub = context.getOutside(dim.ub).widen();
  Sum step = context.getOutside(dim.step).widen();
  Sum exit = lb + step;
  if (lb.isConstant() && ub.isConstant() && step.isConstant())
    exit = step + Sum(widen(analysis.getFacts(dim.iv).range.smax()));
  return exceeds(lb, /*withOffset=*/true) || exceeds(ub, /*withOffset=*/true) ||
         exceeds(exit, /*withOffset=*/true) ||
         exceeds(step, /*withOffset=*/false) ||
         exceeds(ub - lb, /*withOffset=*/false);
}

static bool runsOnce(ScopeAnalysis &analysis, const LoopDim &dim) {
  std::optional<APInt> lb = analysis.getConstant(dim.lb);
  std::optional<APInt> ub = analysis.getConstant(dim.ub);
  std::optional<APInt> step = analysis.getConstant(dim.step);
  return lb && ub && step && (*ub - *lb).ule(*step);
}

/// Whether `size` is a function of the variable of a loop that has only a few
/// iterations, and of nothing else.
static bool variesWithFewTiles(ScopeAnalysis &analysis, Value size) {
  auto varies = [&](Value value) { return !analysis.getConstant(value); };
  for (unsigned i = 0; i != kMaxSizeOps && isa<OpResult>(size); ++i) {
    Operation *op = size.getDefiningOp();
    if (!isPositionIndependent(op) ||
        llvm::count_if(op->getOperands(), varies) != 1)
      return false;
    size = *llvm::find_if(op->getOperands(), varies);
  }
  std::optional<LoopDim> tiles = getLoopDim(size);
  return tiles && constantTripCount(tiles->lb, tiles->ub, tiles->step)
                          .value_or(kMaxFewTiles + 1) <= kMaxFewTiles;
}

/// Whether the bound on the trip count of the tile `dim` is worth more than an
/// addition in its body. If the tile may be empty, the bound is all that is
/// known. Otherwise it adds nothing if there are so few tiles that each one's
/// trip count is known, or if the loop starts once a tile and only drives
/// other loops.
static bool needsTripCountBound(ScopeAnalysis &analysis, const LoopDim &dim) {
  if (!analysis.isNeverEmpty(dim))
    return true;
  auto size = cast<Value>(dim.ub);
  Operation *loop = dim.getLoop();
  return !variesWithFewTiles(analysis, size) &&
         (analysis.isInnermost(loop) ||
          size.getParentBlock() != loop->getBlock());
}

std::optional<Refusal>
loop_range::getObjection(ScopeAnalysis &analysis, LinearExprContext &context,
                         const LoopDim &dim, const LinearExpr &f,
                         const Proof &proof, bool foldDynamicTiles) {
  if (dim.iv.getType().isIndex() && analysis.mayNarrowIndex() &&
      exceedsNarrowIndex(analysis, context, dim, f) &&
      !exceedsNarrowIndex(analysis, context, dim, *context.get(dim.iv)))
    return Refusal{Refusal::Declined,
                   "the new range does not fit a 32-bit index"};

  // Only constant bounds let such a loop be replaced by its body.
  if (runsOnce(analysis, dim) &&
      !(f.scale.isConstant() && f.offset.isConstant()))
    return Refusal{Refusal::Declined, "the loop runs once"};

  if (!foldDynamicTiles && hidesShortTripCount(analysis, dim, f) &&
      needsTripCountBound(analysis, dim))
    return Refusal{Refusal::Declined, "the loop is a tile of dynamic size"};

  // An inner parallel loop may become the threads of a GPU launch, whose number
  // is read from the distance between the bounds.
  Operation *loop = dim.getLoop();
  if (!isa<ForOp>(loop) && isa<ParallelOp, ForallOp>(loop->getParentOp()) &&
      (proof.ifEmpty == Proof::IfEmpty::Guard || !f.scale.isConstant()))
    return Refusal{
        Refusal::Declined,
        "the new bounds would hide the size of an inner parallel loop"};
  return std::nullopt;
}

bool loop_range::hidesShortTripCount(ScopeAnalysis &analysis,
                                     const LoopDim &dim, const LinearExpr &f) {
  std::optional<APInt> lb = analysis.getConstant(dim.lb);
  if (!lb || f.offset.isConstant())
    return false;
  ConstantIntRanges ub = analysis.getFacts(dim.ub).range;
  APInt step =
      analysis.getConstant(dim.step).value_or(APInt(lb->getBitWidth(), 1));
  auto size = dyn_cast<Value>(dim.ub);
  bool isTile = size && ub.smin() != ub.smax() &&
                isa_and_present<affine::AffineMinOp, arith::MinSIOp,
                                ShapedDimOpInterface>(size.getDefiningOp());
  return (isTile || ub.smin().slt(*lb)) && !ub.smax().isMaxSignedValue() &&
         (ub.smax() - *lb).udiv(step).ule(kMaxShortTripCount);
}
