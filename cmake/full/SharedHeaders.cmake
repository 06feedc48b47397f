# Which headers the full build precompiles, and for which folders. A folder belongs to
# the first group that matches it. FasterBuild.cmake includes this file.
# FORK_UNOPTIMISED must match all of a group or none: a header is compiled for one level.

include(${CMAKE_CURRENT_LIST_DIR}/../CommonHeaders.cmake)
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
