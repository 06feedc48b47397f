//===- LoopRangeAnalysis.cpp - Facts for loop range folding ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LoopRangeAnalysis.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Interfaces/ShapedOpInterfaces.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::scf;
using namespace mlir::scf::loop_range;

/// How many shaped values are looked through to bound the size of one.
static constexpr unsigned kMaxShapeSteps = 8;

/// No address space has room for 2^62 distinct elements.
static constexpr unsigned kMaxElementCountBits = 62;

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

template <typename OpTy>
using UnsignedCmpOf = decltype(std::declval<OpTy>().getUnsignedCmp());
static_assert(!llvm::is_detected<UnsignedCmpOf, ForOp>::value,
              "every proof takes a loop to compare signed numbers: leave out "
              "an unsigned scf.for here, and in the users of LoopSpan");

static bool isFoldableLoop(Operation *op) {
  return isa<ForOp, ParallelOp, ForallOp>(op);
}

SmallVector<LoopDim, 1> loop_range::getLoopDims(Operation *op) {
  if (!isFoldableLoop(op) && !isa<affine::AffineForOp>(op))
    return {};
  auto loop = cast<LoopLikeOpInterface>(op);
  std::optional<SmallVector<OpFoldResult>> lbs = loop.getLoopLowerBounds();
  std::optional<SmallVector<OpFoldResult>> ubs = loop.getLoopUpperBounds();
  std::optional<SmallVector<OpFoldResult>> steps = loop.getLoopSteps();
  if (!lbs || !ubs || !steps)
    return {};
  SmallVector<LoopDim, 1> dims;
  for (auto [iv, lb, ub, step] :
       llvm::zip(op->getRegion(0).getArguments(), *lbs, *ubs, *steps))
    dims.push_back({iv, lb, ub, step});
  return dims;
}

std::optional<LoopDim> loop_range::getLoopDim(Value value) {
  auto arg = dyn_cast<BlockArgument>(value);
  if (!arg)
    return std::nullopt;
  Operation *owner = arg.getOwner()->getParentOp();
  if (auto parallel = dyn_cast<ParallelOp>(owner)) {
    unsigned position = arg.getArgNumber();
    return LoopDim{value, parallel.getLowerBound()[position],
                   parallel.getUpperBound()[position],
                   parallel.getStep()[position]};
  }
  SmallVector<LoopDim, 1> dims = getLoopDims(owner);
  if (arg.getArgNumber() >= dims.size())
    return std::nullopt;
  return dims[arg.getArgNumber()];
}

/// Whether a data layout around `op` gives the width of an index.
static bool hasIndexLayout(Operation *op) {
  for (; op; op = op->getParentOp()) {
    DataLayoutSpecInterface spec;
    if (auto module = dyn_cast<ModuleOp>(op))
      spec = module.getDataLayoutSpec();
    else if (auto layout = dyn_cast<DataLayoutOpInterface>(op))
      spec = layout.getDataLayoutSpec();
    if (spec && !spec.getSpecForType<IndexType>().empty())
      return true;
  }
  return false;
}

/// Whether `op` has a SPIR-V target environment. That of a module with both
/// host and device code only applies to the modules inside it.
static bool targetsSPIRV(Operation *op) {
  auto isSPIRV = [](Attribute attr) {
    return attr.getDialect().getNamespace() == "spirv";
  };
  bool isInnermost = true;
  for (; op; op = op->getParentOp()) {
    if (!op->hasTrait<OpTrait::SymbolTable>())
      continue;
    if (auto targets = op->getAttrOfType<ArrayAttr>("targets"))
      return llvm::all_of(targets, isSPIRV);
    if (op->hasAttr("spirv.target_env"))
      return !isInnermost || !op->hasAttr("gpu.container_module");
    isInnermost = false;
  }
  return false;
}

