//===- LoopRangeRewrite.cpp - Fold one dimension of a loop ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LoopRangeRewrite.h"

#include "LoopRangePolicy.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Debug.h"

#include <set>

#define DEBUG_TYPE "scf-for-loop-range-folding"

using namespace mlir;
using namespace mlir::scf;
using namespace mlir::scf::loop_range;

/// How many expressions are considered as the new induction variable.
static constexpr unsigned kMaxCandidates = 32;

namespace {
/// The arithmetic in a block. It is measured in two ways, because an
/// affine.apply is one operation however much it computes.
struct Cost {
  static constexpr unsigned kAddition = 1, kMultiplication = 2;

  void addOp(unsigned opWork) {
    ++numOps;
    work += opWork;
  }

  unsigned numOps = 0;
  unsigned work = 0;
};

/// A linear value that is needed by something other than linear arithmetic.
struct Root {
  LinearExpr expr;
  Block *block;
  SmallVector<OpOperand *, 2> uses;
};

/// A root in terms of the new variable `j`: `factor * j + rest`.
struct Residual {
  APInt factor;
  Sum rest;
};

/// One way to fold, which leaves no block with more arithmetic than it had.
struct Plan {
  LinearExpr variable;
  /// Whether the body computes `variable` or its negation.
  bool isComputed;
  SmallVector<Residual> residuals;
  unsigned work;
};

/// One attempt to fold the arithmetic on one induction variable.
class DimFolder {
public:
  DimFolder(RewriterBase &rewriter, ScopeAnalysis &analysis, LoopState &state,
            const LoopDim &dim, bool allowVariableScale)
      : rewriter(rewriter), analysis(analysis),
        context(analysis, dim.iv, allowVariableScale), state(state), dim(dim) {}

  Outcome run(const LoopRangeFoldingOptions &options);

  bool hasVariableScale() const { return context.hasVariableScale(); }

private:
  void collect();
  SmallVector<Plan, 0> getPlans();
  std::optional<Plan> getPlan(const LinearExpr &variable) const;
  void rewriteRange(const LinearExpr &variable, const Proof &proof,
                    SumEmitter &emitter);
  void rewriteRoots(const Plan &plan, SumEmitter &emitter);
  unsigned eraseArithmetic();

  RewriterBase &rewriter;
  ScopeAnalysis &analysis;
  LinearExprContext context;
  LoopState &state;
  LoopDim dim;

  /// The linear operations that depend on the variable. A fold erases them all.
  SetVector<Operation *> arithmetic;
  DenseMap<Block *, Cost> oldCosts;
  unsigned oldWork = 0;
  SmallVector<Root, 2> roots;
  SmallVector<LinearAccess, 2> accesses;
};
} // namespace

//===----------------------------------------------------------------------===//
// Choosing the new induction variable
//===----------------------------------------------------------------------===//

static unsigned getWork(Operation *op) {
  if (isa<arith::MulIOp, arith::ShLIOp, index::MulOp, index::ShlOp>(op))
    return Cost::kMultiplication;
  auto apply = dyn_cast<affine::AffineApplyOp>(op);
  if (!apply)
    return Cost::kAddition;
  // The map is shallow, or it would not have been found linear. It spells a
  // subtraction as the addition of a product with -1.
  unsigned work = 0;
  apply.getMap().getResult(0).walk([&](AffineExpr expr) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
    if (expr.getKind() == AffineExprKind::Add)
      work += Cost::kAddition;
    else if (binary && binary.getRHS() != -1)
      work += Cost::kMultiplication;
  });
  return std::max(work, Cost::kAddition);
}

