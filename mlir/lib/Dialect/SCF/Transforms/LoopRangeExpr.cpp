//===- LoopRangeExpr.cpp - Linear expressions of a loop -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LoopRangeExpr.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Interfaces/ShapedOpInterfaces.h"

using namespace mlir;
using namespace mlir::scf::loop_range;

/// A longer sum becomes an atom, so that each link of a chain takes equal time.
static constexpr unsigned kMaxTerms = 8;

//===----------------------------------------------------------------------===//
// Sum
//===----------------------------------------------------------------------===//

Sum Sum::operator+(const Sum &other) const {
  Sum result(constant + other.constant);
  ArrayRef<Term> lhs = terms, rhs = other.terms;
  while (!lhs.empty() || !rhs.empty()) {
    if (lhs.empty() || (!rhs.empty() && rhs.front().atom < lhs.front().atom))
      std::swap(lhs, rhs);
    Term term = lhs.front();
    lhs = lhs.drop_front();
    if (!rhs.empty() && rhs.front().atom == term.atom) {
      term.coefficient += rhs.front().coefficient;
      rhs = rhs.drop_front();
    }
    if (!term.coefficient.isZero())
      result.terms.push_back(std::move(term));
  }
  return result;
}

Sum Sum::operator*(const APInt &factor) const {
  Sum result(constant * factor);
  for (const Term &term : terms)
    if (APInt product = term.coefficient * factor; !product.isZero())
      result.terms.push_back({term.atom, std::move(product)});
  return result;
}

bool Sum::operator<(const Sum &other) const {
  if (getWidth() != other.getWidth())
    return getWidth() < other.getWidth();
  if (constant != other.constant)
    return constant.ult(other.constant);
  return std::lexicographical_compare(
      terms.begin(), terms.end(), other.terms.begin(), other.terms.end(),
      [](const Term &lhs, const Term &rhs) {
        return lhs.atom != rhs.atom ? lhs.atom < rhs.atom
                                    : lhs.coefficient.ult(rhs.coefficient);
      });
}

APInt scf::loop_range::widen(const APInt &value) {
  // Room for a product, and for adding up far more of them than a sum has.
  return value.sext(2 * value.getBitWidth() + 32);
}

Sum Sum::widen() const {
  Sum result(loop_range::widen(constant));
  for (const Term &term : terms)
    result.terms.push_back({term.atom, loop_range::widen(term.coefficient)});
  return result;
}

std::optional<APInt> Sum::divideBy(const Sum &divisor) const {
  assert(!divisor.isZero() && "division by zero");
  auto getLeading = [](const Sum &sum) {
    return sum.isConstant() ? sum.constant : sum.terms.front().coefficient;
  };
  APInt quotient = getLeading(*this).sdiv(getLeading(divisor));
  if (!(*this - divisor * quotient).isZero())
    return std::nullopt;
  return quotient;
}

//===----------------------------------------------------------------------===//
// Atoms
//===----------------------------------------------------------------------===//

LinearExprContext::LinearExprContext(ScopeAnalysis &analysis, Value iv,
                                     bool allowVariableScale)
    : analysis(analysis), iv(iv), allowVariableScale(allowVariableScale) {
  unsigned width = analysis.getWidth(iv.getType());
  entries[iv] = {LinearExpr{Sum(APInt(width, 1)), Sum(APInt(width, 0))}, true};
}

Sum LinearExprContext::intern(Atom atom) {
  auto getId = [](auto handle) {
    return reinterpret_cast<uintptr_t>(handle.getAsOpaquePointer());
  };
  std::array<uintptr_t, 3> identity = {getId(atom.type), 0, 0};
  if (atom.kind == Atom::Kind::Outside) {
    identity[1] = getId(atom.value);
  } else if (atom.kind == Atom::Kind::Hoisted) {
    Operation *op = atom.value.getDefiningOp();
    identity[1] = getId(op->getName());
    identity[2] = getId(op->getAttrDictionary());
  }

  unsigned width = analysis.getWidth(atom.type);
  auto [it, isNew] = atomNumbers.try_emplace(
      AtomKey(atom.kind, atom.opcode, identity, atom.operands), atoms.size());
  if (isNew)
    atoms.push_back(std::move(atom));
  Sum result(APInt::getZero(width));
  result.terms.push_back({it->second, APInt(width, 1)});
  return result;
}

