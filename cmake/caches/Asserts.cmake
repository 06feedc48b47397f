# Release.cmake, with assertions in every unit. -O1 builds faster than -O3 and is
# fast enough for the tests, which spend little of their time outside LLVM itself.
set(LLVM_ENABLE_ASSERTIONS ON CACHE BOOL "")
set(CMAKE_C_FLAGS_RELEASE -O1 CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELEASE -O1 CACHE STRING "")
set(FORK_UNOPTIMISED "(clang|mlir)/(test/)?lib/|lld/" CACHE STRING "")
include(${CMAKE_CURRENT_LIST_DIR}/Release.cmake)
