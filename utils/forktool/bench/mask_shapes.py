"""C functions with many masked accesses, whose masks are costly to compare."""

from dataclasses import dataclass

_AVX512 = ("--target=x86_64-linux-gnu", "-march=skylake-avx512")
_SVE = ("--target=aarch64-linux-gnu", "-march=armv8.2-a+sve")

_AVX512_FUNCTION = """#include <immintrin.h>
#define NEXT x = _mm512_add_epi8(x, y); y = _mm512_add_epi8(_mm512_max_epu8(y, x), x);
__m512i f(char *p, __m512i x, __m512i y, __mmask64 m) {
  STEPS
  return x;
}
"""
_SVE_FUNCTION = """#include <arm_sve.h>
#define NEXT x = svadd_x(all, x, y); y = sveor_x(all, y, x);
svint8_t f(int8_t *p, svint8_t x, svint8_t y, svbool_t all, svbool_t m, svbool_t n,
           const int64_t *restrict ends) {
  STEPS
  return x;
}
"""


@dataclass(frozen=True)
class Shape:
    name: str
    flags: tuple[str, ...]
    function: str
    step: str  # One access. {i} is its number.

    def source(self, accesses: int) -> str:
        steps = (f"NEXT {self.step.format(i=i)}" for i in range(accesses))
        return self.function.replace("STEPS", "\n  ".join(steps))


SHAPES = (
    Shape(
        "stores to one address",
        _AVX512,
        _AVX512_FUNCTION,
        "_mm512_mask_storeu_epi8(p, _mm512_cmplt_epi8_mask(x, y), x);",
    ),
    Shape(
        "stores to a row of addresses",
        _AVX512,
        _AVX512_FUNCTION,
        "_mm512_mask_storeu_epi8(p + 64 * {i}, _mm512_cmplt_epi8_mask(x, y), x);",
    ),
    Shape(
        "loads from one address",
        _AVX512,
        _AVX512_FUNCTION,
        "x = _mm512_mask_loadu_epi8(x, _mm512_cmplt_epi8_mask(x, y), p);",
    ),
    Shape(
        "stores under ever narrower masks",
        _AVX512,
        _AVX512_FUNCTION,
        "m = _mm512_mask_cmplt_epi8_mask(m, x, y); _mm512_mask_storeu_epi8(p, m, x);",
    ),
    Shape(
        "loads and stores under SVE predicate logic",
        _SVE,
        _SVE_FUNCTION,
        "n = svbic_z(all, svcmplt(all, x, y), svand_z(all, m, n));"
        "m = svnor_z(all, m, n); svst1(m, p, x); y = svadd_x(all, y, svld1(n, p));",
    ),
    Shape(
        "stores under SVE lane masks",
        _SVE,
        _SVE_FUNCTION,
        "svst1(svwhilelt_b8_s64({i}, ends[{i}]), p, x);",
    ),
)
