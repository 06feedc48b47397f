// Loops as people write them. X and Y are read, and A and B may be written.
// Inputs are random and of either sign; Index is in the bounds of X.
#define LOOP(Name, T)                                                          \
  void Name(T *restrict A, T *restrict B, const T *restrict X,                 \
            const T *restrict Y, const int *restrict Index, int N)
#define MAY_ALIAS(Name, T)                                                     \
  void Name(T *A, T *B, const T *X, const T *Y, const int *Index, int N)

LOOP(scale, float) {
  for (int I = 0; I < N; I++)
    A[I] = X[I] * 3 + Y[I];
}

MAY_ALIAS(accumulate, double) {
  for (int I = 0; I < N; I++)
    A[I] += X[I] * Y[I];
}

LOOP(mixSamples, short) {
  for (int I = 0; I < N; I++)
    A[I] = (X[I] + Y[I]) >> 1;
}

MAY_ALIAS(copyOpaque, int) {
  for (int I = 0; I < N; I++)
    if (X[I] > 0)
      A[I] = Y[I];
}

LOOP(piecewise, double) {
  for (int I = 0; I < N; I++)
    if (X[I] > 20)
      A[I] -= Y[I];
    else if (X[I] > -20)
      A[I] *= X[I];
    else
      A[I] += B[I];
}

LOOP(opcodes, int) {
  for (int I = 0; I < N; I++)
    if ((X[I] & 3) == 0)
      A[I] += Y[I];
    else if ((X[I] & 3) == 1)
      A[I] -= B[I];
    else if ((X[I] & 3) == 2)
      A[I] ^= 5;
}

LOOP(partition, int) {
  for (int I = 0; I < N; I++)
    if (X[I] > Y[I])
      A[I] = X[I];
    else
      B[I] = Y[I];
}

MAY_ALIAS(pickSource, float) {
  for (int I = 0; I < N; I++)
    A[I] = X[I] < 0 ? Y[I] : B[I];
}

LOOP(realParts, double) {
  for (int I = 0; I < N; I++)
    A[2 * I] = X[I] - Y[I];
}

LOOP(palette, int) {
  for (int I = 0; I < N; I++)
    A[I] = X[Index[I]] + Y[I];
}

LOOP(sumBelow, double) {
  double Sum = 0;
  for (int I = 0; I < N; I++)
    if (X[I] < Y[I])
      Sum += X[I];
  *A = Sum;
}

LOOP(weighPositive, float) {
  float Sum = 0;
  for (int I = 0; I < N; I++)
    if (X[I] > 0)
      Sum += X[I] * Y[I];
  *A = Sum;
}

LOOP(countEqualSigns, int) {
  int Count = 0;
  for (int I = 0; I < N; I++)
    if (X[I] > 0 && Y[I] > 0)
      Count++;
  *A = Count;
}

LOOP(lastPeak, float) {
  int Last = N;
  for (int I = 0; I < N; I++)
    if (X[I] > 100)
      Last = I;
  *A = Last;
}

LOOP(backwards, float) {
  for (int I = N - 1; I >= 0; I--)
    if (X[I] > 0)
      A[I] = X[I] * Y[I];
}
