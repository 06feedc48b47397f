# A pass plugin and a tool that are built against an installed toolchain.
cmake_minimum_required(VERSION 3.20)
project(own C CXX)

find_package(LLVM 19.1 REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
include(AddLLVM)
set(CMAKE_CXX_STANDARD 17)
include_directories(${LLVM_INCLUDE_DIRS})

add_llvm_pass_plugin(Masks PARTIAL_SOURCES_INTENDED Masks.cpp)

add_executable(version Version.cpp)
llvm_map_components_to_libnames(libraries support)
target_link_libraries(version ${libraries})
llvm_update_compile_flags(version)
