// REQUIRES: x86-registered-target
// RUN: %clang_cc1 -triple x86_64-linux-gnu -target-cpu skylake-avx512 -ffreestanding -O2 -S -o - %s | FileCheck %s

// What the masked folds leave must be safe with the passes that follow them.

#include <immintrin.h>

// Once the load is forwarded, nothing reads the first memset. It must stay: an
// earlier iteration may set more bytes than the second one overwrites.
// CHECK-LABEL:   {{^}}memset_after_forwarding:
// CHECK-COUNT-2: memset@PLT
__m128i memset_after_forwarding(char *restrict p, const unsigned long *lengths,
                                int n, __m128i m) {
  unsigned long length;
  int i = 0;
  do {
    length = lengths[i];
    __builtin_memset(p, 1, length);
  } while (++i < n);
  _mm_maskstore_epi32((int *)p, m, m);
  __m128i r = _mm_maskload_epi32((int *)p, m);
  __builtin_memset(p, 2, length);
  return r;
}

// Promoting the buffer makes an OR of two masks that have other users.
// CHECK-LABEL: {{^}}promoted_buffer:
// CHECK:         korq
void promoted_buffer(char *p, char *q, char *r, __m512i v, __mmask64 a,
                     __mmask64 b) {
  char buffer[64] = {0};
  _mm512_mask_storeu_epi8(buffer, a, v);
  _mm512_mask_storeu_epi8(buffer, b, v);
  __builtin_memcpy(p, buffer, 64);
  _mm512_mask_storeu_epi8(q, a, v);
  _mm512_mask_storeu_epi8(r, b, v);
  _mm512_mask_storeu_epi8(p + 64, 0x5555555555555555, v);
}
