/**
 * For inner loops like a matrix product's, in which some loads depend on x and not y, and others on y and not x.
 * A group fetches a chunk of each into group memory, where all its tiles read it, and fetches the next meanwhile.
 * At the ends of the grid a group moves back until it fits, and repeats part of its neighbour's work.
 */
import { type Builder, variable } from "../../build/builder.ts";
import { constantOf } from "../../build/fold.ts";
import type { ArrayDecl, For, Kernel, Load, Statement, Value } from "../../nodes/nodes.ts";
import { elements, type ElementType } from "../../nodes/types.ts";
import { effectsOf, gridLoops, isOperation, walk } from "../../nodes/walk.ts";
import type { Band } from "./band.ts";
import { type Share, tileAlong } from "./layout.ts";
import { buildPolynomial, type Polynomial, Polynomials, strideIn } from "./polynomial.ts";
import type { Tile } from "./strategy.ts";
import { TileCells } from "./tiles.ts";

/** A group is a square of threads with this side. */
export const stagingSide = 16;
/** Keeps the stores of a chunk that is turned on its side apart in the banks, and its rows aligned. */
const paddingBytes = 16;

interface StagedLoad {
  readonly load: Load;
  /** What a chunk holds: the load, or the float that its only user makes of it. */
  readonly value: Value & Statement;
  readonly element: ElementType;
  readonly axis: number;
  /** The grid index that it depends on. */
  readonly along: Value;
  readonly index: Polynomial;
}

export interface Stageable {
  /** It stands directly in the innermost grid loop, and its length is the same in all threads. */
  readonly loop: For;
  readonly loads: readonly StagedLoad[];
}

export function findStageable(kernel: Kernel): Stageable | undefined {
  const grid = gridLoops(kernel).reverse();
  if (grid.length < 2) return undefined;
  const { stores } = effectsOf(kernel.body);
  const polynomials = new Polynomials();
  for (const loop of grid[0].body) {
    const effects = effectsOf([loop]);
    // Work that a group repeats must leave no trace.
    if (effects.stores.size + effects.exits.size > 0 || kernel.results.some((each) => effects.sets.has(each))) break;
    if (loop.op !== "for" || loop.index.type !== "i32") continue;
    const [start, end, step] = loop.args;
    const fixed = end.op === "const" || (end.op === "param" && kernel.params.includes(end));
    if (!fixed || constantOf(start) !== 0 || constantOf(step) !== 1) continue;
    const loads = loop.body.flatMap((load): StagedLoad[] => {
      if (load.op !== "load" || stores.has(load.array) || load.args[0].type !== "i32") return [];
      const index = polynomials.of(load.args[0]);
      const factors = index.flatMap((term) => term.factors);
      const axes = [0, 1].filter((axis) => factors.includes(grid[axis].index));
      const fits = axes.length === 1 && factors.includes(loop.index) && factors.every(({ op }) => op === "param");
      const value = conversionOf(load, loop) ?? load;
      const element = value.type as ElementType;
      return fits ? [{ load, value, element, axis: axes[0], along: grid[axes[0]].index, index }] : [];
    });
    if ([0, 1].every((axis) => loads.some((load) => load.axis === axis))) return { loop, loads };
  }
  return undefined;
}

function conversionOf(load: Load, loop: For): (Value & Statement) | undefined {
  const users: Statement[] = [];
  walk(loop.body, (each) => each.args.includes(load) && users.push(each));
  const [user] = users;
  return users.length === 1 && isOperation(user) && user.op === "convert" && user.type !== "i64" ? user : undefined;
}

/** The iterations in a chunk. */
const depthOf = (tile: Tile): number => tile.depth ?? stagingSide;
const spanOf = (tile: Tile, axis: number): number => stagingSide * tileAlong(tile, axis).size;
const pitchOf = (tile: Tile, { axis, element }: StagedLoad): number =>
  spanOf(tile, axis) + paddingBytes / elements[element].bytes;

export function stagingBytes({ loads }: Stageable, tile: Tile): number {
  return loads.reduce((sum, load) => sum + depthOf(tile) * pitchOf(tile, load) * elements[load.element].bytes, 0);
}

