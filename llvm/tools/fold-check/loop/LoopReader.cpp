//===- LoopReader.cpp - From MLIR to the compact form ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The only file that depends on MLIR. It knows operations by their names and
// includes just the classes of their dialects, which is many times quicker to
// compile than the dialects' headers.
//
//===----------------------------------------------------------------------===//

#include "loop/LoopProgram.h"
#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Parser/Parser.h"
#include "support/Text.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/xxhash.h"

#include "mlir/Dialect/Affine/IR/AffineOpsDialect.h.inc"
#include "mlir/Dialect/Arith/IR/ArithOpsDialect.h.inc"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOpsDialect.h.inc"
#include "mlir/Dialect/Func/IR/FuncOpsDialect.h.inc"
#include "mlir/Dialect/Index/IR/IndexOpsDialect.h.inc"
#include "mlir/Dialect/MemRef/IR/MemRefOpsDialect.h.inc"
#include "mlir/Dialect/SCF/IR/SCFOpsDialect.h.inc"
#include "mlir/Dialect/Vector/IR/VectorDialect.h.inc"

#include "mlir/Dialect/GPU/IR/GPUOpsEnums.h.inc"

#include "mlir/Dialect/GPU/IR/GPUOpsDialect.h.inc"

using namespace llvm;
using namespace llvm::foldcheck;

using mlir::Operation;
using Ops = std::vector<LoopOp>;
using Registers = SmallVector<unsigned, 3>;

static constexpr unsigned MaxDepth = 200;

template <typename T> static std::string print(const T &Entity) {
  std::string Text;
  raw_string_ostream(Text) << Entity;
  return Text;
}

/// The opcode of an arith or index operation on integers.
static std::optional<LoopOp::Opcode> arithmetic(StringRef Name) {
  if (!Name.consume_front("arith.") && !Name.consume_front("index."))
    return std::nullopt;
  return StringSwitch<std::optional<LoopOp::Opcode>>(Name)
      .Cases("addi", "add", LoopOp::Add)
      .Cases("subi", "sub", LoopOp::Sub)
      .Cases("muli", "mul", LoopOp::Mul)
      .Cases("shli", "shl", LoopOp::Shl)
      .Cases("shrsi", "shrs", LoopOp::ShrS)
      .Cases("shrui", "shru", LoopOp::ShrU)
      .Cases("andi", "and", LoopOp::And)
      .Cases("ori", "or", LoopOp::Or)
      .Cases("xori", "xor", LoopOp::Xor)
      .Cases("divsi", "divs", LoopOp::DivS)
      .Cases("divui", "divu", LoopOp::DivU)
      .Cases("remsi", "rems", LoopOp::RemS)
      .Cases("remui", "remu", LoopOp::RemU)
      .Cases("ceildivsi", "ceildivs", LoopOp::CeilDivS)
      .Cases("ceildivui", "ceildivu", LoopOp::CeilDivU)
      .Cases("floordivsi", "floordivs", LoopOp::FloorDivS)
      .Cases("minsi", "mins", LoopOp::MinS)
      .Cases("maxsi", "maxs", LoopOp::MaxS)
      .Cases("minui", "minu", LoopOp::MinU)
      .Cases("maxui", "maxu", LoopOp::MaxU)
      .Case("select", LoopOp::Select)
      .Cases("extsi", "trunci", "index_cast", "casts", LoopOp::CastS)
      .Cases("extui", "index_castui", "castu", LoopOp::CastU)
      .Default(std::nullopt);
}

namespace {

class Translator {
public:
  explicit Translator(LoopFunction &F) : F(F) {}

  void function(Operation &Op);

private:
  unsigned width(mlir::Type Ty);
  unsigned of(mlir::Value V);
  Registers of(mlir::ValueRange Values);
  unsigned append(Ops &Out, LoopOp Op);
  unsigned constant(Ops &Out, int64_t Value, unsigned Width);
  unsigned affine(Ops &Out, mlir::AffineExpr E, ArrayRef<unsigned> Operands,
                  unsigned Dimensions);
  unsigned affineMap(Ops &Out, Operation &Op, LoopOp::Opcode Combine);
  unsigned comparison(Ops &Out, Operation &Op);
  void region(Ops &Out, mlir::Region &R, Registers Yielded);
  void nest(Ops &Out, Operation &Op, Registers Bounds, Registers Yielded);
  void forall(Ops &Out, Operation &Op);
  bool structured(Ops &Out, Operation &Op);
  void operation(Ops &Out, Operation &Op);
  void unsupported(const Twine &What) {
    if (F.Unsupported.empty())
      F.Unsupported = ("no model of " + What).str();
  }

