import { inspect } from "node:util";

/** A number passes if it is within any one of these. NaN and the infinities must always match. */
export interface Tolerance {
  readonly ulps?: number;
  readonly relative?: number;
  readonly absolute?: number;
}

const mostDifferences = 6;

/**
 * Where two values differ, in words; nothing if they are the same bit for bit, NaN payloads aside.
 * `tolerances` loosens that for the fields that it names, at any depth, and for all that they hold.
 */
export function differences(
  actual: unknown,
  expected: unknown,
  tolerances: Readonly<Record<string, Tolerance>> = {},
): string[] {
  const found: string[] = [];
  function visit(got: unknown, wanted: unknown, path: string, tolerance: Tolerance | undefined): void {
    if (found.length >= mostDifferences || matches(got, wanted, tolerance)) return;
    if (
      !isObject(got) ||
      !isObject(wanted) ||
      got.constructor?.name !== wanted.constructor?.name ||
      got.length !== wanted.length
    ) {
      found.push(`${path} is ${show(got)}, not ${show(wanted)}`);
    } else if (ArrayBuffer.isView(got) || (isDense(got) && isDense(wanted))) {
      for (let i = 0; i < Number(got.length); i++) {
        if (!Object.is(got[i], wanted[i])) visit(got[i], wanted[i], `${path}[${i}]`, tolerance);
      }
    } else {
      for (const key of new Set([...Object.keys(wanted), ...Object.keys(got)])) {
        const step = Array.isArray(got) ? `[${key}]` : `.${key}`;
        if (key in got !== key in wanted) found.push(`${path}${step} is ${key in got ? "extra" : "missing"}`);
        else visit(got[key], wanted[key], path + step, Object.hasOwn(tolerances, key) ? tolerances[key] : tolerance);
      }
    }
  }
  visit(actual, expected, "result", undefined);
  return found.slice(0, mostDifferences);
}

function matches(got: unknown, wanted: unknown, tolerance: Tolerance | undefined): boolean {
  if (Object.is(got, wanted)) return true;
  if (tolerance === undefined || typeof got !== "number" || typeof wanted !== "number") return false;
  // Zeros of different signs are no rounding error.
  if (!Number.isFinite(got) || !Number.isFinite(wanted) || (got === wanted && !tolerance.absolute)) return false;
  const { ulps = 0, relative = 0, absolute = 0 } = tolerance;
  const size = Math.abs(wanted);
  const ulp = Math.max(2 ** (Math.floor(Math.log2(size)) - 52), Number.MIN_VALUE);
  return Math.abs(got - wanted) <= Math.max(ulps * ulp, relative * size, absolute);
}

function isDense(value: object): boolean {
  return Array.isArray(value) && !value.includes(undefined) && Object.values(value).length === value.length;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function show(value: unknown): string {
  return inspect(value, { depth: 1, maxArrayLength: 6, breakLength: Infinity });
}
