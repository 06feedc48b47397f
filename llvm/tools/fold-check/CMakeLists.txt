# fold-check reads MLIR, and runs other programs under POSIX limits.
if(NOT TARGET MLIRIR OR NOT UNIX)
  return()
endif()

set(LLVM_LINK_COMPONENTS
  AllTargetsDescs
  AllTargetsDisassemblers
  AllTargetsInfos
  Analysis
  AsmParser
  BitWriter
  Core
  IRReader
  MCDisassembler
  Object
  Support
  TargetParser
  )

add_llvm_tool(fold-check
  AMDGPUCode.cpp
  AMDGPUFamily.cpp
  AMDGPUGenerator.cpp
  AMDGPULoadGenerator.cpp
  AMDGPULoads.cpp
  AMDGPUStores.cpp
  AliasPromises.cpp
  Arithmetic.cpp
  Campaign.cpp
  Harness.cpp
  IRFamily.cpp
  IRText.cpp
  InterpretCalls.cpp
  InterpretMemory.cpp
  InterpretTargets.cpp
  Interpreter.cpp
  Lane.cpp
  LoopFamily.cpp
  LoopGenerator.cpp
  LoopInterpreter.cpp
  LoopReader.cpp
  LoopRefinement.cpp
  MachineCode.cpp
  MaskedGenerator.cpp
  MaskedIRFamily.cpp
  MaskedISelFamily.cpp
  MaskedIdioms.cpp
  MaskedOperands.cpp
  Memory.cpp
  Process.cpp
  Reference.cpp
  Refinement.cpp
  Shrink.cpp
  Text.cpp
  fold-check.cpp

  DEPENDS
  intrinsics_gen
  mlir-headers
  )

get_target_property(mlir_ir_source_dir MLIRIR SOURCE_DIR)
get_target_property(mlir_ir_binary_dir MLIRIR BINARY_DIR)
target_include_directories(fold-check SYSTEM PRIVATE
  ${mlir_ir_source_dir}/../../include
  ${mlir_ir_binary_dir}/../../include
  )

target_link_libraries(fold-check PRIVATE
  MLIRAffineDialect
  MLIRArithDialect
  MLIRControlFlowDialect
  MLIRDLTIDialect
  MLIRDataLayoutInterfaces
  MLIRFuncDialect
  MLIRGPUDialect
  MLIRIR
  MLIRIndexDialect
  MLIRMemRefDialect
  MLIRParser
  MLIRSCFDialect
  MLIRVectorDialect
  )
