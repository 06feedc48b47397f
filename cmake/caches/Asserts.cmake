# Release.cmake, with assertions in every unit. -O1 builds faster than -O3 and is
# fast enough for the tests, which spend little of their time outside opt and llc.
set(LLVM_ENABLE_ASSERTIONS ON CACHE BOOL "")
set(CMAKE_C_FLAGS_RELEASE -O1 CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELEASE -O1 CACHE STRING "")
string(JOIN "|" fork_cold_folders
  "(clang|mlir)/(test/)?lib/"
  "lld/"
  "llvm/lib/(DebugInfo|DW|ExecutionEngine|ObjCopy|ObjectYAML|ProfileData|TextAPI|XRay)"
  "llvm/tools/(lli|llvm-|obj2yaml)")
set(FORK_UNOPTIMISED ${fork_cold_folders} CACHE STRING "")
include(${CMAKE_CURRENT_LIST_DIR}/Release.cmake)
