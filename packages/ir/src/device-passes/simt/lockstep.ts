/**
 * Runs several iterations side by side in one thread, statement by statement. Their loads are then in flight together,
 * and those that are equal are made once.
 */
import { type Builder, variable } from "../../build/builder.ts";
import { Rewriter } from "../../build/rewriter.ts";
import type { For, Statement, Value, Variable } from "../../nodes/nodes.ts";
import { effectsOf } from "../../nodes/walk.ts";

export interface CellOptions {
  /** The variables of which it has copies. By default, all. */
  readonly owns?: ReadonlySet<Variable>;
  /** Gives the values that were made before it. */
  readonly outer?: Rewriter;
}

/** One of the iterations. */
export class Cell extends Rewriter {
  readonly #options: CellOptions;
  readonly #variables = new Map<Variable, Variable>();

  constructor(b: Builder, options: CellOptions = {}) {
    super(b);
    this.#options = options;
  }

  override value(old: Value): Value {
    const own = super.value(old);
    return own === old ? (this.#options.outer?.value(old) ?? old) : own;
  }

  override variable(old: Variable): Variable {
    if (this.#options.owns?.has(old) === false) return old;
    const own = this.#variables.get(old) ?? variable(old.name, old.type);
    this.#variables.set(old, own);
    return own;
  }
}

export class Lockstep {
  readonly cells: readonly Cell[];
  protected readonly b: Builder;

  constructor(b: Builder, cells: number | readonly Cell[], options?: CellOptions) {
    this.b = b;
    this.cells = typeof cells === "number" ? Array.from({ length: cells }, () => new Cell(b, options)) : cells;
  }

  /** Loops and branches are shared where all cells agree on them, and are else run by one cell after another. */
  together(body: readonly Statement[]): void {
    for (const statement of body) this.statement(statement);
  }

  protected statement(old: Statement): void {
    const { b, cells } = this;
    const args = old.args.map((arg) => cells[0].value(arg));
    const agree = (): boolean =>
      effectsOf([old]).exits.size === 0 &&
      cells.every((cell) => old.args.every((arg, i) => cell.value(arg) === args[i]));
    if (old.op === "for" && agree()) this.loop(old, args[0], old.schedule.trips);
    else if (old.op === "if" && agree())
      b.if(
        args[0],
        () => this.together(old.whenTrue),
        () => this.together(old.whenFalse),
      );
    else for (const cell of cells) cell.body([old]);
  }

  protected loop(old: For, start: Value, trips: number | undefined): void {
    const [, end, step] = old.args.map((arg) => this.cells[0].value(arg));
    this.b.for(start, end, (index) => this.iteration(old, index), { step, schedule: { trips } });
  }

  protected iteration(old: For, index: Value): void {
    for (const cell of this.cells) cell.bind(old.index, index);
    this.together(old.body);
  }
}
