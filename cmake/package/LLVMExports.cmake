# The imported targets of an installed llvm-folds. It has one shared libLLVM and no
# static libraries, so each component's name stands for that library.

add_library(LLVM SHARED IMPORTED)
set(_llvm_soname libLLVM.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR})
set_target_properties(LLVM PROPERTIES
  IMPORTED_LOCATION "${LLVM_LIBRARY_DIR}/${_llvm_soname}"
  IMPORTED_SONAME ${_llvm_soname})

foreach(_llvm_name IN LISTS LLVM_AVAILABLE_LIBS)
  if(_llvm_name MATCHES "^LLVM.")
    add_library(${_llvm_name} INTERFACE IMPORTED)
    set_target_properties(${_llvm_name} PROPERTIES INTERFACE_LINK_LIBRARIES LLVM)
  endif()
endforeach()

foreach(_llvm_name llc lli llvm-as llvm-config llvm-dis llvm-link llvm-tblgen opt)
  add_executable(${_llvm_name} IMPORTED)
  set_target_properties(${_llvm_name} PROPERTIES
    IMPORTED_LOCATION "${LLVM_TOOLS_BINARY_DIR}/${_llvm_name}")
endforeach()

unset(_llvm_name)
unset(_llvm_soname)
