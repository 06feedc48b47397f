; RUN: llc -mtriple=r600 -mcpu=cypress < %s | FileCheck %s

; The vector passes through two stack slots. Both stores start at the entry
; token, and the second one stores what was loaded from the first.

define amdgpu_kernel void @copy_v3i8(ptr addrspace(1) %from, ptr addrspace(1) %to) {
; CHECK-LABEL: copy_v3i8:
; CHECK-COUNT-3: MEM_RAT MSKOR
  %v = load <3 x i8>, ptr addrspace(1) %from, align 1
  store <3 x i8> %v, ptr addrspace(1) %to, align 1
  ret void
}
