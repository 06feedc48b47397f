# Names the fork's revision in --version. A new revision compiles two small units.

# The shared `library` prints it for every tool that loads it, and the target `clang`
# compiles clang's Version.cpp. `utils/fork` writes the header beside the work `tree`.
function(fork_name_revision tree library clang)
  get_filename_component(header ${tree}/../Revision.h ABSOLUTE)
  if(NOT EXISTS ${header})
    file(WRITE ${header} "#define FORK_REVISION \"unknown\"\n")
  endif()
  set(options -include ${header})

  if(TARGET ${library})
    set(unit ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PrintRevision.cpp)
    target_sources(${library} PRIVATE ${unit})
    set_source_files_properties(${unit} TARGET_DIRECTORY ${library} PROPERTIES
      COMPILE_OPTIONS "${options}" SKIP_PRECOMPILE_HEADERS ON)
  endif()
  if(TARGET ${clang})
    set_source_files_properties(${tree}/clang/lib/Basic/Version.cpp
      TARGET_DIRECTORY ${clang} PROPERTIES
      COMPILE_OPTIONS "${options};-DCLANG_REPOSITORY_STRING=FORK_REVISION"
      SKIP_PRECOMPILE_HEADERS ON)
  endif()
endfunction()
