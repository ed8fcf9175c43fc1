/**
 * Lets a thread run a tile of iterations side by side. Tiles cover a box within the grid, which the host chooses, and
 * what lies around it is run one iteration at a time. The kernel must have no print or local array. If it may
 * fault within the box, a tile must lie in one row, and the kernel must be one that `canStartAgain`.
 */
import { type Builder, parameter, variable } from "../../build/builder.ts";
import type { ElementRange } from "../../launch/binding.ts";
import type { Fault, For, Kernel, Label, Parameter, Statement, Value, Variable } from "../../nodes/nodes.ts";
import { reductionIdentity } from "../../nodes/reductions.ts";
import { effectsOf, gridLoops } from "../../nodes/walk.ts";
import { GridLoops, type ThreadContext } from "./grid-loops.ts";
import type { Sizes } from "./host-values.ts";
import { Polynomials, strideIn } from "./polynomial.ts";
import { Interior } from "./interior.ts";
import { type Numbering, overShare, type Share, tileAlong } from "./layout.ts";
import { Cell, Lockstep } from "./lockstep.ts";
import { cellsOf, type Tile } from "./strategy.ts";

/** Where the box starts along an axis is `origin * unit + skew`, so that the alignment of its tiles shows in the code. */
function placing(tile: Tile, axis: number): { unit: number; skew: number } {
  const { size, spacing } = tileAlong(tile, axis);
  return spacing === 1 ? { unit: size, skew: axis === 0 ? (tile.skew ?? 0) : 0 } : { unit: 1, skew: 0 };
}

/** The box of whole tiles within some ranges of the grid loops. */
export function boxWithin(
  tile: Tile,
  ranges: readonly ElementRange[],
): { origin: number; tiles: number; covered: number }[] {
  return ranges.map(({ start, end }, depth) => {
    const axis = ranges.length - 1 - depth;
    const [{ size, spacing }, { unit, skew }] = [tileAlong(tile, axis), placing(tile, axis)];
    const origin = Math.max(0, Math.ceil((start - skew) / unit));
    const tiles = spacing * Math.max(0, Math.floor((end - origin * unit - skew) / (size * spacing)));
    return { origin: tiles > 0 ? origin : 0, tiles, covered: tiles * size };
  });
}

/** A tile's cells, which run the grid loops together. */
export abstract class TileCells extends Lockstep {
  protected readonly tile: Tile;
  /** By axis. */
  protected readonly loops: readonly For[];

  constructor(b: Builder, kernel: Kernel, tile: Tile, cell = (): Cell => new Cell(b)) {
    super(b, Array.from({ length: cellsOf(tile) }, cell));
    this.tile = tile;
    this.loops = gridLoops(kernel).reverse();
  }

  /** Where a cell is in its tile. */
  protected placeOf(cell: number, axis: number): number {
    const { x, y } = this.tile;
    return [cell % x, Math.floor(cell / x) % y, Math.floor(cell / x / y)][axis];
  }

  protected override statement(old: Statement): void {
    const axis = this.loops.findIndex((loop) => loop === old);
    if (axis < 0) super.statement(old);
    else this.gridLoop(axis);
  }

  protected abstract gridLoop(axis: number): void;

  /** Builds one iteration of a grid loop, given the index of the first cell. */
  protected enter(axis: number, first: Value, body: () => void): void {
    const { b, cells, loops } = this;
    const reductions = axis === 0 ? (loops.at(-1)!.schedule.independent ?? []) : [];
    cells.forEach((cell, n) => {
      const offset = this.placeOf(n, axis) * tileAlong(this.tile, axis).spacing;
      cell.bind(loops[axis].index, b.add(first, b.like(first, offset)));
      for (const { variable: total, op } of reductions)
        b.set(cell.variable(total), b.like(total, reductionIdentity(op, total.type)));
    });
    body();
    for (const { variable: total, op } of reductions) {
      const parts = [...cells.map((cell) => cell.variable(total)), total].map((part) => b.get(part));
      b.set(
        total,
        parts.reduce((sum, part) => b.op(op, total.type, sum, part)),
      );
    }
  }
}

