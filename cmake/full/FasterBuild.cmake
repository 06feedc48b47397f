# Shortens the full build without editing upstream's CMake files. The cache files
# name this one in CMAKE_PROJECT_LLVM_INCLUDE.
#
# Most of a typical unit's compile time goes into the same few hundred headers, so
# the libraries of each group below share one precompiled header. That needs clang,
# and -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON turns it off.

set(FORK_UNOPTIMISED "" CACHE STRING
  "A regular expression for the source folders to compile with -O0")

# Units that do not compile once their group's headers come first.
set(fork_without_pch
  clang/lib/CodeGen/CGLoopInfo.cpp
  clang/lib/Frontend/TextDiagnostic.cpp
)

# Sets `out` to the targets, in `folder` and below, that compile only C++.
function(fork_find_targets out folder)
  set(found)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    get_target_property(sources ${target} SOURCES)
    if(type MATCHES "^(STATIC_LIBRARY|OBJECT_LIBRARY|EXECUTABLE)$"
       AND sources MATCHES "\\.cpp(;|$)" AND NOT sources MATCHES "\\.c(;|$)")
      list(APPEND found ${target})
    endif()
  endforeach()
  get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(child IN LISTS children)
    fork_find_targets(below ${child})
    list(APPEND found ${below})
  endforeach()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# Sets `out` to those of the caller's `targets` whose folder matches `regex`.
function(fork_select_targets out regex)
  set(found)
  foreach(target IN LISTS targets)
    get_target_property(folder ${target} SOURCE_DIR)
    file(RELATIVE_PATH folder ${CMAKE_SOURCE_DIR}/.. ${folder})
    if(folder MATCHES "^(${regex})")
      list(APPEND found ${target})
    endif()
  endforeach()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# Precompiles HEADERS, which the targets AFTER generate parts of, for the targets in
# FOLDERS that no earlier group took.
function(fork_share_headers name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "FOLDERS" "AFTER;HEADERS")
  fork_select_targets(members ${ARG_FOLDERS})
  if(NOT members)
    return()
  endif()
  list(REMOVE_ITEM targets ${members})
  set(targets ${targets} PARENT_SCOPE)

  set(owner pch-${name})
  file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/${owner}.cpp CONTENT "")
  add_library(${owner} OBJECT EXCLUDE_FROM_ALL ${CMAKE_BINARY_DIR}/${owner}.cpp)
  llvm_update_compile_flags(${owner})
  list(GET members 0 first)
  foreach(property INCLUDE_DIRECTORIES CXX_VISIBILITY_PRESET COMPILE_OPTIONS)
    get_property(value TARGET ${first} PROPERTY ${property})
    set_property(TARGET ${owner} PROPERTY ${property} ${value})
  endforeach()
  list(TRANSFORM ARG_HEADERS REPLACE ".+" "\"\\0\"")
  target_precompile_headers(${owner} PRIVATE ${ARG_HEADERS})
  # A timestamp inside the header would make every result of ccache a miss.
  target_compile_options(${owner} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
  if(ARG_AFTER)
    add_dependencies(${owner} ${ARG_AFTER})
  endif()

  foreach(target IN LISTS members)
    target_precompile_headers(${target} REUSE_FROM ${owner})
    get_target_property(folder ${target} SOURCE_DIR)
    set_source_files_properties(${fork_without_pch} DIRECTORY ${folder}
      PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  endforeach()
  if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES "ccache$")
    set_property(TARGET ${owner} ${members} PROPERTY CXX_COMPILER_LAUNCHER
      env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros
      ${CMAKE_CXX_COMPILER_LAUNCHER})
  endif()
endfunction()

function(fork_speed_up_build)
  fork_find_targets(targets ${CMAKE_SOURCE_DIR})
  if(FORK_UNOPTIMISED)
    fork_select_targets(unoptimised ${FORK_UNOPTIMISED})
    set_property(TARGET ${unoptimised} APPEND PROPERTY COMPILE_OPTIONS -O0)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    list(TRANSFORM fork_without_pch PREPEND ${CMAKE_SOURCE_DIR}/../)
    include(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/SharedHeaders.cmake)
  endif()
endfunction()

# Upstream's targets exist only at the end of its top-level file.
cmake_language(DEFER CALL fork_speed_up_build)
