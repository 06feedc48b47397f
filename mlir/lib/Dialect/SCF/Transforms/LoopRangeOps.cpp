//===- LoopRangeOps.cpp - What a single operation does --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The ranges of an operation's results, whether they may be poison, and whether
// it returns. MLIR has no interface for the last two, so they are derived from
// the interfaces that it has. Nothing is assumed of any other operation.
//
//===----------------------------------------------------------------------===//

#include "LoopRangeAnalysis.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/Utils/InferIntRangeCommon.h"

using namespace mlir;
using namespace mlir::scf::loop_range;

bool scf::loop_range::isPositionIndependent(Operation *op) {
  return isa_and_present<arith::ArithDialect, index::IndexDialect>(
             op->getDialect()) ||
         isa<affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp,
             ShapedDimOpInterface>(op);
}

bool scf::loop_range::isIntegerSource(Operation *op) {
  return op->getNumOperands() == 0 && op->getNumRegions() == 0 && isPure(op) &&
         isa<InferIntRangeInterface, vector::VectorScaleOp>(op);
}

/// Whether `op` declares effects, and each is one of `Effects` on a shaped
/// value.
template <typename... Effects>
static bool hasOnlyEffectsOnData(Operation *op) {
  SmallVector<MemoryEffects::EffectInstance> effects;
  if (auto declared = dyn_cast<MemoryEffectOpInterface>(op))
    declared.getEffects(effects);
  return !effects.empty() && llvm::all_of(effects, [](const auto &effect) {
    return isa<Effects...>(effect.getEffect()) && effect.getValue() &&
           isa<ShapedType>(effect.getValue().getType());
  });
}

//===----------------------------------------------------------------------===//
// Ranges
//===----------------------------------------------------------------------===//

using Ranges = ArrayRef<ConstantIntRanges>;

/// The lowerings of a signed ceiling division negate the dividend, and do not
/// agree on the result for the one dividend that has no negation.
static ConstantIntRanges inferCeilDiv(Ranges operands) {
  const APInt &least = operands[0].smin();
  if (least.isMinSignedValue())
    return ConstantIntRanges::maxRange(least.getBitWidth());
  return intrange::inferCeilDivS(operands);
}

ConstantIntRanges
scf::loop_range::inferAffineRange(AffineExprKind kind,
                                  const ConstantIntRanges &lhs,
                                  const ConstantIntRanges &rhs) {
  if (kind == AffineExprKind::Add)
    return intrange::inferAdd({lhs, rhs});
  if (kind == AffineExprKind::Mul)
    return intrange::inferMul({lhs, rhs});
  unsigned width = lhs.smin().getBitWidth();
  if (!rhs.smin().isStrictlyPositive())
    return ConstantIntRanges::maxRange(width);
  if (kind == AffineExprKind::Mod)
    return ConstantIntRanges::fromSigned(APInt::getZero(width), rhs.smax() - 1);
  return kind == AffineExprKind::FloorDiv ? intrange::inferFloorDivS({lhs, rhs})
                                          : inferCeilDiv({lhs, rhs});
}

static ConstantIntRanges inferExprRange(AffineExpr expr, unsigned numDims,
                                        Ranges operands, unsigned width,
                                        unsigned depth = 0) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return ConstantIntRanges::constant(
        APInt(64, constant.getValue(), /*isSigned=*/true).sextOrTrunc(width));
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return operands[dim.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return operands[numDims + symbol.getPosition()];
  if (depth == kMaxAffineDepth)
    return ConstantIntRanges::maxRange(width);
  auto binary = cast<AffineBinaryOpExpr>(expr);
  return inferAffineRange(
      expr.getKind(),
      inferExprRange(binary.getLHS(), numDims, operands, width, depth + 1),
      inferExprRange(binary.getRHS(), numDims, operands, width, depth + 1));
}

