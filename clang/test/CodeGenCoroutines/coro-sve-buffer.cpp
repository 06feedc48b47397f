// REQUIRES: aarch64-registered-target
// RUN: %clang_cc1 -triple aarch64-linux-gnu -target-feature +sve -std=c++20 -O2 -S -o - %s | FileCheck %s

// A sizeless value cannot be a local of a coroutine, so it waits in an array.

#include "Inputs/coroutine.h"
#include <arm_sve.h>

struct Pause : std::suspend_always {
  void await_suspend(std::coroutine_handle<>);
};

struct Task {
  struct promise_type {
    Task get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};

// CHECK-LABEL: {{^}}masked.resume:
// CHECK:         ld1w
// CHECK:         st1w
extern "C" Task masked(const int *in, int *out, int n) {
  int saved[64];
  svst1(svwhilelt_b32(0, n), saved, svld1(svwhilelt_b32(0, n), in));
  co_await Pause{};
  svst1(svwhilelt_b32(0, n), out, svld1(svwhilelt_b32(0, n), saved));
}

// These become plain accesses, which are forwarded across the suspension.
// CHECK-LABEL: {{^}}whole.resume:
// CHECK:         ld1w
// CHECK:         st1w
extern "C" Task whole(const int *in, int *out) {
  int saved[64];
  svst1(svptrue_b32(), saved, svld1(svptrue_b32(), in));
  co_await Pause{};
  svst1(svptrue_b32(), out, svld1(svptrue_b32(), saved));
}