  LoopFunction &F;
  DenseMap<mlir::Value, unsigned> Numbers;
  unsigned Depth = 0;
};

} // namespace

unsigned Translator::width(mlir::Type Ty) {
  if (Ty.isIndex())
    return F.IndexWidth;
  if (Ty.isIntOrFloat() && Ty.getIntOrFloatBitWidth() - 1 < 64)
    return Ty.getIntOrFloatBitWidth();
  if (!isa<mlir::MemRefType>(Ty))
    unsupported("the type " + print(Ty));
  return 64;
}

unsigned Translator::of(mlir::Value V) {
  auto [It, IsNew] = Numbers.try_emplace(V, F.Registers);
  F.Registers += IsNew;
  width(V.getType());
  return It->second;
}

Registers Translator::of(mlir::ValueRange Values) {
  Registers Result;
  for (mlir::Value V : Values)
    Result.push_back(of(V));
  return Result;
}

/// Adds \p Op with a new register for its result.
unsigned Translator::append(Ops &Out, LoopOp Op) {
  Op.Results = {F.Registers};
  Out.push_back(std::move(Op));
  return F.Registers++;
}

unsigned Translator::constant(Ops &Out, int64_t Value, unsigned Width) {
  LoopOp Op{LoopOp::Constant};
  F.Constants.push_back(Value);
  Op.Immediate = SignExtend64(Value, Width);
  return append(Out, Op);
}

unsigned Translator::affine(Ops &Out, mlir::AffineExpr E,
                            ArrayRef<unsigned> Operands, unsigned Dimensions) {
  if (auto Constant = dyn_cast<mlir::AffineConstantExpr>(E))
    return constant(Out, Constant.getValue(), F.IndexWidth);
  if (auto Dimension = dyn_cast<mlir::AffineDimExpr>(E))
    return Operands[Dimension.getPosition()];
  if (auto Symbol = dyn_cast<mlir::AffineSymbolExpr>(E))
    return Operands[Dimensions + Symbol.getPosition()];
  auto Binary = cast<mlir::AffineBinaryOpExpr>(E);
  using Kind = mlir::AffineExprKind;
  Kind K = E.getKind();
  return append(Out, {K == Kind::Add       ? LoopOp::Add
                      : K == Kind::Mul     ? LoopOp::Mul
                      : K == Kind::Mod     ? LoopOp::Modulo
                      : K == Kind::CeilDiv ? LoopOp::CeilDivS
                                           : LoopOp::FloorDivS,
                      {affine(Out, Binary.getLHS(), Operands, Dimensions),
                       affine(Out, Binary.getRHS(), Operands, Dimensions)},
                      {},
                      F.IndexWidth});
}

unsigned Translator::affineMap(Ops &Out, Operation &Op,
                               LoopOp::Opcode Combine) {
  mlir::AffineMap Map = cast<mlir::AffineMapAttr>(Op.getAttr("map")).getValue();
  std::optional<unsigned> Result;
  for (mlir::AffineExpr E : Map.getResults()) {
    unsigned Next = affine(Out, E, of(Op.getOperands()), Map.getNumDims());
    Result = Result ? append(Out, {Combine, {*Result, Next}, {}, F.IndexWidth})
                    : Next;
  }
  return Result.value_or(0);
}

