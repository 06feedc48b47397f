//===- LoopRangeProof.cpp - When a loop range fold is exact ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All numbers in this file are widened, and stand for mathematical integers.
// `exit` is the first value of the induction variable at or past `ub`.
//
//===----------------------------------------------------------------------===//

#include "LoopRangeProof.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::scf::loop_range;
using llvm::APIntOps::smax;
using llvm::APIntOps::smin;

/// How many definitions are substituted to prove one inequality.
static constexpr unsigned kMaxSubstitutions = 32;

/// Tiling a parallel loop multiplies its step, so its range must end this many
/// steps below the greatest value.
static constexpr unsigned kMaxTileSize = 1024;

namespace {
struct Interval {
  explicit Interval(const ValueFacts &facts)
      : min(widen(facts.range.smin())), max(widen(facts.range.smax())) {}

  APInt min, max;
};

/// Sums that bound a value on one side.
struct Bounds {
  SmallVector<Sum, 2> sums;
  /// Whether each of them does, rather than at least one.
  bool allHold = true;
};

class Prover {
public:
  Prover(ScopeAnalysis &analysis, LinearExprContext &context,
         const LoopDim &dim, const LinearExpr &f, ArrayRef<LoopDim> maybeEmpty)
      : analysis(analysis), context(context), dim(dim), f(f),
        maybeEmpty(maybeEmpty), width(f.scale.getWidth()),
        minValue(widen(APInt::getSignedMinValue(width))),
        maxValue(widen(APInt::getSignedMaxValue(width))),
        scale(context.getFacts(f.scale)), step(analysis.getFacts(dim.step)) {}

  std::variant<Proof, Refusal> prove(ArrayRef<LinearAccess> accesses,
                                     bool assumeNoOverflow);

private:
  bool isAtMost(const Sum &sum, const APInt &limit, unsigned &budget);
  bool isAtMost(const Sum &sum, const APInt &limit) {
    unsigned budget = kMaxSubstitutions;
    return isAtMost(sum, limit, budget);
  }
  Bounds getBounds(Value value, bool upper, unsigned &budget);

  Sum getWide(OpFoldResult value) { return context.getOutside(value).widen(); }
  Sum boundF(const Sum &x, bool upper);
  bool isFAtMost(const Sum &x, const APInt &limit) {
    return isAtMost(boundF(x, /*upper=*/true), limit);
  }
  bool isFAtLeast(const Sum &x, const APInt &limit) {
    return isAtMost(-boundF(x, /*upper=*/false), -limit);
  }

  APInt getMaxExit();
  bool keepsDistance(const Sum &from, const Sum &to);
  Proof::IfEmpty getClamp();
  bool needsGuard(bool mayBePoison);
  bool holdsByRanges();
  bool holdsByAccess(ArrayRef<LinearAccess> accesses);
  bool visiblyWraps();

  ScopeAnalysis &analysis;
  LinearExprContext &context;
  const LoopDim &dim;
  const LinearExpr &f;
  ArrayRef<LoopDim> maybeEmpty;
  unsigned width;
  APInt minValue, maxValue;
  Interval scale, step;
};
} // namespace

Bounds Prover::getBounds(Value value, bool upper, unsigned &budget) {
  if (std::optional<LoopDim> outer = getLoopDim(value)) {
    if (upper)
      return {{getWide(outer->ub) - Sum(APInt(maxValue.getBitWidth(), 1))}};
    if (analysis.isIllFormed(*outer))
      return {};
    return {{getWide(outer->lb)}};
  }

  if (analysis.isOpaque(value, upper))
    return {};
  Definition definition = context.getDefinition(value);
  Bounds bounds = {{}, definition.isMax != upper};
  for (const Sum &choice : definition.choices) {
    // Wrapping only raises what is too small, and lowers what is too large.
    Sum wide = choice.widen();
    if (upper ? isAtMost(-wide, -minValue, budget)
              : isAtMost(wide, maxValue, budget))
      bounds.sums.push_back(wide);
  }
  if (!bounds.allHold && bounds.sums.size() != definition.choices.size())
    bounds.sums.clear();
  // A search that was cut short may succeed from elsewhere.
  if (bounds.sums.empty() && budget != 0)
    analysis.markOpaque(value, upper);
  return bounds;
}