/** Whether an iteration makes all its checks before it writes anything, and nothing else may fault. */
export function canStartAgain(kernel: Kernel, iteration: readonly Statement[]): boolean {
  const faults = (body: readonly Statement[]): boolean => effectsOf(body).ops.has("fault");
  const checks = iteration.slice(0, iteration.findLastIndex((each) => faults([each])) + 1);
  const outside = [kernel, ...gridLoops(kernel).slice(0, -1)].flatMap(({ body }) => body.slice(0, -1));
  return effectsOf(checks).stores.size === 0 && !effectsOf(iteration).ops.has("for") && !faults(outside);
}

/** A tile in which a check fails is given up, and run again one iteration at a time to find the earliest. */
class Retreat {
  readonly happened = variable("retreated", "bool");
  /** By axis, the first iteration of that tile. */
  readonly indices: readonly Variable[];
  leave: () => void = () => {};

  constructor(kernel: Kernel) {
    this.indices = gridLoops(kernel)
      .map(({ index }) => variable("retreated at", index.type))
      .reverse();
  }
}

class RetreatingCell extends Cell {
  readonly #retreat: Retreat;

  constructor(b: Builder, retreat: Retreat) {
    super(b);
    this.#retreat = retreat;
  }

  protected override statement(old: Statement): Value | undefined {
    if (old.op !== "fault") return super.statement(old);
    this.#retreat.leave();
    return undefined;
  }
}

/** Runs one given iteration of each grid loop. A thread gets them in any order, so it goes on after a fault. */
class Single extends GridLoops {
  readonly indices = new Map<For, Value>();

  protected override gridLoop(old: For): void {
    this.iteration(old, this.indices.get(old)!);
  }

  protected override fault(site: Fault, values: readonly Value[], exit: Label): void {
    this.b.if(this.context.reports.isEarliest(this.b, this.rank()), () => super.fault(site, values, exit));
    this.b.break(exit);
  }
}

/** The parameters that place the box, and their values for a launch. */
export interface Box {
  readonly params: readonly Parameter[];
  /** Adds the scalars for a part of the grid, all but those of `spreadOver`. */
  place(sizes: Sizes, ranges: readonly ElementRange[], scalars: number[]): Around;
}

/** How many iterations lie around a box, and how many of them in its own rows. */
interface Around {
  readonly left: number;
  readonly atRowEnds?: number;
}

export class Tiling extends TileCells {
  readonly box: Box;
  readonly #kernel: Kernel;
  readonly #shares: ReadonlyMap<For, Share>;
  readonly #body: readonly Statement[];
  readonly #retreat: Retreat;
  /** By axis. */
  readonly #places: readonly { readonly origin: Parameter; readonly tiles: Parameter }[];
  /** How many iterations lie around the box. */
  readonly #left = parameter("left", "i32");
  /** How many groups run them, and their share of all groups, in units of 2⁻³¹. */
  readonly #takers = parameter("takers", "i32");
  readonly #density = parameter("density", "u32");

