//===- LoopRangeFolding.cpp - Fold arithmetic into loop ranges ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Moves linear arithmetic on an induction variable into the range of its loop:
//
//   for i in [0, n) step 1
//     use((b + i) * 4)
//
// becomes
//
//   for j in [4 * b, 4 * (b + max(0, n))) step 4
//     use(j)
//
// This file visits the loops. LoopRangeRewrite.h chooses the new induction
// variable among the expressions of LoopRangeExpr.h. LoopRangeProof.h decides
// whether a choice is exact.
// LoopRangePolicy.h decides whether it would hurt a later pass.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/SCF/Transforms/LoopRangeFolding.h"

#include "LoopRangePolicy.h"
#include "LoopRangeRewrite.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/Transforms/Passes.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Debug.h"

namespace mlir {
#define GEN_PASS_DEF_SCFFORLOOPRANGEFOLDING
#include "mlir/Dialect/SCF/Transforms/Passes.h.inc"
} // namespace mlir

#define DEBUG_TYPE "scf-for-loop-range-folding"

using namespace mlir;
using namespace mlir::scf;
using namespace mlir::scf::loop_range;

/// How often the loops are swept in search of a fixed point.
static constexpr unsigned kMaxSweeps = 4;

namespace {
/// Folds the loops in `root` that share the data layout of one scope.
class ScopeFolder {
public:
  ScopeFolder(RewriterBase &rewriter, Operation *scope, Operation *root,
              const LoopRangeFoldingOptions &options,
              LoopRangeFoldingResult &result)
      : rewriter(rewriter), scope(scope), root(root), options(options),
        result(result), analysis(scope) {}

  void run();

private:
  /// Whether `op`, which is in the scope, is also in `root`.
  bool isWanted(Operation *op) const {
    return root == scope || root->isAncestor(op);
  }
  bool sweep();
  bool foldLoop(ArrayRef<Operation *> path, SmallVectorImpl<Refusal> &reasons);

  RewriterBase &rewriter;
  Operation *scope, *root;
  const LoopRangeFoldingOptions &options;
  LoopRangeFoldingResult &result;
  ScopeAnalysis analysis;
  /// For each loop, why it has been left alone so far, or nothing once it
  /// folds.
  DenseMap<Operation *, std::optional<SmallVector<Refusal, 1>>> refusals;
};

class LoopRangeFoldingPass
    : public impl::SCFForLoopRangeFoldingBase<LoopRangeFoldingPass> {
  void runOnOperation() override;
  void count(const Refusal &refusal);
};
} // namespace

bool ScopeFolder::foldLoop(ArrayRef<Operation *> path,
                           SmallVectorImpl<Refusal> &reasons) {
  if (std::optional<Refusal> objection = getObjection(path.back())) {
    reasons.push_back(*objection);
    return false;
  }
  SmallVector<LoopDim, 1> dims = getLoopDims(path.back());
  LoopState state;
  state.path = path;
  llvm::copy_if(
      dims, std::back_inserter(state.maybeEmpty),
      [&](const LoopDim &dim) { return !analysis.isNeverEmpty(dim); });
  bool changed = false;
  for (const LoopDim &dim : dims) {
    Outcome outcome = foldDim(rewriter, analysis, state, dim, options);
    const auto *folded = std::get_if<Folded>(&outcome);
    if (!folded) {
      reasons.push_back(std::get<Refusal>(outcome));
      continue;
    }
    changed = true;
    result.numOpsErased += folded->numErased;
    result.numFoldsByRanges += folded->proof == Proof::Kind::Ranges;
    result.numFoldsByAccess += folded->proof == Proof::Kind::Access;
    result.numFoldsByAssumption += folded->proof == Proof::Kind::Assumption;
  }
  return changed;
}

