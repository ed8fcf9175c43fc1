/** Rewrites of single operations that keep every bit of the result. */
import { evaluate } from "../interpret/evaluate.ts";
import type { Constant, PureOp, Value } from "../nodes/nodes.ts";
import { isFloat, isInteger, type ScalarType } from "../nodes/types.ts";
import type { Builder } from "./builder.ts";

export function isConstant(value: Value): value is Constant {
  return value.op === "const";
}

/** The value of a constant as a number, or undefined for anything else. */
export function constantOf(value: Value): number | undefined {
  return value.op === "const" ? Number(value.value) : undefined;
}

export function isPowerOfTwo(x: number): boolean {
  return x > 0 && Number.isFinite(x) && 2 ** Math.round(Math.log2(x)) === x;
}

const commutative = new Set<PureOp>(["add", "mul", "min", "max", "and", "or", "xor", "eq", "ne", "mulHigh"]);

/** Something simpler than `op` on `args`, if there is one. Commutative operations get their constant last. */
export function fold(
  b: Builder,
  op: PureOp,
  type: ScalarType,
  lanes: number,
  args: readonly Value[],
): Value | undefined {
  const [x, y] = args;
  if (op === "iota" || op === "insert") return lanes > 1 ? undefined : (args[2] ?? b.constant(type, 0));
  if (op === "widen")
    return isConstant(x)
      ? b.constant(type, type === "u32" ? Number(x.value) & 0xffff : (Number(x.value) << 16) >> 16, lanes)
      : undefined;
  if (op === "dotPairs" || op === "mulHighShort") return undefined;
  if (op === "pickLanes") return isConstant(x) && x === y ? x : undefined;
  if (op === "splat" || op === "extract" || op === "any") {
    if (isConstant(x)) return b.constant(type, x.value, lanes);
    if (op !== "splat" && x.lanes === 1) return x;
    return op !== "splat" && x.op === "splat" ? x.args[0] : undefined;
  }
  if (args.every(isConstant)) {
    const operands = args.map((arg) => arg.value);
    return b.constant(type, evaluate(op, type, operands), lanes);
  }
  if (commutative.has(op) && isConstant(x)) return b.op(op, type, y, x);
  if (op === "select") return foldSelect(b, args);
  if (op === "convert" || op === "toInt32" || op === "bitcast") return foldConversion(b, op, type, x);
  if (type === "bool") return foldPredicate(b, op, x, y);
  return isFloat(type) ? foldFloat(b, op, args) : foldInteger(b, op, x, y);
}

function foldSelect(b: Builder, [condition, whenTrue, whenFalse]: readonly Value[]): Value | undefined {
  if (isConstant(condition)) return condition.value ? whenTrue : whenFalse;
  if (whenTrue === whenFalse) return whenTrue;
  if (condition.op === "not") return b.select(condition.args[0], whenFalse, whenTrue);
  if (whenTrue.type !== "bool" || condition.lanes !== whenTrue.lanes) return undefined;
  if (isConstant(whenTrue)) return whenTrue.value ? b.or(condition, whenFalse) : b.and(b.not(condition), whenFalse);
  if (isConstant(whenFalse)) return whenFalse.value ? b.or(b.not(condition), whenTrue) : b.and(condition, whenTrue);
  return undefined;
}

function foldConversion(b: Builder, op: PureOp, type: ScalarType, x: Value): Value | undefined {
  if (op === "bitcast") return x.op === "bitcast" ? x.args[0] : undefined;
  if (op === "convert" && x.type === type) return x;
  if (op === "convert" && type === "f32" && x.op === "add" && x.type === "f64") {
    // Rounding a sum of two singles to a double first changes nothing.
    const isSingle = (part: Value): boolean =>
      isConstant(part)
        ? Math.fround(Number(part.value)) === part.value
        : part.op === "convert" && part.args[0].type === "f32";
    if (x.args.every(isSingle)) return b.add(b.convert(type, x.args[0]), b.convert(type, x.args[1]));
  }
  if (x.op !== "convert") return undefined;
  const source = x.args[0];
  const isWord = source.type === "i32" || source.type === "u32";
  const lostNothing = x.type === "f64" ? source.type !== "i64" : x.type === "i64" && isWord;
  if (op === "toInt32") {
    if (!lostNothing) return undefined;
    return isWord ? b.convert(type, source) : b.op(op, type, source);
  }
  const keepsBits = isWord && isInteger(x.type) && (type === "i32" || type === "u32");
  return lostNothing || keepsBits ? b.convert(type, source) : undefined;
}

function foldPredicate(b: Builder, op: PureOp, x: Value, y: Value): Value | undefined {
  if (op === "not") {
    if (x.op === "not") return x.args[0];
    if (x.op === "eq" || x.op === "ne") return b.op(x.op === "eq" ? "ne" : "eq", "bool", ...x.args);
    const ordered = (x.op === "lt" || x.op === "le") && isInteger(x.args[0].type);
    return ordered ? b.op(x.op === "lt" ? "le" : "lt", "bool", x.args[1], x.args[0]) : undefined;
  }
  if (x.type !== "bool") {
    return x === y && isInteger(x.type) ? b.constant("bool", Number(op === "eq" || op === "le"), x.lanes) : undefined;
  }
  if (x === y && (op === "and" || op === "or")) return x;
  if (!isConstant(y)) return undefined;
  if (op === "and") return y.value ? x : y;
  if (op === "or") return y.value ? y : x;
  return Boolean(y.value) === (op === "eq") ? x : b.not(x);
}

function foldFloat(b: Builder, op: PureOp, [x, y]: readonly Value[]): Value | undefined {
  if (op === "neg" && x.op === "neg") return x.args[0];
  if ((op === "add" || op === "sub") && y.op === "neg") return b.op(op === "add" ? "sub" : "add", x.type, x, y.args[0]);
  const c = y && constantOf(y);
  if (c === undefined) return undefined;
  // An integer has no -0 for the sum to lose.
  if (op === "add" && c === 0 && x.op === "convert" && isInteger(x.args[0].type)) return x;
  if ((op === "add" && Object.is(c, -0)) || (op === "sub" && Object.is(c, 0))) return x;
  if ((op === "mul" || op === "div" || op === "pow") && c === 1) return x;
  if (op === "pow" && c === 2) return b.mul(x, x);
  if ((op === "min" && c === Infinity) || (op === "max" && c === -Infinity)) return x;
  return undefined;
}

function foldInteger(b: Builder, op: PureOp, x: Value, y: Value | undefined): Value | undefined {
  if (x === y && (op === "and" || op === "or" || op === "min" || op === "max")) return x;
  if (x === y && (op === "sub" || op === "xor")) return b.like(x, 0);
  if (op === "sub" && x.op === "add" && x.args[0] === y) return x.args[1];
  if (!y || !isConstant(y)) return undefined;
  const c = Number(y.value);
  if (op === "sub") return b.add(x, b.op("neg", y.type, y));
  if (c === 0 && (op === "add" || op === "or" || op === "xor" || op === "shl" || op === "shr")) return x;
  if (c === 0 && (op === "mul" || op === "and")) return y;
  if ((c === 1 && (op === "mul" || op === "div")) || (c === -1 && op === "and")) return x;
  const associative = op === "add" || op === "mul" || op === "and" || op === "or" || op === "xor";
  if (associative && x.op === op && isConstant(x.args[1]))
    return b.op(op, x.type, x.args[0], b.op(op, x.type, x.args[1], y));
  return undefined;
}