unsigned Translator::comparison(Ops &Out, Operation &Op) {
  static constexpr StringLiteral Names[] = {"eq",  "ne",  "slt", "sle", "sgt",
                                            "sge", "ult", "ule", "ugt", "uge"};
  std::string Name;
  if (mlir::Attribute Number = Op.getAttr("predicate"))
    Name = Names[cast<mlir::IntegerAttr>(Number).getInt()];
  else // Printed as "#index<cmp_predicate slt>".
    Name = StringRef(print(Op.getAttr("pred"))).rsplit(' ').second.rtrim('>');
  StringRef P = Name;
  Registers Operands = of(Op.getOperands());
  if (P.ends_with("gt") || P.ends_with("le"))
    std::swap(Operands[0], Operands[1]);
  unsigned Result = append(Out, {P[0] == 's'   ? LoopOp::LessS
                                 : P[0] == 'u' ? LoopOp::LessU
                                               : LoopOp::Equal,
                                 Operands});
  if (!P.ends_with("e"))
    return Result;
  return append(Out, {LoopOp::Xor, {Result, constant(Out, 1, 1)}, {}, 1});
}

/// Adds the operations of \p R, which leave what it yields in \p Yielded.
void Translator::region(Ops &Out, mlir::Region &R, Registers Yielded) {
  if (R.empty())
    return;
  if (!R.hasOneBlock() || Depth == MaxDepth)
    return unsupported("branches or very deep nests");
  ++Depth;
  for (Operation &Op : R.front().without_terminator())
    operation(Out, Op);
  Operation &Last = R.front().back();
  StringRef Name = Last.getName().getStringRef();
  Registers Operands = of(Last.getOperands());
  if (Name == "scf.reduce") {
    for (auto [Reduction, Total, Next] :
         zip(Last.getRegions(), Yielded, Operands)) {
      Out.push_back(
          {LoopOp::Copy, {Total, Next}, of(Reduction.getArguments())});
      region(Out, Reduction, {Total});
    }
  } else if (Name == "func.return" || Name == "gpu.return") {
    for (unsigned Operand : Operands)
      Out.push_back({LoopOp::Return, {Operand}});
  } else if (!Operands.empty()) {
    Out.push_back({LoopOp::Copy, Operands, Yielded});
  }
  --Depth;
}

/// Adds a loop for each induction variable of \p Op. \p Bounds has all the
/// lower bounds, then the upper bounds, then the steps.
void Translator::nest(Ops &Out, Operation &Op, Registers Bounds,
                      Registers Yielded) {
  mlir::Region &Body = Op.getRegion(0);
  Ops *Inner = &Out;
  for (unsigned I = 0, Rank = Bounds.size() / 3; I != Rank; ++I) {
    mlir::Value Variable = Body.getArgument(I);
    Inner->push_back({LoopOp::Loop,
                      {Bounds[I], Bounds[Rank + I], Bounds[2 * Rank + I]},
                      {of(Variable)},
                      width(Variable.getType())});
    Inner = &Inner->back().Body;
  }
  region(*Inner, Body, Yielded);
}

void Translator::forall(Ops &Out, Operation &Op) {
  Registers Dynamic = of(Op.getOperands()), Bounds;
  const unsigned *Next = Dynamic.begin();
  auto Mapping = dyn_cast_if_present<mlir::ArrayAttr>(Op.getAttr("mapping"));
  for (auto [Name, Normal] : {std::pair<StringRef, int>{"staticLowerBound", 0},
                              {"staticUpperBound", -1},
                              {"staticStep", 1}})
    for (int64_t Value :
         cast<mlir::DenseI64ArrayAttr>(Op.getAttr(Name)).asArrayRef()) {
      Bounds.push_back(mlir::ShapedType::isDynamic(Value)
                           ? *Next++
                           : constant(Out, Value, F.IndexWidth));
      F.BreaksMapping |=
          Mapping && !Mapping.empty() && Normal >= 0 && Value != Normal;
    }
  nest(Out, Op, Bounds, {});
}

