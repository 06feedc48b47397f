// Runs a loop of utils/benchmarks/plain/loops.c, and prints its output's hash.
#include <stdio.h>

enum { Count = 1003 };
static int A[Count], B[Count], X[Count], Y[Count];

void opcodes(int *A, int *B, const int *X, const int *Y, const int *Index,
             int N);

static int draw(void) {
  static unsigned State;
  State = State * 1664525 + 1013904223;
  return State >> 20;
}

int main(void) {
  for (int I = 0; I < Count; I++)
    A[I] = draw(), B[I] = draw(), X[I] = draw(), Y[I] = draw();
  opcodes(A, B, X, Y, NULL, Count);
  unsigned Hash = 0;
  for (int I = 0; I < Count; I++)
    Hash = Hash * 31 + A[I];
  printf("%d elements, hash %08x\n", Count, Hash);
}
