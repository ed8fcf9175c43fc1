/** Intel's headers in the order in which they depend on each other. */
const intrinsicHeaders = "smm avx avx2 fma avx512f avx512cd avx512vl avx512bw avx512dq avx512vlbw avx512vldq".split(
  " ",
);

/** Reading all of `immintrin.h` takes GCC longer than most kernels do, so known versions get only the parts in use. */
function includes(headers: ReadonlySet<string>): string {
  if (headers.size === 0) return "";
  return `#if defined(__clang__) || __GNUC__ > 14
#include <immintrin.h>
#else
#define _IMMINTRIN_H_INCLUDED
#define _MM_MALLOC_H_INCLUDED
${intrinsicHeaders
  .filter((name) => headers.has(name))
  .map((name) => `#include <${name}intrin.h>`)
  .join("\n")}
#endif
`;
}

export function prelude(headers: ReadonlySet<string>): string {
  return `${includes(headers)}typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned u32;
typedef long long i64;
typedef unsigned long long u64;
typedef float f32;
typedef double f64;
#ifdef __clang__
#define SHUFFLE(T, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
/* Clang 14 mixes up the zeros in a choice between values that it compares, if it can see the constant. */
#define MINUS_ZERO(T) ({ T zero = -0.0; __asm__("" : "+r"(zero)); zero; })
#else
#define MINUS_ZERO(T) ((T)-0.0)
#define SHUFFLE(T, a, b, ...) __builtin_shuffle(a, b, (T){__VA_ARGS__})
#endif
#ifdef __x86_64__
#define HOLD(x) __asm__("" : "+v"(x))
#define truncate_f32(x) __builtin_ia32_cvttss2si64((f32 __attribute__((vector_size(16)))){x})
#define truncate_f64(x) __builtin_ia32_cvttsd2si64((f64 __attribute__((vector_size(16)))){x})
#else
#define HOLD(x)
#define truncate_f64(x) ((x) >= -0x1p63 && (x) < 0x1p63 ? (i64)(x) : 0)
#define truncate_f32 truncate_f64
#endif`;
}
