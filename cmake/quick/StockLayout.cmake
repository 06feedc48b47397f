# A few classes have another layout with assertions than in Debian's objects, which
# are built without. The fork's units see copies of their headers that keep
# Debian's layout, while every assertion in the units themselves stays on.

function(fork_copy_header path from to)
  file(READ ${FORK_SOURCE}/${path} text)
  string(REPLACE "${from}" "${to}" text "${text}")
  file(CONFIGURE OUTPUT ${FORK_GENERATED}/${path} CONTENT "@text@" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    ${FORK_SOURCE}/${path})
endfunction()

# Two more members in LegalizeRuleSet.
fork_copy_header(llvm/include/llvm/CodeGen/GlobalISel/LegalizerInfo.h
  "#ifndef NDEBUG" "#if 0")

# One more member in ScheduleDAG.
fork_copy_header(llvm/include/llvm/CodeGen/ScheduleDAG.h "#ifdef NDEBUG" "#if 1")

# Calls of checks that Debian's transform dialect does not define.
fork_copy_header(mlir/include/mlir/Dialect/Transform/IR/TransformDialect.h
  "#ifndef NDEBUG" "#if 0")

# One more slot in the middle of TargetLowering's vtable.
fork_copy_header(llvm/include/llvm/CodeGen/TargetLowering.h
  "virtual void verifyTargetSDNode" "void verifyTargetSDNode")
set(header llvm/lib/Target/AArch64/AArch64ISelLowering.h)
fork_copy_header(${header}
  "verifyTargetSDNode(const SDNode *N) const override"
  "verifyTargetSDNode(const SDNode *N) const")
# A unit finds the original beside itself, so the copy must come first.
set(FORK_OPTIONS_AArch64 -include ${FORK_GENERATED}/${header})