ScopeAnalysis::ScopeAnalysis(Operation *scope)
    : indexWidth(DataLayout::closest(scope).getTypeSizeInBits(
          IndexType::get(scope->getContext()))) {
  if (!hasIndexLayout(scope)) {
    // The conversions to SPIR-V use 32 bits unless they are told otherwise.
    if (targetsSPIRV(scope))
      indexWidth = 32;
    else
      isIndexWidthOpen = true;
  }

  // List the operations in reverse post-order. `walk` would recurse.
  SmallVector<Operation *> ops, stack = {scope};
  while (!stack.empty()) {
    Operation *op = ops.emplace_back(stack.pop_back_val());
    if (op != scope && op->hasTrait<OpTrait::IsIsolatedFromAbove>() &&
        isa<ModuleOp, DataLayoutOpInterface>(op)) {
      nestedScopes.push_back(op);
      continue;
    }
    for (Region &region : op->getRegions())
      for (Operation &nested : region.getOps())
        stack.push_back(&nested);
  }

  DenseSet<Operation *> regionsMayNotReturn;
  for (Operation *op : llvm::reverse(llvm::drop_begin(ops))) {
    bool regionsReturn = !regionsMayNotReturn.contains(op);
    if (isFoldableLoop(op)) {
      loops.push_back(op);
      if (regionsReturn)
        loopsWhoseBodyReturns.insert(op);
    }
    if (!regionsReturn || !returnsIfRegionsDo(op))
      regionsMayNotReturn.insert(op->getParentOp());
    if (isFoldableLoop(op) || opsAroundLoops.contains(op))
      opsAroundLoops.insert(op->getParentOp());
  }

  DominanceInfo dominance;
  for (Operation *op : ops) {
    for (Region &region : op->getRegions()) {
      for (Block &block : region) {
        BlockInfo info = {0, 0, &block, dominance.isReachableFromEntry(&block)};
        if (op != scope) {
          BlockInfo outer = blocks.lookup(op->getBlock());
          info.isReachable &= outer.isReachable;
          info.depth = outer.depth + 1;
          info.nestDepth = isFoldableLoop(op) ? outer.nestDepth : info.depth;
          if (block.isEntryBlock() && alwaysEntersRegion(op))
            info.anchor = outer.anchor;
        }
        blocks[&block] = info;
      }
    }
  }
}

bool ScopeAnalysis::alwaysEntersRegion(Operation *op) {
  if (!isFoldableLoop(op))
    return isa<ExecuteRegionOp, memref::AllocaScopeOp>(op);
  return llvm::all_of(getLoopDims(op),
                      [&](const LoopDim &dim) { return isNeverEmpty(dim); });
}

bool ScopeAnalysis::isNeverEmpty(const LoopDim &dim) {
  return getFacts(dim.lb).range.smax().slt(getFacts(dim.ub).range.smin());
}

/// Returns the last of `first`, `first + step`, ... that is at most `limit`.
static APInt getLastValue(const APInt &first, const APInt &limit,
                          const APInt &step) {
  return limit - (limit - first).urem(step);
}

bool ScopeAnalysis::isIllFormed(const LoopDim &dim) const {
  std::optional<APInt> step = getConstant(dim.step);
  if (!step)
    return false;
  if (!step->isStrictlyPositive())
    return true;
  std::optional<APInt> lb = getConstant(dim.lb), ub = getConstant(dim.ub);
  bool wraps = false;
  if (lb && ub && lb->slt(*ub))
    (void)getLastValue(*lb, *ub - 1, *step).sadd_ov(*step, wraps);
  return wraps;
}

bool ScopeAnalysis::alwaysRunsOneOf(Block *body,
                                    ArrayRef<Block *> candidates) const {
  DenseSet<Block *> covered;
  DenseMap<Operation *, unsigned> numCoveredBranches;
  for (Block *block : candidates) {
    // Move outwards for as long as this completes the branches of a choice.
    while (true) {
      block = blocks.lookup(block).anchor;
      if (getDepth(block) <= getDepth(body))
        return true;
      Operation *parent = block->getParentOp();
      if (!isa<IfOp, IndexSwitchOp>(parent) || !covered.insert(block).second ||
          ++numCoveredBranches[parent] != parent->getNumRegions())
        break;
      block = parent->getBlock();
    }
  }
  return false;
}

//===----------------------------------------------------------------------===//
// Accesses
//===----------------------------------------------------------------------===//

