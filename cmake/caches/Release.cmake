# The toolchain from source, optimised and without assertions:
#
#   cmake -G Ninja -C cmake/caches/Release.cmake -S build/llvm-project/llvm -B DIR
#
# A -D option before -C overrides any setting here.
include(${CMAKE_CURRENT_LIST_DIR}/../Vendor.cmake)

set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(LLVM_ENABLE_PROJECTS "clang;lld;mlir" CACHE STRING "")
set(LLVM_TARGETS_TO_BUILD "AArch64;AMDGPU;X86" CACHE STRING "")
set(PACKAGE_VENDOR ${FORK_VENDOR} CACHE STRING "")

# The work tree's commit is not one of upstream's, and naming it would relink
# every tool after each commit.
set(LLVM_APPEND_VC_REV OFF CACHE BOOL "")
# As in the quick build: one libLLVM, and --mlir-pass-statistics that reports.
set(LLVM_LINK_LLVM_DYLIB ON CACHE BOOL "")
set(LLVM_FORCE_ENABLE_STATS ON CACHE BOOL "")
# `utils/fork package` copies the tools, so they must not name the build folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON CACHE BOOL "")

set(CMAKE_PROJECT_LLVM_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/../full/FasterBuild.cmake
  CACHE FILEPATH "")
# libclang-cpp would hold some 300 units that clang itself does not need.
set(CLANG_LINK_CLANG_DYLIB OFF CACHE BOOL "")
set(CLANG_ENABLE_ARCMT OFF CACHE BOOL "")
set(CLANG_ENABLE_STATIC_ANALYZER OFF CACHE BOOL "")
set(LLVM_INCLUDE_BENCHMARKS OFF CACHE BOOL "")
set(LLVM_INCLUDE_EXAMPLES OFF CACHE BOOL "")
set(LLVM_PARALLEL_LINK_JOBS 2 CACHE STRING "")

find_program(FORK_CCACHE ccache)
if(FORK_CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${FORK_CCACHE} CACHE FILEPATH "")
  set(CMAKE_CXX_COMPILER_LAUNCHER ${FORK_CCACHE} CACHE FILEPATH "")
endif()
