/**
 * A product of which only a triangle or a band is wanted. It becomes a product over the whole rectangle, whose
 * iterations outside the band store nothing, so that it can be staged; groups that miss the band do no work.
 */
import { Builder, parameter, variable } from "../../build/builder.ts";
import { constantOf } from "../../build/fold.ts";
import { Rewriter } from "../../build/rewriter.ts";
import type { For, Kernel, Load, Parameter, Statement, Value } from "../../nodes/nodes.ts";
import { definedIn, effectsOf, gridLoops, isOperation, walk } from "../../nodes/walk.ts";
import { removeDeadCode } from "../../passes/dead-code.ts";
import { HostValues, type Sizes } from "./host-values.ts";
import { buildPolynomial, type Polynomial, Polynomials } from "./polynomial.ts";

/** The loop over columns, and which of its iterations do anything. */
interface Columns {
  readonly loop: For;
  /** What those iterations do. */
  readonly work: readonly Statement[];
  /** Its iteration 0 is the column with the row's own number. */
  readonly fromDiagonal: boolean;
  /** The first column of a row, and the end. `row` has copied what precedes the loop. */
  limits(row: Rewriter): [Value, Value];
}

/** `for (j = i; j < n; j++)` and the like, inside the only grid loop. */
function raggedColumns(rows: For, loop: For): Columns | undefined {
  const [start, end, step] = loop.args;
  if (loop.schedule.independent?.length !== 0 || constantOf(start) !== 0 || constantOf(step) !== 1) return undefined;
  const fromDiagonal = loop.body.some(
    ({ op, args }) => op === "add" && args.includes(loop.index) && args.includes(rows.index),
  );
  const limits = (row: Rewriter): [Value, Value] => {
    const first = row.value(fromDiagonal ? rows.index : start);
    return [first, row.b.add(first, row.value(end))];
  };
  return { loop, work: loop.body, fromDiagonal, limits };
}

/** `if (j <= i)` and the like, around all that the inner grid loop does. */
function guardedColumns(loop: For): Columns | undefined {
  const branch = loop.body.at(-1);
  if (branch?.op !== "if" || !loop.body.slice(0, -1).every(isOperation)) return undefined;
  const { op, args } = branch.args[0];
  const [side, taken] = [args.indexOf(loop.index), branch.whenFalse.length === 0];
  if ((op !== "lt" && op !== "le") || side < 0 || definedIn([loop]).has(args[1 - side])) return undefined;
  if (!taken && branch.whenTrue.length > 0) return undefined;
  const limits = (row: Rewriter): [Value, Value] => {
    const { b } = row;
    const end = row.value(loop.args[1]);
    const bound = b.op("min", "i32", row.value(args[1 - side]), end);
    // The test changes its answer at this column.
    const turn = b.add(bound, b.like(end, Number((op === "le") === (side === 0))));
    return taken === (side === 0) ? [b.like(end, 0), turn] : [turn, end];
  };
  return {
    loop,
    work: [...loop.body.slice(0, -1), ...branch.whenTrue, ...branch.whenFalse],
    fromDiagonal: false,
    limits,
  };
}

export function findBand(kernel: Kernel): Band | undefined {
  const [rows, ...others] = gridLoops(kernel) as (For | undefined)[];
  const loop = rows?.body.at(-1);
  if (!rows || loop?.op !== "for" || others.length > 1 || kernel.aliased || kernel.results.length > 0) return undefined;
  const before = [...kernel.body.slice(0, -1), ...rows.body.slice(0, -1)];
  if (rows.index.type !== "i32" || loop.index.type !== "i32" || !before.every(isOperation)) return undefined;
  const columns = others.length > 0 ? guardedColumns(loop) : raggedColumns(rows, loop);
  const sum = columns?.work.findIndex(({ op }) => op === "for") ?? -1;
  if (!columns || sum < 0 || effectsOf(columns.work).exits.size > 0) return undefined;
  const { stores, ops } = effectsOf(columns.work.slice(0, sum + 1));
  if (stores.size > 0 || ops.has("fault") || ops.has("loop") || ops.has("print")) return undefined;
  const band = new Band(kernel, before, columns, sum + 1);
  return band.isMeasurable ? band : undefined;
}

/** Spells indices anew, so that what a moved column index adds and takes away cancels. */
class Respeller extends Rewriter {
  readonly #polynomials = new Polynomials();

  protected override statement(old: Statement): Value | undefined {
    if (old.op !== "load" || old.args[0].type !== "i32") return super.statement(old);
    const index = this.#polynomials.of(this.value(old.args[0]));
    return this.b.load(old.array, [buildPolynomial(this.b, index, (factor) => factor)]);
  }
}

export class Band {
  /** Its grid is the rectangle. Its parameters are the original's, and the width if that is new. */
  readonly kernel: Kernel;
  /** The host can tell how wide it is, and what the iterations outside the band read. */
  readonly isMeasurable: boolean;
  /** The rectangle's width, and the iterations in the band. */
  readonly measure: (sizes: Sizes) => { readonly width: number; readonly area: number };
  readonly #rows: For;
  readonly #before: readonly Statement[];
  readonly #columns: Columns;
  readonly #isWidened: boolean;
  readonly #values: HostValues;
  readonly #ofRow: HostValues;
  /** The loads that are made outside the band too, and the end of each loop around them. */
  readonly #guessed: { readonly load: Load; readonly index: Polynomial }[] = [];
  readonly #ends = new Map<Value, Value>();