bool Translator::structured(Ops &Out, Operation &Op) {
  StringRef Name = Op.getName().getStringRef();
  Registers Operands = of(Op.getOperands()), Results = of(Op.getResults());
  if (Name == "scf.forall") {
    forall(Out, Op);
  } else if (Name == "scf.if") {
    LoopOp If{LoopOp::If, Operands};
    region(If.Body, Op.getRegion(0), Results);
    region(If.Else, Op.getRegion(1), Results);
    Out.push_back(std::move(If));
  } else if (Name == "scf.for" || Name == "scf.parallel") {
    // The results carry values from one iteration to the next.
    if (Name == "scf.for")
      for (auto [Carried, Result] :
           zip(drop_begin(Op.getRegion(0).getArguments()), Results))
        Numbers[Carried] = Result;
    Registers Initial(Operands.end() - Results.size(), Operands.end());
    Out.push_back({LoopOp::Copy, Initial, Results});
    Operands.pop_back_n(Results.size());
    nest(Out, Op, Operands, Results);
  } else {
    return false;
  }
  return true;
}

void Translator::operation(Ops &Out, Operation &Op) {
  StringRef Name = Op.getName().getStringRef();
  auto Define = [&](unsigned Register) { Numbers[Op.getResult(0)] = Register; };
  if (Name.ends_with(".constant"))
    if (auto Integer = dyn_cast<mlir::IntegerAttr>(Op.getAttr("value")))
      return Define(constant(Out,
                             Integer.getValue().sextOrTrunc(64).getSExtValue(),
                             width(Op.getResult(0).getType())));
  if (Name == "affine.apply" || Name == "affine.min" || Name == "affine.max")
    return Define(
        affineMap(Out, Op, Name == "affine.min" ? LoopOp::MinS : LoopOp::MaxS));
  if (Name == "arith.cmpi" || Name == "index.cmp")
    return Define(comparison(Out, Op));
  if (structured(Out, Op))
    return;

  LoopOp Result{LoopOp::Opaque, of(Op.getOperands()), of(Op.getResults())};
  if (Op.getNumOperands())
    Result.Width = width(Op.getOperands().back().getType());
  if (Op.getNumResults())
    Result.ResultWidth = width(Op.getResultTypes()[0]);
  bool TakesMemRef = any_of(Op.getOperandTypes(), IsaPred<mlir::MemRefType>);
  auto Callee = dyn_cast_if_present<mlir::SymbolRefAttr>(Op.getAttr("callee"));

  if (std::optional<LoopOp::Opcode> Kind = arithmetic(Name)) {
    Result.Kind = *Kind;
    if (mlir::Attribute Flags = Op.getAttr("overflowFlags")) {
      std::string Text = print(Flags);
      Result.NSW = StringRef(Text).contains("nsw");
      Result.NUW = StringRef(Text).contains("nuw");
    }
  } else if (Name == "memref.load" || Name == "memref.dim") {
    Result.Kind = Name == "memref.load" ? LoopOp::Load : LoopOp::Dim;
  } else if (Name == "memref.store") {
    Result.Kind = LoopOp::Store;
    std::rotate(Result.Operands.begin(), Result.Operands.begin() + 1,
                Result.Operands.end());
  } else if (Name == "vector.print" || Name == "cf.assert") {
    Result.Kind = Name == "cf.assert" ? LoopOp::Assert : LoopOp::Print;
    Result.Immediate = xxh3_64bits(print(Op.getAttrDictionary()));
  } else if (Name == "func.call" && !Op.getNumResults() && !TakesMemRef &&
             mlir::SymbolTable::lookupNearestSymbolFrom(&Op, Callee)
                 ->getRegion(0)
                 .empty()) {
    Result.Kind = LoopOp::Call;
    Result.Immediate = xxh3_64bits(Callee.getLeafReference().getValue());
  } else if (Name.starts_with("arith.") && Op.getNumResults() == 1 &&
             isa<mlir::FloatType>(Op.getResultTypes()[0])) {
    Result.Immediate = xxh3_64bits(
        formatv("{0} {1} {2}", Name, print(Op.getResultTypes()[0]),
                Op.getNumOperands() ? "" : print(Op.getAttr("value")))
            .str());
    Result.Commutes = Op.hasTrait<mlir::OpTrait::IsCommutative>();
    if (!is_contained(F.Opaques, Result.Immediate))
      F.Opaques.insert(lower_bound(F.Opaques, Result.Immediate),
                       Result.Immediate);
  } else {
    return unsupported(Name);
  }
  Out.push_back(std::move(Result));
}

