/** What each operation does to what is known of its operands. */
import type { Operation } from "../nodes/nodes.ts";
import {
  type Affine,
  type Fact,
  type FactDetails,
  type Facts,
  int32,
  type Interval,
  isBounded,
  uint32,
} from "./fact.ts";
import { isFixed, Premise, type Sym } from "./symbols.ts";

const roundings = new Set(["floor", "ceil", "trunc", "round", "nearest"]);
const keepsIntegers = new Set(["add", "sub", "mul", "neg", "abs", "min", "max", "fmod"]);

/** `operands` gives the facts that an earlier operation had for its own operands. */
export function transfer(
  f: Facts,
  node: Operation,
  args: readonly Fact[],
  operands: (earlier: Operation) => readonly Fact[] | undefined,
): Fact {
  const [source] = node.args;
  const divided =
    source.op === "div" && (roundings.has(node.op) || node.op === "toInt32") ? operands(source) : undefined;
  const inputs = divided?.every(({ affine }) => affine) ? [quotient(f, divided[0], divided[1], node.op)] : args;
  if (node.type === "i32" || node.type === "u32") return wordFact(f, node, inputs);
  if (node.op === "convert") return node.type === "f64" ? args[0] : f.unknown();
  const fact = floatFact(f, node, inputs);
  return f.fastmath && !fact.integer ? f.unknown() : fact;
}

function floatFact(f: Facts, node: Operation, args: readonly Fact[]): Fact {
  const { s } = f;
  const { op } = node;
  const [a, b] = args;
  const why = new Premise(...args.map((arg) => arg.why));
  const whole = args.every((arg) => arg.integer);
  const integer =
    roundings.has(op) ||
    op === "sign" ||
    (whole && (keepsIntegers.has(op) || (op === "pow" && why.holds(s.le(0, b.lo)))));
  if (op === "rowElement") {
    const range = { lo: s.zero, hi: s.constant(int32[1]) };
    const affine = a.affine && b.affine && f.sum(a.affine, b.affine);
    return f.within(range, true, why, { affine, subscripts: [...(args[2].subscripts ?? [args[2]]), b] });
  }
  if (!args.every(isBounded)) return f.unknown(integer, why);
  const result = (range: Interval, details: FactDetails): Fact => f.within(range, integer, why, details);
  const natural = (x: Fact): boolean => !x.negativeZero && why.holds(s.le(0, x.lo));
  const positive = (x: Fact): boolean => why.holds(s.lt(0, x.lo));
  const both = (combine: (x: Affine, y: Affine) => Affine | undefined): Affine | undefined =>
    a.affine && b.affine && combine(a.affine, b.affine);
  switch (op) {
    case "add":
      return result(
        { lo: s.add(a.lo, b.lo), hi: s.add(a.hi, b.hi) },
        { negativeZero: a.negativeZero && b.negativeZero, affine: both((x, y) => f.sum(x, y)) },
      );
    case "sub":
      return result(
        { lo: s.sub(a.lo, b.hi), hi: s.sub(a.hi, b.lo) },
        { negativeZero: a.negativeZero, affine: both((x, y) => f.sum(x, y, -1)) },
      );
    case "neg":
      return result(
        { lo: s.neg(a.hi), hi: s.neg(a.lo) },
        { negativeZero: !positive(a), affine: a.affine && f.scaled(a.affine, -1) },
      );
    case "mul": {
      if (node.args[0] === node.args[1]) return result({ lo: s.zero, hi: f.product(a, a).hi }, {});
      const signedZero = (x: Fact, y: Fact): boolean => x.negativeZero || !whole || !positive(y);
      const negativeZero = !(natural(a) && natural(b)) && signedZero(a, b) && signedZero(b, a);
      return result(f.product(a, b), { negativeZero, affine: both((x, y) => linearProduct(f, x, y)) });
    }
    case "div":
      return quotient(f, a, b, "div");
    case "fmod": {
      if (!positive(b)) return f.unknown(integer, why);
      const most = whole ? s.sub(b.hi, 1) : b.hi;
      return natural(a)
        ? result({ lo: s.zero, hi: s.min(most, a.hi) }, {})
        : result({ lo: s.neg(most), hi: most }, { negativeZero: true });
    }
    case "abs":
      return result({ lo: s.zero, hi: s.max(s.neg(a.lo), a.hi) }, {});
    case "min":
    case "max": {
      const side = op === "min" ? "atMost" : "atLeast";
      const forms = args.flatMap((arg) => [...(arg.affine ? [arg.affine] : []), ...(arg[side] ?? [])]);
      const negativeZero = op === "max" && (natural(a) || natural(b)) ? false : a.negativeZero || b.negativeZero;
      return result({ lo: s[op](a.lo, b.lo), hi: s[op](a.hi, b.hi) }, { negativeZero, [side]: forms });
    }
    case "sign":
      return result({ lo: s.constant(-1), hi: s.one }, { negativeZero: a.negativeZero });
    case "hypot": {
      const [x, y] = args.map(({ lo, hi }) => s.max(s.neg(lo), hi));
      // Twice the true bound, since the function is approximate.
      return result({ lo: s.zero, hi: s.mul(s.add(x, y), 2) }, {});
    }
    case "sqrt":
      return natural(a) ? result({ lo: s.zero, hi: s.apply("sqrt", "f64", [s.max(a.hi, 0)]) }, {}) : f.unknown();
    default: {
      if (!roundings.has(op)) return f.unknown(integer, why);
      if (a.integer) return a;
      const [lo, hi] = [a.lo, a.hi].map((bound) => s.apply(op, "f64", [bound], bound.natural));
      return result({ lo, hi }, { negativeZero: op === "floor" ? a.negativeZero : !natural(a) });
    }
  }
}

