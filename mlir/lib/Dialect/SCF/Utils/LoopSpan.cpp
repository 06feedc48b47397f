//===- LoopSpan.cpp - The distance between loop bounds --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/SCF/Utils/LoopSpan.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::scf;

/// How many operations are looked through.
static constexpr unsigned kMaxExpansions = 64;

static bool isLinear(Operation *op) {
  if (isa_and_present<arith::MulIOp>(op))
    return getConstantIntValue(op->getOperand(0)) ||
           getConstantIntValue(op->getOperand(1));
  return isa_and_present<arith::AddIOp, arith::SubIOp>(op);
}

/// Orders two operations that both dominate a third.
static bool isBefore(Operation *lhs, Operation *rhs) {
  if (lhs->getBlock() == rhs->getBlock())
    return lhs->isBeforeInBlock(rhs);
  return lhs->getParentRegion()->isProperAncestor(rhs->getParentRegion());
}

/// Adds `value * coefficient` to `span`. Fails if a number gets too large.
static LogicalResult add(LoopSpan &span, Value value, int64_t coefficient) {
  if (!llvm::isInt<32>(coefficient))
    return failure();
  if (std::optional<int64_t> constant = getConstantIntValue(value)) {
    if (!llvm::isInt<32>(*constant))
      return failure();
    span.constant += *constant * coefficient;
    return success(llvm::isInt<32>(span.constant));
  }
  int64_t total = span.terms[value] += coefficient;
  if (total == 0)
    span.terms.erase(value);
  return success(llvm::isInt<32>(total));
}

/// Replaces the result of the linear operation `op` by its operands.
static LogicalResult expand(LoopSpan &span, Operation *op) {
  int64_t coefficient = span.terms.lookup(op->getResult(0));
  span.terms.erase(op->getResult(0));
  Value lhs = op->getOperand(0), rhs = op->getOperand(1);
  if (!isa<arith::MulIOp>(op)) {
    int64_t sign = isa<arith::SubIOp>(op) ? -1 : 1;
    return success(succeeded(add(span, lhs, coefficient)) &&
                   succeeded(add(span, rhs, sign * coefficient)));
  }
  if (!getConstantIntValue(rhs))
    std::swap(lhs, rhs);
  int64_t factor = *getConstantIntValue(rhs);
  return success(llvm::isInt<32>(factor) &&
                 succeeded(add(span, lhs, factor * coefficient)));
}

std::optional<LoopSpan> LoopSpan::get(Value lb, Value ub) {
  LoopSpan span;
  if (ub.getType().isSignlessInteger() &&
      ub.getType().getIntOrFloatBitWidth() > 64)
    return std::nullopt;
  if (failed(add(span, ub, 1)) || failed(add(span, lb, -1)))
    return std::nullopt;
  for (unsigned i = 0; i != kMaxExpansions; ++i) {
    // Take the latest first, so that a shared value cancels as a whole.
    Operation *latest = nullptr;
    for (const auto &term : span.terms) {
      Operation *op = term.first.getDefiningOp();
      if (isLinear(op) && (!latest || isBefore(latest, op)))
        latest = op;
    }
    if (!latest)
      break;
    if (failed(expand(span, latest)))
      return std::nullopt;
  }
  return span;
}

std::optional<int64_t> scf::getTripCountIfEntered(Value lb, Value ub,
                                                  Value step) {
  if (std::optional<int64_t> tripCount = constantTripCount(lb, ub, step))
    return tripCount;
  std::optional<LoopSpan> span = LoopSpan::get(lb, ub);
  int64_t stride = getConstantIntValue(step).value_or(0);
  if (!span || !span->terms.empty() || span->constant <= 0 || stride <= 0)
    return std::nullopt;
  // If `lb < ub`, their distance is in (0, 2^width), as the span must be.
  if (!ub.getType().isIndex() &&
      !llvm::isUIntN(ub.getType().getIntOrFloatBitWidth(), span->constant))
    return std::nullopt;
  return llvm::divideCeilSigned(span->constant, stride);
}
