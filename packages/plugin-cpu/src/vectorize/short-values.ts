/** Finds the integers of a loop body that 16-bit lanes can compute, of which a register holds twice as many. */
import { constantOf, effectsOf, elements, type For, isOperation, type Operation } from "@gangway/ir";
import { type Statement, type Store, type Value, walk } from "@gangway/ir";
import { arithmeticBounds, type Bounds, hull } from "@gangway/ir";
import type { Divergence } from "./divergence.ts";

interface Short {
  /** How many of its low bits come out right. */
  readonly bits: number;
  /** Of the whole value, as a signed word. */
  readonly range: Bounds;
  /** The operations that it takes. */
  readonly work: number;
}

const anyWord: Bounds = [-(2 ** 31), 2 ** 31 - 1];
const [signed, unsigned]: Bounds[] = [
  [-(2 ** 15), 2 ** 15 - 1],
  [0, 2 ** 16 - 1],
];
/** With less work than this behind a value, widening it costs more than was saved. */
const leastWidenedWork = 3;

const fits = ([lo, hi]: Bounds, [least, most]: Bounds): boolean => least <= lo && hi <= most;
const isWord = ({ type }: Value): boolean => type === "i32" || type === "u32";

/** Those of inner loops too. From the first way out on, lanes may be idle. */
function withAllLanes(body: readonly Statement[], divergence: Divergence): Statement[] {
  const exit = body.findIndex((statement) => effectsOf([statement]).exits.size > 0);
  return (exit < 0 ? body : body.slice(0, exit)).flatMap((each) =>
    each.op === "for" && !divergence.partial.has(each) ? withAllLanes(each.body, divergence) : each,
  );
}

export class ShortValues {
  /** The loads, operations and stores that are done in short lanes. */
  readonly statements = new Set<Statement>();
  /** Terms of integer totals, which may be added in pairs: products of two short values, or short values. */
  readonly terms = new Map<Statement, readonly Value[]>();
  private readonly shorts = new Map<Value, Short>();
  private readonly divergence: Divergence;

  constructor(loop: For, divergence: Divergence) {
    this.divergence = divergence;
    const unmasked = withAllLanes(loop.body, divergence);
    for (const statement of unmasked) {
      if (statement.op === "store") {
        if (this.stores(statement)) this.statements.add(statement);
      } else if ((statement.op === "load" || isOperation(statement)) && divergence.isVector(statement)) {
        const short = isOperation(statement) ? this.operation(statement) : this.load(statement);
        if (!short) continue;
        this.shorts.set(statement, short);
        this.statements.add(statement);
      }
    }
    if (this.shorts.size > 0) this.findTerms(loop, unmasked);
  }

  get gains(): boolean {
    return (
      this.terms.size > 0 ||
      [...this.statements].some((each) => each.op === "store" || this.isWorthWidening(each as Value))
    );
  }

  /** Whether wide users should have the value from its short form. */
  isWorthWidening(value: Value): boolean {
    return isWord(value) && this.typeOf(value) !== undefined && this.of(value)!.work >= leastWidenedWork;
  }

  /** The type in which short lanes hold all of these whole, if there is one. */
  typeOf(...values: readonly Value[]): "i32" | "u32" | undefined {
    const shorts = values.map((value) => this.of(value));
    const all = (range: Bounds): boolean => shorts.every((short) => short?.bits === 16 && fits(short.range, range));
    // An unsigned word that looks negative is large.
    return all(signed) && (all(unsigned) || values.every(({ type }) => type === "i32"))
      ? "i32"
      : all(unsigned)
        ? "u32"
        : undefined;
  }

  /** For a comparison with a number that all lanes share: which operand that is, and the range to clamp it to. */
  sharedOperand({ args }: Operation): { readonly at: number; readonly range: Bounds } | undefined {
    const at = args.findIndex((arg) => !this.divergence.varies(arg));
    if (at < 0 || args[at].type !== "i32" || !this.typeOf(args[1 - at])) return undefined;
    const [lo, hi] = this.of(args[1 - at])!.range;
    return fits([lo - 1, hi + 1], signed) ? { at, range: [lo - 1, hi + 1] } : undefined;
  }

  /** The factors, if an operation shifts the low half of their product out. */
  highProduct({ op, args: [x, by] }: Operation): readonly Value[] | undefined {
    if (op !== "shr" || x.op !== "mul" || !((constantOf(by) ?? 0) >= 16)) return undefined;
    const factors = x.args.map((arg) => this.of(arg));
    const areNatural = factors.every((factor) => factor?.bits === 16 && fits(factor.range, unsigned));
    return areNatural && factors[0]!.range[1] * factors[1]!.range[1] <= anyWord[1] ? x.args : undefined;
  }

