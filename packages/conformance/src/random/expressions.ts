/** Random expressions whose value ECMAScript fixes to the bit. */
import type { Choices } from "./choices.ts";

/** What an expression may name. */
export interface Names {
  readonly numbers: readonly string[];
  /** Integers from 0 to `n`. */
  readonly counters: readonly string[];
  /** Flat arrays of at least `4 * n + 16` elements. */
  readonly arrays: readonly string[];
  readonly functions: readonly string[];
  /** The rows, the records, the table and the permutation are in reach. */
  readonly structures: boolean;
}

/** Marks an index that may be out of range, for the oracle to check. */
export const [openIndex, closeIndex] = ["⟦", "⟧"];

const literals = [
  "1",
  "0",
  "2",
  "3",
  "7",
  "(-1)",
  "(-5)",
  "4",
  "8",
  "16",
  "31",
  "32",
  "100",
  "255",
  "256",
  "1000",
  "65536",
  "48271",
  "0.5",
  "0.1",
  "(-2.5)",
  "1.5",
  "(-0)",
  "2147483647",
  "(-2147483648)",
  "4294967295",
  "4294967296",
  "16777217",
  "0x9e3779b1",
  "9007199254740991",
  "1e300",
  "5e-324",
  "NaN",
  "Infinity",
];
const smallIntegers = ["2", "1", "3", "4", "5", "7", "8", "10", "16", "255"];
const arithmetic = ["+", "+", "-", "-", "*", "*", "/", "%"];
const bitwise = ["&", "|", "^", "<<", ">>", ">>>"];
const comparisons = ["<", "<=", ">", ">=", "===", "!=="];
const unaryMath = ["floor", "abs", "trunc", "ceil", "round", "sign", "sqrt", "fround", "clz32"];

export class Expressions {
  private readonly pick: Choices;
  /** Some indices may leave their arrays. */
  private readonly reckless: boolean;

  constructor(pick: Choices, reckless: boolean) {
    this.pick = pick;
    this.reckless = reckless;
  }

  number(names: Names, deepest: number): string {
    const { pick } = this;
    const depth = pick.brief && deepest > 1 ? deepest - 1 : deepest;
    const inner = (): string => this.number(names, depth - 1);
    const leaves = [
      [4, () => pick.of([...names.counters, ...names.numbers])],
      [2, () => pick.of(literals)],
      [names.arrays.length > 0 ? 4 : 0, () => this.element(names, depth)],
    ] as const;
    if (depth <= 0) return pick.weighted(leaves);
    return pick.weighted([
      ...leaves,
      [8, () => `(${inner()} ${pick.of(arithmetic)} ${inner()})`],
      [3, () => `(${inner()} ${pick.of(bitwise)} ${inner()})`],
      [3, () => `(${inner()} ${pick.of([...arithmetic, ...bitwise])} ${pick.of(smallIntegers)})`],
      [1, () => `(${inner()} ${pick.of(["| 0", ">>> 0", "** 2"])})`],
      [1, () => `(${pick.of(["-", "~", "+"])}${inner()})`],
      [2, () => `Math.${pick.of(unaryMath)}(${inner()})`],
      [
        1,
        () => `Math.${pick.of(["floor", "trunc"])}(${inner()} / ${pick.oneIn(3) ? inner() : pick.of(smallIntegers)})`,
      ],
      [2, () => `Math.${pick.of(["min", "max", "imul"])}(${inner()}, ${inner()})`],
      [2, () => `(${this.condition(names, depth - 1)} ? ${inner()} : ${inner()})`],
      [
        1,
        () =>
          pick.oneIn(2)
            ? `(${inner()} ${pick.of(["||", "&&"])} ${inner()})`
            : `Number(${this.condition(names, depth - 1)})`,
      ],
      [names.functions.length > 0 ? 2 : 0, () => `${pick.of(names.functions)}(${inner()}, ${inner()})`],
      [names.structures ? 1 : 0, () => this.structured(names)],
    ]);
  }

  condition(names: Names, depth: number): string {
    const { pick } = this;
    const number = (): string => this.number(names, depth - 1);
    const inner = (): string => this.condition(names, depth - 1);
    return pick.weighted([
      [5, () => `(${number()} ${pick.of(comparisons)} ${number()})`],
      [2, () => `(${pick.of(names.counters)} ${pick.of(comparisons)} ${pick.of([...smallIntegers, "0"])})`],
      [1, () => `(${number()} % ${pick.of(smallIntegers)} === 0)`],
      [1, () => `${pick.of(["!", "Number.isNaN", "Number.isInteger", "Number.isFinite"])}(${number()})`],
      [depth > 0 ? 2 : 0, () => `(${inner()} ${pick.of(["&&", "||"])} ${inner()})`],
      [depth > 0 ? 1 : 0, () => `(!${inner()})`],
    ]);
  }

  /** An index from 0 to below `length`, for any value of its operands. */
  wrapped(names: Names, length: string, depth: number): string {
    const value = this.number(names, depth - 1);
    return this.pick.of([
      `(${value} >>> 0) % ${length}`,
      `Math.min(Math.max(${value} | 0, 0), ${length} - 1)`,
      `Math.abs(${value} | 0) % ${length}`,
    ]);
  }

  private element(names: Names, depth: number): string {
    const { pick } = this;
    const array = pick.of(names.arrays);
    const counter = pick.of(names.counters);
    const near = `${counter} ${pick.of(["+", "-"])} ${pick.of(smallIntegers)}`;
    return pick.weighted([
      [6, () => `${array}[${counter}]`],
      [3, () => `${array}[${pick.of(["1", "2", "3", "4"])} * ${counter} + ${pick.below(8)}]`],
      [
        1,
        () =>
          `${array}[${pick.of([`n - ${counter}`, `${counter} >> 1`, `${counter} + ${pick.of(names.counters)}`, "3"])}]`,
      ],
      [1, () => `${array}[${pick.of([`Math.max(0, Math.min(n, ${near}))`, `(${counter} + 5) % (n + 1)`])}]`],
      [1, () => `(${counter} ${pick.of(["> 1", ">= 2"])} ? ${array}[${counter} - 2] : ${pick.of(literals)})`],
      [1, () => `(${array}[${near}] ?? ${pick.of(literals)})`],
      [names.structures ? 2 : 0, () => `${array}[order[${counter}]${pick.of(["", " + 2", " * 3"])}]`],
      [depth > 0 ? 2 : 0, () => `${array}[${this.wrapped(names, `${array}.length`, depth)}]`],
      [depth > 0 ? 1 : 0, () => `(${array}[${this.number(names, depth - 1)}] ?? ${this.number(names, 0)})`],
      [
        this.reckless ? 2 : 0,
        () =>
          `${array}[${openIndex}${array}, ${depth > 0 && pick.oneIn(2) ? this.number(names, depth - 1) : near}${closeIndex}]`,
      ],
    ]);
  }

  private structured(names: Names): string {
    const { pick } = this;
    const [row, column] = [pick.of(names.counters), pick.of(names.counters)];
    return pick.of([
      `rows[${row}][${column} % rows[${row}].length]`,
      `(rows[${row} - 1]?.[${column}] ?? 9)`,
      `rows[${row}].length`,
      `points[${row}].${pick.of(["x", "y"])}`,
    ]);
  }
}