Sum LinearExprContext::getOutside(OpFoldResult value) {
  if (std::optional<APInt> constant = analysis.getConstant(value))
    return Sum(*constant);
  auto ssaValue = cast<Value>(value);
  return intern({Atom::Kind::Outside,
                 ssaValue.getType(),
                 analysis.getFacts(value),
                 ssaValue,
                 AffineExprKind::Constant,
                 {}});
}

Sum LinearExprContext::getHoisted(Operation *op, std::vector<Sum> operands) {
  SmallVector<ValueFacts, 2> operandFacts;
  for (const Sum &operand : operands)
    operandFacts.push_back(getFacts(operand));
  Value result = op->getResult(0);
  ValueFacts facts = isa<ShapedDimOpInterface>(op)
                         ? analysis.getFacts(result)
                         : analysis.inferFacts(op, operandFacts);
  return intern({Atom::Kind::Hoisted, result.getType(), facts, result,
                 AffineExprKind::Constant, std::move(operands)});
}

Sum LinearExprContext::getBinary(AffineExprKind opcode, const Sum &lhs,
                                 const Sum &rhs, Type type) {
  ValueFacts lhsFacts = getFacts(lhs), rhsFacts = getFacts(rhs);
  ValueFacts facts = {inferAffineRange(opcode, lhsFacts.range, rhsFacts.range),
                      lhsFacts.mayBePoison || rhsFacts.mayBePoison};
  return intern({Atom::Kind::Binary, type, facts, Value(), opcode, {lhs, rhs}});
}

Sum LinearExprContext::limitTerms(const Sum &sum, Type type) {
  if (sum.terms.size() <= kMaxTerms)
    return sum;
  return intern({Atom::Kind::Group,
                 type,
                 getFacts(sum),
                 Value(),
                 AffineExprKind::Constant,
                 {sum}});
}

Sum LinearExprContext::multiply(const Sum &lhs, const Sum &rhs, Type type) {
  if (lhs.isConstant())
    return rhs * lhs.constant;
  if (rhs.isConstant())
    return lhs * rhs.constant;
  return getBinary(AffineExprKind::Mul, std::min(lhs, rhs), std::max(lhs, rhs),
                   type);
}

std::pair<APInt, APInt> LinearExprContext::getInterval(const Sum &wide) const {
  APInt min = wide.constant, max = wide.constant;
  for (const Sum::Term &term : wide.terms) {
    const ConstantIntRanges &range = atoms[term.atom].facts.range;
    APInt first = term.coefficient * widen(range.smin());
    APInt last = term.coefficient * widen(range.smax());
    min += llvm::APIntOps::smin(first, last);
    max += llvm::APIntOps::smax(first, last);
  }
  return {min, max};
}

ValueFacts LinearExprContext::getFacts(const Sum &sum) const {
  bool mayBePoison = llvm::any_of(sum.terms, [&](const Sum::Term &term) {
    return atoms[term.atom].facts.mayBePoison;
  });
  unsigned width = sum.getWidth();
  auto [min, max] = getInterval(sum.widen());
  if (!min.isSignedIntN(width) || !max.isSignedIntN(width))
    return {ConstantIntRanges::maxRange(width), mayBePoison};
  return {ConstantIntRanges::fromSigned(min.trunc(width), max.trunc(width)),
          mayBePoison};
}

//===----------------------------------------------------------------------===//
// From operations to expressions
//===----------------------------------------------------------------------===//

static LinearExpr getInvariant(const Sum &sum) {
  return {Sum(APInt::getZero(sum.getWidth())), sum};
}

std::optional<LinearExpr> LinearExprContext::lookup(Value value) {
  if (analysis.getDepth(value.getParentBlock()) <
      analysis.getDepth(iv.getParentBlock()))
    return getInvariant(getOutside(value));
  auto it = entries.find(value);
  if (it != entries.end())
    return it->second.expr;
  if (isa<OpResult>(value))
    pending.push_back(value);
  return std::nullopt;
}

std::optional<LinearExpr> LinearExprContext::get(Value value) {
  // A value whose operands are new is evaluated again after them.
  (void)lookup(value);
  while (!pending.empty()) {
    Value next = pending.back();
    if (!entries[next].isFinal) {
      size_t numPending = pending.size();
      std::optional<LinearExpr> expr = evaluate(next.getDefiningOp());
      if (pending.size() != numPending)
        continue;
      entries[next] = {std::move(expr), true};
    }
    pending.pop_back();
  }
  return lookup(value);
}

bool LinearExprContext::isKnownLinear(Value value) const {
  auto it = entries.find(value);
  return it != entries.end() && it->second.expr;
}

