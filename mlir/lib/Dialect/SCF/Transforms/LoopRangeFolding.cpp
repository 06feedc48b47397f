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
// This file chooses the new induction variable and rewrites the loop.
// LoopRangeExpr.h has the expressions, LoopRangeProof.h decides whether a
// choice is exact, and LoopRangePolicy.h whether it would hurt a later pass.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/SCF/Transforms/Passes.h"

#include "LoopRangePolicy.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/SetVector.h"

#include <set>

namespace mlir {
#define GEN_PASS_DEF_SCFFORLOOPRANGEFOLDING
#include "mlir/Dialect/SCF/Transforms/Passes.h.inc"
} // namespace mlir

using namespace mlir;
using namespace mlir::scf;
using namespace mlir::scf::loop_range;

/// How many expressions are considered as the new induction variable.
static constexpr unsigned kMaxCandidates = 32;

/// How often the loops are swept in search of a fixed point.
static constexpr unsigned kMaxSweeps = 4;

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

/// A fold that has been made.
struct Folded {
  Proof::Kind proof;
  unsigned numErased;
};

using Outcome = std::variant<Folded, Refusal>;

/// For each loop, why it has been left alone so far, or nothing once it folds.
using LoopRefusals =
    DenseMap<Operation *, std::optional<SmallVector<StringRef, 1>>>;

/// What the folds of the dimensions of one loop share. None of them changes
/// whether the loop runs.
struct LoopState {
  /// As for `SumEmitter`.
  ArrayRef<Operation *> path;
  /// The dimensions that may have no iteration, with their original ranges.
  SmallVector<LoopDim, 1> maybeEmpty;
  /// The condition that they all have one, once a fold has needed it.
  Value runs;
};

/// One attempt to fold the arithmetic on one induction variable.
class DimFolder {
public:
  DimFolder(ScopeAnalysis &analysis, LoopState &state, const LoopDim &dim,
            bool allowVariableScale)
      : analysis(analysis), context(analysis, dim.iv, allowVariableScale),
        state(state), dim(dim) {}

  /// The IR only changes if the fold is made.
  Outcome run(bool assumeNoOverflow, bool foldDynamicTiles);

  bool hasVariableScale() const { return context.hasVariableScale(); }

private:
  void collect();
  SmallVector<Plan, 0> getPlans();
  std::optional<Plan> getPlan(const LinearExpr &variable) const;
  void rewriteRange(const LinearExpr &variable, const Proof &proof,
                    SumEmitter &emitter);
  void rewriteRoots(const Plan &plan, SumEmitter &emitter);
  unsigned eraseArithmetic();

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

class LoopRangeFoldingPass
    : public impl::SCFForLoopRangeFoldingBase<LoopRangeFoldingPass> {
  void runOnOperation() override;
  bool sweep(ScopeAnalysis &analysis, LoopRefusals &refusals);
  bool foldLoop(ScopeAnalysis &analysis, ArrayRef<Operation *> path,
                SmallVectorImpl<StringRef> &reasons);
  Outcome foldDim(ScopeAnalysis &analysis, LoopState &state,
                  const LoopDim &dim);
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
       hidesShortTripCount(analysis, dim, variable)))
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
  setRange(loop, {dim.iv, getBound(lb, dim.lb), getBound(ub, dim.ub),
                  getBound(getScaled(dim.step), dim.step)});
}