/// Returns the range of the least or the greatest result of `map`.
static ConstantIntRanges inferMapRange(AffineMap map, bool isMax,
                                       Ranges operands, unsigned width) {
  std::optional<ConstantIntRanges> result;
  for (AffineExpr expr : map.getResults()) {
    ConstantIntRanges range =
        inferExprRange(expr, map.getNumDims(), operands, width);
    if (!result)
      result = range;
    else if (isMax)
      result = intrange::inferMaxS({*result, range});
    else
      result = intrange::inferMinS({*result, range});
  }
  return result.value_or(ConstantIntRanges::maxRange(width));
}

/// Applies the transfer function of a binary operation at the width of
/// `operands`, which its interface does not do for an index.
static std::optional<ConstantIntRanges> inferBinaryRange(Operation *op,
                                                         Ranges operands) {
  if (isa<arith::AddIOp, index::AddOp>(op))
    return intrange::inferAdd(operands);
  if (isa<arith::SubIOp, index::SubOp>(op))
    return intrange::inferSub(operands);
  if (isa<arith::MulIOp, index::MulOp>(op))
    return intrange::inferMul(operands);
  if (isa<arith::DivSIOp, index::DivSOp>(op))
    return intrange::inferDivS(operands);
  if (isa<arith::DivUIOp, index::DivUOp>(op))
    return intrange::inferDivU(operands);
  if (isa<arith::CeilDivSIOp, index::CeilDivSOp>(op))
    return inferCeilDiv(operands);
  if (isa<arith::CeilDivUIOp, index::CeilDivUOp>(op))
    return intrange::inferCeilDivU(operands);
  if (isa<arith::FloorDivSIOp, index::FloorDivSOp>(op))
    return intrange::inferFloorDivS(operands);
  if (isa<arith::RemSIOp, index::RemSOp>(op))
    return intrange::inferRemS(operands);
  if (isa<arith::RemUIOp, index::RemUOp>(op))
    return intrange::inferRemU(operands);
  if (isa<arith::MinSIOp, index::MinSOp>(op))
    return intrange::inferMinS(operands);
  if (isa<arith::MinUIOp, index::MinUOp>(op))
    return intrange::inferMinU(operands);
  if (isa<arith::MaxSIOp, index::MaxSOp>(op))
    return intrange::inferMaxS(operands);
  if (isa<arith::MaxUIOp, index::MaxUOp>(op))
    return intrange::inferMaxU(operands);
  if (isa<arith::AndIOp, index::AndOp>(op))
    return intrange::inferAnd(operands);
  if (isa<arith::OrIOp, index::OrOp>(op))
    return intrange::inferOr(operands);
  if (isa<arith::XOrIOp, index::XOrOp>(op))
    return intrange::inferXor(operands);
  if (isa<arith::ShLIOp, index::ShlOp>(op))
    return intrange::inferShl(operands);
  if (isa<arith::ShRSIOp, index::ShrSOp>(op))
    return intrange::inferShrS(operands);
  if (isa<arith::ShRUIOp, index::ShrUOp>(op))
    return intrange::inferShrU(operands);
  return std::nullopt;
}

static ConstantIntRanges resize(const ConstantIntRanges &range, unsigned width,
                                bool isSigned) {
  unsigned oldWidth = range.smin().getBitWidth();
  if (width == oldWidth)
    return range;
  if (width < oldWidth)
    return intrange::truncRange(range, width);
  return isSigned ? intrange::extSIRange(range, width)
                  : intrange::extUIRange(range, width);
}

bool scf::loop_range::hasRange(Type type) {
  auto integer = dyn_cast<IntegerType>(type);
  return integer ? integer.getWidth() != 0 : type.isIndex();
}

/// Whether `op` has one result, and it and the operands are all integers.
static bool isScalarIntegerOp(Operation *op) {
  return op->getNumResults() == 1 && hasRange(op->getResult(0).getType()) &&
         llvm::all_of(op->getOperandTypes(), hasRange);
}

