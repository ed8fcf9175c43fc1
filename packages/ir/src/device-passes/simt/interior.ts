/**
 * Filters and stencils test, clamp or wrap their indices, which matters only near the edges of the grid. This makes
 * an iteration's code for the interior, without all that, and lets the host work out how far the interior reaches.
 */
import { Builder } from "../../build/builder.ts";
import { EffectPreservingRewriter } from "../../build/rewriter.ts";
import type { ElementRange } from "../../launch/binding.ts";
import type { For, Kernel, Operation, Statement, Value } from "../../nodes/nodes.ts";
import { gridLoops, isOperation } from "../../nodes/walk.ts";
import { removeDeadCode } from "../../passes/dead-code.ts";
import { HostValues, type Sizes } from "./host-values.ts";
import { type Polynomial, Polynomials } from "./polynomial.ts";

/** That `left - times * right` lies from `least` to `most`. */
interface Condition {
  readonly times: number;
  readonly least: number;
  readonly most: number;
}

/** One way that an operation may go. */
interface Outcome {
  readonly conditions: readonly Condition[];
  result(b: Builder, x: Value, y: Value): Value;
}

/** An operation on two words that are linear in the indices of the grid and of inner loops. */
interface Question {
  readonly left: Polynomial;
  readonly right: Polynomial;
  /** The depth of its outermost grid loop, which alone is narrowed for it. */
  readonly depth: number;
  /** The least that its operands may be. */
  readonly floor: number;
  readonly outcomes: readonly Outcome[];
}

const atMost = (most: number, times = 1): Condition => ({ times, least: -Infinity, most });
const atLeast = (least: number, times = 1): Condition => ({ times, least, most: Infinity });
const when = (result: Outcome["result"], ...conditions: Condition[]): Outcome => ({ conditions, result });
const [yes, no] = [1, 0].map((truth) => (b: Builder) => b.constant("bool", truth));
const [first, second]: Outcome["result"][] = [(_, x) => x, (_, _x, y) => y];

const difference: Outcome["result"] = (b, x, y) => b.convert(x.type, b.sub(b.convert("i32", x), b.convert("i32", y)));

const outcomesOf: Partial<Record<Operation["op"], readonly Outcome[]>> = {
  lt: [when(yes, atMost(-1)), when(no, atLeast(0))],
  le: [when(yes, atMost(0)), when(no, atLeast(1))],
  eq: [when(no, atMost(-1)), when(no, atLeast(1))],
  ne: [when(yes, atMost(-1)), when(yes, atLeast(1))],
  min: [when(first, atMost(0)), when(second, atLeast(0))],
  max: [when(second, atMost(0)), when(first, atLeast(0))],
  abs: [when(first, atLeast(0)), when((b, x) => b.op("neg", x.type, x), atMost(0))],
  rem: [when(first, atLeast(0, 0), atMost(-1)), when(difference, atLeast(0), atMost(-1, 2))],
};

export const isQuestionOp = (op: Statement["op"]): boolean => op in outcomesOf;

type ValueOf = (value: Value) => number;

/** An outcome is assumed if it holds for this share of its grid loop. */
const leastShare = 3 / 4;

/** `slope * index` plus something from `least` to `most`. */
interface Line {
  readonly slope: number;
  readonly least: number;
  readonly most: number;
}

export class Interior {
  /** Takes the place of the innermost grid loop's body. */
  readonly body: readonly Statement[];
  /** For each question in turn, the outcome that is assumed, or -1. */
  readonly guesses: number[] = [];
  /** For each grid loop, the iterations that may run `body`. */
  readonly extent: (sizes: Sizes) => readonly ElementRange[];
  readonly #indices: readonly Value[];
  readonly #questions: Question[] = [];
  /** The end of each inner loop that runs from 0, and as far in all iterations. */
  readonly #ends = new Map<Value, Value>();
  readonly #values: HostValues;
  readonly #polynomials = new Polynomials();

