import type { For, Loop } from "../nodes/nodes.ts";
import { isFixed, Premise, type Sym, type Symbols } from "./symbols.ts";

export interface Interval {
  readonly lo: Sym;
  readonly hi: Sym;
}

/** A sum of unknown integers, each times a number that is fixed for the launch, plus such a number. */
export interface Affine {
  readonly terms: ReadonlyMap<Fact, Sym>;
  readonly constant: Sym;
}

/** What is known of a number. Its bounds exclude NaN only if both are finite. */
export interface Fact extends Interval {
  /** Whole, if it is finite. */
  readonly integer: boolean;
  readonly negativeZero: boolean;
  readonly why: Premise;
  /** The number itself, if it is the same throughout the launch. */
  readonly exact?: Sym;
  /** Present for every safe integer. One with no better form is its own term. */
  affine?: Affine;
  /** The fact that a branch narrowed to give this one. */
  readonly origin?: Fact;
  /** The innermost loop in which the number is computed anew. */
  readonly loop: For | Loop | undefined;
  /** For a loop index that is its own term: its start plus a multiple of its step. */
  expansion?: Affine;
  /** Forms that it never exceeds. */
  readonly atMost?: readonly Affine[];
  /** Forms that never exceed it. */
  readonly atLeast?: readonly Affine[];
  /** For a position in packed rows: the index at each level, outermost first. */
  readonly subscripts?: readonly Fact[];
}

export const int32 = [-(2 ** 31), 2 ** 31 - 1] as const;
export const uint32 = [0, 2 ** 32 - 1] as const;
export const safe = [-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] as const;

export function isBounded({ lo, hi }: Interval): boolean {
  return Number.isFinite(lo.value) && Number.isFinite(hi.value);
}

const isSafeInteger = ({ 0: x }: readonly number[]): number => Number(Number.isSafeInteger(x) && !Object.is(x, -0));
const isModest = (xs: readonly number[]): number => Number(xs.every((x) => Math.abs(x) <= 2 ** 300));

export type FactDetails = Partial<
  Pick<Fact, "negativeZero" | "affine" | "exact" | "atMost" | "atLeast" | "subscripts">
>;

/** Makes facts, and does arithmetic on their intervals and affine forms. */
export class Facts {
  readonly s: Symbols;
  /** The loop whose body is being analysed. */
  loop: For | Loop | undefined;
  /** Fractions are computed in ways that the analysis cannot follow, so nothing may be concluded from them. */
  readonly fastmath: boolean;

  constructor(s: Symbols, fastmath: boolean) {
    this.s = s;
    this.fastmath = fastmath;
  }

  unknown(integer = false, why = new Premise()): Fact {
    return {
      lo: this.s.constant(-Infinity),
      hi: this.s.constant(Infinity),
      integer,
      negativeZero: true,
      why,
      loop: this.loop,
    };
  }

  /** `why` must be the fact's own, since more may be added to it. */
  within({ lo, hi }: Interval, integer: boolean, why: Premise, details: FactDetails = {}): Fact {
    const { s } = this;
    const isSafe = why.holds(...this.fitting({ lo, hi }, safe));
    if (!isSafe && !why.holds(s.formula(isModest, [lo, hi]))) return this.unknown(integer, why);
    const fact: Fact = { lo, hi, integer, negativeZero: false, why, loop: this.loop, ...details };
    fact.affine =
      integer && isSafe ? (details.affine ?? { terms: new Map([[fact, s.one]]), constant: s.zero }) : undefined;
    return fact;
  }

  integers([lo, hi]: readonly [number, number]): Fact {
    return this.within({ lo: this.s.constant(lo), hi: this.s.constant(hi) }, true, new Premise());
  }

