# The commands that plan.cmake calls, and the libraries that its units leave.

# Stand-ins for the private headers that Debian does not install.
file(CONFIGURE OUTPUT ${FORK_GENERATED}/llvm/include/llvm/Config/config.h CONTENT [[
#include "llvm/Config/llvm-config.h"
#define PACKAGE_NAME "LLVM"
#define PACKAGE_VERSION LLVM_VERSION_STRING
#define PACKAGE_VENDOR "@FORK_VENDOR@"
]] @ONLY)
file(CONFIGURE OUTPUT ${FORK_GENERATED}/clang/include/VCSVersion.inc CONTENT [[
#define CLANG_VENDOR "@FORK_VENDOR@ "
]] @ONLY)

macro(fork_tablegen definitions output)
  string(REGEX MATCH "^[a-z]+" project ${definitions})
  get_filename_component(folder ${definitions} DIRECTORY)
  file(MAKE_DIRECTORY ${FORK_GENERATED}/${folder})
  # TableGen does not escape a space in its depfile, so its paths are relative.
  file(RELATIVE_PATH source ${CMAKE_BINARY_DIR} ${FORK_SOURCE})
  add_custom_command(OUTPUT ${FORK_GENERATED}/${output}
    COMMAND ${FORK_STOCK}/bin/${project}-tblgen ${ARGN}
      -I ${source}/${folder} -I ${source}/${project}/include
      -I ${source}/llvm/lib/Target ${source}/${definitions}
      --write-if-changed -o generated/${output} -d generated/${output}.d
    DEPENDS ${FORK_SOURCE}/${definitions} # The depfile lists only its includes.
    DEPFILE ${FORK_GENERATED}/${output}.d
    COMMENT "Generating ${output}")
  list(APPEND FORK_TABLEGEN_${project} ${FORK_GENERATED}/${output})
endmacro()

# STATUS is M for a unit that replaces a member of LIBRARY, and A for a new one.
macro(fork_unit path library status)
  string(REGEX MATCH "^[a-z]+" project ${path})
  list(APPEND FORK_UNITS_${project} ${FORK_SOURCE}/${path})
  if(${path} MATCHES "^llvm/lib/Target/([^/]+)/")
    set_source_files_properties(${FORK_SOURCE}/${path} PROPERTIES
      INCLUDE_DIRECTORIES
        "${FORK_SOURCE}/${CMAKE_MATCH_0};${FORK_GENERATED}/${CMAKE_MATCH_0}"
      COMPILE_OPTIONS "-fvisibility=hidden;${FORK_OPTIONS_${CMAKE_MATCH_1}}")
  endif()
  if(${status} STREQUAL M)
    get_filename_component(member ${path} NAME)
    list(APPEND FORK_REPLACED_${library} ${member}.o)
  endif()
endmacro()

# Sets FORK_LIBRARIES_{llvm,mlir,clang} to the static libraries that make up
# libLLVM, mlir-opt and libclang-cpp, less the members that are recompiled.
function(fork_prune_libraries)
  file(GLOB llvm ${FORK_STOCK}/lib/libLLVM*.a ${FORK_STOCK}/lib/libPolly*.a)
  list(FILTER llvm EXCLUDE REGEX
    "LLVM(TableGen|Exegesis|BOLT|CFIVerify|Debuginfod|Diff|OptDriver)[^/]*$")
  file(GLOB mlir ${FORK_STOCK}/lib/libMLIR*.a)
  list(FILTER mlir EXCLUDE REGEX "MLIR(CAPI|Tblgen)[^/]*$")
  # The rest of libclang*.a belongs to clang-tools-extra.
  file(GLOB clang ${FORK_STOCK}/lib/libclang*.a)
  list(FILTER clang EXCLUDE REGEX
    "libclang(d|Daemon|Tidy|Pseudo|Doc|Include|Move|Query|Handle|Apply|Change|Reorder)[^/]*$")

  foreach(project llvm mlir clang)
    set(libraries)
    foreach(archive ${${project}})
      string(REGEX REPLACE ".*/lib(.*)\\.a$" "\\1" library ${archive})
      if(FORK_REPLACED_${library})
        set(pruned ${CMAKE_BINARY_DIR}/lib${library}.a)
        add_custom_command(OUTPUT ${pruned}
          COMMAND ${CMAKE_COMMAND} -E copy ${archive} ${pruned}
          COMMAND ${FORK_STOCK}/bin/llvm-ar d ${pruned} ${FORK_REPLACED_${library}}
          DEPENDS ${archive}
          COMMENT "Pruning lib${library}.a")
        list(APPEND FORK_PRUNED_${project} ${pruned})
        set(archive ${pruned})
      endif()
      list(APPEND libraries ${archive})
    endforeach()
    add_custom_target(inputs-${project}
      DEPENDS ${FORK_PRUNED_${project}} ${FORK_TABLEGEN_${project}})
    set(FORK_LIBRARIES_${project} ${libraries} PARENT_SCOPE)
  endforeach()
endfunction()