  private of(value: Value): Short | undefined {
    if (this.divergence.varies(value) && this.divergence.strides.get(value) !== 1) return this.shorts.get(value);
    if (!isWord(value)) return undefined;
    const element = value.op === "load" ? elements[value.array.element] : undefined;
    const range = value.op === "const" ? hull([Number(value.value) | 0]) : element?.range;
    return { bits: 16, range: range && fits(range, anyWord) ? range : anyWord, work: 0 };
  }

  private isShortRun({ array, args: [index] }: Extract<Statement, { op: "load" | "store" }>): boolean {
    const { divergence } = this;
    return elements[array.element].bytes <= 2 && divergence.strides.get(index) === 1 && !divergence.arrays.has(array);
  }

  private load(node: Extract<Statement, { op: "load" }>): Short | undefined {
    return this.isShortRun(node) ? { bits: 16, range: elements[node.array.element].range!, work: 0 } : undefined;
  }

  private stores(node: Store): boolean {
    return this.isShortRun(node) && (this.of(node.args[1])?.bits ?? 0) >= 8 * elements[node.array.element].bytes;
  }

  private operation(node: Operation): Short | undefined {
    const { op, args } = node;
    const operands = args.map((arg) => this.of(arg));
    if (!operands.every((operand) => operand !== undefined)) return undefined;
    const work = operands.reduce((sum, operand) => sum + operand.work, op === "convert" ? 0 : 1);
    const least = Math.min(...operands.map(({ bits }) => bits));
    const result = (range: Bounds, bits = least): Short | undefined =>
      bits >= 8 ? { bits, range: fits(range, anyWord) ? range : anyWord, work } : undefined;
    if (node.type === "bool") {
      const isExact = args[0].type === "bool" || this.typeOf(...args) || this.sharedOperand(node);
      return isExact && op !== "select" ? result([0, 1], 16) : undefined;
    }
    if (!isWord(node)) return undefined;
    const ranges = operands.map(({ range }) => range);
    const [[a, b], [c, d] = [0, 0]] = ranges;
    const count = args[1]?.op === "const" ? c : NaN;
    switch (op) {
      case "convert":
      case "add":
      case "sub":
      case "neg":
      case "mul":
        return result(arithmeticBounds(node, ranges));
      case "not":
        return result([-b - 1, -a - 1]);
      case "and":
        return result(count >= 0 ? [0, count] : anyWord, count >= 0 && count < 2 ** least ? 16 : least);
      case "or":
      case "xor":
        return result(a >= 0 && c >= 0 ? [0, 2 ** (32 - Math.clz32(b | d)) - 1] : anyWord);
      case "shl":
        return count < 16 ? result([a * 2 ** count, b * 2 ** count]) : undefined;
      case "shr": {
        const range: Bounds = node.type === "u32" && a < 0 ? anyWord : [a >> count, b >> count];
        if (this.highProduct(node)) return result(range, 16);
        return count < 16 ? result(range, this.typeOf(args[0]) ? 16 : least - count) : undefined;
      }
      case "min":
      case "max":
        return this.typeOf(...args) && result(arithmeticBounds(node, ranges));
      case "abs":
        return this.typeOf(args[0]) === "i32" ? result(arithmeticBounds(node, ranges)) : undefined;
      case "select":
        return result(this.clamped(node) ?? arithmeticBounds(node, ranges));
      default:
        return undefined;
    }
  }

  /** The range of `x < y ? x : y` and its kin. */
  private clamped({ args: [test, ...choices] }: Operation): Bounds | undefined {
    if ((test.op !== "lt" && test.op !== "le") || !choices.every((choice) => test.args.includes(choice)))
      return undefined;
    const [[a, b], [c, d]] = choices.map((choice) => this.of(choice)!.range);
    const pick = choices[0] === test.args[0] ? Math.min : Math.max;
    return choices[0] !== choices[1] && this.typeOf(...choices) ? [pick(a, c), pick(b, d)] : undefined;
  }

  private findTerms(loop: For, unmasked: readonly Statement[]): void {
    const uses = new Map<Value, number>();
    walk(loop.body, ({ args }) => args.forEach((arg) => uses.set(arg, (uses.get(arg) ?? 0) + 1)));
    const sums = loop.schedule.independent!.filter(({ op }) => op === "add").map(({ variable }) => variable);
    for (const statement of unmasked) {
      const sum = statement.op === "set" && sums.includes(statement.variable) ? statement.args[0] : undefined;
      if (sum?.op !== "add" || sum.type !== "i32" || uses.get(sum) !== 1 || sum.args[0].op !== "get") continue;
      const term = sum.args[1];
      if (uses.get(term) !== 1 || !this.shorts.has(term) || !sums.includes(sum.args[0].variable)) continue;
      const factors = term.op === "mul" && this.typeOf(...term.args) === "i32" ? term.args : [term];
      if (this.typeOf(...factors) === "i32") this.terms.set(term as Statement, factors);
    }
  }
}
