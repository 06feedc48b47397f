// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsanitize=dataflow -disable-llvm-passes -emit-llvm %s -o - | FileCheck %s
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm %s -o - | FileCheck %s --check-prefix=PLAIN

// CHECK: define {{.*}} @f() [[ATTRIBUTES:#[0-9]+]]
// CHECK: attributes [[ATTRIBUTES]] = {{.*}} "sanitize-dataflow"
// PLAIN-NOT: "sanitize-dataflow"
void f(void) {}
