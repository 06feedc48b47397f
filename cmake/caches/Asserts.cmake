# Release.cmake, with assertions in every unit. -O1 builds faster than -O3 and is
# fast enough for the tests.
set(LLVM_ENABLE_ASSERTIONS ON CACHE BOOL "")
set(CMAKE_C_FLAGS_RELEASE -O1 CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELEASE -O1 CACHE STRING "")
include(${CMAKE_CURRENT_LIST_DIR}/Release.cmake)
