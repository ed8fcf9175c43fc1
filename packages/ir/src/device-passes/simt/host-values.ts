/** What the host can work out about a kernel's integers from the scalars of a launch. */
import { numberEvaluator } from "../../interpret/evaluate.ts";
import type { Value } from "../../nodes/nodes.ts";
import { isFloat } from "../../nodes/types.ts";
import { isOperation } from "../../nodes/walk.ts";

export interface Sizes {
  readonly grid: readonly number[];
  readonly scalars: readonly number[];
}

export class HostValues {
  /** The positions of the inputs that the values found to be known are made of. */
  readonly used = new Set<number>();
  readonly #inputs: readonly Value[];
  readonly #known = new Map<Value, boolean>();

  constructor(inputs: readonly Value[]) {
    this.#inputs = inputs;
  }

  /** Whether it depends on the inputs alone, and the host gets the same value as the device. */
  knows(value: Value): boolean {
    let known = this.#known.get(value);
    if (known === undefined) {
      const position = this.#inputs.indexOf(value);
      if (position >= 0) this.used.add(position);
      // The host may round a float otherwise than the device.
      const computed = isOperation(value) && !isFloat(value.type) && value.args.every((arg) => this.knows(arg));
      known = value.type !== "i64" && (position >= 0 || value.op === "const" || computed);
      this.#known.set(value, known);
    }
    return known;
  }

  /** Gives the known values for these inputs. */
  given(inputs: readonly number[]): (value: Value) => number {
    const found = new Map<Value, number>();
    const valueOf = (value: Value): number => {
      if (value.op === "const") return Number(value.value);
      if (!isOperation(value)) return inputs[this.#inputs.indexOf(value)];
      if (!found.has(value)) {
        const [x, y, z] = value.args.map(valueOf);
        found.set(value, numberEvaluator(value.op, value.type)(x, y, z));
      }
      return found.get(value)!;
    };
    return valueOf;
  }

  /** Keeps the last answer of a function that reads only known values and the grid. */
  remember<T>(answer: (sizes: Sizes) => T): (sizes: Sizes) => T {
    let last: (Sizes & { readonly answer: T }) | undefined;
    const isLike = ({ grid, scalars }: Sizes, other: Sizes): boolean => {
      for (const position of this.used) if (scalars[position] !== other.scalars[position]) return false;
      return grid.every((trips, depth) => trips === other.grid[depth]);
    };
    return (sizes) => {
      if (!last || !isLike(sizes, last))
        last = { grid: [...sizes.grid], scalars: [...sizes.scalars], answer: answer(sizes) };
      return last.answer;
    };
  }
}