/// Folding a loop hands its arithmetic to the loops around it, so one sweep
/// from the inside out deals with a whole nest. Another can only profit from
/// the ranges that the first has made tighter.
bool ScopeFolder::sweep() {
  bool changed = false;
  SmallVector<Operation *> path;
  for (Operation *loop : analysis.getLoops()) {
    if (!isWanted(loop))
      continue;
    // Only the part of the path that differs from the last one is rewritten.
    path.resize(analysis.getDepth(loop->getBlock()) + 1);
    Operation *ancestor = loop;
    for (Operation *&entry : llvm::reverse(path)) {
      if (std::exchange(entry, ancestor) == ancestor)
        break;
      ancestor = ancestor->getParentOp();
    }

    LLVM_DEBUG(llvm::dbgs() << "loop at " << loop->getLoc() << "\n");
    SmallVector<Refusal, 1> reasons;
    bool isFolded = foldLoop(path, reasons);
    LLVM_DEBUG({
      for (const Refusal &refusal : reasons)
        llvm::dbgs() << "  not folded: " << refusal.reason << "\n";
    });
    if (isFolded) {
      changed = true;
      refusals[loop] = std::nullopt;
    } else if (auto [it, isNew] = refusals.try_emplace(loop);
               isNew || it->second) {
      it->second = std::move(reasons);
    }
    analysis.summarizeAccesses(loop);
  }
  return changed;
}

void ScopeFolder::run() {
  unsigned numSweeps = 0;
  while (sweep() && ++numSweeps != kMaxSweeps)
    analysis = ScopeAnalysis(scope);

  for (Operation *loop : analysis.getLoops()) {
    if (!isWanted(loop))
      continue;
    if (auto &reasons = refusals[loop])
      result.loopsLeft.push_back({loop, std::move(*reasons)});
    else
      ++result.numLoopsFolded;
  }
  for (Operation *nested : analysis.getNestedScopes())
    if (isWanted(nested))
      ScopeFolder(rewriter, nested, nested, options, result).run();
}

LoopRangeFoldingResult
scf::foldLoopRanges(RewriterBase &rewriter, Operation *root,
                    const LoopRangeFoldingOptions &options) {
  Operation *scope = root;
  while (!scope->hasTrait<OpTrait::IsIsolatedFromAbove>() &&
         scope->getParentOp())
    scope = scope->getParentOp();
  LoopRangeFoldingResult result;
  ScopeFolder(rewriter, scope, root, options, result).run();
  return result;
}

void LoopRangeFoldingPass::count(const Refusal &refusal) {
  switch (refusal.kind) {
  case Refusal::Unsupported:
    ++numLeftUnsupported;
    break;
  case Refusal::NoGain:
    ++numLeftWithoutGain;
    break;
  case Refusal::Unproved:
    ++numLeftUnproved;
    break;
  case Refusal::Declined:
    ++numLeftDeclined;
    break;
  }
}

void LoopRangeFoldingPass::runOnOperation() {
  LoopRangeFoldingOptions options;
  options.assumeNoIndexOverflow = assumeNoIndexOverflow;
  options.foldDynamicTiles = foldDynamicTiles;
  IRRewriter rewriter(&getContext());
  LoopRangeFoldingResult result =
      foldLoopRanges(rewriter, getOperation(), options);

  numLoopsFolded += result.numLoopsFolded;
  numLoopsLeft += result.loopsLeft.size();
  numFoldsByRanges += result.numFoldsByRanges;
  numFoldsByAccess += result.numFoldsByAccess;
  numFoldsByAssumption += result.numFoldsByAssumption;
  numOpsErased += result.numOpsErased;
  for (const auto &[loop, refusals] : result.loopsLeft) {
    SmallVector<StringRef, 1> reasons;
    for (const Refusal &refusal : refusals) {
      count(refusal);
      reasons.push_back(refusal.reason);
    }
    // Not `loop->emitRemark()`, which would print each loop of a nest in full.
    if (emitRemarks)
      emitRemark(loop->getLoc())
          << "loop range not folded: " << llvm::join(reasons, "; ");
  }
}

std::unique_ptr<Pass> mlir::createForLoopRangeFoldingPass() {
  return std::make_unique<LoopRangeFoldingPass>();
}
