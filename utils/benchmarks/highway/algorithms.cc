// Instantiates those of Highway's algorithms that use masks.

#include "hwy/contrib/algo/copy-inl.h"
#include "hwy/contrib/algo/find-inl.h"
#include "hwy/contrib/algo/transform-inl.h"
#include "hwy/contrib/dot/dot-inl.h"

using namespace hwy::HWY_NAMESPACE;

template <class T> struct Kernels {
  static constexpr ScalableTag<T> D{};

  static void fill(T *To, size_t N, T X) { Fill(D, X, N, To); }
  static void copy(T *To, const T *From, size_t N) { Copy(D, From, N, To); }
  static size_t find(const T *In, size_t N, T X) { return Find(D, X, In, N); }
  static void replace(T *P, size_t N, T Old, T New) {
    Replace(D, P, N, New, Old);
  }
  static T *copyAbove(T *To, const T *From, size_t N, T X) {
    return CopyIf(D, From, N, To,
                  [X](auto Tag, auto V) { return Gt(V, Set(Tag, X)); });
  }
  static void clip(T *P, size_t N, T X) {
    ReplaceIf(D, P, N, X, [X](auto Tag, auto V) { return Gt(V, Set(Tag, X)); });
  }
  static void add(T *P, const T *Other, size_t N) {
    Transform1(D, P, N, Other, [](auto, auto A, auto B) { return Add(A, B); });
  }
  static void multiplyAdd(T *P, const T *A, const T *B, size_t N) {
    Transform2(D, P, N, A, B,
               [](auto, auto V, auto X, auto Y) { return Add(V, Mul(X, Y)); });
  }
};

template struct Kernels<int16_t>;
template struct Kernels<uint32_t>;
template struct Kernels<float>;
template struct Kernels<double>;

float dot(const float *A, const float *B, size_t N) {
  return Dot::Compute<0>(ScalableTag<float>(), A, B, N);
}
