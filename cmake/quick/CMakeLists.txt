# The quick build compiles the units that differ from the base and links them
# with Debian's static libraries of the same release. `utils/fork build` sets the
# FORK_* variables and writes plan.cmake, which lists the units.
#
# One build folder holds two toolchains, release and asserts, so that they share
# the TableGen outputs and the pruned libraries.
cmake_minimum_required(VERSION 3.24)
project(llvm-folds-quick CXX)

set(FORK_ASSERTS_FLAGS -O1 CACHE STRING "Optimisation of the asserts toolchain")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A new libLLVM needs no relinking of what loads it.
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")

include(../Vendor.cmake)
string(REGEX MATCH "^[0-9]+" FORK_MAJOR ${FORK_VERSION})
string(REGEX MATCH "^[0-9]+\\.[0-9]+" FORK_SOVERSION ${FORK_VERSION})
set(FORK_GENERATED ${CMAKE_BINARY_DIR}/generated)

add_compile_definitions(_GNU_SOURCE __STDC_CONSTANT_MACROS __STDC_FORMAT_MACROS
  __STDC_LIMIT_MACROS)
add_compile_options(-fno-exceptions -funwind-tables -fno-semantic-interposition
  -ffunction-sections -fdata-sections -Wall -Wextra -Wno-unused-parameter
  -Wcast-qual -Wimplicit-fallthrough -Wcovered-switch-default -Wsuggest-override
  # libstdc++ 12 calls a deprecated function of its own in std::stable_sort.
  -Wno-deprecated-declarations)
add_link_options(--ld-path=${FORK_STOCK}/bin/ld.lld LINKER:--gc-sections)

# The work tree's headers and their TableGen outputs shadow Debian's, which
# supply the other generated headers.
foreach(project llvm mlir clang)
  include_directories(${FORK_GENERATED}/${project}/include
    ${FORK_SOURCE}/${project}/include)
endforeach()
include_directories(SYSTEM ${FORK_STOCK}/include)

include(../Revision.cmake)
include(StockLayout.cmake)
include(Units.cmake)
include(Toolchain.cmake)

include(${CMAKE_BINARY_DIR}/plan.cmake)
add_custom_target(tablegen DEPENDS ${FORK_TABLEGEN_llvm} ${FORK_TABLEGEN_mlir})
fork_prune_libraries()
fork_toolchain(release ${FORK_RELEASE_DIR} -O2 -DNDEBUG)
fork_toolchain(asserts ${FORK_ASSERTS_DIR} ${FORK_ASSERTS_FLAGS})