void DimFolder::rewriteRoots(const Plan &plan, SumEmitter &emitter) {
  Type type = dim.iv.getType();
  DenseMap<Block *, OpBuilder> builders;
  DenseMap<std::pair<Block *, APInt>, Value> products;
  std::map<std::pair<Block *, LinearExpr>, Value> sums;
  for (auto [root, residual] : llvm::zip_equal(roots, plan.residuals)) {
    // Each root is computed again in its own block, so no more often.
    OpBuilder &builder =
        builders.try_emplace(root.block, OpBuilder::atBlockBegin(root.block))
            .first->second;
    Location loc = root.uses.front()->get().getLoc();
    Value value =
        residual.factor.isZero() ? emitter.emit(residual.rest, type) : dim.iv;
    if (needsMultiplication(residual)) {
      Value &product = products[{root.block, residual.factor}];
      if (!product)
        product = builder.create<arith::MulIOp>(
            loc, value, emitter.emit(Sum(residual.factor), type));
      value = product;
    }
    if (needsAddition(residual)) {
      Value &sum = sums[{root.block, root.expr}];
      if (!sum) {
        Value rest = emitter.emit(residual.rest, type);
        if (residual.factor.isAllOnes())
          sum = builder.create<arith::SubIOp>(loc, rest, value);
        else
          sum = builder.create<arith::AddIOp>(loc, value, rest);
      }
      value = sum;
    }
    for (OpOperand *use : root.uses)
      use->set(value);
  }
}

/// Erases the old arithmetic, and the invariants in the body that only it used.
unsigned DimFolder::eraseArithmetic() {
  SetVector<Operation *> dead = arithmetic;
  size_t numVisited = 0;
  while (numVisited != dead.size()) {
    Operation *op = dead[numVisited++];
    SmallVector<Value> operands = op->getOperands();
    op->dropAllReferences();
    for (Value operand : operands)
      if (operand != dim.iv && operand.use_empty() &&
          context.isKnownLinear(operand))
        dead.insert(operand.getDefiningOp());
  }
  for (Operation *op : dead) {
    analysis.forget(op->getResult(0));
    op->erase();
  }
  return dead.size();
}

Outcome DimFolder::run(bool assumeNoOverflow, bool foldDynamicTiles) {
  collect();
  std::optional<Refusal> firstRefusal;
  for (const Plan &plan : getPlans()) {
    std::variant<Proof, Refusal> verdict =
        proveFold(analysis, context, dim, plan.variable, accesses,
                  state.maybeEmpty, assumeNoOverflow && plan.isComputed);
    const auto *proof = std::get_if<Proof>(&verdict);
    std::optional<Refusal> refusal =
        proof ? getObjection(analysis, context, dim, plan.variable, *proof)
              : std::get<Refusal>(verdict);
    if (!refusal && !foldDynamicTiles &&
        hidesShortTripCount(analysis, dim, plan.variable))
      refusal = Refusal("the loop is a tile of dynamic size");
    if (!refusal) {
      SumEmitter emitter(analysis, context, state.path);
      rewriteRange(plan.variable, *proof, emitter);
      rewriteRoots(plan, emitter);
      return Folded{proof->kind, eraseArithmetic()};
    }
    if (!firstRefusal)
      firstRefusal = refusal;
  }

  if (firstRefusal)
    return *firstRefusal;
  if (context.hasScaleOfUnknownSign())
    return Refusal("the multiplier is not known to be positive");
  if (arithmetic.empty())
    return Refusal("there is no linear arithmetic on the induction variable");
  if (!roots.empty() && llvm::all_of(roots, [](const Root &root) {
        return root.expr.scale.isZero();
      }))
    return Refusal("the multiplier is zero");
  return Refusal("the body would not get cheaper");
}

//===----------------------------------------------------------------------===//
// Pass
//===----------------------------------------------------------------------===//

