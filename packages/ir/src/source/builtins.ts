/** The globals that kernels may name. */

export const builtinConstants: ReadonlyMap<string, number | undefined> = new Map([
  ["undefined", undefined],
  ["NaN", NaN],
  ["Infinity", Infinity],
  ...numericMembers("Math", Math),
  ...numericMembers("Number", Number),
]);

function numericMembers(owner: string, object: object): [string, number][] {
  return Object.getOwnPropertyNames(object).flatMap((name): [string, number][] => {
    const value: unknown = Reflect.get(object, name);
    return typeof value === "number" && /^[A-Z]/.test(name) ? [[`${owner}.${name}`, value]] : [];
  });
}

/** The one-argument functions of `Math` that ECMAScript leaves approximate. */
export const approximateUnary = [
  "acos",
  "acosh",
  "asin",
  "asinh",
  "atan",
  "atanh",
  "cbrt",
  "cos",
  "cosh",
  "exp",
  "expm1",
  "log",
  "log10",
  "log1p",
  "log2",
  "sin",
  "sinh",
  "tan",
  "tanh",
] as const;

const otherMath = [
  "abs",
  "atan2",
  "ceil",
  "clz32",
  "floor",
  "fround",
  "hypot",
  "imul",
  "max",
  "min",
  "pow",
  "round",
  "sign",
  "sqrt",
  "trunc",
];

export const builtinFunctions: ReadonlySet<string> = new Set([
  ...[...approximateUnary, ...otherMath].map((name) => `Math.${name}`),
  ...["isNaN", "isFinite", "isInteger", "isSafeInteger"].map((name) => `Number.${name}`),
  "isNaN",
  "isFinite",
  "Number",
  "Boolean",
]);

/** What `new` may make in a kernel. */
export const builtinArrays: ReadonlySet<string> = new Set([
  "Array",
  "Int8Array",
  "Uint8Array",
  "Uint8ClampedArray",
  "Int16Array",
  "Uint16Array",
  "Int32Array",
  "Uint32Array",
  "Float32Array",
  "Float64Array",
]);

/** Methods that kernels may call on arrays. */
export const arrayMethods: ReadonlySet<string> = new Set(["at", "fill", "subarray"]);

/** The accessor that the lowering adds for a `#private` member. `id` tells it from a subclass's of the same name. */
export function privateAccessorName(name: string, id: number | undefined, isComputed: boolean): string {
  return `#${name}@${id}${isComputed ? "()" : ""}`;
}

/** Whether an accessor only stands for a private field or method, and so computes nothing. */
export function isPrivateField(name: string): boolean {
  return /^#.+@\d+$/.test(name);
}

/** A field's name as the user wrote it. */
export function writtenName(name: string): string {
  return name.replace(/^(#.+)@.+$/, "$1");
}

/**
 * Operations that only the math library may use, as builtins named `intrinsic.NAME`. Each works in
 * the precision of the function that it stands in.
 *
 * - `mulAdd(a, b, c)`: `a * b + c`, rounded once or twice as the device likes.
 * - `productError(a, b)`: the exact `a * b` less the rounded one, barring overflow and underflow.
 * - `nearest(x)`: the nearest integer, ties to even.
 * - `copySign(magnitude, sign)`.
 * - `powerOfTwo(k)`: 2 ** k for an integer `k` in the normal exponent range; any number otherwise.
 * - `exponentOf(x)`, `mantissaOf(x)`: `e` and `m` in [1, 2) with `x = m * 2 ** e`, for a positive normal `x`.
 */
export const intrinsics = [
  "mulAdd",
  "productError",
  "nearest",
  "copySign",
  "powerOfTwo",
  "exponentOf",
  "mantissaOf",
] as const;

/** Kernel source for the operations that devices lack, by function name. */
export type MathLibrary = Readonly<Record<string, LibraryFunction>>;

export interface LibraryFunction {
  /** A `FunctionSource` as JSON. Its captures are other library functions, by name, or `constants`, by position. */
  readonly source: string;
  readonly constants: readonly (number | readonly number[])[];
  /** Rarely run, so it is called rather than inlined, one lane at a time and always in double precision. */
  readonly outOfLine: boolean;
}