  /** The first `early` statements of the columns' work leave no trace. */
  constructor(original: Kernel, before: readonly Statement[], columns: Columns, early: number) {
    const [rows] = gridLoops(original);
    this.#rows = rows;
    this.#before = before;
    this.#columns = columns;
    this.#isWidened = original.grid.length === 1;
    const width = original.grid.at(1) ?? parameter("width", "i32");
    const params = this.#isWidened ? [...original.params, width] : original.params;
    this.kernel = { ...original, params, grid: [original.grid[0], width], body: this.#rectangle(width, early) };

    this.#values = new HostValues(params);
    const ofRow = (this.#ofRow = new HostValues([...original.params, rows.index]));
    const limits = this.#limitsOf(new Builder(), rows.index);
    this.isMeasurable = limits.every((limit) => ofRow.knows(limit)) && this.#noteGuesses();
    this.measure = ofRow.remember(({ grid, scalars }) => {
      let [most, area] = [grid.at(1) ?? 1, 0];
      for (let row = 0; row < grid[0]; row++) {
        const [first, end] = limits.map(ofRow.given([...scalars, row]));
        area += Math.max(0, end - Math.max(0, first));
        // An end that has wrapped is found here too.
        if (this.#isWidened) most = Math.max(most, end < 0 && columns.fromDiagonal ? Infinity : end);
      }
      return { width: most, area };
    });
  }

  /** Whether its shape, or what it reads, depends on the parameter at a position. */
  dependsOn(position: number): boolean {
    return this.#values.used.has(position) || this.#ofRow.used.has(position);
  }

  /** The sizes of `kernel` for a launch of the original. */
  widen<Launch extends Sizes>(launch: Launch): Launch {
    if (!this.#isWidened) return launch;
    const { width } = this.measure(launch);
    return { ...launch, grid: [...launch.grid, width], scalars: [...launch.scalars, width] };
  }

  /** Whether all of the rectangle reads inside the arrays. It takes widened sizes. */
  staysInside({ scalars }: Sizes, arrays: readonly { readonly length: number }[]): boolean {
    const valueOf = this.#values.given(scalars);
    return this.#guessed.every(({ load, index }) => {
      let [least, most] = [0, 0];
      for (const { coefficient, factors } of index) {
        const ends = factors.map((factor) => this.#ends.get(factor));
        const last = factors.reduce(
          (product, factor, i) => product * (ends[i] ? Math.max(0, valueOf(ends[i]) - 1) : valueOf(factor)),
          coefficient,
        );
        const first = ends.some(Boolean) ? 0 : last;
        [least, most] = [least + Math.min(first, last), most + Math.max(first, last)];
      }
      return least >= 0 && most < Math.min(arrays[this.kernel.arrays.indexOf(load.array)].length, 2 ** 31);
    });
  }

  /** Whether the band meets some rows and columns, each from a start to an end. */
  meets(b: Builder, rows: readonly [Value, Value], columns: readonly [Value, Value]): Value {
    const met = variable("met", "bool");
    b.set(met, b.constant("bool", 0));
    b.for(...rows, (row) => {
      const [first, end] = this.#limitsOf(b, row);
      b.set(met, b.or(b.get(met), b.and(b.compare("lt", first, columns[1]), b.compare("lt", columns[0], end))));
    });
    return b.get(met);
  }

  #limitsOf(b: Builder, row: Value, copy = new Rewriter(b)): [Value, Value] {
    copy.bind(this.#rows.index, row);
    copy.body(this.#before);
    return this.#columns.limits(copy);
  }

  #rectangle(width: Parameter, early: number): readonly Statement[] {
    const { loop, work, fromDiagonal } = this.#columns;
    const copy = new Respeller();
    const { b } = copy;
    const [zero, options] = [b.constant("i32", 0), { schedule: { independent: [] } }];
    const row = (y: Value): void => {
      const [first, end] = this.#limitsOf(b, y, copy);
      const column = (x: Value): void => {
        copy.bind(loop.index, fromDiagonal ? b.sub(x, y) : x);
        copy.body(work.slice(0, early));
        b.if(b.and(b.compare("le", first, x), b.compare("lt", x, end)), () => copy.body(work.slice(early)));
      };
      b.for(zero, width, column, options);
    };
    b.for(zero, this.#rows.args[1], row, options);
    return removeDeadCode(b.finish(), []);
  }

  #noteGuesses(): boolean {
    const polynomials = new Polynomials();
    const grid = this.kernel.body.length > 0 ? gridLoops(this.kernel) : [];
    const note = (each: Statement): void => {
      if (each.op === "load") this.#guessed.push({ load: each, index: polynomials.of(each.args[0]) });
      if (each.op === "for" && constantOf(each.args[0]) === 0 && this.#values.knows(each.args[1]))
        this.#ends.set(each.index, each.args[1]);
    };
    grid.forEach(note);
    walk(grid.at(1)?.body.slice(0, -1) ?? [], note);
    const isBounded = (factor: Value): boolean => this.#ends.has(factor) || this.#values.knows(factor);
    return (
      this.#guessed.length > 0 &&
      this.#guessed.every(
        ({ load, index }) => load.args[0].type === "i32" && index.every(({ factors }) => factors.every(isBounded)),
      )
    );
  }
}
