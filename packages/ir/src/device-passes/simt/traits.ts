/** What tuning needs to know of a kernel's code. */
import type { For, Kernel, Load, Statement, Store, Value } from "../../nodes/nodes.ts";
import { elements, isInteger } from "../../nodes/types.ts";
import { bodiesOf, effectsOf, gridLoops, isInstruction, walk } from "../../nodes/walk.ts";
import { isQuestionOp } from "./interior.ts";
import { type Polynomial, Polynomials, strideIn } from "./polynomial.ts";

const guessedTrips = 32;
/** Operations that become long code with branches, and about how many statements each. */
const longOps = /^(a?(sin|cos|tan)h?|atan2|exp|expm1|log(1p|2|10)?|pow|cbrt|hypot|fmod|call)$/;
const longOpStatements = 60;

export interface AccessTraits {
  readonly node: Load | Store;
  readonly index: Polynomial;
  /** The loops around it inside the grid, outermost first. */
  readonly loops: readonly For[];
  /** Those of them that its index changes with. */
  readonly walks: readonly For[];
  /** Those loops run alike in neighbouring iterations, and no branch that may differ encloses it. */
  readonly inStep: boolean;
  /** Whether its index changes along x, and along y. */
  readonly varies: readonly [boolean, boolean];
  /** In elements, where that is a constant. */
  readonly strideX: number | undefined;
  readonly strideY: number | undefined;
  /** The same along the innermost of its loops. */
  readonly strideInner: number | undefined;
}

/** Roughly the statements that one run executes, outside some loops. */
export function weightOf(body: readonly Statement[], without: readonly Statement[] = []): number {
  return body.reduce((sum, statement) => {
    if (without.includes(statement)) return sum;
    const inner = bodiesOf(statement).reduce((both, nested) => both + weightOf(nested, without), 0);
    return sum + (longOps.test(statement.op) ? longOpStatements : 1) + inner * repeatsOf(statement);
  }, 0);
}

function repeatsOf(statement: Statement): number {
  return statement.op === "for"
    ? (statement.schedule.trips ?? guessedTrips)
    : statement.op === "loop"
      ? guessedTrips
      : 1;
}

export class Traits {
  readonly accesses: AccessTraits[] = [];
  /** The indices along x and y. */
  readonly indices: readonly Value[];
  /** One iteration of the innermost grid loop. */
  readonly iteration: readonly Statement[];
  /** The parameters that the lengths of inner loops depend on, and the integers that tests do. */
  readonly shaping = new Set<Value>();
  /** It has long operations, beside which loads cost nothing. */
  readonly isHeavy: boolean;
  readonly mayFault: boolean;
  localBytes = 0;
  readonly #grid: readonly For[];
  readonly #polynomials = new Polynomials();
  /** A bit for each of x and y that a value may change with. */
  readonly #variation = new Map<Value, number>();
  /** The parameters and indices that a value is computed from. */
  readonly #sources = new Map<Value, ReadonlySet<Value>>();

  constructor(kernel: Kernel) {
    this.#grid = gridLoops(kernel);
    this.indices = this.#grid
      .map(({ index }) => index)
      .reverse()
      .slice(0, 2);
    this.iteration = this.#grid.at(-1)?.body ?? kernel.body;
    this.isHeavy = [...effectsOf(kernel.body).ops].some((op) => longOps.test(op));
    this.mayFault = effectsOf(kernel.body).ops.has("fault");
    this.indices.forEach((index, axis) => this.#variation.set(index, 1 << axis));
    this.#visit(kernel.body, { loops: [], inStep: true });
  }

  /** It does more than stream through its arrays. */
  get sharesLoads(): boolean {
    const loads = this.accesses.filter(({ node, varies }) => node.op === "load" && varies[0]);
    const streams = loads.every(({ loops, strideX }) => loops.length === 0 && strideX === 1);
    return !streams || new Set(loads.map(({ node }) => node.array)).size < loads.length;
  }

  /** Roughly the statements that some code becomes. */
  builtSize(body: readonly Statement[]): number {
    let size = 0;
    walk(body, ({ op }) => (size += longOps.test(op) ? longOpStatements : 1));
    return size;
  }

  #sourcesOf(values: readonly Value[]): Set<Value> {
    return new Set(values.flatMap((value) => (value.op === "param" ? [value] : [...(this.#sources.get(value) ?? [])])));
  }

  #variationOf(values: readonly Value[]): number {
    return values.reduce((bits, value) => bits | (this.#variation.get(value) ?? 0), 0);
  }

  #visit(body: readonly Statement[], around: Pick<AccessTraits, "loops" | "inStep">): void {
    for (const node of body) {
      const variation = this.#variationOf(node.args);
      if (isInstruction(node)) this.#variation.set(node, node.op === "get" ? 3 : variation);
      if (node.op === "declare") this.localBytes += (node.array.localLength ?? 0) * elements[node.array.element].bytes;
      if (node.op === "load" || node.op === "store") this.#note(node, around);
      const isGrid = node.op === "for" && this.#grid.includes(node);
      const counts = node.args.length > 0 && isInteger(node.args[0].type);
      if (isInstruction(node) && node.op !== "load") this.#sources.set(node, this.#sourcesOf(node.args));
      if (counts && ((node.op === "for" && !isGrid) || isQuestionOp(node.op)))
        for (const source of this.#sourcesOf(node.args))
          if (node.op === "for" || isInteger(source.type)) this.shaping.add(source);
      const joint = (node.op === "for" || node.op === "if") && variation === 0 && effectsOf([node]).exits.size === 0;
      const inner = {
        loops: node.op === "for" ? [...around.loops, node] : around.loops,
        inStep: around.inStep && joint,
      };
      for (const nested of bodiesOf(node)) this.#visit(nested, isGrid ? around : inner);
    }
  }

  #note(node: Load | Store, around: Pick<AccessTraits, "loops" | "inStep">): void {
    const index = this.#polynomials.of(node.args[0]);
    const variation = this.#variationOf([node.args[0]]);
    const [strideX, strideY] = [0, 1].map((axis) => {
      const hidden = index.flatMap(({ factors }) => factors).filter((factor) => factor !== this.indices[axis]);
      return this.#variationOf(hidden) & (1 << axis) ? undefined : strideIn(index, this.indices[axis]);
    });
    const sources = this.#sourcesOf([node.args[0]]);
    const innermost = around.loops.at(-1);
    this.accesses.push({
      ...around,
      node,
      index,
      walks: around.loops.filter((loop) => sources.has(loop.index)),
      varies: [(variation & 1) !== 0, (variation & 2) !== 0],
      strideX,
      strideY,
      strideInner: innermost && strideIn(index, innermost.index),
    });
  }
}