/** The whole grid must be at least as large as one group's part of it. */
export class StagedTiling extends TileCells {
  readonly arrays: readonly ArrayDecl[];
  readonly #kernel: Kernel;
  readonly #stageable: Stageable;
  readonly #shares: ReadonlyMap<For, Share>;
  readonly #thread: Value;
  readonly #band: Band | undefined;
  /** By axis, the iterations that are the group's own. */
  readonly #own: { start: Value; end: Value }[] = [];
  /** Inside a chunk, the iteration's place in it. */
  #within: Value | undefined;

  constructor(b: Builder, kernel: Kernel, tile: Tile, shares: ReadonlyMap<For, Share>, thread: Value, band?: Band) {
    super(b, kernel, tile);
    this.#kernel = kernel;
    this.#stageable = findStageable(kernel)!;
    this.#shares = shares;
    this.#thread = thread;
    this.#band = band;
    this.arrays = this.#stageable.loads.map((staged) => ({
      name: `chunk of ${staged.load.array.name}`,
      element: staged.element,
      groupLength: depthOf(tile) * pitchOf(tile, staged),
    }));
  }

  build(): void {
    this.together(this.#kernel.body);
  }

  #int(value: number): Value {
    return this.b.constant("i32", value);
  }

  /** The loops are the same in all threads of a group, so its barriers are plainly reached by all. */
  protected gridLoop(axis: number): void {
    const { b } = this;
    const loop = this.loops[axis];
    const [{ origin }, end] = [this.#shares.get(loop)!, loop.args[1]];
    const span = this.#int(axis < 2 ? spanOf(this.tile, axis) : 1);
    const [offset, step] = (["group", "groupCount"] as const).map((of) =>
      b.mul(b.position(of, axis as 0 | 1 | 2), span),
    );
    const part = (start: Value): void => {
      this.#own[axis] = { start, end };
      const moved = b.op("max", "i32", b.op("min", "i32", start, b.sub(end, span)), this.#int(0));
      const first = axis < 2 ? b.add(moved, this.#tileStart(axis)) : start;
      const run = (): void =>
        this.enter(axis, first, () => (axis === 0 ? this.#iteration(loop.body) : this.together(loop.body)));
      if (axis === 0 && this.#band) b.if(this.#band.meets(b, this.#ownSpan(1), this.#ownSpan(0)), run);
      else run();
    };
    b.for(b.add(origin, offset), end, part, { step });
  }

  #ownSpan(axis: number): [Value, Value] {
    const { start, end } = this.#own[axis];
    return [start, this.b.op("min", "i32", this.b.add(start, this.#int(spanOf(this.tile, axis))), end)];
  }

  #iteration(body: readonly Statement[]): void {
    const { b, cells } = this;
    const { loop } = this.#stageable;
    const at = body.indexOf(loop);
    this.together(body.slice(0, at));
    this.loop(loop, this.#chunks(), 1);
    const { loads, stores } = effectsOf(this.#kernel.body);
    const rest = body.slice(at + 1);
    // Storing the same values again does no harm.
    if (this.#kernel.results.length === 0 && ![...stores].some((array) => loads.has(array))) return this.together(rest);
    for (const cell of cells) {
      const isOwn = this.#own.slice(0, 2).map(({ start, end }, axis) => {
        const index = cell.value(this.loops[axis].index);
        return b.and(b.compare("le", start, index), b.compare("lt", index, end));
      });
      b.if(b.and(isOwn[0], isOwn[1]), () => cell.body(rest));
    }
  }

  /** Runs the loop's whole chunks, and gives where they end. */
  #chunks(): Value {
    const { b } = this;
    const { loop, loads } = this.#stageable;
    const [zero, depth] = [this.#int(0), this.#int(depthOf(this.tile))];
    const whole = b.and(b.op("max", "i32", this.cells[0].value(loop.args[1]), zero), this.#int(-depthOf(this.tile)));
    b.if(b.compare("lt", zero, whole), () => {
      const pieces = loads.flatMap((staged, i) => this.#piecesOf(staged, this.arrays[i]));
      for (const { fetch } of pieces) fetch(zero);
      const chunk = (first: Value): void => {
        for (const { put } of pieces) put();
        b.barrier("group", this.arrays);
        // The last chunk is fetched twice, which is cheaper than a branch.
        const next = b.op("min", "i32", b.add(first, depth), b.sub(whole, depth));
        for (const { fetch } of pieces) fetch(next);
        const step = (within: Value): void => {
          this.#within = within;
          this.iteration(loop, b.add(first, within));
          this.#within = undefined;
        };
        b.for(zero, depth, step);
        b.barrier("group", this.arrays);
      };
      b.for(zero, whole, chunk, { step: depth });
    });
    return whole;
  }

  protected override statement(old: Statement): void {
    const { b } = this;
    const within = this.#within;
    const position = this.#stageable.loads.findIndex(({ value }) => value === old);
    if (!within || position < 0) return super.statement(old);
    const staged = this.#stageable.loads[position];
    const lanes = this.#lanesOf(staged);
    const row = b.mul(within, this.#int(pitchOf(this.tile, staged)));
    const start = b.add(row, b.mul(this.#split(stagingSide)[staged.axis], this.#int(lanes)));
    this.cells.forEach((cell, n) => {
      const at = this.placeOf(n, staged.axis);
      const offset = (at - (at % lanes)) * stagingSide + (at % lanes);
      cell.bind(staged.value, b.load(this.arrays[position], [b.add(start, this.#int(offset))]));
    });
  }

  /** A row of a chunk holds the first 16 bytes of every tile, then the next 16, so that reads use all banks. */
  #lanesOf({ axis, element }: StagedLoad): number {
    return Math.min(tileAlong(this.tile, axis).size, 16 / elements[element].bytes);
  }

  /** Where the thread's tile starts within its group's. */
  #tileStart(axis: number): Value {
    return this.b.mul(this.#split(stagingSide)[axis], this.#int(tileAlong(this.tile, axis).size));
  }

  #split(width: number, number = this.#thread): [remainder: Value, quotient: Value] {
    return [this.b.and(number, this.#int(width - 1)), this.b.op("shr", "i32", number, this.#int(Math.log2(width)))];
  }

  /** The elements of a chunk that this thread carries: runs of neighbours in memory, next to the next thread's. */
  #piecesOf(staged: StagedLoad, array: ArrayDecl): { fetch: (first: Value) => void; put: () => void }[] {
    const { b, tile } = this;
    const { load, axis, along, index } = staged;
    const { loop } = this.#stageable;
    const valueOf = (old: Value): Value => this.cells[0].value(old);
    const [{ size }, lanes] = [tileAlong(tile, axis), this.#lanesOf(staged)];
    const groupStart = b.sub(valueOf(along), this.#tileStart(axis));
    const alongLoop = strideIn(index, loop.index) !== undefined && strideIn(index, along) !== 1;
    const count = (size * depthOf(tile)) / stagingSide;
    const run = Math.min(count, 4, 16 / elements[load.array.element].bytes);
    const runsInRow = (alongLoop ? depthOf(tile) : spanOf(tile, axis)) / run;
    const [column, firstMajor] = this.#split(runsInRow);
    return Array.from({ length: count }, (_, piece) => {
      const [start, lane] = [b.mul(column, this.#int(run)), this.#int(piece % run)];
      const major = b.add(firstMajor, this.#int((Math.floor(piece / run) * stagingSide ** 2) / runsInRow));
      const [within, across] = alongLoop ? [b.add(start, lane), major] : [major, b.add(start, lane)];
      const held = variable("held", load.type);
      const fetch = (first: Value): void => {
        const replace = (factor: Value): Value =>
          factor === along ? b.add(groupStart, across) : factor === loop.index ? b.add(first, within) : valueOf(factor);
        b.set(held, b.load(load.array, [buildPolynomial(b, index, replace)]));
      };
      const inRow = (place: Value): Value => {
        const [at, owner] = this.#split(size, place);
        const later = b.mul(b.and(at, this.#int(-lanes)), this.#int(stagingSide));
        return b.add(b.add(later, b.mul(owner, this.#int(lanes))), b.and(at, this.#int(lanes - 1)));
      };
      const put = (): void => {
        const place = !alongLoop && run === lanes ? b.add(inRow(start), lane) : inRow(across);
        const row = b.mul(within, this.#int(pitchOf(tile, staged)));
        b.store(array, [b.add(row, place), b.convert(staged.value.type, b.get(held))]);
      };
      return { fetch, put };
    });
  }
}