  uniform(exact: Sym): Fact {
    const why = new Premise();
    const point = { lo: exact, hi: exact, why, exact, loop: undefined };
    if (why.holds(this.s.formula(isSafeInteger, [exact]))) {
      return { ...point, integer: true, negativeZero: false, affine: { terms: new Map(), constant: exact } };
    }
    if (Object.is(exact.value, -0) && why.holds(this.s.le(0, exact), this.s.le(exact, 0))) {
      return { ...point, integer: true, negativeZero: true, affine: { terms: new Map(), constant: exact } };
    }
    const integer = isFixed(exact) && (Number.isInteger(exact.value) || !Number.isFinite(exact.value));
    if (!why.holds(this.s.formula(isModest, [exact]))) return { ...this.unknown(integer), exact };
    return { ...point, integer, negativeZero: !isFixed(exact) };
  }

  /** The conditions for an interval to lie in a range. */
  fitting({ lo, hi }: Interval, [min, max]: readonly [number, number]): Sym[] {
    return [this.s.le(min, lo), this.s.le(hi, max)];
  }

  product(a: Interval, b: Interval): Interval {
    const { s } = this;
    if (a.lo.natural && b.lo.natural) return { lo: s.mul(a.lo, b.lo), hi: s.mul(a.hi, b.hi) };
    return this.corners(a, b, (x, y) => s.mul(x, y));
  }

  /** The bounds of a function that is monotonic in each operand. */
  corners(a: Interval, b: Interval, apply: (x: Sym, y: Sym) => Sym): Interval {
    const values = [...new Set([a.lo, a.hi].flatMap((x) => [apply(x, b.lo), apply(x, b.hi)]))];
    return { lo: values.reduce((x, y) => this.s.min(x, y)), hi: values.reduce((x, y) => this.s.max(x, y)) };
  }

  hull(a: Interval, b: Interval): Interval {
    return { lo: this.s.min(a.lo, b.lo), hi: this.s.max(a.hi, b.hi) };
  }

  /** `a + factor * b`. */
  sum(a: Affine, b: Affine, factor: Sym | number = 1): Affine {
    const { s } = this;
    const terms = new Map(a.terms);
    const add = (x: Sym, y: Sym): Sym => (factor === -1 ? s.sub(x, y) : s.add(x, s.mul(y, factor)));
    for (const [term, coefficient] of b.terms) {
      const total = add(terms.get(term) ?? s.zero, coefficient);
      if (isFixed(total) && total.value === 0) terms.delete(term);
      else terms.set(term, total);
    }
    return { terms, constant: add(a.constant, b.constant) };
  }

  offset(constant: Sym): Affine {
    return { terms: new Map(), constant };
  }

  scaled(a: Affine, factor: Sym | number): Affine {
    return this.sum(this.offset(this.s.zero), a, factor);
  }

  /** The bounds of an affine form, given those of its terms. `why` comes to rest on them. */
  boundsOf({ terms, constant }: Affine, why: Premise, current: (term: Fact) => Fact = (term) => term): Interval {
    let [lo, hi] = [constant, constant];
    for (const [term, coefficient] of terms) {
      const known = current(term);
      const part = this.product(known, { lo: coefficient, hi: coefficient });
      [lo, hi] = [this.s.add(lo, part.lo), this.s.add(hi, part.hi)];
      why.parents.push(known.why);
    }
    return { lo, hi };
  }

  /** What holds of a number that is one or the other. It keeps the terms that both share. */
  join(a: Fact, b: Fact): Fact {
    if (a === b || (a.exact && a.exact === b.exact)) return a;
    const why = new Premise(a.why, b.why);
    const integer = a.integer && b.integer;
    if (!isBounded(a) || !isBounded(b) || (this.fastmath && !integer)) return this.unknown(integer, why);
    const shared = new Map(
      [...(a.affine?.terms ?? [])].filter(([term, coefficient]) => b.affine?.terms.get(term) === coefficient),
    );
    let affine: Affine | undefined;
    if (a.affine && b.affine && shared.size > 0) {
      const common = { terms: shared, constant: this.s.zero };
      const [first, second] = [a.affine, b.affine].map((form) => this.boundsOf(this.sum(form, common, -1), why));
      const rest = this.within(this.hull(first, second), true, why).affine;
      affine = rest && this.sum(common, rest);
    }
    return this.within(this.hull(a, b), integer, why, { negativeZero: a.negativeZero || b.negativeZero, affine });
  }
}