void Translator::function(Operation &Op) {
  for (Operation *Scope = &Op; Scope->getParentOp();
       Scope = Scope->getParentOp())
    if (auto Name = Scope->getAttrOfType<mlir::StringAttr>(
            mlir::SymbolTable::getSymbolAttrName()))
      F.Name = Name.str() + (F.Name.empty() ? "" : "::@") + F.Name;
  raw_string_ostream OS(F.Text);
  Op.print(OS, mlir::OpPrintingFlags().useLocalScope().assumeVerified());
  F.IndexWidth = mlir::DataLayout::closest(&Op).getTypeSizeInBits(
      mlir::IndexType::get(Op.getContext()));
  if (F.IndexWidth < 8 || F.IndexWidth > 64)
    return unsupported("this width of index");

  for (mlir::Value Argument : Op.getRegion(0).getArguments()) {
    of(Argument);
    auto MemRef = dyn_cast<mlir::MemRefType>(Argument.getType());
    if (!MemRef) {
      F.Arguments.push_back({width(Argument.getType())});
      continue;
    }
    SmallVector<int64_t> Strides;
    int64_t Offset;
    mlir::Type Element = MemRef.getElementType();
    bool Weightless = failed(getStridesAndOffset(MemRef, Strides, Offset)) ||
                      (!MemRef.getLayout().isIdentity() &&
                       any_of(Strides,
                              [](int64_t S) {
                                return !S || mlir::ShapedType::isDynamic(S);
                              })) ||
                      Element.isInteger(0);
    F.Arguments.push_back({0, SmallVector<int64_t, 2>(MemRef.getShape()),
                           Weightless, print(MemRef)});
  }
  region(F.Body, Op.getRegion(0), {});
}

static bool isValid(Operation *Module) {
  // The verifier crashes on a reduction that has no arguments.
  mlir::WalkResult Found = Module->walk([](Operation *Op) -> mlir::WalkResult {
    if (Op->getName().getStringRef() == "scf.reduce.return" &&
        !Op->getBlock()->getNumArguments())
      return Op->emitOpError("is in a block without arguments");
    return mlir::WalkResult::advance();
  });
  return !Found.wasInterrupted() && succeeded(mlir::verify(Module));
}

Expected<std::vector<LoopFunction>>
foldcheck::readLoopFunctions(MemoryBufferRef Buffer) {
  mlir::DialectRegistry Dialects;
  Dialects.insert<mlir::affine::AffineDialect, mlir::arith::ArithDialect,
                  mlir::cf::ControlFlowDialect, mlir::DLTIDialect,
                  mlir::func::FuncDialect, mlir::gpu::GPUDialect,
                  mlir::index::IndexDialect, mlir::memref::MemRefDialect,
                  mlir::scf::SCFDialect, mlir::vector::VectorDialect>();
  mlir::MLIRContext Context(Dialects, mlir::MLIRContext::Threading::DISABLED);
  Context.printOpOnDiagnostic(false);

  // Later releases print an entry of a data layout as "index = 32 : i64".
  std::string Text = Buffer.getBuffer().str();
  if (StringRef(Text).contains("dl_spec<index = "))
    Text = replaceMatches(Text, "dl_spec<index = ([^,>]*)",
                          "dl_spec<#dlti.dl_entry<index, \\1>");
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(
      MemoryBuffer::getMemBuffer(Text, Buffer.getBufferIdentifier()), SMLoc());
  std::string Messages;
  raw_string_ostream OS(Messages);
  mlir::SourceMgrDiagnosticHandler Handler(Sources, &Context, OS);
  auto Module = mlir::parseSourceFile<mlir::ModuleOp>(
      Sources, mlir::ParserConfig(&Context, /*verifyAfterParse=*/false));
  if (!Module || !isValid(*Module))
    return createStringError(Messages);

  std::vector<LoopFunction> Functions;
  Module->walk([&](Operation *Op) {
    StringRef Name = Op->getName().getStringRef();
    if ((Name == "func.func" || Name == "gpu.func") &&
        !Op->getRegion(0).empty())
      Translator(Functions.emplace_back()).function(*Op);
  });
  return Functions;
}
