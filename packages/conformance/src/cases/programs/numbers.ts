import { feature } from "../../suite/case.ts";
import { program } from "../../suite/program.ts";

export const numbers = feature("numbers", [
  program({
    name: "singles wrap to words, clamped or not",
    source: `
export function main() {
  const powers = [30, 31, 32, 33, 55, 56, 90].flatMap((power) => [1, 1 - 2 ** -24, 1 + 2 ** -23, 1.5].map((by) => by * 2 ** power));
  const x = Float32Array.from([...edges(), ...powers, ...powers.map((each) => -each)]), out = new Int32Array(4 * x.length);
  // #pragma acc parallel loop
  for (let i = 0; i < x.length; i++) {
    out[4 * i] = x[i];
    out[4 * i + 1] = Math.min(255, Math.abs(x[i]));
    out[4 * i + 2] = Math.round(Math.max(-9, Math.min(x[i], 70000)));
    out[4 * i + 3] = Math.min(255, x[i]);
  }
  return out;
}`,
  }),

  program({
    name: "arithmetic and comparisons of every pair of edge values",
    quick: true,
    source: `
export function main() {
  const [a, b] = pairs(Float64Array, edges());
  const n = a.length;
  const [sum, difference, product, quotient, rest, least, most, logic] = Array.from({ length: 8 }, () => new Float64Array(n));
  const order = new Uint8Array(n);
  // #pragma acc parallel loop
  for (let i = 0; i < n; i++) {
    const x = a[i], y = b[i];
    sum[i] = x + y;
    difference[i] = x - y;
    product[i] = x * y;
    quotient[i] = x / y;
    rest[i] = x % y;
    least[i] = Math.min(x, y);
    most[i] = Math.max(x, y);
    logic[i] = (x && y) || -x;
    order[i] = +(x < y) | (+(x <= y) << 1) | (+(x > y) << 2) | (+(x >= y) << 3) | (+(x === y) << 4) | (+(x != y) << 5) | (+!(x < y) << 6);
  }
  return { sum, difference, product, quotient, rest, least, most, logic, order };
}`,
  }),

  program({
    name: "bit operations on every pair of edge values",
    source: `
export function main() {
  const [a, b] = pairs(Float64Array, edges());
  const out = new Float64Array(a.length * 9);
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) {
    const x = a[i], y = b[i];
    let at = i * 9;
    out[at++] = x & y;
    out[at++] = x | y;
    out[at++] = x ^ y;
    out[at++] = x << y;
    out[at++] = x >> y;
    out[at++] = x >>> y;
    out[at++] = ~x;
    out[at++] = Math.imul(x, y);
    out[at++] = Math.clz32(y);
  }
  return out;
}`,
  }),

  program({
    name: "the exact functions of Math and Number",
    quick: true,
    source: `
export function main() {
  const a = Float64Array.from([...edges(), ...noise(Float64Array, 400, -9, 9), ...noise(Float64Array, 100, 0, 1e300)]);
  const out = new Float64Array(a.length * 13);
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) {
    const x = a[i], at = 13 * i;
    out[at] = Math.floor(x);
    out[at + 1] = Math.ceil(x);
    out[at + 2] = Math.round(x);
    out[at + 3] = Math.trunc(x);
    out[at + 4] = Math.sign(x);
    out[at + 5] = Math.abs(x);
    out[at + 6] = Math.sqrt(x);
    out[at + 7] = Math.fround(x);
    out[at + 8] = x ** 2;
    out[at + 9] = 1 / -x;
    out[at + 10] = Math.max(x, -1, x * Math.PI) + Math.min(x);
    out[at + 11] = (Number.isNaN(x) ? 1 : 0) + (Number.isFinite(x) ? 2 : 0) + (Number.isInteger(x) ? 4 : 0) + (x ? 8 : 0);
    out[at + 12] = x * 0 + (x - x) + x / 3;
  }
  return out;
}`,
  }),

  program({
    name: "stores round, wrap and clamp as each element type does",
    quick: true,
    source: `
export function main() {
  const a = Float64Array.from([...edges(), ...noise(Float64Array, 300, -70000, 70000), ...ramp(Float64Array, 12, -2.5)]);
  const [i8, u8, u8c, i16, u16, i32, u32, f32] = elementTypes.map((Type) => new Type(a.length));
  const bytes = Buffer.alloc(a.length), back = new Float64Array(a.length);
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) {
    bytes[i] = i8[i] = u8[i] = u8c[i] = i16[i] = u16[i] = i32[i] = u32[i] = f32[i] = a[i];
    back[i] = i8[i] + u8[i] * 2 + u8c[i] * 3 + i16[i] * 5 + u16[i] * 7 + i32[i] * 11 + u32[i] * 13 + bytes[i];
  }
  return { i8, u8, u8c, i16, u16, i32, u32, f32, bytes, back };
}`,
  }),

  program({
    name: "compound assignment to every element type",
    source: `
export function main() {
  const n = 301, by = noise(Float64Array, n, -300, 300), seen = new Float64Array(n);
  const [i8, u8, u8c, i16, u16, i32, u32, f32, f64] = elementTypes.map((Type, seed) => noise(Type, n, -4e9, 4e9, seed + 2));
  // #pragma acc parallel loop
  for (let i = 0; i < n; i++) {
    seen[i] = (i8[i] += by[i]) + u8[i]++ + --u8c[i] + (i16[i] *= 3);
    u8c[i] -= by[i];
    u16[i] >>>= 3;
    i32[i] /= 7;
    i32[i] <<= i;
    u32[i] %= 1000003;
    u32[i] ^= -i;
    f32[i] += by[i];
    f64[i] **= 2;
    i8[i] ||= 5;
    u8[i] &&= i;
  }
  return { i8, u8, u8c, i16, u16, i32, u32, f32, f64, seen };
}`,
  }),

  program({
    name: "integers neither wrap nor lose their negative zero",
    quick: true,
    source: `
export function main() {
  const values = [0, 1, -1, 2, -3, 7, -7, 46341, -65536, 16777217, 2147483647, -2147483648];
  const [a, b] = pairs(Int32Array, values), u = Uint32Array.from(b);
  const out = new Float64Array(a.length * 12);
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) {
    const x = a[i], y = b[i], at = i * 12;
    out[at] = x + y;
    out[at + 1] = x - u[i];
    out[at + 2] = x * y;
    out[at + 3] = (x * u[i]) | 0;
    out[at + 4] = x % y;
    out[at + 5] = u[i] % x;
    out[at + 6] = (x / y) | 0;
    out[at + 7] = Math.floor(x / y);
    out[at + 8] = Math.trunc(x / 4) - (x % 4);
    out[at + 9] = -x;
    out[at + 10] = Math.abs(x) + Math.max(x, u[i]);
    out[at + 11] = x < u[i] ? (x >>> 0) / 3 : u[i] >> 1;
  }
  return out;
}`,
  }),

  program({
    name: "arithmetic on indices is exact up to 2^53, and rounds beyond",
    source: `
export function main() {
  const n = 3001, out = new Float64Array(n * 5);
  // #pragma acc parallel loop
  for (let i = 0; i < n; i++) {
    let state = i + 1;
    for (let round = 0; round < 3; round++) state = (state * 48271) % 2147483647;
    let mixed = Math.imul(i ^ (i >>> 3), 0x2c1b3c6d);
    mixed = (mixed ^ (mixed >>> 15)) >>> 0;
    out[5 * i] = i * i * i * 4099 + 1;
    out[5 * i + 1] = i * i * i * i * i + 1;
    out[5 * i + 2] = state;
    out[5 * i + 3] = (mixed * 1103515245 + 12345) & 0x7fffffff;
    out[5 * i + 4] = ((i - 1500) % 7) * Math.floor((i - 1500) / 13) + i / 2;
  }
  return out;
}`,
  }),

  program({
    name: "single-precision arrays are computed in doubles, and nothing is fused",
    quick: true,
    source: `
export function main() {
  const n = 1003, [x, y, z] = [1, 2, 3].map((seed) => noise(Float32Array, n, -50, 50, seed));
  x.set([1e-40, 1e-30, 3e38, -0, NaN]);
  y.set([3e-41, 1e-10, 3e38, -0, 1]);
  const p = noise(Float64Array, n), single = new Float32Array(n * 5), residue = new Float64Array(n);
  // #pragma acc parallel loop
  for (let i = 0; i < n; i++) {
    single[i] = x[i] * y[i] + z[i];
    single[n + i] = x[i] + y[i];
    single[2 * n + i] = x[i] / y[i];
    single[3 * n + i] = Math.sqrt(x[i]);
    single[4 * n + i] = Math.fround(x[i] * y[i]) * 0.1;
    const square = p[i] * p[i];
    residue[i] = p[i] * p[i] - square + (p[i] * 3.3 + 1e-3);
  }
  return { single, residue };
}`,
  }),

  program({
    name: "a scalar that stops being a small integer",
    source: `
function apply(k: number) {
  const out = new Float64Array(67);
  // #pragma acc parallel loop
  for (let i = 0; i < out.length; i++) out[i] = (i - 30) * k;
  return out;
}
export const main = () => [3, 0, -0, 2 ** 31, 2 ** 52 + 1, 0.1, NaN, -Infinity, 3].map(apply);`,
  }),

  // Node's own functions are up to 1 ulp from the true value, and its hyperbolic ones up to 2.
  program({
    name: "exponentials, logarithms and powers",
    quick: true,
    within: { near: { ulps: 3 } },
    source: `
export function main() {
  const a = Float64Array.from([...edges(), ...noise(Float64Array, 200, -700, 700), ...noise(Float64Array, 200, 0, 2)]);
  const near = new Float64Array(a.length * 3), exact = new Float64Array(a.length);
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) {
    near[3 * i] = Math.exp(a[i]);
    near[3 * i + 1] = Math.log(a[i]);
    near[3 * i + 2] = Math.abs(a[i] % 10) ** a[a.length - 1 - i];
    exact[i] = Math.pow((i % 9) - 4, i % 13);
  }
  return { near, exact };
}`,
  }),

  program({
    name: "trigonometry, with huge arguments too",
    within: { near: { ulps: 3 } },
    source: `
export function main() {
  const a = Float64Array.from([...edges(), ...noise(Float64Array, 200), ...noise(Float64Array, 200, -1e4, 1e4), Math.PI]);
  const near = new Float64Array(a.length * 7);
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) {
    const x = a[i];
    near[7 * i] = Math.sin(x);
    near[7 * i + 1] = Math.cos(x);
    near[7 * i + 2] = Math.tan(x);
    near[7 * i + 3] = Math.asin(x);
    near[7 * i + 4] = Math.acos(x);
    near[7 * i + 5] = Math.atan(x);
    near[7 * i + 6] = Math.atan2(x, a[(i * 7) % a.length]);
  }
  return { near };
}`,
  }),

  program({
    name: "the rest of Math",
    within: { near: { ulps: 4 } },
    source: `
export function main() {
  const a = Float64Array.from([...edges(), ...noise(Float64Array, 150), ...noise(Float64Array, 150, -30, 30)]);
  const near = new Float64Array(a.length * 12), exact = new Float64Array(40 * 3);
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) {
    const x = a[i];
    const results = [
      Math.sinh(x), Math.cosh(x), Math.tanh(x), Math.asinh(x), Math.acosh(x), Math.atanh(x),
      Math.expm1(x), Math.log1p(x), Math.log2(x), Math.log10(x), Math.cbrt(x), Math.hypot(x, i),
    ];
    for (let k = 0; k < 12; k++) near[12 * i + k] = results[k];
  }
  // #pragma acc parallel loop
  for (let i = 0; i < 40; i++) {
    exact[3 * i] = Math.log2(1 << i % 31);
    exact[3 * i + 1] = Math.cbrt(i * i * i);
    exact[3 * i + 2] = Math.hypot(3 * i, 4 * i);
  }
  return { near, exact };
}`,
  }),
]);