/// Intervals alone do not show that `tile + min(4, size - tile)` is at most
/// `size`, so replace atoms by their bounds, innermost first, and let terms
/// cancel. Every call but a leaf spends `budget`, which bounds the recursion.
bool Prover::isAtMost(const Sum &sum, const APInt &limit, unsigned &budget) {
  auto [min, max] = context.getInterval(sum);
  if (max.sle(limit))
    return true;
  if (min.sgt(limit))
    return false;

  SmallVector<std::pair<Value, Sum::Term>> terms;
  for (const Sum::Term &term : sum.terms) {
    const Atom &atom = context.getAtom(term.atom);
    if (atom.kind == Atom::Kind::Outside)
      terms.emplace_back(atom.value, term);
  }
  auto getRank = [&](Value value, const Sum::Term &term) {
    return std::make_tuple(analysis.getDepth(value.getParentBlock()),
                           isa<OpResult>(value), term.atom);
  };
  llvm::sort(terms, [&](const auto &lhs, const auto &rhs) {
    return getRank(lhs.first, lhs.second) > getRank(rhs.first, rhs.second);
  });

  for (const auto &entry : terms) {
    if (budget == 0)
      return false;
    --budget;
    const APInt &coefficient = entry.second.coefficient;
    Bounds bounds =
        getBounds(entry.first, coefficient.isStrictlyPositive(), budget);
    if (bounds.sums.empty())
      continue;
    auto holdsWith = [&](const Sum &bound) {
      Sum next = sum + (bound - getWide(entry.first)) * coefficient;
      // Keep within what the widened arithmetic can hold.
      bool isSmall = llvm::all_of(next.terms, [&](const Sum::Term &term) {
        return term.coefficient.isSignedIntN(width + 1);
      });
      return isSmall && isAtMost(next, limit, budget);
    };
    return bounds.allHold ? llvm::any_of(bounds.sums, holdsWith)
                          : llvm::all_of(bounds.sums, holdsWith);
  }
  return false;
}

/// Returns a sum that `f(x)` is at most, or else at least.
Sum Prover::boundF(const Sum &x, bool upper) {
  if (scale.min == scale.max)
    return x * scale.min + f.offset.widen();
  auto [min, max] = context.getInterval(x);
  APInt product = upper ? smax(max * scale.min, max * scale.max)
                        : smin(min * scale.min, min * scale.max);
  return Sum(product) + f.offset.widen();
}

/// Returns the greatest value that `f(exit)` may have.
APInt Prover::getMaxExit() {
  bool movesUp = !scale.max.isOne() ||
                 context.getFacts(f.offset).range.smax().isStrictlyPositive();
  if (!movesUp || isa<scf::ForOp>(dim.getLoop()))
    return maxValue;
  return maxValue - scale.max * step.max * kMaxTileSize;
}

/// Whether `f(to) - f(from)` is no more at risk of overflow than `to - from`.
/// A loop does not need that, but whatever computes its trip count does, such
/// as peeling and the launch of a GPU kernel.
bool Prover::keepsDistance(const Sum &from, const Sum &to) {
  return scale.max.isOne() || isAtMost(to - from, maxValue.sdiv(scale.max));
}

/// If `ub < lb`, then `f(ub) < f(lb)`, and so both fit if each does on its own
/// side.
Proof::IfEmpty Prover::getClamp() {
  Sum lb = getWide(dim.lb), ub = getWide(dim.ub);
  if (isAtMost(lb - ub, APInt::getZero(lb.getWidth())) ||
      (isFAtMost(lb, maxValue) && isFAtLeast(ub, minValue) &&
       keepsDistance(ub, lb)))
    return Proof::IfEmpty::StaysEmpty;
  return Proof::IfEmpty::Clamp;
}

/// An access shows nothing if any dimension is empty. The offset may then be
/// poison, and a dimension that is not empty may get a range whose increment
/// wraps, which a unit step cannot do.
bool Prover::needsGuard(bool mayBePoison) {
  if (mayBePoison)
    return !maybeEmpty.empty();
  return !(scale.max * step.max).isOne() &&
         llvm::any_of(maybeEmpty,
                      [&](const LoopDim &other) { return other.iv != dim.iv; });
}