  constructor(b: Builder, kernel: Kernel, tile: Tile, shares: ReadonlyMap<For, Share>) {
    const retreat = new Retreat(kernel);
    super(b, kernel, tile, () => new RetreatingCell(b, retreat));
    this.#retreat = retreat;
    const interior = tile.guesses && new Interior(kernel, tile.guesses);
    this.#kernel = kernel;
    this.#shares = shares;
    this.#body = interior?.body ?? this.loops[0].body;
    this.#places = this.loops.map(({ index: { type } }) => ({
      origin: parameter("origin", type),
      tiles: parameter("tiles", type),
    }));
    this.box = boxOf(tile, interior, [
      ...this.#places.toReversed().flatMap(({ origin, tiles }) => [origin, tiles]),
      this.#left,
      this.#takers,
      this.#density,
    ]);
  }

  build(context: ThreadContext, { thread, group }: Numbering, groupSize: number): void {
    const { b } = this;
    if (this.tile.part !== "around") this.#tiles(context);
    if (this.tile.part === "inside") return;
    // Groups at even distances share what is left, so that the ends of a row are run while the rest is in the cache.
    const size = b.constant("i32", groupSize);
    const [turn, next] = [group, b.add(group, b.like(group, 1))].map((each) =>
      b.convert("i32", b.op("mulHigh", "u32", b.convert("u32", b.add(each, each)), this.#density)),
    );
    const [first, step] = [b.add(b.mul(turn, size), thread), b.mul(this.#takers, size)];
    const takesPart = b.and(b.compare("lt", turn, next), b.compare("lt", first, this.#left));
    const one = (number: Value): void =>
      b.block((end) => this.#leftover(new Single({ ...context, end }), b.convert("u32", number)));
    b.if(takesPart, () => b.for(first, this.#left, one, { step }));
  }

  #tiles(context: ThreadContext): void {
    const { b, loops } = this;
    if (!effectsOf(this.#body).ops.has("fault")) return this.together(this.#kernel.body);
    const { happened, indices } = this.#retreat;
    for (const each of [happened, ...indices]) b.set(each, b.like(each, 0));
    b.block((exit) => {
      this.#retreat.leave = (): void => {
        indices.forEach((index, axis) => b.set(index, this.cells[0].value(loops[axis].index)));
        b.set(happened, b.like(happened, 1));
        b.break(exit);
      };
      this.together(this.#kernel.body);
    });
    const again = (offset: Value): void =>
      b.block((end) => {
        const single = new Single({ ...context, end });
        indices.forEach((index, axis) =>
          single.indices.set(loops[axis], axis === 0 ? b.add(b.get(index), offset) : b.get(index)),
        );
        single.body(this.#kernel.body);
      });
    const [start, end, step] = [0, this.tile.x, 1].map((cells) => b.like(indices[0], cells * this.tile.spacing));
    b.if(b.get(happened), () => b.for(start, end, again, { step, schedule: { trips: 1 } }));
  }

  protected gridLoop(axis: number): void {
    const { b } = this;
    const loop = this.loops[axis];
    const share = this.#shares.get(loop)!;
    const { size, spacing } = tileAlong(this.tile, axis);
    const int = (value: number): Value => b.like(loop.index, value);
    const tile = (number: Value): void => {
      const within = b.add(b.mul(b.and(number, int(-spacing)), int(size)), b.and(number, int(spacing - 1)));
      this.enter(axis, this.#startOf(axis, within), () => (axis === 0 ? this.#iteration() : this.together(loop.body)));
    };
    const { tiles } = this.#places[axis];
    if (axis > 0 || !this.tile.lead) return overShare(b, share, share.offset, tiles, tile);
    const lead = int(this.tile.lead);
    overShare(b, share, share.offset, b.add(tiles, lead), (number) =>
      b.if(b.compare("le", lead, number), () => tile(b.sub(number, lead))),
    );
  }

  /** Stores that nothing else depends on come last, cell by cell, so that neighbours in memory follow each other. */
  #iteration(): void {
    const { loads, stores } = effectsOf(this.#body.filter(({ op }) => op !== "store"));
    const isLast = (each: Statement): boolean =>
      each.op === "store" && !loads.has(each.array) && !stores.has(each.array);
    this.together(this.#body.filter((each) => !isLast(each)));
    const last = this.#body.filter(isLast);
    const polynomials = new Polynomials();
    const isTurned = ({ args }: Statement): boolean =>
      this.loops.length > 1 && Math.abs(strideIn(polynomials.of(args[0]), this.loops[1].index) ?? 0) === 1;
    const order = [...this.cells.keys()];
    if (last.some(isTurned)) order.sort((one, other) => this.placeOf(one, 0) - this.placeOf(other, 0));
    for (const cell of order) this.cells[cell].body(last);
  }

  #startOf(axis: number, offset: Value): Value {
    const { b } = this;
    const { unit, skew } = placing(this.tile, axis);
    return b.add(b.add(b.mul(this.#places[axis].origin, b.like(offset, unit)), offset), b.like(offset, skew));
  }

  /** The iterations around the box are numbered by the outermost axis along which they lie outside it. */
  #leftover(single: Single, number: Value): void {
    const { b } = this;
    const word = (value: Value): Value => b.convert("u32", value);
    const axes = this.loops.map((loop, axis) => {
      const { origin } = this.#shares.get(loop)!;
      const covered = b.mul(this.#places[axis].tiles, b.like(origin, tileAlong(this.tile, axis).size));
      return { loop, origin, covered, all: b.sub(loop.args[1], origin), start: this.#startOf(axis, b.like(origin, 0)) };
    });
    const extentIn = (part: number, axis: number): Value => {
      const { all, covered } = axes[axis];
      return word(axis < part ? all : axis === part ? b.sub(all, covered) : covered);
    };
    // `before[part]` tells whether the iteration is in that part or an earlier one.
    const before: Value[] = [];
    let rest = number;
    for (let part = 0; part < axes.length - 1; part++) {
      const size = axes.map((_, axis) => extentIn(part, axis)).reduce((x, y) => b.mul(x, y));
      before.push(b.or(before.at(-1) ?? b.constant("bool", 0), b.compare("lt", rest, size)));
      rest = b.select(before[part], rest, b.sub(rest, size));
    }
    const byPart = (valueIn: (part: number) => Value): Value =>
      before.reduceRight((later, isHere, part) => b.select(isHere, valueIn(part), later), valueIn(before.length));
    axes.forEach(({ loop, origin, covered, start }, axis) => {
      const extent = byPart((part) => extentIn(part, axis));
      const at = b.convert(origin.type, axis < before.length ? b.op("rem", "u32", rest, extent) : rest);
      rest = b.op("div", "u32", rest, extent);
      const plain = b.add(origin, at);
      const around = b.select(b.compare("lt", plain, start), plain, b.add(plain, covered));
      single.indices.set(
        loop,
        byPart((part) => (axis < part ? plain : axis === part ? around : b.add(start, at))),
      );
    });
    single.body(this.#kernel.body);
  }
}

/** The last parameters of a box. The ends of the rows come first, and are spread over the whole launch. */
export function spreadOver(groups: number, groupSize: number, { left, atRowEnds = left }: Around): number[] {
  const takers = Math.min(groups, Math.ceil(Math.max(atRowEnds, left / 2, 1) / groupSize));
  // Rounded down, it would leave the last of them out.
  return [takers, Math.min(Math.floor((takers / groups) * 2 ** 31) + 1, 2 ** 31)];
}

function boxOf(tile: Tile, interior: Interior | undefined, params: readonly Parameter[]): Box {
  const place: Box["place"] = (sizes, ranges, scalars) => {
    const inside = interior?.extent(sizes).map(({ start, end }, depth) => ({
      start: Math.max(start, ranges[depth].start),
      end: Math.min(end, ranges[depth].end),
    }));
    let [all, inBox, inRows] = [1, 1, 1];
    boxWithin(tile, inside ?? ranges).forEach(({ origin, tiles, covered }, depth) => {
      scalars.push(origin, tiles);
      const length = ranges[depth].end - ranges[depth].start;
      all *= length;
      inRows = inBox * length;
      inBox *= covered;
    });
    scalars.push(all - inBox);
    return { left: all - inBox, atRowEnds: inRows - inBox };
  };
  return { params, place };
}
