# Which headers the full build precompiles, and for which folders. A folder belongs to
# the first group that matches it. FasterBuild.cmake includes this file.
# FORK_UNOPTIMISED must match all of a group or none: a header is compiled for one level.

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
set(llvm_tables intrinsics_gen omp_gen vt_gen)
set(clang_tables ${llvm_tables} clang-tablegen-targets)

fork_share_headers(aarch64 FOLDERS "llvm/lib/Target/AArch64$"
  AFTER ${llvm_tables} AArch64CommonTableGen HEADERS ${codegen} AArch64Subtarget.h)
fork_share_headers(amdgpu FOLDERS "llvm/lib/Target/AMDGPU$"
  AFTER ${llvm_tables} AMDGPUCommonTableGen HEADERS ${codegen} GCNSubtarget.h)
fork_share_headers(x86 FOLDERS "llvm/lib/Target/X86$"
  AFTER ${llvm_tables} X86CommonTableGen HEADERS ${codegen} X86Subtarget.h)
fork_share_headers(codegen FOLDERS "llvm/lib/CodeGen"
  AFTER ${llvm_tables} HEADERS ${codegen})
fork_share_headers(reduce FOLDERS "llvm/tools/llvm-reduce"
  AFTER ${llvm_tables} HEADERS ${codegen})
fork_share_headers(ir
  FOLDERS "llvm/lib/(Analysis|AsmParser|Bitcode|Fuzz|IR|Linker|LTO|Passes|Transforms)"
  AFTER ${llvm_tables} HEADERS ${ir})
fork_share_headers(orc FOLDERS "llvm/lib/ExecutionEngine"
  AFTER ${llvm_tables} HEADERS ${support} llvm/ExecutionEngine/JITLink/JITLink.h
  llvm/ExecutionEngine/Orc/Core.h llvm/IR/Module.h llvm/Object/ELFObjectFile.h)
fork_share_headers(support FOLDERS "llvm/lib/(MC|Object$|Remarks)" HEADERS ${support})
fork_share_headers(formats
  FOLDERS "llvm/lib/(DebugInfo|DW|ObjCopy|ObjectYAML|ProfileData|TextAPI|XRay)"
  HEADERS ${support})

fork_share_headers(lld FOLDERS "lld/" AFTER ${llvm_tables}
  HEADERS ${support} lld/Common/ErrorHandler.h llvm/Object/ELF.h)

fork_share_headers(clang-sema FOLDERS "clang/lib/(Parse|Sema|Serialization)"
  AFTER ${clang_tables} HEADERS ${ast} clang/Sema/Lookup.h clang/Sema/SemaInternal.h)
fork_share_headers(clang-codegen FOLDERS "clang/lib/CodeGen"
  AFTER ${clang_tables}
  HEADERS ${ast} ${CMAKE_SOURCE_DIR}/../clang/lib/CodeGen/CodeGenFunction.h)
fork_share_headers(clang-ast FOLDERS "clang/lib/(AST|Analysis|ExtractAPI|Frontend|Index)"
  AFTER ${clang_tables} HEADERS ${ast})
fork_share_headers(clang-basic FOLDERS "clang/lib/(Basic|Driver|Format|Lex)"
  AFTER ${clang_tables} HEADERS ${support} clang/Basic/SourceManager.h
  clang/Basic/TargetInfo.h llvm/Option/ArgList.h llvm/Support/VirtualFileSystem.h)

fork_share_headers(mlir-linalg
  FOLDERS "mlir/(test/)?lib/Dialect/(Linalg|SparseTensor)"
  AFTER mlir-headers HEADERS ${mlir_dialects} mlir/Dialect/Linalg/IR/Linalg.h
  mlir/Dialect/Linalg/Transforms/Transforms.h)
fork_share_headers(mlir-llvm
  FOLDERS "mlir/lib/(Conversion|Dialect/(GPU|LLVMIR)|Target/LLVM)"
  AFTER ${llvm_tables} mlir-headers HEADERS ${mlir_dialects}
  mlir/Conversion/LLVMCommon/Pattern.h mlir/Dialect/GPU/IR/GPUDialect.h)
fork_share_headers(mlir-spirv FOLDERS "mlir/lib/(Dialect|Target)/SPIRV"
  AFTER mlir-headers HEADERS ${mlir_ir} mlir/Dialect/SPIRV/IR/SPIRVOps.h)
fork_share_headers(mlir-dialects FOLDERS "mlir/(lib/Dialect/|test/lib)"
  AFTER mlir-headers HEADERS ${mlir_dialects})
fork_share_headers(mlir-ir
  FOLDERS "mlir/lib/(Analysis|AsmParser|Bytecode|Debug|IR|Interfaces|Pass|Transforms)"
  AFTER mlir-generic-headers HEADERS ${mlir_ir})