/// Whether different indices into `dimension` reach different addresses.
static bool hasDistinctElements(MemRefType type, unsigned dimension) {
  Type element = type.getElementType();
  if (auto vector = dyn_cast<VectorType>(element))
    element = vector.getElementType();
  else if (auto complex = dyn_cast<ComplexType>(element))
    element = complex.getElementType();
  if (!element.isIntOrIndexOrFloat() ||
      (element.isIntOrFloat() && element.getIntOrFloatBitWidth() == 0))
    return false;

  // With an element in bounds, no size is zero, and so no implicit stride is.
  if (type.getLayout().isIdentity())
    return true;
  auto layout = dyn_cast<StridedLayoutAttr>(type.getLayout());
  if (!layout)
    return false;
  int64_t stride = layout.getStrides()[dimension];
  return stride != 0 && !ShapedType::isDynamic(stride);
}

std::optional<APInt> ScopeAnalysis::getMaxIndex(OpOperand &use) const {
  // Vector accesses are left out, since they may reach out of bounds.
  Value memref;
  unsigned numIndices = 0;
  Operation *user = use.getOwner();
  llvm::TypeSwitch<Operation *>(user)
      .Case<memref::LoadOp, memref::StoreOp, memref::AtomicRMWOp,
            memref::GenericAtomicRMWOp>([&](auto op) {
        memref = op.getMemref();
        numIndices = op.getIndices().size();
      });
  unsigned firstIndex = user->getNumOperands() - numIndices;
  if (use.getOperandNumber() < firstIndex)
    return std::nullopt;

  auto type = cast<MemRefType>(memref.getType());
  unsigned dimension = use.getOperandNumber() - firstIndex;
  if (!type.isDynamicDim(dimension)) {
    int64_t size = type.getDimSize(dimension);
    if (size == 0 || !llvm::isIntN(indexWidth, size))
      return std::nullopt;
    return APInt(indexWidth, size - 1);
  }
  if (indexWidth >= 64 && hasDistinctElements(type, dimension))
    return APInt::getLowBitsSet(indexWidth, kMaxElementCountBits);
  // The size is itself a signed index.
  return APInt::getSignedMaxValue(indexWidth) - 1;
}

void ScopeAnalysis::collectAccesses(OpOperand &use,
                                    SmallVectorImpl<Access> &accesses) const {
  Operation *user = use.getOwner();
  if (std::optional<APInt> maxIndex = getMaxIndex(use))
    accesses.push_back({user->getBlock(), *maxIndex});

  // A sign extension keeps the value.
  unsigned width = getWidth(use.get().getType());
  if (isa<arith::IndexCastOp, index::CastSOp>(user) && width <= indexWidth) {
    for (OpOperand &castUse : user->getUses()) {
      std::optional<APInt> maxIndex = getMaxIndex(castUse);
      if (maxIndex && maxIndex->isSignedIntN(width))
        accesses.push_back(
            {castUse.getOwner()->getBlock(), maxIndex->trunc(width)});
    }
  }

  auto addIfLowerBound = [&](const LoopDim &dim) {
    auto it = maxInductionIndex.find(dim.iv);
    if (it != maxInductionIndex.end() && dim.lb == OpFoldResult(use.get()))
      accesses.push_back({dim.getBody(), it->second});
  };
  auto parallel = dyn_cast<ParallelOp>(user);
  if (!parallel)
    llvm::for_each(getLoopDims(user), addIfLowerBound);
  else if (unsigned position = use.getOperandNumber();
           position < parallel.getNumLoops())
    addIfLowerBound(*getLoopDim(parallel.getBody()->getArgument(position)));
}

void ScopeAnalysis::summarizeAccesses(Operation *loop) {
  for (const LoopDim &dim : getLoopDims(loop)) {
    SmallVector<Access> accesses;
    for (OpOperand &use : dim.iv.getUses())
      collectAccesses(use, accesses);
    SmallVector<Block *> accessBlocks;
    APInt maxIndex = APInt::getZero(getWidth(dim.iv.getType()));
    for (const Access &access : accesses) {
      accessBlocks.push_back(access.block);
      maxIndex = llvm::APIntOps::smax(maxIndex, access.maxIndex);
    }
    if (alwaysRunsOneOf(dim.getBody(), accessBlocks))
      maxInductionIndex[dim.iv] = maxIndex;
  }
}

