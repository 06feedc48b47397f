// Loops over the short, adjacent rows of an image. A load that overlaps a
// recent masked store waits for it. The parameters are those of loops.c.
#define NEST(Name, T)                                                          \
  void Name(T *restrict A, T *restrict B, const T *restrict X,                 \
            const T *restrict Y, const int *restrict Index, int N)

enum { Rows = 20 };

NEST(scaleRows, float) {
  for (int R = 0; R < Rows; R++)
    for (int I = 0; I < N; I++)
      A[R * N + I] = X[R * N + I] * Y[I];
}

NEST(addToRows, float) {
  for (int R = 0; R < Rows; R++)
    for (int I = 0; I < N; I++)
      A[R * N + I] += X[I];
}

NEST(sumColumns, double) {
  for (int R = 0; R < Rows; R++)
    for (int I = 0; I < N; I++)
      A[I] += X[R * N + I];
}

NEST(smoothDown, float) {
  for (int R = 1; R < Rows; R++)
    for (int I = 0; I < N; I++)
      A[R * N + I] = A[(R - 1) * N + I] / 2 + X[R * N + I];
}

NEST(weighRows, int) {
  for (int R = 0; R < Rows; R++) {
    int Sum = 0;
    for (int I = 0; I < N; I++)
      Sum += X[R * N + I] * Y[I];
    A[R] = Sum;
  }
}

NEST(setChannel, short) {
  for (int R = 0; R < Rows; R++)
    for (int I = 0; I < N; I++)
      A[3 * (R * N + I) + 1] = X[R * N + I];
}

NEST(fillAlpha, char) {
  for (int I = 0; I < Rows * N; I++)
    A[4 * I + 3] = A[4 * I] | A[4 * I + 1] | A[4 * I + 2];
}

// The vectoriser does not see the outer loop.
__attribute__((noinline)) static void addToRow(float *restrict Row,
                                               const float *restrict X, int N) {
  for (int I = 0; I < N; I++)
    Row[I] += X[I];
}

NEST(callForEachRow, float) {
  for (int R = 0; R < Rows; R++)
    addToRow(A + R * N, X, N);
}