std::optional<LinearExpr> LinearExprContext::evaluate(Operation *op) {
  if (op->getNumResults() != 1 || op->getNumRegions() != 0 ||
      !analysis.isReachable(op->getBlock()))
    return std::nullopt;
  Type type = op->getResult(0).getType();
  if (!type.isSignlessIntOrIndex() || type.isInteger(0))
    return std::nullopt;
  if (std::optional<APInt> constant = analysis.getConstant(op->getResult(0)))
    return getInvariant(Sum(*constant));
  if (!isPositionIndependent(op) &&
      (!isIntegerSource(op) || op->getBlock() != iv.getParentBlock()))
    return std::nullopt;

  SmallVector<LinearExpr, 2> operands;
  for (Value operand : op->getOperands())
    if (std::optional<LinearExpr> expr = lookup(operand))
      operands.push_back(std::move(*expr));
  if (operands.size() != op->getNumOperands())
    return std::nullopt;
  if (std::optional<LinearExpr> expr = evaluateArithmetic(op, operands))
    return LinearExpr{limitTerms(expr->scale, type),
                      limitTerms(expr->offset, type)};

  std::vector<Sum> invariants;
  for (const LinearExpr &operand : operands) {
    if (!operand.scale.isZero())
      return std::nullopt;
    invariants.push_back(operand.offset);
  }
  if (!canHoist(op, invariants))
    return std::nullopt;
  return getInvariant(getHoisted(op, std::move(invariants)));
}

/// Whether `expr` is shallow and only divides by positive constants.
static bool isSafeToEvaluate(AffineExpr expr, unsigned width,
                             unsigned depth = 0) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return true;
  if (expr.getKind() != AffineExprKind::Add &&
      expr.getKind() != AffineExprKind::Mul) {
    auto divisor = dyn_cast<AffineConstantExpr>(binary.getRHS());
    if (!divisor || divisor.getValue() <= 0 ||
        !llvm::isIntN(width, divisor.getValue()))
      return false;
  }
  return depth < kMaxAffineDepth &&
         isSafeToEvaluate(binary.getLHS(), width, depth + 1) &&
         isSafeToEvaluate(binary.getRHS(), width, depth + 1);
}

static bool isSafeToEvaluate(AffineMap map, unsigned width) {
  return llvm::all_of(map.getResults(), [&](AffineExpr expr) {
    return isSafeToEvaluate(expr, width);
  });
}

/// Returns the map of an affine.apply, affine.min or affine.max.
static AffineMap getAffineMap(Operation *op) {
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
    return apply.getMap();
  if (auto min = dyn_cast<affine::AffineMinOp>(op))
    return min.getMap();
  if (auto max = dyn_cast<affine::AffineMaxOp>(op))
    return max.getMap();
  return AffineMap();
}

bool LinearExprContext::canHoist(Operation *op, ArrayRef<Sum> operands) const {
  if (!isPure(op))
    return false;
  // Several divisions claim to be speculatable whatever the divisor is, and
  // the others do not truncate it to the width of an index.
  if (isa<arith::DivSIOp, arith::DivUIOp, arith::CeilDivSIOp,
          arith::CeilDivUIOp, arith::FloorDivSIOp, arith::RemSIOp,
          arith::RemUIOp>(op))
    return operands[1].isConstant() &&
           operands[1].constant.isStrictlyPositive();
  AffineMap map = getAffineMap(op);
  unsigned width = analysis.getWidth(op->getResult(0).getType());
  return !map || isSafeToEvaluate(map, width);
}

std::optional<LinearExpr>
LinearExprContext::evaluateArithmetic(Operation *op,
                                      ArrayRef<LinearExpr> operands) {
  Type type = op->getResult(0).getType();
  unsigned width = analysis.getWidth(type);
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op)) {
    AffineMap map = apply.getMap();
    if (!isSafeToEvaluate(map, width))
      return std::nullopt;
    return evaluateAffine(map.getResult(0), map.getNumDims(), operands);
  }
  if (operands.size() != 2)
    return std::nullopt;

  const LinearExpr &lhs = operands[0], &rhs = operands[1];
  if (isa<arith::AddIOp, index::AddOp>(op))
    return LinearExpr{lhs.scale + rhs.scale, lhs.offset + rhs.offset};
  if (isa<arith::SubIOp, index::SubOp>(op))
    return LinearExpr{lhs.scale - rhs.scale, lhs.offset - rhs.offset};
  if (isa<arith::MulIOp, index::MulOp>(op))
    return evaluateProduct(lhs, rhs, type);
  if (!isa<arith::ShLIOp, index::ShlOp>(op) || !rhs.scale.isZero() ||
      getFacts(rhs.offset).range.umax().uge(width))
    return std::nullopt;
  Sum one(APInt(width, 1));
  if (rhs.offset.isConstant())
    return evaluateProduct(
        lhs, getInvariant(Sum(one.constant << rhs.offset.constant)), type);
  if (lhs.scale.isZero())
    return std::nullopt;
  return evaluateProduct(lhs, getInvariant(getHoisted(op, {one, rhs.offset})),
                         type);
}