function linearProduct(f: Facts, a: Affine, b: Affine): Affine | undefined {
  if (b.terms.size === 0) return f.scaled(a, b.constant);
  return a.terms.size === 0 ? f.scaled(b, a.constant) : undefined;
}

export const isMultiple = ([x, divisor]: readonly number[]): number => Number(x % divisor === 0);

/** `a / b`. If the result is whole, or is to be rounded down, it keeps an affine form where the terms divide evenly. */
function quotient(f: Facts, a: Fact, b: Fact, use: Operation["op"]): Fact {
  const { s } = f;
  const why = new Premise(a.why, b.why);
  if (!why.holds(s.lt(0, b.lo)) && !why.holds(s.lt(b.hi, 0))) return f.unknown();
  const range = f.corners(a, b, (x, y) => s.div(x, y));
  const natural = !a.negativeZero && why.holds(s.le(0, a.lo), s.lt(0, b.lo));
  const divisor = b.affine?.terms.size === 0 && why.holds(s.lt(0, b.lo)) ? b.affine.constant : undefined;
  const down = use === "floor" || ((use === "trunc" || use === "toInt32") && natural);
  const divides = (x: Sym): Sym => s.formula(isMultiple, [x, divisor!]);
  // A divisor that only happens to be 1 in this launch is not worth a guard.
  if (a.affine && divisor && divisor.value > 1) {
    const { terms, constant } = a.affine;
    if (why.holds(...[...terms.values(), ...(down ? [] : [constant])].map(divides))) {
      const affine = {
        terms: new Map([...terms].map(([term, c]) => [term, s.div(c, divisor)])),
        constant: s.floor(s.div(constant, divisor)),
      };
      return f.within({ lo: s.floor(range.lo), hi: s.floor(range.hi) }, true, why, {
        affine,
        negativeZero: a.negativeZero,
      });
    }
  }
  return f.within(range, false, why, { negativeZero: !natural });
}

function wordFact(f: Facts, node: Operation, args: readonly Fact[]): Fact {
  const limits = node.type === "u32" ? uint32 : int32;
  if (node.op === "toClampedByte") return f.integers([0, 255]);
  if (node.op === "clz") return f.integers([0, 32]);
  const unwrapped = unwrappedFact(f, node, args);
  if (!unwrapped?.affine) return f.integers(limits);
  const why = new Premise(unwrapped.why);
  if (!why.holds(...f.fitting(unwrapped, limits))) return f.integers(limits);
  return why.conditions.length === 0 && !unwrapped.negativeZero
    ? unwrapped
    : f.within(unwrapped, true, why, { affine: unwrapped.affine });
}

/** The result of a 32-bit operation before it wraps. */
function unwrappedFact(f: Facts, node: Operation, args: readonly Fact[]): Fact | undefined {
  const { s } = f;
  const [a, b] = args;
  const why = new Premise(...args.map((arg) => arg.why));
  const as = (op: Operation["op"], ...operands: Fact[]): Fact => floatFact(f, { ...node, op }, operands);
  const natural = (x: Fact): boolean => why.holds(s.le(0, x.lo));
  const powerOfTwo = (count: Fact): Fact | undefined =>
    count.exact && f.uniform(s.apply("pow", "f64", [s.constant(2), count.exact], true));
  switch (node.op) {
    case "convert":
      return a;
    case "toInt32":
      return as("trunc", a);
    case "mul":
      return as("mul", a, b);
    case "not":
      return as("sub", f.uniform(s.constant(-1)), a);
    case "shl": {
      const factor = powerOfTwo(b);
      return factor
        ? as("mul", a, factor)
        : natural(a)
          ? f.within({ lo: a.lo, hi: s.mul(a.hi, s.apply("pow", "f64", [s.constant(2), b.hi])) }, true, why)
          : undefined;
    }
    case "shr": {
      const divisor = powerOfTwo(b);
      return divisor
        ? as("floor", quotient(f, a, divisor, "floor"))
        : f.within({ lo: s.min(a.lo, 0), hi: s.max(a.hi, 0) }, true, why);
    }
    case "and": {
      // A constant mask alone keeps the bound free of guards.
      const masks = isFixed(b.hi) && b.lo.natural ? [b] : args.filter(natural);
      const own = masks.length === 1 && masks[0] === b && isFixed(b.hi) ? new Premise(b.why) : why;
      return masks.length === 0
        ? undefined
        : f.within({ lo: s.zero, hi: masks.map(({ hi }) => hi).reduce((x, y) => s.min(x, y)) }, true, own);
    }
    case "or":
    case "xor": {
      if (!natural(a) || !natural(b)) return undefined;
      // Bits that cannot meet are simply added.
      const apart = (
        [
          [0, b],
          [1, a],
        ] as const
      ).some(([side, low]) => {
        const high = node.args[side];
        return (
          high.op === "shl" && high.args[1].op === "const" && why.holds(s.lt(low.hi, 2 ** Number(high.args[1].value)))
        );
      });
      const affine = apart && a.affine && b.affine ? f.sum(a.affine, b.affine) : undefined;
      const hi = apart ? s.add(a.hi, b.hi) : s.formula(allOnesAbove, [a.hi, b.hi]);
      return f.within({ lo: s.zero, hi }, true, why, { affine });
    }
    default:
      return undefined;
  }
}

function allOnesAbove(bounds: readonly number[]): number {
  return 2 ** (32 - Math.clz32(Math.max(0, ...bounds))) - 1;
}