/// In a loop that runs, `f` increases from `f(lb)` past `f(ub)` to `f(exit)`.
bool Prover::holdsByRanges() {
  Sum lb = getWide(dim.lb), ub = getWide(dim.ub);
  if (!isFAtLeast(lb, minValue) || !keepsDistance(lb, ub))
    return false;
  Interval iv(analysis.getFacts(dim.iv));
  APInt maxExit = getMaxExit();
  return isFAtMost(Sum(smin(iv.max + step.max, maxValue)), maxExit) ||
         isFAtMost(ub, maxExit - scale.max * (step.max - 1));
}

/// If every iteration confines `f(i)`, modulo 2^w, to a window that ends at
/// least `a * s` below the greatest value, then no increment wraps, the last
/// one included. This needs every iteration to take place: otherwise `f(ub)`
/// could be anywhere.
bool Prover::holdsByAccess(ArrayRef<LinearAccess> accesses) {
  Block *body = dim.getBody();
  if (!step.min.isStrictlyPositive() ||
      !analysis.bodyReturns(body->getParentOp()))
    return false;

  bool mayBePoison = context.getFacts(f.offset).mayBePoison;
  SmallVector<Block *> blocks;
  for (const auto &[index, access] : accesses) {
    // The index must be `f + rest` or `rest - f`.
    bool ascends = (index.scale - f.scale).isZero();
    if (!ascends && !(index.scale + f.scale).isZero())
      continue;
    Sum rest = ascends ? index.offset - f.offset : index.offset + f.offset;
    // The access only shows that its own operands are not poison.
    if (mayBePoison && !rest.isConstant())
      continue;
    auto [min, max] = context.getInterval((ascends ? -rest : rest).widen());
    if (ascends)
      max += widen(access.maxIndex);
    else
      min -= widen(access.maxIndex);
    if (min.sge(minValue) && (max + scale.max * step.max).sle(getMaxExit()))
      blocks.push_back(access.block);
  }
  return analysis.alwaysRunsOneOf(body, blocks);
}

/// Whether the new range overflows for every value of the operands.
bool Prover::visiblyWraps() {
  Sum lb = getWide(dim.lb), exit = getWide(dim.ub);
  if (lb.isConstant() && exit.isConstant() && step.min == step.max)
    exit = Sum(Interval(analysis.getFacts(dim.iv)).max + step.max);
  return (scale.min * step.min).sgt(maxValue) || isFAtMost(lb, minValue - 1) ||
         isFAtLeast(exit, maxValue + 1);
}

std::variant<Proof, Refusal> Prover::prove(ArrayRef<LinearAccess> accesses,
                                           bool assumeNoOverflow) {
  if (!scale.min.isStrictlyPositive())
    return Refusal{Refusal::Unproved,
                   "the multiplier is not known to be positive"};

  auto refuse = [&](StringLiteral reason) -> std::variant<Proof, Refusal> {
    if (assumeNoOverflow && !visiblyWraps())
      return Proof{Proof::Kind::Assumption, getClamp()};
    return Refusal{Refusal::Unproved, reason};
  };
  if (step.min.isNegative())
    return refuse("the step is not known to be positive");
  if ((scale.max * step.max).sgt(maxValue) || getMaxExit().isNegative())
    return refuse("the new step may overflow");

  // Poison is harmless in a body that does not use it, but not in a bound.
  StringLiteral poison = "an operand may be poison";
  if (context.getFacts(f.scale).mayBePoison)
    return refuse(poison);
  bool mayBePoison = context.getFacts(f.offset).mayBePoison;
  bool fits = holdsByRanges();
  if (fits && !mayBePoison)
    return Proof{Proof::Kind::Ranges, getClamp()};
  if (holdsByAccess(accesses))
    return Proof{Proof::Kind::Access,
                 needsGuard(mayBePoison) ? Proof::IfEmpty::Guard : getClamp()};

  if (fits)
    return refuse(poison);
  if (accesses.empty())
    return refuse("the new bounds may overflow");
  if (!analysis.bodyReturns(dim.getLoop()))
    return refuse("the new bounds may overflow, and the body may not return");
  return refuse("the new bounds may overflow, and no access rules that out in "
                "every iteration");
}

std::variant<Proof, Refusal> scf::loop_range::proveFold(
    ScopeAnalysis &analysis, LinearExprContext &context, const LoopDim &dim,
    const LinearExpr &f, ArrayRef<LinearAccess> accesses,
    ArrayRef<LoopDim> maybeEmpty, bool assumeNoOverflow) {
  return Prover(analysis, context, dim, f, maybeEmpty)
      .prove(accesses, assumeNoOverflow);
}
