# The cache files name this one in CMAKE_PROJECT_LLVM_INCLUDE_BEFORE.
include(${CMAKE_CURRENT_LIST_DIR}/../Revision.cmake)

get_filename_component(fork_tree ${CMAKE_SOURCE_DIR} DIRECTORY)
cmake_language(DEFER CALL fork_name_revision ${fork_tree} LLVM clangBasic)