void DimFolder::collect() {
  auto visit = [&](Value value) {
    Root root = {*context.get(value), value.getParentBlock(), {}};
    SmallVector<Access> valueAccesses;
    for (OpOperand &use : value.getUses()) {
      Operation *user = use.getOwner();
      if (user->getNumResults() != 1 ||
          user->getResult(0).getType() != value.getType() ||
          !context.get(user->getResult(0))) {
        root.uses.push_back(&use);
        analysis.collectAccesses(use, valueAccesses);
      } else if (arithmetic.insert(user)) {
        unsigned work = getWork(user);
        oldCosts[user->getBlock()].addOp(work);
        oldWork += work;
      }
    }
    for (const Access &access : valueAccesses)
      accesses.push_back({root.expr, access});
    if (!root.uses.empty())
      roots.push_back(std::move(root));
  };
  visit(dim.iv);
  // The list grows as it is visited.
  size_t numVisited = 0;
  while (numVisited != arithmetic.size())
    visit(arithmetic[numVisited++]->getResult(0));
}

static bool needsMultiplication(const Residual &residual) {
  const APInt &factor = residual.factor;
  return !factor.isZero() && !factor.abs().isOne();
}

static bool needsAddition(const Residual &residual) {
  return !residual.factor.isZero() &&
         (residual.factor.isAllOnes() || !residual.rest.isZero());
}

std::optional<Plan> DimFolder::getPlan(const LinearExpr &variable) const {
  Plan plan = {variable, false, {}, 0};
  // As in `rewriteRoots`, the roots in one block share what they can.
  DenseMap<Block *, Cost> costs;
  DenseSet<std::pair<Block *, APInt>> products;
  std::set<std::pair<Block *, LinearExpr>> sums;
  for (const Root &root : roots) {
    std::optional<APInt> factor = root.expr.scale.divideBy(variable.scale);
    if (!factor)
      return std::nullopt;
    Residual residual = {*factor, root.expr.offset - variable.offset * *factor};
    Cost &cost = costs[root.block];
    if (needsMultiplication(residual) &&
        products.insert({root.block, *factor}).second)
      cost.addOp(Cost::kMultiplication);
    if (needsAddition(residual) && sums.insert({root.block, root.expr}).second)
      cost.addOp(Cost::kAddition);
    plan.residuals.push_back(std::move(residual));
  }

  for (const auto &[block, cost] : costs) {
    Cost old = oldCosts.lookup(block);
    if (cost.numOps > old.numOps || cost.work > old.work)
      return std::nullopt;
    plan.work += cost.work;
  }
  if (plan.work == oldWork)
    return std::nullopt;
  return plan;
}

/// Returns the plans that save work, the best first.
SmallVector<Plan, 0> DimFolder::getPlans() {
  // Maps each candidate to whether the body computes it.
  std::map<LinearExpr, bool> isComputed;
  SmallVector<LinearExpr> candidates;
  auto add = [&](const LinearExpr &expr, bool computed) {
    bool isIdentity = expr.scale.isConstant() && expr.scale.constant.isOne() &&
                      expr.offset.isZero();
    if (expr.scale.isZero() || isIdentity)
      return;
    if (isComputed.count(expr) == 0) {
      if (candidates.size() == kMaxCandidates)
        return;
      candidates.push_back(expr);
    }
    isComputed[expr] |= computed;
  };

  unsigned width = analysis.getWidth(dim.iv.getType());
  Sum zero(APInt::getZero(width));
  auto addComputed = [&](LinearExpr expr) {
    // The new variable must ascend, so a descending value is derived from it.
    if (context.getFacts(expr.scale).range.smax().isNegative())
      expr = {-expr.scale, -expr.offset};
    add({expr.scale, zero}, /*computed=*/false);
    add(expr, /*computed=*/true);
  };

  APInt commonScale = APInt::getZero(width);
  for (const Root &root : roots)
    commonScale = llvm::APIntOps::GreatestCommonDivisor(
        commonScale, root.expr.scale.constant.abs());
  add({Sum(commonScale), zero}, /*computed=*/false);
  for (const LinearAccess &access : accesses)
    addComputed(access.index);
  for (const Root &root : roots)
    addComputed(root.expr);
  for (Operation *op : arithmetic)
    addComputed(*context.get(op->getResult(0)));

  SmallVector<Plan, 0> plans;
  for (const LinearExpr &candidate : candidates) {
    if (std::optional<Plan> plan = getPlan(candidate)) {
      plan->isComputed = isComputed[candidate];
      auto *position = llvm::partition_point(
          plans, [&](const Plan &other) { return other.work <= plan->work; });
      plans.insert(position, std::move(*plan));
    }
  }
  return plans;
}