  /** It makes the given guesses, or those that suit a launch. Any guesses give the right answer. */
  constructor(kernel: Kernel, how: Sizes | readonly number[]) {
    const loops = gridLoops(kernel);
    this.#values = new HostValues(kernel.params);
    this.extent = this.#values.remember((sizes) => this.#extentFor(sizes));
    this.#indices = loops.map(({ index }) => index);
    const known = this.#values.given("grid" in how ? how.scalars : []);
    const assume = (op: Operation["op"], x: Value, y: Value): Outcome | undefined => {
      const question = this.#questionOf(op, x, y);
      if (!question) return undefined;
      const guess = "grid" in how ? this.#guess(question, how, known) : (how[this.guesses.length] ?? -1);
      this.#questions.push(question);
      this.guesses.push(guess);
      return question.outcomes[guess];
    };
    const enter = (index: Value, end: Value): void => {
      if (this.#values.knows(end)) this.#ends.set(index, end);
    };
    const before = [kernel, ...loops.slice(0, -1)].flatMap(({ body }) => body.filter(isOperation));
    const body = new Assuming(assume, enter).run([...before, ...loops.at(-1)!.body]);
    this.body = removeDeadCode(body, kernel.results);
  }

  /** Whether it would make the same guesses for this launch. */
  suits(sizes: Sizes): boolean {
    const known = this.#values.given(sizes.scalars);
    return this.#questions.every((question, i) => this.#guess(question, sizes, known) === this.guesses[i]);
  }

  #extentFor(sizes: Sizes): ElementRange[] {
    const ranges = sizes.grid.map((end) => ({ start: 0, end }));
    const known = this.#values.given(sizes.scalars);
    this.#questions.forEach((question, i) => {
      if (this.guesses[i] < 0) return;
      const range = ranges[question.depth];
      const { start, end } = this.#rangeOf(question, question.outcomes[this.guesses[i]], sizes, known);
      range.start = Math.max(range.start, start);
      range.end = Math.min(range.end, end);
    });
    return ranges;
  }

  #questionOf(op: Operation["op"], x: Value, y: Value): Question | undefined {
    if ((x.type !== "i32" && x.type !== "u32") || (this.#values.knows(x) && this.#values.knows(y))) return undefined;
    const [left, right] = [x, y].map((side) =>
      this.#polynomials.of(side.op === "convert" && side.args[0].type === "i32" ? side.args[0] : side),
    );
    const moving = [...left, ...right].map(({ factors }) => factors.filter((factor) => !this.#values.knows(factor)));
    const depths = moving.flat().flatMap((factor) => (this.#ends.has(factor) ? [] : [this.#indices.indexOf(factor)]));
    if (depths.includes(-1) || moving.some((factors) => factors.length > 1)) return undefined;
    const depth = Math.min(this.#indices.length - 1, ...depths);
    return { left, right, depth, floor: x.type === "u32" ? 0 : -(2 ** 31), outcomes: outcomesOf[op]! };
  }

  #guess(question: Question, sizes: Sizes, known: ValueOf): number {
    return question.outcomes.findIndex((outcome) => {
      const { start, end } = this.#rangeOf(question, outcome, sizes, known);
      return end - start >= leastShare * sizes.grid[question.depth];
    });
  }

  #rangeOf(question: Question, { conditions }: Outcome, sizes: Sizes, known: ValueOf): ElementRange {
    const [left, right] = [question.left, question.right].map((side) =>
      this.#lineOf(side, question.depth, sizes, known),
    );
    let [start, end] = [0, sizes.grid[question.depth]];
    const confine = (line: Line, least: number, most: number): void => {
      const [low, high] = [least - line.least, most - line.most];
      if (!(Math.abs(line.slope) + Math.abs(line.least) + Math.abs(line.most) < 2 ** 48)) end = 0;
      else if (line.slope === 0) end = low <= 0 && high >= 0 ? end : 0;
      else {
        start = Math.max(start, Math.ceil((line.slope > 0 ? low : high) / line.slope));
        end = Math.min(end, Math.floor((line.slope > 0 ? high : low) / line.slope) + 1);
      }
    };
    // Where a polynomial's true value fits a word, the device's wrapping arithmetic gives that value.
    for (const side of [left, right]) confine(side, question.floor, 2 ** 31 - 1);
    for (const { times, least, most } of conditions) {
      const slope = left.slope - times * right.slope;
      confine({ slope, least: left.least - times * right.most, most: left.most - times * right.least }, least, most);
    }
    return { start, end };
  }

  #lineOf(polynomial: Polynomial, depth: number, { grid }: Sizes, valueOf: ValueOf): Line {
    let [slope, least, most] = [0, 0, 0];
    for (const { coefficient, factors } of polynomial) {
      const index = factors.find((factor) => !this.#values.knows(factor));
      const size = factors.reduce((product, factor) => product * (factor === index ? 1 : valueOf(factor)), coefficient);
      if (!(Math.abs(size) < 2 ** 40)) slope = NaN;
      else if (!index) [least, most] = [least + size, most + size];
      else if (index === this.#indices[depth]) slope += size;
      else {
        const end = this.#ends.get(index);
        const last = size * Math.max(0, (end ? valueOf(end) : grid[this.#indices.indexOf(index)]) - 1);
        [least, most] = [least + Math.min(0, last), most + Math.max(0, last)];
      }
    }
    return { slope, least, most };
  }
}

class Assuming extends EffectPreservingRewriter {
  readonly #assume: (op: Operation["op"], x: Value, y: Value) => Outcome | undefined;
  readonly #enter: (index: Value, end: Value) => void;

  constructor(
    assume: (op: Operation["op"], x: Value, y: Value) => Outcome | undefined,
    enter: (index: Value, end: Value) => void,
  ) {
    super(new Builder());
    this.#assume = assume;
    this.#enter = enter;
  }

  protected override statement(old: Statement): Value | undefined {
    if (!isOperation(old) || !isQuestionOp(old.op)) return super.statement(old);
    const [x, y = this.b.like(x, 0)] = old.args.map((arg) => this.value(arg));
    return this.#assume(old.op, x, y)?.result(this.b, x, y) ?? super.statement(old);
  }

  protected override iteration(old: For, index: Value): void {
    const [start, end] = old.args.map((arg) => this.value(arg));
    if (start.op === "const" && start.value === 0) this.#enter(index, end);
    super.iteration(old, index);
  }
}
