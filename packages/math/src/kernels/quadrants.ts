/**
 * Reduction of an angle to `x = k pi / 2 + r + rLow`, with `|r|` at most about pi / 4.
 * Each function gives `[k, r, rLow]`; only `k` modulo 4 has meaning.
 */
import { exponentOf, mulAdd, nearest, powerOfTwo, productError } from "./intrinsics.ts";
import { exactSum, orderedSum, residual } from "./pairs.ts";
import {
  HALF_PI_1,
  HALF_PI_2,
  HALF_PI_3,
  HALF_PI_4,
  HALF_PI_FULL_SINGLE_1,
  HALF_PI_FULL_SINGLE_2,
  HALF_PI_FULL_SINGLE_3,
  HALF_PI_SINGLE_1,
  HALF_PI_SINGLE_2,
  HALF_PI_SINGLE_3,
  HALF_PI_SINGLE_4,
  QUARTER_PI_1,
  QUARTER_PI_2,
  TWO_OVER_PI_DIGITS,
} from "./pieces.ts";

export const TWO_OVER_PI = 2 / Math.PI;
/** Angles from these on need `reduceHugeAngle`. */
export const HUGE_ANGLE = 2 ** 24 * 1.5;
export const HUGE_ANGLE_SINGLE = 2 ** 18;
export const DIGIT_BASE = 2 ** 24;
export const DIGIT_UNIT = 2 ** -24;

/** Adding zero makes `k` +0 for an angle of -0, and then subtracting `k` times a piece leaves -0. */
function quadrantOf(x: number): number {
  return nearest(mulAdd(x, TWO_OVER_PI, 0));
}

/** The first two pieces end at the last bit of an angle near 1, so this is exact. */
function lessLeadingPieces(x: number, k: number): number {
  return mulAdd(k, -HALF_PI_2, mulAdd(k, -HALF_PI_1, x));
}

/** `r` is off by one rounding, which `rLow` does not make up for. */
export function reduceAngle(x: number): [number, number, number] {
  const k = quadrantOf(x);
  return [k, mulAdd(k, -HALF_PI_3, lessLeadingPieces(x, k)), k * -HALF_PI_4];
}

export function reduceAngleFinely(x: number): [number, number, number] {
  const k = quadrantOf(x);
  const [r, rLow] = orderedSum(lessLeadingPieces(x, k), k * -HALF_PI_3);
  return [k, r, mulAdd(k, -HALF_PI_4, rLow)];
}

/** `[k, r]`. */
export function reduceAngleSingle(x: number): [number, number] {
  const k = quadrantOf(x);
  const head = mulAdd(k, -HALF_PI_SINGLE_2, mulAdd(k, -HALF_PI_SINGLE_1, x));
  let r = mulAdd(k, -HALF_PI_SINGLE_4, mulAdd(k, -HALF_PI_SINGLE_3, head));
  // From here on, multiples of the short pieces are no longer exact.
  if (Math.abs(x) > 3200) {
    const tail = mulAdd(k, HALF_PI_FULL_SINGLE_3, productError(k, HALF_PI_FULL_SINGLE_2));
    r = residual(x, k, HALF_PI_FULL_SINGLE_1) - k * HALF_PI_FULL_SINGLE_2 - tail;
  }
  return [k, r];
}

/**
 * For a finite `|x| >= 1`: long multiplication of `x` by 2 / pi in base 2 ** 24, from the seventh
 * column after the point up to the units. Digits are signed, so that summing them cancels nothing.
 */
export function reduceHugeAngle(x: number): [number, number, number] {
  const place = Math.floor(exponentOf(Math.abs(x)) / 24);
  const [x0, rest0] = leadingDigit(x * powerOfTwo(-24 * place));
  const [x1, rest1] = leadingDigit(rest0);
  const [x2, x3] = leadingDigit(rest1);
  let carry = 0;
  let digit = 0;
  let high = 0;
  let low = 0;
  // A window slides over the table, since each lookup is a long choice that is slow to compile.
  let [d0, d1, d2, d3] = [0, 0, 0, 0];
  for (let column = 10; column >= 0; column--) {
    [d0, d1, d2, d3] = [TWO_OVER_PI_DIGITS[(place + column) | 0], d0, d1, d2];
    if (column > 7) continue;
    const [sum, sumLow] = exactSum(digit, high);
    high = sum * DIGIT_UNIT;
    low = (low + sumLow) * DIGIT_UNIT;
    const total = x0 * d3 + x1 * d2 + x2 * d1 + x3 * d0 + carry;
    carry = nearest(total * DIGIT_UNIT);
    digit = total - carry * DIGIT_BASE;
  }
  const tail = productError(high, QUARTER_PI_1) + high * QUARTER_PI_2 + low * QUARTER_PI_1;
  const [r, rLow] = orderedSum(high * QUARTER_PI_1, tail);
  return [digit, 2 * r, 2 * rLow];
}

/** The integer part, and the rest moved up by one digit. */
function leadingDigit(x: number): [number, number] {
  const digit = Math.trunc(x);
  return [digit, (x - digit) * DIGIT_BASE];
}
