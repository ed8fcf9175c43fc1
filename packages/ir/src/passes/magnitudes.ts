import type { Value } from "../nodes/nodes.ts";

type Bounds = readonly [lo: number, hi: number];

const deepest = 6;
const anything: Bounds = [-Infinity, Infinity];

/** Whether the clamps just before a float keep it well within a word, unless it is NaN. */
export function isClamped(value: Value): boolean {
  const [lo, hi] = boundsOf(value, 0);
  return lo > -(2 ** 30) && hi < 2 ** 30;
}

function boundsOf(value: Value, depth: number): Bounds {
  if (value.op === "const") return [Number(value.value), Number(value.value)];
  const { op, args } = value;
  if (depth > deepest || !/^(min|max|abs|sqrt|select|floor|ceil|trunc|sub)$/.test(op)) return anything;
  const [[a, b], [c, d] = anything, [e, f] = anything] = args.map((arg) => boundsOf(arg, depth + 1));
  if (op === "min" || op === "max") return [Math[op](a, c), Math[op](b, d)];
  if (op === "abs" || op === "sqrt") return [0, Math.max(-a, b, 1)];
  if (op === "select") return [Math.min(c, e), Math.max(d, f)];
  // The slack covers the rounding of a difference too.
  const slack = (bound: number): number => 1 + Math.abs(bound) / 2 ** 20;
  return op === "sub" ? [a - d - slack(a - d), b - c + slack(b - c)] : [a - 1, b + 1];
}
