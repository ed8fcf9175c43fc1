import { constantOf, type Value } from "@gangway/ir";

/** A 32-bit integer as a wrapping sum of multiples of other values. */
export interface Linear {
  readonly terms: ReadonlyMap<Value, number>;
  readonly constant: number;
}

/** The longest stride that is taken for the channels of a pixel. */
export const mostChannels = 4;
const largestFactor = 2 ** 12;

const isWord = ({ type }: Value): boolean => type === "i32" || type === "u32";

/** How much greater the second is, if that is a constant. */
export function distance(a: Linear, b: Linear): number | undefined {
  const same = a.terms.size === b.terms.size && [...a.terms].every(([term, factor]) => b.terms.get(term) === factor);
  return same ? b.constant - a.constant : undefined;
}

function combined(a: Linear, b: Linear, factor: number): Linear {
  const terms = new Map(a.terms);
  for (const [term, times] of b.terms) {
    const total = (terms.get(term) ?? 0) + factor * times;
    if (total === 0) terms.delete(term);
    else terms.set(term, total);
  }
  return { terms, constant: (a.constant + factor * b.constant) | 0 };
}

/** Takes apart the values that are defined `inside` some code. All others are terms. */
export class LinearForms {
  readonly #inside: ReadonlySet<Value>;
  readonly #forms = new Map<Value, Linear>();

  constructor(inside: ReadonlySet<Value>) {
    this.#inside = inside;
  }

  of(value: Value): Linear {
    const form = this.#forms.get(value) ?? this.#derive(value) ?? { terms: new Map([[value, 1]]), constant: 0 };
    this.#forms.set(value, form);
    return form;
  }

  /** What a value gains when a loop's index gains 1. It is 0 if anything else from inside takes part. */
  strideOf(value: Value, index: Value): number {
    const { terms } = this.of(value);
    return [...terms.keys()].some((term) => term !== index && this.#inside.has(term)) ? 0 : (terms.get(index) ?? 0);
  }

  /** Says that a value equals another, or with `shifted` that they differ by something, which it then stands for. */
  equate(value: Value, other: Value, shifted = false): void {
    const { terms, constant } = this.of(other);
    this.#forms.set(value, { terms: shifted ? new Map(terms).set(value, 1) : terms, constant });
  }

  #derive(value: Value): Linear | undefined {
    const zero = { terms: new Map<Value, number>(), constant: 0 };
    if (!isWord(value)) return undefined;
    if (value.op === "const") return { ...zero, constant: Number(value.value) | 0 };
    if (!this.#inside.has(value) || !value.args.every(isWord)) return undefined;
    const [x, y] = value.args;
    const by = y && constantOf(y);
    let form: Linear | undefined;
    if (value.op === "convert") form = this.of(x);
    else if (value.op === "add" || value.op === "sub")
      form = combined(this.of(x), this.of(y), value.op === "add" ? 1 : -1);
    else if (value.op === "neg") form = combined(zero, this.of(x), -1);
    else if (by !== undefined && (value.op === "mul" || value.op === "shl")) {
      const factor = value.op === "mul" ? by | 0 : 2 ** by;
      form = Math.abs(factor) <= largestFactor ? combined(zero, this.of(x), factor) : undefined;
    }
    return form && [...form.terms.values()].every((factor) => Math.abs(factor) <= largestFactor) ? form : undefined;
  }
}
