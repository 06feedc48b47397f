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
  fold-check.cpp
  driver/Campaign.cpp
  driver/Shrink.cpp
  families/AMDGPUCode.cpp
  families/AMDGPUFamily.cpp
  families/CCall.cpp
  families/CDriver.cpp
  families/CFamily.cpp
  families/CIntrinsicsFamily.cpp
  families/CLoopsFamily.cpp
  families/Harness.cpp
  families/IRFamily.cpp
  families/LoopFamily.cpp
  families/MachineCode.cpp
  families/MaskedIRFamily.cpp
  families/MaskedISelFamily.cpp
  gen/AMDGPUGenerator.cpp
  gen/AMDGPULoadGenerator.cpp
  gen/CIntrinsicsAVX.cpp
  gen/CIntrinsicsGenerator.cpp
  gen/CIntrinsicsSVE.cpp
  gen/CLoopGenerator.cpp
  gen/CTree.cpp
  gen/IRText.cpp
  gen/LoopGenerator.cpp
  gen/MaskedGenerator.cpp
  gen/MaskedIdioms.cpp
  gen/MaskedOperands.cpp
  gen/MaskedSIMD.cpp
  ir/AMDGPULoads.cpp
  ir/AMDGPUStores.cpp
  ir/AliasPromises.cpp
  ir/Arithmetic.cpp
  ir/InterpretCalls.cpp
  ir/InterpretMemory.cpp
  ir/InterpretTargets.cpp
  ir/Interpreter.cpp
  ir/Lane.cpp
  ir/Memory.cpp
  ir/Reader.cpp
  ir/Reference.cpp
  ir/Refinement.cpp
  loop/LoopInterpreter.cpp
  loop/LoopReader.cpp
  loop/LoopRefinement.cpp
  support/Process.cpp
  support/Text.cpp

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

target_include_directories(fold-check PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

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