//===----------------------------------------------------------------------===//
// Rewriting
//===----------------------------------------------------------------------===//

/// Replaces element `position` of a list that is part static and part dynamic.
static DenseI64ArrayAttr setMixedValue(SmallVector<OpFoldResult> mixed,
                                       MutableOperandRange operands,
                                       unsigned position, OpFoldResult value) {
  mixed[position] = value;
  SmallVector<Value> dynamicValues;
  SmallVector<int64_t> staticValues;
  dispatchIndexOpFoldResults(mixed, dynamicValues, staticValues);
  operands.assign(dynamicValues);
  return DenseI64ArrayAttr::get(value.getContext(), staticValues);
}

static void setRange(Operation *loop, const LoopDim &dim) {
  unsigned position = cast<BlockArgument>(dim.iv).getArgNumber();
  if (auto forall = dyn_cast<ForallOp>(loop)) {
    forall.setStaticLowerBoundAttr(
        setMixedValue(forall.getMixedLowerBound(),
                      forall.getDynamicLowerBoundMutable(), position, dim.lb));
    forall.setStaticUpperBoundAttr(
        setMixedValue(forall.getMixedUpperBound(),
                      forall.getDynamicUpperBoundMutable(), position, dim.ub));
    forall.setStaticStepAttr(setMixedValue(forall.getMixedStep(),
                                           forall.getDynamicStepMutable(),
                                           position, dim.step));
  } else if (auto parallel = dyn_cast<ParallelOp>(loop)) {
    parallel.getLowerBoundMutable()[position].set(cast<Value>(dim.lb));
    parallel.getUpperBoundMutable()[position].set(cast<Value>(dim.ub));
    parallel.getStepMutable()[position].set(cast<Value>(dim.step));
  } else {
    auto sequential = cast<ForOp>(loop);
    sequential.setLowerBound(cast<Value>(dim.lb));
    sequential.setUpperBound(cast<Value>(dim.ub));
    sequential.setStep(cast<Value>(dim.step));
  }
}

