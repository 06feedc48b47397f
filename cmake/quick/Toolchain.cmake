# Links one toolchain. Debian's opt, llc, clang and lld are thin programs that
# find their libraries through $ORIGIN/../lib, so copies of them run the fork.

file(CONFIGURE OUTPUT ${FORK_GENERATED}/libLLVM.map
  CONTENT "LLVM_${FORK_SOVERSION} { global: *; };\n")

add_library(stock-statistics OBJECT StockStatistics.cpp)
target_compile_options(stock-statistics PRIVATE -O2 -DNDEBUG)

# Adds the targets VARIANT-{llvm,clang,mlir,fold-check,unittests}, which fill
# PREFIX. The remaining arguments are compiler flags.
function(fork_toolchain variant prefix)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${prefix}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${prefix}/lib)
  set(llvm libLLVM-${variant})
  set(clang libclang-cpp-${variant})
  set(mlir mlir-opt-${variant})

  fork_shared_library(${llvm} LLVM llvm ${ARGN})
  target_link_options(${llvm} PRIVATE
    LINKER:--version-script=${FORK_GENERATED}/libLLVM.map)
  target_link_libraries(${llvm} PRIVATE edit ffi xml2 z z3 zstd)
  fork_precompile(${llvm} codegen)

  fork_shared_library(${clang} clang-cpp clang ${ARGN})
  target_link_libraries(${clang} PRIVATE ${llvm})
  fork_name_revision(${FORK_SOURCE} ${llvm} ${clang})

  add_executable(${mlir} ${FORK_UNITS_mlir})
  fork_mlir_tool(${mlir} mlir-opt ${llvm} ${ARGN})
  target_compile_options(${mlir} PRIVATE
    -include ${CMAKE_CURRENT_SOURCE_DIR}/EnableStatistics.h)
  target_link_libraries(${mlir} PRIVATE stock-statistics)
  fork_precompile(${mlir} mlir_dialects)
  # Pass and dialect plugins resolve their symbols in the executable.
  set_target_properties(${mlir} PROPERTIES ENABLE_EXPORTS ON)

  set(copies)
  foreach(file bin/opt bin/llc bin/clang bin/lld lib/LLVMgold.so)
    add_custom_command(OUTPUT ${prefix}/${file}
      COMMAND ${CMAKE_COMMAND} -E copy ${FORK_STOCK}/${file} ${prefix}/${file}
      DEPENDS ${FORK_STOCK}/${file}
      COMMENT "Copying ${file}")
    list(APPEND copies ${prefix}/${file})
  endforeach()
  fork_link(${prefix}/bin/clang++ clang)
  fork_link(${prefix}/bin/ld.lld lld)
  fork_link(${prefix}/lib/clang ${FORK_STOCK}/lib/clang)

  add_custom_target(${variant}-llvm DEPENDS ${llvm} ${copies})
  add_custom_target(${variant}-clang DEPENDS ${clang} ${copies})
  add_custom_target(${variant}-mlir DEPENDS ${mlir})
  add_custom_target(${variant}-fold-check)
  if(FORK_FOLD_CHECK_UNITS)
    list(TRANSFORM FORK_FOLD_CHECK_UNITS PREPEND ${FORK_SOURCE}/)
    add_executable(fold-check-${variant} ${FORK_FOLD_CHECK_UNITS})
    fork_mlir_tool(fold-check-${variant} fold-check ${llvm} ${ARGN})
    target_include_directories(fold-check-${variant} PRIVATE
      ${FORK_SOURCE}/llvm/tools/fold-check)
    fork_precompile(fold-check-${variant} ir)
    add_dependencies(${variant}-fold-check fold-check-${variant})
  endif()
  add_custom_target(${variant}-unittests)
  if(variant STREQUAL asserts AND FORK_UNIT_TESTS)
    fork_unit_tests(${variant}-unittests ${llvm})
  endif()
endfunction()

# Makes a program of each unit test, with upstream's copy of GoogleTest.
function(fork_unit_tests target llvm)
  set(root ${FORK_SOURCE}/third-party/unittest)
  add_library(gtest STATIC
    ${root}/googletest/src/gtest-all.cc ${root}/googletest/src/gtest_main.cc)
  target_include_directories(gtest SYSTEM
    PUBLIC ${root}/googletest/include PRIVATE ${root}/googletest)
  foreach(test ${FORK_UNIT_TESTS})
    get_filename_component(name ${test} NAME_WE)
    add_executable(${name} ${FORK_SOURCE}/${test})
    target_link_libraries(${name} PRIVATE gtest ${llvm})
    add_dependencies(${target} ${name})
  endforeach()
endfunction()

# Precompiles the headers of a GROUP of CommonHeaders.cmake, unless ccache is used:
# a precompiled header names its work tree, so no other could share the objects.
function(fork_precompile target group)
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    include(../CommonHeaders.cmake)
    list(TRANSFORM ${group} REPLACE ".+" "\"\\0\"")
    target_precompile_headers(${target} PRIVATE ${${group}})
  endif()
endfunction()

function(fork_shared_library target name project)
  add_library(${target} SHARED ${FORK_UNITS_${project}})
  add_dependencies(${target} inputs-${project})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .so.${FORK_SOVERSION})
  target_compile_options(${target} PRIVATE ${ARGN})
  target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions LINKER:-z,defs)
  target_link_libraries(${target} PRIVATE
    -Wl,--whole-archive ${FORK_LIBRARIES_${project}} -Wl,--no-whole-archive)
endfunction()

function(fork_mlir_tool target name llvm)
  add_dependencies(${target} inputs-mlir)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  target_compile_options(${target} PRIVATE ${ARGN})
  set(libraries ${FORK_LIBRARIES_mlir})
  if(NOT name STREQUAL mlir-opt)
    # The pruned libraries are incomplete without mlir-opt's own units.
    list(TRANSFORM libraries REPLACE "^.*/" ${FORK_STOCK}/lib/)
  endif()
  target_link_libraries(${target} PRIVATE ${llvm} ${libraries})
endfunction()

function(fork_link link target)
  get_filename_component(folder ${link} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${target} ${link} SYMBOLIC)
endfunction()