ConstantIntRanges ScopeAnalysis::inferRange(Operation *op,
                                            Ranges operands) const {
  unsigned width = getWidth(op->getResult(0).getType());
  if (std::optional<ConstantIntRanges> range = inferBinaryRange(op, operands))
    return *range;
  if (isa<arith::ExtSIOp, arith::TruncIOp, arith::IndexCastOp, index::CastSOp>(
          op))
    return resize(operands[0], width, /*isSigned=*/true);
  if (isa<arith::ExtUIOp, arith::IndexCastUIOp, index::CastUOp>(op))
    return resize(operands[0], width, /*isSigned=*/false);
  if (isa<arith::SelectOp>(op))
    return operands[1].rangeUnion(operands[2]);
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
    return inferMapRange(apply.getMap(), /*isMax=*/false, operands, width);
  if (auto min = dyn_cast<affine::AffineMinOp>(op))
    return inferMapRange(min.getMap(), /*isMax=*/false, operands, width);
  if (auto max = dyn_cast<affine::AffineMaxOp>(op))
    return inferMapRange(max.getMap(), /*isMax=*/true, operands, width);
  return inferThroughInterface(op, op->getResult(0), operands);
}

ConstantIntRanges ScopeAnalysis::inferThroughInterface(Operation *op,
                                                       Value value,
                                                       Ranges operands) const {
  // The interface computes with 64-bit indices. At another width, only sources
  // such as gpu.thread_id can be trusted.
  unsigned width = getWidth(value.getType());
  ConstantIntRanges result = ConstantIntRanges::maxRange(width);
  auto inferrable = dyn_cast<InferIntRangeInterface>(op);
  bool isSource = operands.empty() && !isa<index::SizeOfOp>(op);
  if (!inferrable ||
      (!isSource && indexWidth != IndexType::kInternalStorageBitWidth))
    return result;
  inferrable.inferResultRanges(
      operands, [&](Value inferred, const ConstantIntRanges &range) {
        if (inferred == value && range.smin().sle(range.smax()) &&
            range.umin().ule(range.umax()))
          result = resize(range, width, /*isSigned=*/true);
      });
  return result;
}

//===----------------------------------------------------------------------===//
// Poison
//===----------------------------------------------------------------------===//

/// Whether `op` may make poison from operands that are not, flags aside.
static bool mayCreatePoison(Operation *op, Ranges operands) {
  if (isa<arith::ShLIOp, arith::ShRSIOp, arith::ShRUIOp, index::ShlOp,
          index::ShrSOp, index::ShrUOp>(op))
    return !isScalarIntegerOp(op) ||
           operands[1].umax().uge(operands[1].umax().getBitWidth());
  if (isPositionIndependent(op))
    return isa<arith::FPToSIOp, arith::FPToUIOp>(op);
  // These only select a part of their operand, or describe it.
  if (isa<ViewLikeOpInterface, memref::CastOp, tensor::CastOp,
          tensor::ExtractOp, tensor::ExtractSliceOp>(op))
    return false;
  IntegerAttr constant;
  return !isIntegerSource(op) && !matchPattern(op, m_Constant(&constant));
}

bool scf::loop_range::isTakenNotToBePoison(Operation *op) {
  return isa<CallOpInterface, memref::AtomicRMWOp, memref::GetGlobalOp>(op) ||
         hasOnlyEffectsOnData<MemoryEffects::Read, MemoryEffects::Allocate>(op);
}