//===----------------------------------------------------------------------===//
// Facts about values
//===----------------------------------------------------------------------===//

unsigned ScopeAnalysis::getWidth(Type type) const {
  if (!hasRange(type))
    return 1;
  return type.isIndex() ? std::max(indexWidth, 1u)
                        : type.getIntOrFloatBitWidth();
}

std::optional<APInt> ScopeAnalysis::getConstant(OpFoldResult value) const {
  auto attr = dyn_cast_if_present<IntegerAttr>(dyn_cast<Attribute>(value));
  if (auto ssaValue = dyn_cast<Value>(value)) {
    if (!matchPattern(ssaValue, m_Constant(&attr)) ||
        attr.getType() != ssaValue.getType() || !hasRange(attr.getType()) ||
        !attr.getType().isSignlessIntOrIndex())
      return std::nullopt;
    return attr.getValue().sextOrTrunc(getWidth(attr.getType()));
  }
  // A bound that is held as an attribute is an index, whatever its type says.
  return attr.getValue().sextOrTrunc(
      getWidth(IndexType::get(attr.getContext())));
}

ValueFacts ScopeAnalysis::getUnknownFacts(Value value) const {
  return {ConstantIntRanges::maxRange(getWidth(value.getType())), true};
}

ValueFacts ScopeAnalysis::lookup(OpFoldResult value) {
  if (std::optional<APInt> constant = getConstant(value))
    return {ConstantIntRanges::constant(*constant), false};
  auto ssaValue = cast<Value>(value);
  auto it = values.find(ssaValue);
  if (it != values.end())
    return it->second.facts;
  pending.push_back(ssaValue);
  return getUnknownFacts(ssaValue);
}

ValueFacts ScopeAnalysis::getFacts(OpFoldResult value) {
  // A value whose inputs are new is computed again after them. Meanwhile it is
  // unknown, which ends the cycles that graph regions allow.
  (void)lookup(value);
  while (!pending.empty()) {
    Value next = pending.back();
    ValueInfo &info =
        values.try_emplace(next, ValueInfo{getUnknownFacts(next), false})
            .first->second;
    if (!info.isFinal) {
      size_t numPending = pending.size();
      ValueFacts facts = computeFacts(next);
      if (pending.size() != numPending)
        continue;
      info = {facts, true};
    }
    pending.pop_back();
  }
  return lookup(value);
}

ValueFacts ScopeAnalysis::computeFacts(Value value) {
  ValueFacts facts = getUnknownFacts(value);
  if (std::optional<LoopDim> dim = getLoopDim(value))
    return {computeInductionRange(*dim), false};

  // What comes from a caller is taken not to be poison. What is passed along
  // by control flow, or into a region, may be anything.
  if (auto arg = dyn_cast<BlockArgument>(value)) {
    Block *block = arg.getOwner();
    Operation *owner = block->getParentOp();
    facts.mayBePoison = !block->isEntryBlock() ||
                        !isa<CallableOpInterface, InferIntRangeInterface,
                             affine::AffineParallelOp>(owner);
    if (isa<InferIntRangeInterface>(owner) && hasRange(value.getType())) {
      SmallVector<ConstantIntRanges> operands;
      for (Value operand : owner->getOperands())
        operands.push_back(lookup(operand).range);
      facts.range = inferThroughInterface(owner, value, operands);
    }
    return facts;
  }
  auto result = cast<OpResult>(value);
  Operation *op = result.getOwner();
  if (auto ifOp = dyn_cast<IfOp>(op)) {
    unsigned number = result.getResultNumber();
    ValueFacts lhs = lookup(ifOp.thenYield().getOperand(number));
    ValueFacts rhs = lookup(ifOp.elseYield().getOperand(number));
    return {lhs.range.rangeUnion(rhs.range),
            lhs.mayBePoison || rhs.mayBePoison};
  }
  if (op->getNumRegions() != 0)
    return facts;
  if (auto dimOp = dyn_cast<ShapedDimOpInterface>(op))
    return {computeSizeRange(dimOp.getShapedValue(), dimOp.getDimension()),
            false};
  if (isTakenNotToBePoison(op))
    return {facts.range, false};

  SmallVector<ValueFacts, 2> operands;
  for (Value operand : op->getOperands())
    operands.push_back(lookup(operand));
  ValueFacts inferred = inferFacts(op, operands);
  return {op->getNumResults() == 1 ? inferred.range : facts.range,
          inferred.mayBePoison || mayViolateFlags(op, operands)};
}