void DimFolder::rewriteRange(const LinearExpr &variable, const Proof &proof,
                             SumEmitter &emitter) {
  Operation *loop = dim.getLoop();
  Type type = dim.iv.getType();
  auto getValue = [&](OpFoldResult bound) {
    auto value = dyn_cast<Value>(bound);
    return value ? value : emitter.emit(context.getOutside(bound), type);
  };
  auto getScaled = [&](OpFoldResult value) {
    return context.multiply(variable.scale, context.getOutside(value), type);
  };

  // A clamp is always exact: it only changes the bound of an empty loop.
  // Without one, a back end must allow for `b + min(8, n)` to wrap, and so
  // finds no limit to the trip count of an innermost loop.
  OpFoldResult end = dim.ub;
  if (proof.ifEmpty == Proof::IfEmpty::Clamp ||
      (proof.ifEmpty == Proof::IfEmpty::StaysEmpty && isa<ForOp>(loop) &&
       analysis.isInnermost(loop) &&
       hidesShortTripCount(analysis, dim, variable) &&
       analysis.getFacts(dim.ub).range.smin().slt(
           *analysis.getConstant(dim.lb))))
    end = emitter.create<arith::MaxSIOp>({getValue(dim.lb), getValue(dim.ub)});
  Sum lb = getScaled(dim.lb) + variable.offset;
  Sum ub = getScaled(end) + variable.offset;

  if (proof.ifEmpty == Proof::IfEmpty::Guard) {
    Value &runs = state.runs;
    for (const LoopDim &other :
         runs ? ArrayRef<LoopDim>() : ArrayRef(state.maybeEmpty)) {
      Value from = getValue(other.lb), to = getValue(other.ub);
      Value less = emitter.getBuilder({from, to})
                       .create<arith::CmpIOp>(
                           loop->getLoc(), arith::CmpIPredicate::slt, from, to);
      // Behind an empty dimension a bound may be poison, which `andi` spreads.
      runs = runs ? emitter.create<arith::SelectOp>({runs, less, runs}) : less;
    }
    Value zero = emitter.emit(Sum(APInt::getZero(lb.getWidth())), type);
    for (Sum *bound : {&lb, &ub})
      *bound = context.getOutside(emitter.create<arith::SelectOp>(
          {runs, emitter.emit(*bound, type), zero}));
  }

  auto getBound = [&](const Sum &sum, OpFoldResult old) -> OpFoldResult {
    if ((sum - context.getOutside(old)).isZero())
      return old;
    // The most negative static bounds mean "dynamic", or do not parse.
    if (isa<ForallOp>(loop) && sum.isConstant() &&
        sum.constant.isSignedIntN(32))
      return IntegerAttr::get(type, sum.constant.getSExtValue());
    return emitter.emit(sum, type);
  };
  LoopDim range = {dim.iv, getBound(lb, dim.lb), getBound(ub, dim.ub),
                   getBound(getScaled(dim.step), dim.step)};
  rewriter.modifyOpInPlace(loop, [&] { setRange(loop, range); });
}

void DimFolder::rewriteRoots(const Plan &plan, SumEmitter &emitter) {
  Type type = dim.iv.getType();
  DenseMap<Block *, Block::iterator> starts;
  DenseMap<std::pair<Block *, APInt>, Value> products;
  std::map<std::pair<Block *, LinearExpr>, Value> sums;
  for (auto [root, residual] : llvm::zip_equal(roots, plan.residuals)) {
    // Each root is computed again in its own block, so no more often.
    Block *block = root.block;
    Block::iterator start =
        starts.try_emplace(block, block->begin()).first->second;
    Location loc = root.uses.front()->get().getLoc();
    Value value =
        residual.factor.isZero() ? emitter.emit(residual.rest, type) : dim.iv;
    if (needsMultiplication(residual)) {
      Value &product = products[{root.block, residual.factor}];
      if (!product) {
        Value factor = emitter.emit(Sum(residual.factor), type);
        rewriter.setInsertionPoint(block, start);
        product = rewriter.create<arith::MulIOp>(loc, value, factor);
      }
      value = product;
    }
    if (needsAddition(residual)) {
      Value &sum = sums[{root.block, root.expr}];
      if (!sum) {
        Value rest = emitter.emit(residual.rest, type);
        rewriter.setInsertionPoint(block, start);
        if (residual.factor.isAllOnes())
          sum = rewriter.create<arith::SubIOp>(loc, rest, value);
        else
          sum = rewriter.create<arith::AddIOp>(loc, value, rest);
      }
      value = sum;
    }
    for (OpOperand *use : root.uses)
      rewriter.modifyOpInPlace(use->getOwner(), [&] { use->set(value); });
  }
}

/// Erases the old arithmetic, and the invariants in the body that only it used.
unsigned DimFolder::eraseArithmetic() {
  SetVector<Operation *> dead;
  for (Operation *op : arithmetic)
    if (op->use_empty())
      dead.insert(op);
  unsigned numErased = 0;
  for (; !dead.empty(); ++numErased) {
    Operation *op = dead.pop_back_val();
    SmallVector<Value> operands = op->getOperands();
    analysis.forget(op->getResult(0));
    rewriter.eraseOp(op);
    for (Value operand : operands)
      if (operand != dim.iv && operand.use_empty() &&
          context.isKnownLinear(operand))
        dead.insert(operand.getDefiningOp());
  }
  return numErased;
}

