# The headers that most units of each kind include. Both builds precompile them.

set(support
  llvm/ADT/APSInt.h llvm/ADT/DenseSet.h llvm/ADT/MapVector.h llvm/ADT/STLExtras.h
  llvm/ADT/SetVector.h llvm/ADT/SmallPtrSet.h llvm/ADT/SmallSet.h
  llvm/ADT/StringExtras.h llvm/ADT/StringSet.h llvm/Support/CommandLine.h
  llvm/Support/Debug.h llvm/Support/Endian.h llvm/Support/Error.h
  llvm/Support/FileSystem.h llvm/Support/FormatVariadic.h llvm/Support/MemoryBuffer.h
  llvm/Support/raw_ostream.h llvm/TargetParser/Triple.h deque map set unordered_map)
set(ir ${support}
  llvm/ADT/Statistic.h llvm/Analysis/AliasAnalysis.h llvm/Analysis/LoopInfo.h
  llvm/Analysis/OptimizationRemarkEmitter.h llvm/Analysis/ScalarEvolution.h
  llvm/Analysis/TargetLibraryInfo.h llvm/Analysis/TargetTransformInfo.h
  llvm/Analysis/ValueTracking.h llvm/IR/DebugInfo.h llvm/IR/Dominators.h
  llvm/IR/IRBuilder.h llvm/IR/IntrinsicInst.h llvm/IR/Module.h llvm/IR/PassManager.h
  llvm/IR/PatternMatch.h llvm/Pass.h)
set(codegen ${ir}
  llvm/CodeGen/LiveIntervals.h llvm/CodeGen/MachineDominators.h
  llvm/CodeGen/MachineFrameInfo.h llvm/CodeGen/MachineFunctionPass.h
  llvm/CodeGen/MachineLoopInfo.h llvm/CodeGen/MachineModuleInfo.h
  llvm/CodeGen/MachineRegisterInfo.h llvm/CodeGen/SelectionDAG.h
  llvm/CodeGen/TargetInstrInfo.h llvm/CodeGen/TargetLowering.h llvm/MC/MCContext.h
  llvm/MC/MCStreamer.h llvm/Target/TargetMachine.h)
set(ast ${support}
  clang/AST/ASTContext.h clang/AST/Attr.h clang/AST/DeclObjC.h clang/AST/DeclTemplate.h
  clang/AST/ExprCXX.h clang/AST/ExprObjC.h clang/AST/StmtVisitor.h clang/AST/TypeLoc.h
  clang/Basic/SourceManager.h clang/Basic/TargetInfo.h clang/Lex/Preprocessor.h)
set(mlir_ir ${support}
  mlir/IR/Builders.h mlir/IR/BuiltinOps.h mlir/IR/BuiltinTypes.h mlir/IR/Dialect.h
  mlir/IR/Matchers.h mlir/IR/OpImplementation.h mlir/IR/PatternMatch.h
  mlir/Interfaces/SideEffectInterfaces.h mlir/Pass/Pass.h)
set(mlir_dialects ${mlir_ir}
  mlir/Dialect/Affine/IR/AffineOps.h mlir/Dialect/Arith/IR/Arith.h
  mlir/Dialect/Func/IR/FuncOps.h mlir/Dialect/MemRef/IR/MemRef.h
  mlir/Dialect/SCF/IR/SCF.h mlir/Dialect/Tensor/IR/Tensor.h
  mlir/Dialect/Vector/IR/VectorOps.h mlir/IR/DialectImplementation.h
  mlir/Transforms/DialectConversion.h)
