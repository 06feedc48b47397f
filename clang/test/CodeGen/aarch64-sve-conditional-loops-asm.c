// REQUIRES: aarch64-registered-target
// RUN: %clang_cc1 -triple aarch64-linux-gnu -target-feature +sve -O3 \
// RUN:   -mvscale-min=1 -mvscale-max=16 -vectorize-loops -fno-unroll-loops \
// RUN:   -mllvm -force-vector-width=4 -mllvm -force-vector-interleave=1 \
// RUN:   -mllvm -scalable-vectorization=preferred \
// RUN:   -mllvm -prefer-predicate-over-epilogue=predicate-dont-vectorize \
// RUN:   -S -o - %s | FileCheck %s --implicit-check-not='{{[su]xt[bh]|and}} {{[pz][0-9]}}'

// Tail-folded loops over narrow elements need no separate extension of a loaded
// value, and no AND of predicates.

// CHECK-LABEL: record_changes:
// CHECK:     Inner Loop Header
// CHECK-DAG: ld1sh { z{{[0-9]+}}.s }
// CHECK-DAG: cmpne [[CHANGED:p[0-9]+]].{{[hs]}}
// CHECK:     st1h { z{{[0-9]+}}.s }, [[CHANGED]],
void record_changes(int *restrict total, short *restrict last, const short *in,
                    long n) {
  for (long i = 0; i < n; i++)
    if (in[i] != last[i]) {
      last[i] = in[i];
      total[i] += in[i];
    }
}

// CHECK-LABEL: add_positive:
// CHECK: Inner Loop Header
// CHECK: cmpgt [[POSITIVE:p[0-9]+]].{{[bs]}}, p{{[0-9]+}}/z, z{{[0-9]+}}.{{[bs]}}, #0
// CHECK: st1w { z{{[0-9]+}}.s }, [[POSITIVE]],
void add_positive(int *restrict acc, const signed char *x, int scale, long n) {
  for (long i = 0; i < n; i++)
    if (x[i] > 0)
      acc[i] += x[i] * scale;
}

// CHECK-LABEL: widen_or_default:
// CHECK: Inner Loop Header
// CHECK: ld1sh { z{{[0-9]+}}.s }
// CHECK: st1w { z{{[0-9]+}}.s }
void widen_or_default(int *restrict out, const int *valid, const short *in,
                      long n) {
  for (long i = 0; i < n; i++) {
    short v = -1;
    if (valid[i])
      v = in[i];
    out[i] = v;
  }
}