bool scf::loop_range::mayViolateFlags(Operation *op,
                                      ArrayRef<ValueFacts> operands) {
  if (auto fastMath = dyn_cast<arith::ArithFastMathInterface>(op)) {
    arith::FastMathFlagsAttr flags = fastMath.getFastMathFlagsAttr();
    return flags && flags.getValue() != arith::FastMathFlags::none;
  }
  auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
  if (!flags)
    return false;
  auto mayWrap = [&](bool isSigned) {
    if (!isScalarIntegerOp(op))
      return true;
    unsigned width = operands[0].range.smin().getBitWidth();
    SmallVector<ConstantIntRanges, 2> wide;
    for (const ValueFacts &operand : operands)
      wide.push_back(resize(operand.range, 2 * width + 2, isSigned));
    std::optional<ConstantIntRanges> exact = inferBinaryRange(op, wide);
    if (!exact)
      return true;
    if (!isSigned)
      return !exact->umax().isIntN(width);
    return !exact->smin().isSignedIntN(width) ||
           !exact->smax().isSignedIntN(width);
  };
  return (flags.hasNoSignedWrap() && mayWrap(/*isSigned=*/true)) ||
         (flags.hasNoUnsignedWrap() && mayWrap(/*isSigned=*/false));
}

ValueFacts ScopeAnalysis::inferFacts(Operation *op,
                                     ArrayRef<ValueFacts> operands) const {
  SmallVector<ConstantIntRanges, 2> ranges;
  bool mayBePoison = false;
  for (const ValueFacts &operand : operands) {
    ranges.push_back(operand.range);
    mayBePoison |= operand.mayBePoison;
  }
  return {isScalarIntegerOp(op) ? inferRange(op, ranges)
                                : getUnknownFacts(op->getResult(0)).range,
          mayBePoison || mayCreatePoison(op, ranges)};
}

//===----------------------------------------------------------------------===//
// Termination
//===----------------------------------------------------------------------===//

/// Whether `op` is known to write to memory without waiting for anything. Its
/// effects cannot show that: an operation that blocks or aborts declares a
/// write as well.
static bool isPlainWrite(Operation *op) {
  return isa<affine::AffineWriteOpInterface, CopyOpInterface,
             DestinationStyleOpInterface, VectorTransferOpInterface>(op) ||
         isa<memref::StoreOp, memref::AtomicRMWOp, memref::GenericAtomicRMWOp,
             vector::StoreOp, vector::MaskedStoreOp, vector::ScatterOp,
             vector::CompressStoreOp, vector::PrintOp>(op) ||
         isa<ParallelCombiningOpInterface>(op->getParentOp());
}

bool ScopeAnalysis::returnsIfRegionsDo(Operation *op) {
  if (op->getNumSuccessors() != 0 || !op->isRegistered() ||
      isa<CallOpInterface>(op))
    return false;
  // Only an operation's own terminators are sure to hand control back to it.
  if (op->hasTrait<OpTrait::IsTerminator>())
    return op->getDialect() == op->getParentOp()->getDialect();

  if (isa<scf::ForOp, scf::ParallelOp, scf::ForallOp, affine::AffineForOp>(op))
    return llvm::all_of(getLoopDims(op), [&](const LoopDim &dim) {
      return getFacts(dim.step).range.smin().isStrictlyPositive() &&
             !isIllFormed(dim);
    });
  if (isPlainWrite(op) ||
      isa<scf::ExecuteRegionOp, affine::AffineParallelOp, vector::MaskOp,
          memref::AssumeAlignmentOp, memref::PrefetchOp>(op) ||
      hasOnlyEffectsOnData<MemoryEffects::Read, MemoryEffects::Allocate,
                           MemoryEffects::Free>(op))
    return true;

  auto effects = dyn_cast<MemoryEffectOpInterface>(op);
  if (effects ? !effects.hasNoEffect()
              : !op->hasTrait<OpTrait::HasRecursiveMemoryEffects>())
    return false;
  if (auto branch = dyn_cast<RegionBranchOpInterface>(op))
    return !branch.hasLoop();
  // Arithmetic that cannot be speculated is undefined rather than endless.
  auto speculatable = dyn_cast<ConditionallySpeculatable>(op);
  return isPositionIndependent(op) ||
         (speculatable &&
          speculatable.getSpeculatability() != Speculation::NotSpeculatable);
}
