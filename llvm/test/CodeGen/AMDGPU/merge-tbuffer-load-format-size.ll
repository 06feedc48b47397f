; Typed loads are merged only if each has one register for each component.

; ONE and TWO are the formats of one and two floats.
; RUN: sed -e s/ONE/116/ -e s/TWO/123/ %s > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=0 < %t.ll | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=1 < %t.ll | FileCheck %s
; RUN: sed -e s/ONE/22/ -e s/TWO/64/ %s > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=0 < %t.ll | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=1 < %t.ll | FileCheck %s
; RUN: sed -e s/ONE/22/ -e s/TWO/50/ %s > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -global-isel=0 < %t.ll | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -global-isel=1 < %t.ll | FileCheck %s
; RUN: sed -e s/ONE/22/ -e s/TWO/50/ %s > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=0 < %t.ll | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=1 < %t.ll | FileCheck %s

; Both loads match their formats.
define amdgpu_ps { <2 x float>, float } @matching(<4 x i32> inreg %buffer, i32 %i) {
; CHECK-LABEL: {{^}}matching:
; CHECK: tbuffer_load_format_xyz {{.*}}BUF_{{(FMT|DATA_FORMAT)}}_32_32_32{{(_FLOAT|,)}}
; CHECK-NOT: tbuffer_load
  %a = call <2 x float> @llvm.amdgcn.raw.tbuffer.load.v2f32(<4 x i32> %buffer, i32 16, i32 0, i32 TWO, i32 0)
  %b = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %buffer, i32 24, i32 0, i32 ONE, i32 0)
  %r0 = insertvalue { <2 x float>, float } poison, <2 x float> %a, 0
  %r1 = insertvalue { <2 x float>, float } %r0, float %b, 1
  ret { <2 x float>, float } %r1
}

; The second lane of the first load is a default, not the word at 20.
define amdgpu_ps { <2 x float>, float } @first_is_wider(<4 x i32> inreg %buffer, i32 %i) {
; CHECK-LABEL: {{^}}first_is_wider:
; CHECK-DAG: tbuffer_load_format_xy {{.*}}BUF_{{(FMT|DATA_FORMAT)}}_32{{(_FLOAT|,)}}
; CHECK-DAG: tbuffer_load_format_x {{.*}}BUF_{{(FMT|DATA_FORMAT)}}_32{{(_FLOAT|,)}}
; CHECK-NOT: tbuffer_load
  %a = call <2 x float> @llvm.amdgcn.raw.tbuffer.load.v2f32(<4 x i32> %buffer, i32 16, i32 0, i32 ONE, i32 0)
  %b = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %buffer, i32 24, i32 0, i32 ONE, i32 0)
  %r0 = insertvalue { <2 x float>, float } poison, <2 x float> %a, 0
  %r1 = insertvalue { <2 x float>, float } %r0, float %b, 1
  ret { <2 x float>, float } %r1
}

; Likewise for the second load, with an index.
define amdgpu_ps { float, <2 x float> } @second_is_wider(<4 x i32> inreg %buffer, i32 %i) {
; CHECK-LABEL: {{^}}second_is_wider:
; CHECK-DAG: tbuffer_load_format_x {{.*}}BUF_{{(FMT|DATA_FORMAT)}}_32{{(_FLOAT|,)}}
; CHECK-DAG: tbuffer_load_format_xy {{.*}}BUF_{{(FMT|DATA_FORMAT)}}_32{{(_FLOAT|,)}}
; CHECK-NOT: tbuffer_load
  %a = call float @llvm.amdgcn.struct.tbuffer.load.f32(<4 x i32> %buffer, i32 %i, i32 16, i32 0, i32 ONE, i32 0)
  %b = call <2 x float> @llvm.amdgcn.struct.tbuffer.load.v2f32(<4 x i32> %buffer, i32 %i, i32 20, i32 0, i32 ONE, i32 0)
  %r0 = insertvalue { float, <2 x float> } poison, float %a, 0
  %r1 = insertvalue { float, <2 x float> } %r0, <2 x float> %b, 1
  ret { float, <2 x float> } %r1
}

; The second load gives zero unless the word at 24 is in range too.
define amdgpu_ps { float, float } @second_is_narrower(<4 x i32> inreg %buffer, i32 %i) {
; CHECK-LABEL: {{^}}second_is_narrower:
; CHECK-DAG: tbuffer_load_format_x {{.*}}BUF_{{(FMT|DATA_FORMAT)}}_32{{(_FLOAT|,)}}
; CHECK-DAG: tbuffer_load_format_x {{.*}}BUF_{{(FMT|DATA_FORMAT)}}_32_32{{(_FLOAT|,)}}
; CHECK-NOT: tbuffer_load
  %a = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %buffer, i32 16, i32 0, i32 ONE, i32 0)
  %b = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %buffer, i32 20, i32 0, i32 TWO, i32 0)
  %r0 = insertvalue { float, float } poison, float %a, 0
  %r1 = insertvalue { float, float } %r0, float %b, 1
  ret { float, float } %r1
}
