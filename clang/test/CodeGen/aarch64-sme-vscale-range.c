// RUN: %clang_cc1 -triple aarch64 -target-feature +sve -target-feature +sme -mvscale-min=4 -mvscale-max=4 \
// RUN:   -emit-llvm -o - %s | FileCheck %s

// -msve-vector-bits fixes the length of non-streaming vectors only.

// CHECK: define{{.*}} void @ordinary() [[ORDINARY:#[0-9]+]]
void ordinary(void) {}

// CHECK: define{{.*}} void @streaming() [[STREAMING:#[0-9]+]]
void streaming(void) __arm_streaming {}

// CHECK: define{{.*}} void @compatible() [[COMPATIBLE:#[0-9]+]]
void compatible(void) __arm_streaming_compatible {}

// CHECK: define{{.*}} void @locally_streaming() [[LOCALLY:#[0-9]+]]
__arm_locally_streaming void locally_streaming(void) {}

// CHECK: attributes [[ORDINARY]] = {{.*}} vscale_range(4,4)
// CHECK: attributes [[STREAMING]] = {{.*}} vscale_range(1,16)
// CHECK: attributes [[COMPATIBLE]] = {{.*}} vscale_range(1,16)
// CHECK: attributes [[LOCALLY]] = {{.*}} vscale_range(1,16)