Outcome DimFolder::run(const LoopRangeFoldingOptions &options) {
  collect();
  bool assume = options.assumeNoIndexOverflow && dim.iv.getType().isIndex();
  std::optional<Refusal> firstRefusal;
  for (const Plan &plan : getPlans()) {
    std::variant<Proof, Refusal> verdict =
        proveFold(analysis, context, dim, plan.variable, accesses,
                  state.maybeEmpty, assume && plan.isComputed);
    const auto *proof = std::get_if<Proof>(&verdict);
    std::optional<Refusal> refusal;
    if (!proof)
      refusal = std::get<Refusal>(verdict);
    else
      refusal = getObjection(analysis, context, dim, plan.variable, *proof,
                             options.foldDynamicTiles);
    if (!refusal) {
      OpBuilder::InsertionGuard guard(rewriter);
      SumEmitter emitter(rewriter, analysis, context, state.path);
      rewriteRange(plan.variable, *proof, emitter);
      rewriteRoots(plan, emitter);
      return Folded{proof->kind, eraseArithmetic()};
    }
    LLVM_DEBUG(llvm::dbgs()
               << "  cannot reduce the work from " << oldWork << " to "
               << plan.work << ": " << refusal->reason << "\n");
    if (!firstRefusal)
      firstRefusal = refusal;
  }

  if (firstRefusal)
    return *firstRefusal;
  if (context.hasScaleOfUnknownSign())
    return Refusal{Refusal::Unproved,
                   "the multiplier is not known to be positive"};
  if (arithmetic.empty())
    return Refusal{Refusal::NoGain,
                   "there is no linear arithmetic on the induction variable"};
  if (!roots.empty() && llvm::all_of(roots, [](const Root &root) {
        return root.expr.scale.isZero();
      }))
    return Refusal{Refusal::NoGain, "the multiplier is zero"};
  return Refusal{Refusal::NoGain, "the body would not get cheaper"};
}

Outcome loop_range::foldDim(RewriterBase &rewriter, ScopeAnalysis &analysis,
                            LoopState &state, const LoopDim &dim,
                            const LoopRangeFoldingOptions &options) {
  // Index constants have 64 bits, and a positive step needs two.
  Type type = dim.iv.getType();
  unsigned width = analysis.getWidth(type);
  if (width < 2 || width > ConstantIntRanges::getStorageBitwidth(type))
    return Refusal{Refusal::Unsupported,
                   "the width of the induction variable is not supported"};
  // A loop of another type may still have index operations to hoist.
  if (analysis.getWidth(IndexType::get(type.getContext())) >
      IndexType::kInternalStorageBitWidth)
    return Refusal{Refusal::Unsupported,
                   "the width of an index is not supported"};
  if (analysis.isIllFormed(dim))
    return Refusal{Refusal::Unsupported,
                   "the step is not positive, or the increment wraps"};
  if (!analysis.isReachable(dim.getBody()) ||
      analysis.getFacts(dim.lb).range.smin().sge(
          analysis.getFacts(dim.ub).range.smax()))
    return Refusal{Refusal::Unsupported, "the loop never runs"};

  DimFolder folder(rewriter, analysis, state, dim, /*allowVariableScale=*/true);
  Outcome outcome = folder.run(options);
  if (std::holds_alternative<Folded>(outcome) || !folder.hasVariableScale())
    return outcome;
  // The arithmetic in front of a variable multiplier may still fold.
  Outcome partial =
      DimFolder(rewriter, analysis, state, dim, /*allowVariableScale=*/false)
          .run(options);
  return std::holds_alternative<Folded>(partial) ? partial : outcome;
}