std::optional<LinearExpr>
LinearExprContext::evaluateAffine(AffineExpr expr, unsigned numDims,
                                  ArrayRef<LinearExpr> operands) {
  Type type = IndexType::get(expr.getContext());
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return getInvariant(
        getOutside(IntegerAttr::get(type, constant.getValue())));
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return operands[dim.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return operands[numDims + symbol.getPosition()];

  auto binary = cast<AffineBinaryOpExpr>(expr);
  std::optional<LinearExpr> lhs =
      evaluateAffine(binary.getLHS(), numDims, operands);
  std::optional<LinearExpr> rhs =
      evaluateAffine(binary.getRHS(), numDims, operands);
  if (!lhs || !rhs)
    return std::nullopt;
  if (expr.getKind() == AffineExprKind::Add)
    return LinearExpr{lhs->scale + rhs->scale, lhs->offset + rhs->offset};
  if (expr.getKind() == AffineExprKind::Mul)
    return evaluateProduct(*lhs, *rhs, type);
  if (!lhs->scale.isZero())
    return std::nullopt;
  return getInvariant(
      getBinary(expr.getKind(), lhs->offset, rhs->offset, type));
}

std::optional<LinearExpr>
LinearExprContext::evaluateProduct(LinearExpr lhs, LinearExpr rhs, Type type) {
  if (!rhs.scale.isZero())
    std::swap(lhs, rhs);
  if (!rhs.scale.isZero())
    return std::nullopt;
  const Sum &factor = rhs.offset;
  if (!lhs.scale.isZero() && !factor.isConstant()) {
    bool isPositive = getFacts(factor).range.smin().isStrictlyPositive();
    (isPositive ? sawVariableScale : sawUnknownSign) = true;
    if (!isPositive || !allowVariableScale)
      return std::nullopt;
  }
  return LinearExpr{multiply(lhs.scale, factor, type),
                    multiply(lhs.offset, factor, type)};
}

Definition LinearExprContext::getDefinition(Value value) {
  Operation *op = value.getDefiningOp();
  if (!op || op->getNumResults() != 1 || !isPositionIndependent(op) ||
      op->getNumOperands() > kMaxTerms)
    return {};
  SmallVector<LinearExpr, 2> operands;
  for (Value operand : op->getOperands())
    operands.push_back(getInvariant(getOutside(operand)));

  Definition definition;
  definition.isMax =
      isa<arith::MaxSIOp, index::MaxSOp, affine::AffineMaxOp>(op);
  if (AffineMap map = getAffineMap(op)) {
    if (map.getNumResults() > kMaxTerms ||
        !isSafeToEvaluate(map, analysis.getWidth(value.getType())))
      return {};
    for (AffineExpr result : map.getResults())
      definition.choices.push_back(
          evaluateAffine(result, map.getNumDims(), operands)->offset);
  } else if (definition.isMax || isa<arith::MinSIOp, index::MinSOp>(op)) {
    definition.choices = {operands[0].offset, operands[1].offset};
  } else if (std::optional<LinearExpr> expr =
                 evaluateArithmetic(op, operands)) {
    definition.choices = {expr->offset};
  }
  return definition;
}

//===----------------------------------------------------------------------===//
// From sums to operations
//===----------------------------------------------------------------------===//

SumEmitter::SumEmitter(OpBuilder &builder, const ScopeAnalysis &analysis,
                       const LinearExprContext &context,
                       ArrayRef<Operation *> path)
    : analysis(analysis), context(context), path(path), builder(builder),
      loc(path.back()->getLoc()) {}

OpBuilder &SumEmitter::getBuilder(ValueRange operands) {
  unsigned depth = analysis.getNestDepth(path.back()->getBlock());
  for (Value operand : operands)
    depth = std::max(depth, analysis.getDepth(operand.getParentBlock()));
  builder.setInsertionPoint(path[depth]);
  return builder;
}

Value SumEmitter::emitConstant(const APInt &value, Type type) {
  IntegerAttr attr = builder.getIntegerAttr(
      type, value.sext(ConstantIntRanges::getStorageBitwidth(type)));
  Value &result = constants[attr];
  if (!result)
    result = getBuilder({}).create<arith::ConstantOp>(loc, attr);
  return result;
}

template <typename OpTy>
Value SumEmitter::emitBinary(Value lhs, Value rhs) {
  Value &result = binaries[{TypeID::get<OpTy>(), lhs, rhs}];
  if (!result)
    result = create<OpTy>({lhs, rhs});
  return result;
}

Value SumEmitter::emitTerms(const Sum &sum, Type type) {
  // Start with the outermost terms, whose partial sums leave the most loops.
  SmallVector<Sum::Term, 2> terms = sum.terms;
  auto getRank = [&](const Sum::Term &term) {
    return std::make_tuple(
        analysis.getDepth(atomValues[term.atom].getParentBlock()),
        term.coefficient.isAllOnes(), term.atom);
  };
  llvm::sort(terms, [&](const Sum::Term &lhs, const Sum::Term &rhs) {
    return getRank(lhs) < getRank(rhs);
  });

  Value result;
  bool needsConstant = !sum.constant.isZero() || terms.empty();
  for (const Sum::Term &term : terms) {
    Value value = atomValues[term.atom];
    if (!term.coefficient.isOne() && term.coefficient.isAllOnes()) {
      if (!result) {
        result = emitConstant(sum.constant, type);
        needsConstant = false;
      }
      result = emitBinary<arith::SubIOp>(result, value);
      continue;
    }
    if (!term.coefficient.isOne())
      value = emitBinary<arith::MulIOp>(value,
                                        emitConstant(term.coefficient, type));
    result = result ? emitBinary<arith::AddIOp>(result, value) : value;
  }
  if (!needsConstant)
    return result;
  Value constant = emitConstant(sum.constant, type);
  return result ? emitBinary<arith::AddIOp>(result, constant) : constant;
}

Value SumEmitter::emitAtom(const Atom &atom) {
  switch (atom.kind) {
  case Atom::Kind::Outside:
    return atom.value;
  case Atom::Kind::Group:
    return emitTerms(atom.operands[0], atom.type);
  case Atom::Kind::Binary: {
    Value lhs = emitTerms(atom.operands[0], atom.type);
    if (atom.opcode == AffineExprKind::Mul)
      return emitBinary<arith::MulIOp>(lhs,
                                       emitTerms(atom.operands[1], atom.type));
    AffineExpr expr =
        getAffineBinaryOpExpr(atom.opcode, builder.getAffineSymbolExpr(0),
                              builder.getAffineConstantExpr(
                                  atom.operands[1].constant.getSExtValue()));
    return getBuilder(lhs).create<affine::AffineApplyOp>(
        loc, AffineMap::get(0, 1, expr), lhs);
  }
  case Atom::Kind::Hoisted: {
    Operation *op = atom.value.getDefiningOp();
    SmallVector<Value> operands;
    for (auto [sum, type] : llvm::zip(atom.operands, op->getOperandTypes()))
      operands.push_back(emitTerms(sum, type));
    Operation *clone = op->clone();
    clone->setOperands(operands);
    if (auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(clone))
      clone->setAttr(flags.getIntegerOverflowAttrName(),
                     builder.getAttr<arith::IntegerOverflowFlagsAttr>(
                         arith::IntegerOverflowFlags::none));
    if (auto flags = dyn_cast<arith::ArithFastMathInterface>(clone))
      clone->setAttr(flags.getFastMathAttrName(),
                     builder.getAttr<arith::FastMathFlagsAttr>(
                         arith::FastMathFlags::none));
    return getBuilder(operands).insert(clone)->getResult(0);
  }
  }
  llvm_unreachable("unknown kind of atom");
}

Value SumEmitter::emit(const Sum &sum, Type type) {
  // Find the atoms that are missing. Their numbers are a topological order.
  SmallVector<unsigned> missing;
  SmallVector<const Sum *> worklist = {&sum};
  while (!worklist.empty()) {
    for (const Sum::Term &term : worklist.pop_back_val()->terms) {
      if (!atomValues.try_emplace(term.atom).second)
        continue;
      missing.push_back(term.atom);
      for (const Sum &operand : context.getAtom(term.atom).operands)
        worklist.push_back(&operand);
    }
  }
  llvm::sort(missing);
  for (unsigned atom : missing) {
    Value value = emitAtom(context.getAtom(atom));
    atomValues[atom] = value;
  }
  return emitTerms(sum, type);
}
