# The toolchain from source, optimised and without assertions:
#
#   cmake -G Ninja -C cmake/caches/Release.cmake -S build/llvm-project/llvm -B DIR
#
# A -D option before -C overrides any setting here.
include(${CMAKE_CURRENT_LIST_DIR}/../Vendor.cmake)

set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(LLVM_ENABLE_PROJECTS "clang;lld;mlir" CACHE STRING "")
set(LLVM_TARGETS_TO_BUILD "AArch64;AMDGPU;ARM;RISCV;X86" CACHE STRING "")
set(PACKAGE_VENDOR ${FORK_VENDOR} CACHE STRING "")

# The work tree's commit is not one of upstream's. The tools name the fork's
# revision instead, and a new one relinks only libLLVM and clang.
set(LLVM_APPEND_VC_REV OFF CACHE BOOL "")
set(CMAKE_PROJECT_LLVM_INCLUDE_BEFORE
  ${CMAKE_CURRENT_LIST_DIR}/../full/NameRevision.cmake CACHE FILEPATH "")
set(CMAKE_LINK_DEPENDS_NO_SHARED ON CACHE BOOL "")
# As in the quick build: one libLLVM, and --mlir-pass-statistics that reports.
set(LLVM_LINK_LLVM_DYLIB ON CACHE BOOL "")
set(LLVM_FORCE_ENABLE_STATS ON CACHE BOOL "")
# `utils/fork package` copies the tools, so they must not name the build folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON CACHE BOOL "")

# Only `package` and `install` build these: LLVMgold.so, and the runtimes.
set(LLVM_BINUTILS_INCDIR /usr/include CACHE PATH "")
set(LLVM_ENABLE_RUNTIMES "compiler-rt;libcxx;libcxxabi;openmp" CACHE STRING "")
set(COMPILER_RT_DEFAULT_TARGET_ONLY ON CACHE BOOL "")
# libc++ is one library, which needs no other beside it.
set(LIBCXX_ENABLE_STATIC_ABI_LIBRARY ON CACHE BOOL "")
set(LIBCXXABI_USE_LLVM_UNWINDER OFF CACHE BOOL "")
set(LIBCXX_INCLUDE_BENCHMARKS OFF CACHE BOOL "")
# libgomp.so would hide GCC's library, and the debugger's plugin needs libpython.
set(LIBOMP_INSTALL_ALIASES OFF CACHE BOOL "")
set(LIBOMP_OMPD_SUPPORT OFF CACHE BOOL "")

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