Outcome LoopRangeFoldingPass::foldDim(ScopeAnalysis &analysis, LoopState &state,
                                      const LoopDim &dim) {
  // Index constants have 64 bits, and a positive step needs two.
  Type type = dim.iv.getType();
  unsigned width = analysis.getWidth(type);
  if (width < 2 || width > ConstantIntRanges::getStorageBitwidth(type))
    return Refusal("the width of the induction variable is not supported");
  // A loop of another type may still have index operations to hoist.
  if (analysis.getWidth(IndexType::get(type.getContext())) >
      IndexType::kInternalStorageBitWidth)
    return Refusal("the width of an index is not supported");
  if (analysis.isIllFormed(dim))
    return Refusal("the step is not positive, or the increment wraps");
  if (!analysis.isReachable(dim.getBody()) ||
      analysis.getFacts(dim.lb).range.smin().sge(
          analysis.getFacts(dim.ub).range.smax()))
    return Refusal("the loop never runs");

  bool assume = assumeNoIndexOverflow && type.isIndex();
  DimFolder folder(analysis, state, dim, /*allowVariableScale=*/true);
  Outcome outcome = folder.run(assume, foldDynamicTiles);
  if (std::holds_alternative<Folded>(outcome) || !folder.hasVariableScale())
    return outcome;
  // The arithmetic in front of a variable multiplier may still fold.
  Outcome partial =
      DimFolder(analysis, state, dim, /*allowVariableScale=*/false)
          .run(assume, foldDynamicTiles);
  return std::holds_alternative<Folded>(partial) ? partial : outcome;
}

bool LoopRangeFoldingPass::foldLoop(ScopeAnalysis &analysis,
                                    ArrayRef<Operation *> path,
                                    SmallVectorImpl<StringRef> &reasons) {
  if (std::optional<Refusal> objection = getObjection(path.back())) {
    reasons.push_back(*objection);
    return false;
  }
  SmallVector<LoopDim, 1> dims = getLoopDims(path.back());
  LoopState state = {path, {}, Value()};
  llvm::copy_if(
      dims, std::back_inserter(state.maybeEmpty),
      [&](const LoopDim &dim) { return !analysis.isNeverEmpty(dim); });
  bool changed = false;
  for (const LoopDim &dim : dims) {
    Outcome outcome = foldDim(analysis, state, dim);
    const auto *folded = std::get_if<Folded>(&outcome);
    if (!folded) {
      reasons.push_back(std::get<Refusal>(outcome));
      continue;
    }
    changed = true;
    numOpsErased += folded->numErased;
    if (folded->proof == Proof::Kind::Ranges)
      ++numFoldsByRanges;
    else if (folded->proof == Proof::Kind::Access)
      ++numFoldsByAccess;
    else
      ++numFoldsByAssumption;
  }
  return changed;
}

/// Folding a loop hands its arithmetic to the loops around it, so one sweep
/// from the inside out deals with a whole nest. Another can only profit from
/// the ranges that the first has made tighter.
bool LoopRangeFoldingPass::sweep(ScopeAnalysis &analysis,
                                 LoopRefusals &refusals) {
  bool changed = false;
  SmallVector<Operation *> path;
  for (Operation *loop : analysis.getLoops()) {
    // Only the part of the path that differs from the last one is rewritten.
    path.resize(analysis.getDepth(loop->getBlock()) + 1);
    Operation *ancestor = loop;
    for (Operation *&entry : llvm::reverse(path)) {
      if (std::exchange(entry, ancestor) == ancestor)
        break;
      ancestor = ancestor->getParentOp();
    }

    SmallVector<StringRef, 1> reasons;
    if (foldLoop(analysis, path, reasons)) {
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

void LoopRangeFoldingPass::runOnOperation() {
  SmallVector<Operation *> scopes = {getOperation()};
  while (!scopes.empty()) {
    Operation *scope = scopes.pop_back_val();
    ScopeAnalysis analysis(scope);
    llvm::append_range(scopes, analysis.getNestedScopes());

    LoopRefusals refusals;
    unsigned numSweeps = 0;
    while (sweep(analysis, refusals) && ++numSweeps != kMaxSweeps)
      analysis = ScopeAnalysis(scope);

    for (Operation *loop : analysis.getLoops()) {
      const auto &reasons = refusals[loop];
      ++(reasons ? numLoopsLeft : numLoopsFolded);
      // Not `loop->emitRemark()`, which would print each loop of a nest in
      // full.
      if (reasons && emitRemarks)
        emitRemark(loop->getLoc())
            << "loop range not folded: " << llvm::join(*reasons, "; ");
    }
  }
}

std::unique_ptr<Pass> mlir::createForLoopRangeFoldingPass() {
  return std::make_unique<LoopRangeFoldingPass>();
}