ConstantIntRanges ScopeAnalysis::computeInductionRange(const LoopDim &dim) {
  ConstantIntRanges lb = lookup(dim.lb).range, ub = lookup(dim.ub).range;
  if (isIllFormed(dim) || lb.smin().sge(ub.smax()))
    return getUnknownFacts(dim.iv).range;

  APInt max = ub.smax() - 1;
  if (std::optional<APInt> step = getConstant(dim.step)) {
    // If the body returns, the increment follows, and it does not wrap.
    Operation *loop = dim.getLoop();
    APInt limit = APInt::getSignedMaxValue(max.getBitWidth()) - *step;
    if (isa<ForOp>(loop) && bodyReturns(loop) && limit.sge(lb.smin()))
      max = llvm::APIntOps::smin(max, limit);
    if (lb.smin() == lb.smax())
      max = getLastValue(lb.smin(), max, *step);
  }
  return ConstantIntRanges::fromSigned(lb.smin(), max);
}

/// Whether the value bounds analysis can look through `op` in bounded time. It
/// recurses into regions, and aborts if a promised model is not registered. For
/// a select it compares the sizes in a query of its own, which does not stop at
/// arithmetic that may wrap.
static bool canQueryValueBounds(Operation *op) {
  return op && op->isRegistered() && op->getNumRegions() == 0 &&
         !isa<arith::SelectOp>(op) &&
         !op->getDialect()->hasPromisedInterface(
             op->getName().getTypeID(),
             ValueBoundsOpInterface::getInterfaceID());
}

ConstantIntRanges ScopeAnalysis::computeSizeRange(Value shaped,
                                                  OpFoldResult dimension) {
  unsigned width = getWidth(IndexType::get(shaped.getContext()));
  APInt min = APInt::getZero(width), max = APInt::getSignedMaxValue(width);
  auto type = dyn_cast<ShapedType>(shaped.getType());
  std::optional<APInt> position = getConstant(dimension);
  if (!type || !type.hasRank() || !position || position->uge(type.getRank()))
    return ConstantIntRanges::fromSigned(min, max);

  int64_t dim = position->getZExtValue();
  if (!type.isDynamicDim(dim))
    return ConstantIntRanges::constant(
        APInt(64, type.getDimSize(dim)).zextOrTrunc(width));
  if (!canQueryValueBounds(shaped.getDefiningOp()))
    return ConstantIntRanges::fromSigned(min, max);

  // Follow the shapes, and stop at the integers that give their sizes. Those
  // are bounded from here, by numbers too small to overflow a constraint.
  unsigned numSteps = 0;
  auto stop = [&](Value value, std::optional<int64_t> valueDim,
                  ValueBoundsConstraintSet &constraints) {
    if (valueDim)
      return ++numSteps > kMaxShapeSteps ||
             !canQueryValueBounds(value.getDefiningOp());
    APInt limit = lookup(value).range.smax();
    if (limit.isNonNegative() && limit.isIntN(32))
      constraints.bound(value) <= limit.getSExtValue();
    return true;
  };
  std::optional<int64_t> bound = ValueBoundsConstraintSet::computeConstantBound(
      presburger::BoundType::UB, {shaped, dim}, stop, /*closedUB=*/true);
  if (bound && *bound >= 0 && max.sgt(*bound))
    max = APInt(width, *bound);
  return ConstantIntRanges::fromSigned(min, max);
}