export const fastmath = feature("fastmath", [
  program({
    name: "stays near the answer, in what it calls too",
    within: { near: { relative: 1e-12 } },
    source: `
const blend = (a: number, b: number, t: number) => a * t + b / (t + 2);
export function main() {
  const a = noise(Float64Array, 999, 1, 2), near = new Float64Array(999), whole = new Float64Array(999);
  // #pragma acc parallel loop fastmath
  for (let i = 0; i < a.length; i++) {
    near[i] = blend(a[i], Math.exp(a[i]), i / 999) / Math.sqrt(a[i]);
    whole[i] = Math.floor((i * 49) / 49) + ((i * 3) % 49) + i * 4294967297;
  }
  return { near, whole };
}`,
  }),

  program({
    name: "in single precision keeps integers exact",
    quick: true,
    within: { near: { relative: 2e-5 } },
    source: `
export function main() {
  const n = 5003, a = noise(Float32Array, n, 1, 2), keys = noise(Int32Array, n, 2 ** 24, 2 ** 30);
  const near = new Float32Array(n), whole = new Int32Array(n);
  let count = 2 ** 24 + 1, total = 0;
  // #pragma acc parallel loop fastmath(f32) reduction(+:count, total)
  for (let i = 0; i < n; i++) {
    near[i] = Math.exp(-a[i]) * Math.sin(a[i]) + Math.log(a[i] + 1) / Math.sqrt(a[i]) + a[i] ** 1.5;
    whole[i] = (keys[i] + i * 4099 + 1) ^ (keys[i] >> 3);
    total += a[i] * 0.5;
    count++;
  }
  return { near: [near, total], whole, count };
}`,
  }),
]);
