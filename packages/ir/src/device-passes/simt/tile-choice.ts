/** When a thread should run several iterations: to share their loads, or to have more bytes in flight. */
import type { Kernel, Statement, Value } from "../../nodes/nodes.ts";
import { elements } from "../../nodes/types.ts";
import { effectsOf, gridLoops, isOperation } from "../../nodes/walk.ts";
import { HostValues } from "./host-values.ts";
import { Interior } from "./interior.ts";
import type { GridCapabilities } from "./lower-grid.ts";
import { findStageable, type Stageable, stagingBytes, stagingSide } from "./staging.ts";
import { cellsOf, divisorOf, lanesOf, type Strategy, type Tile } from "./strategy.ts";
import { boxWithin, canStartAgain } from "./tiles.ts";
import { type AccessTraits, Traits, weightOf } from "./traits.ts";
import type { Situation, TuningLimits } from "./tuner.ts";

const mostStreamingStatements = 120;
/** In accesses. */
const longWindow = 24;
const mostStatementsPerAccess = 16;
const mostAccessesInPlanes = 32;
/** In tiles: a cache line, and the shortest row that can spare as many threads. */
const [line, shortestLedRow] = [8, 32];
const mostTiledStatements = 8000;
/** At most this share of the grid may be left around the tiles. */
const mostLeft = 1 / 6;

function withIteration(
  body: readonly Statement[],
  depth: number,
  iteration: readonly Statement[],
): readonly Statement[] {
  const loop = body.at(-1);
  if (depth === 0 || loop?.op !== "for") return iteration;
  return body.with(-1, { ...loop, body: withIteration(loop.body, depth - 1, iteration) });
}

/** An iteration in the interior of the grid. */
interface Inside {
  readonly interior: Interior;
  readonly traits: Traits;
}

export class TileChoice {
  readonly #kernel: Kernel;
  readonly #capabilities: GridCapabilities;
  readonly #limits: TuningLimits;
  readonly #traits: Traits;
  readonly #tileable: boolean;
  readonly #stageable: Stageable | undefined;
  #inside: Inside | undefined;

  constructor(kernel: Kernel, capabilities: GridCapabilities, limits: TuningLimits) {
    const { ops } = effectsOf(kernel.body);
    const inWords = kernel.grid.length === 1 || gridLoops(kernel).every(({ index }) => index.type === "i32");
    this.#kernel = kernel;
    this.#capabilities = capabilities;
    this.#limits = limits;
    this.#traits = new Traits(kernel);
    this.#tileable = inWords && !kernel.aliased && !(["print", "declare", "loop"] as const).some((op) => ops.has(op));

    this.#stageable = this.#tileable ? findStageable(kernel) : undefined;
  }

  /** An inner loop has loads that neighbours along x share, and others that neighbours along y do. */
  forProduct(situation: Situation): Strategy | undefined {
    const { grid, iterations } = situation;
    const { accesses, iteration } = this.#traits;
    const inner = accesses.filter(({ node, loops }) => node.op === "load" && loops.length > 0);
    const main = inner.filter(
      ({ walks, loops }) => walks.length > 0 && 4 * weightOf([loops[0]]) >= weightOf(iteration),
    );
    const only = (axis: number): boolean => main.some(({ varies }) => varies[axis] && !varies[1 - axis]);
    if (!this.#tileable || this.#traits.mayFault || !inner.every(({ inStep }) => inStep) || !only(0) || !only(1))
      return undefined;
    const { residentThreads } = this.#limits;
    const rowShift = Math.log2(stagingSide);
    const staged = this.#stagedTile(situation);
    if (staged) return { tile: staged, rowShift, groupSize: stagingSide ** 2 };
    const whole = grid.map((end) => ({ start: 0, end }));
    // Neighbouring threads of a narrow product read the same few rows, a line at a time.
    const isNarrow = grid.at(-1)! <= stagingSide / 2 && grid.length === 2;
    const tile = [4, 2]
      .map((size) => ({ x: isNarrow ? 1 : size, y: size, spacing: 1 }))
      .find(
        (each) =>
          iterations / cellsOf(each) >= residentThreads / 10 &&
          this.#traits.builtSize(iteration) * cellsOf(each) <= mostTiledStatements / 3 &&
          covers(each, whole, iterations),
      );
    return tile && { tile, rowShift };
  }

  /** `iterations` may be fewer than the grid has, where groups will be left out. */
  #stagedTile({ grid, iterations }: Situation): Tile | undefined {
    const stageable = this.#stageable;
    if (!stageable || (stageable.loop.schedule.trips ?? Infinity) < stagingSide) return undefined;
    const [width, height] = grid.toReversed();
    const { size, sets } = effectsOf(stageable.loop.body);
    const sumBytes = [...sets].reduce((sum, { type }) => sum + (type === "f64" || type === "i64" ? 8 : 4), 0);
    // Where a step takes several operations on doubles, loads matter less than free registers.
    const onDoubles = stageable.loop.body.filter(
      (each) => isOperation(each) && each.type === "f64" && each.op !== "convert",
    );
    const mostSumBytes = onDoubles.length > 2 ? 128 : 256;
    const fitting = [
      [8, 8],
      [4, 8],
      [4, 4],
      [2, 8],
      [8, 2],
      [2, 4],
      [2, 2],
      [1, 8],
      [8, 1],
      [1, 1],
    ].flatMap(([x, y]) => {
      const [across, down] = [x * stagingSide, y * stagingSide];
      const done = Math.ceil(width / across) * across * Math.ceil(height / down) * down;
      const tile = [stagingSide, stagingSide / 2]
        .map((depth) => ({ x, y, spacing: 1, staged: true, depth }))
        .find(
          (each) =>
            each.depth * Math.min(x, y) >= stagingSide &&
            stagingBytes(stageable, each) <= (this.#limits.stagingBytes ?? 0),
        );
      const fits =
        width >= across &&
        height >= down &&
        done <= (Math.min(x, y) === 1 ? 2 : 1.2) * width * height &&
        x * y * sumBytes <= mostSumBytes &&
        x * y * (size + this.#traits.builtSize(this.#traits.iteration)) <= mostTiledStatements;
      return tile && fits ? [tile] : [];
    });
    // The largest that still gives nearly every multiprocessor a group; two, where each thread has fewer sums.
    const threads = this.#limits.residentThreads / 9;
    return fitting.find(({ x, y }) => iterations / (x * y) >= threads * (x * y === 64 ? 2 : 1)) ?? fitting.at(-1);
  }

  choose(situation: Situation): Strategy | undefined {
    const { iterations } = situation;
    const fewestThreads = this.#limits.residentThreads / 4;
    const tooHeavy = this.#traits.isHeavy && !this.#limits.tilesHeavyLoops;
    if (!this.#tileable || tooHeavy || iterations < 2 * fewestThreads) return undefined;
    const { interior, traits } = this.#insideOf(situation);
    if (traits.mayFault && !canStartAgain(this.#kernel, interior.body)) return undefined;
    const guesses = interior.guesses.some((guess) => guess >= 0) ? interior.guesses : undefined;
    const extent = interior.extent(situation);
    const { size, ops } = effectsOf(traits.iteration);
    const turned = ops.has("for") || traits.mayFault ? undefined : this.#forTurned(traits, situation);
    if (turned && covers(turned.tile, extent, iterations) && size <= mostStreamingStatements)
      return { ...turned, tile: { ...turned.tile, ...(guesses && { guesses }) } };
    const shapes = ops.has("for") ? this.#forLoops(traits, situation) : this.#forStraightCode(traits, situation);
    const tile = [...shapes, ...(guesses ? [{ x: 1, y: 1, spacing: 1 }] : [])].find(
      (each) =>
        iterations / cellsOf(each) >= fewestThreads &&
        size * cellsOf(each) <= mostTiledStatements &&
        covers(each, extent, iterations),
    );
    if (!tile) return undefined;
    // The extent may be that of an earlier launch, which must not decide the order of a sum.
    const lead = situation.orderShows ? 0 : leadOf(tile, traits, extent);
    // Large tiles take many registers, which smaller groups share out better. A fold has a fixed number of groups.
    const halved =
      size * cellsOf(tile) > mostStreamingStatements && this.#kernel.results.length === 0 && !ops.has("update");
    return {
      tile: { ...tile, ...(guesses && { guesses }), ...(lead > 0 && { lead }) },
      ...(halved && { groupSize: this.#capabilities.groupSize / 2 }),
    };
  }

  /** Whether inner loops only seem to go along rows of their own, because their bounds are clamped near the edges. */
  straightensRows(situation: Situation): boolean {
    if (situation.iterations < this.#limits.residentThreads / 2 || !this.choose(situation)?.tile?.guesses) return false;
    const { accesses } = this.#insideOf(situation).traits;
    return accesses.every(({ loops, varies, strideX = Infinity }) => !loops[0] || !varies[0] || Math.abs(strideX) <= 4);
  }

  #insideOf(situation: Situation): Inside {
    if (this.#inside?.interior.suits(situation)) return this.#inside;
    const kernel = this.#kernel;
    const interior = new Interior(kernel, situation);
    const body = withIteration(kernel.body, kernel.grid.length, interior.body);
    return (this.#inside = { interior, traits: new Traits({ ...kernel, body }) });
  }

  /** Whether two rows in the middle of the grid, next to each other along y or z, load much the same elements, or might. */
  #rowsMeet(axis: 1 | 2, moving: readonly AccessTraits[], { grid, scalars, orderShows }: Situation): boolean {
    // Choices are remembered without the values of these parameters, which so must not decide the order of a sum.
    if (orderShows) return true;
    const values = new HostValues([...this.#kernel.params, ...gridLoops(this.#kernel).map(({ index }) => index)]);
    const loads = moving.flatMap(({ node }) => (node.op === "load" ? [node] : []));
    if (!loads.every(({ args }) => values.knows(args[0]))) return true;
    const [upper, lower] = [0, 1].map((row) =>
      [0, 1, 2, 3].flatMap((column) => {
        const offsets = [column, 0, 0].with(axis, row);
        const place = grid.map((trips, depth) => Math.floor(trips / 2) + offsets[grid.length - 1 - depth]);
        const valueOf = values.given([...scalars, ...place]);
        return loads.map(({ array, args }) => `${this.#kernel.arrays.indexOf(array)} ${valueOf(args[0])}`);
      }),
    );
    return new Set([...upper, ...lower]).size < 1.8 * new Set(upper).size;
  }

  /** Some access runs along y, as in a transpose. */
  #forTurned(traits: Traits, situation: Situation): (Strategy & { readonly tile: Tile }) | undefined {
    const moving = traits.accesses.filter(({ varies }) => varies[0]);
    const isTurned = ({ strideX = Infinity, strideY = 0 }: AccessTraits): boolean =>
      Math.abs(strideY) === 1 && Math.abs(strideX) > 4;
    if (situation.grid.length < 2 || !moving.some(isTurned)) return undefined;
    const patch = (x: number, y: number, rowShift: number): Strategy & { readonly tile: Tile } => ({
      tile: { x, y, spacing: 1 },
      rowShift,
    });
    if (moving.every(isTurned)) return patch(1, 4, 0);
    // With wide accesses both ways, a subgroup covers a patch of whole sectors.
    if (moving.every((each) => this.#widthOf(each, traits, situation, isTurned(each) ? 1 : 0) >= 4))
      return patch(4, 4, 2);
    // Otherwise neighbouring threads follow the stores, and the cache serves the loads.
    return moving.some((each) => each.node.op === "store" && isTurned(each)) ? patch(4, 1, 1) : patch(1, 8, 5);
  }

  /** Neighbours load some of the same elements in their inner loops. */
  #forLoops(traits: Traits, situation: Situation): Tile[] {
    const { grid, iterations } = situation;
    const inner = traits.accesses.filter(({ node, loops }) => node.op === "load" && loops.length > 0);
    const axis = Math.min(grid.length, 2) - 1;
    if (!inner.every(({ inStep }) => inStep) || inner.every(({ varies }) => varies[axis])) return [];
    const moving = inner.filter(({ varies }) => varies[0]);
    // A window that slides along x is read once for all, where its loop is unrolled.
    const slides =
      moving.length > 0 &&
      moving.every((each) => each.strideX === 1 && this.#widthOf(each, traits, situation) > 1) &&
      (overlaps(moving) || moving.every(({ strideInner = 0 }) => Math.abs(strideInner) === 1));
    const spacing = this.#capabilities.subgroupSize ?? 1;
    const shapes = [
      ...(slides ? [{ x: 4, y: axis + 1, spacing: 1 }] : []),
      ...[4, 2].map((size) => (axis === 1 ? { x: 1, y: size, spacing: 1 } : { x: size, y: 1, spacing })),
    ];
    return shapes.filter(({ x, y }) => iterations / (x * y) >= this.#limits.residentThreads / 2);
  }

  #forStraightCode(traits: Traits, situation: Situation): Tile[] {
    const { accesses, iteration } = traits;
    const flat = situation.grid.length === 1;
    const moving = accesses.filter(({ varies }) => varies[0]);
    const oneSided = accesses.some(({ node, varies }) => node.op === "load" && varies[0] !== varies[1]);
    const sharesRows = !flat && (oneSided || (overlaps(moving) && this.#rowsMeet(1, moving, situation)));
    const short = effectsOf(iteration).size <= mostStreamingStatements;
    if (moving.length === 0 || !(short || overlaps(moving) || sharesRows)) return [];

    const widths = moving.map((each) => this.#widthOf(each, traits, situation)).filter((width) => width > 0);
    // Stores that stay apart are far slower with gaps between the threads.
    const scattered = moving.some((each) => each.node.op === "store" && this.#widthOf(each, traits, situation) === 0);
    const regular = moving.filter(
      ({ node, strideX }) => node.op === "store" || strideX !== undefined || !traits.mayFault,
    );
    const narrowest = 2 * widths.length > regular.length && !scattered ? Math.min(...widths) : 0;
    // A long window is shared by as many neighbours as are in the tile.
    const forWindow = moving.length > longWindow ? 16 : moving.length > 8 ? 4 : 1;
    // Beside this much arithmetic, wider accesses gain nothing for the registers that they take.
    const widest = !short && effectsOf(iteration).size > mostStatementsPerAccess * moving.length ? 2 : Infinity;
    const width = Math.min(widest, flat && narrowest > 0 ? Math.max(forWindow, narrowest) : narrowest);
    const offset = offsetOf(leading(moving));
    // Rows share less where a stencil also reaches other planes, and a short one gains more by having more threads.
    const isLight = moving.length <= 8 && moving.every(({ node }) => elements[node.array.element].bytes >= 4);
    const tallest = situation.grid.length > 2 || isLight ? 2 : 4;
    const heights = (x: number): number[] =>
      traits.mayFault
        ? [1]
        : !sharesRows
          ? [x > 1 ? 1 : 4]
          : x > 1
            ? [tallest, tallest / 2]
            : moving.length > 16
              ? [8, 4, 2]
              : [4, 2];
    const spacing = this.#capabilities.subgroupSize ?? 1;
    const tiles = [
      ...[width, width / 2, width / 4, width / 8]
        .filter((x) => x >= 2)
        .flatMap((x) => heights(x).map((y) => ({ x, y, spacing: 1, skew: -offset & (x - 1) }))),
      ...(!flat && !traits.mayFault && moving.length > 2 * longWindow ? [{ x: 4, y: 2, spacing: 1 }] : []),
      ...(flat || traits.mayFault ? [] : heights(1).map((y) => ({ x: 1, y, spacing: 1 }))),
      ...(width === 1 ? [] : [4, 2].map((x) => ({ x, y: 1, spacing }))),
    ];
    const sharesPlanes =
      situation.grid.length === 3 &&
      sharesRows &&
      !traits.mayFault &&
      !situation.orderShows &&
      moving.length <= mostAccessesInPlanes &&
      tiles[0].x <= 4 &&
      overlaps(moving) &&
      this.#rowsMeet(2, moving, situation);
    return sharesPlanes ? [{ ...tiles[0], y: 2, z: 2 }, ...tiles] : tiles;
  }

  /** How many iterations make the widest access that its rows' alignment allows; 0 if there is none. */
  #widthOf(
    access: AccessTraits,
    { indices, accesses }: Traits,
    { alignment, orderShows }: Situation,
    axis = 0,
  ): number {
    const { arrays, params } = this.#kernel;
    const { node, index, loops, inStep } = access;
    const stride = (axis === 0 ? access.strideX : access.strideY) ?? Infinity;
    // Where arrays lie must not decide the order of a sum.
    const aligned = orderShows || alignment.arrays.includes(arrays.indexOf(node.array));
    if (!inStep || !aligned || stride < 1 || stride > 4) return 0;
    if (node.op === "store") {
      const same = accesses.filter((each) => each.node.array === node.array);
      const stores = same.filter((each) => each.node.op === "store").length;
      // Loads come between the stores of an array that is updated at several places.
      if (stores > 1 && stores < same.length) return 0;
    }
    const known = (factor: Value): number =>
      factor.op === "convert"
        ? known(factor.args[0])
        : divisorOf(
            alignment,
            params.findIndex((param) => param === factor),
          );
    const steps = (factor: Value): boolean => factor === indices[axis] || factor === loops.at(-1)?.index;
    const divisors = index
      .filter(({ factors }) => factors.length > 1 || !factors.every(steps))
      .map(({ coefficient, factors }) =>
        factors.reduce((all, factor) => all * known(factor), coefficient & -coefficient),
      );
    const lanes = Math.min(lanesOf(alignment, elements[node.array.element].bytes), ...divisors);
    return lanes < 2 ? 0 : Math.max(1, lanes / (stride & -stride));
  }
}

/** The access by which tiles are aligned: a store, or else a load. */
function leading(moving: readonly AccessTraits[]): AccessTraits {
  return moving.find(({ node }) => node.op === "store") ?? moving[0];
}

/** How many iterations into its row an access begins. */
function offsetOf({ index, strideX }: AccessTraits): number {
  return strideX ? Math.floor((index.find(({ factors }) => factors.length === 0)?.coefficient ?? 0) / strideX) : 0;
}

/** How far into a cache line the first tile of a row lies, if the row starts on one. */
function leadOf(tile: Tile, { accesses }: Traits, extent: Parameters<typeof boxWithin>[1]): number {
  const { origin, tiles } = boxWithin(tile, extent).at(-1)!;
  if (tile.skew === undefined || tiles < shortestLedRow) return 0;
  const offset = offsetOf(leading(accesses.filter(({ varies }) => varies[0])));
  return (origin + (tile.skew + offset) / tile.x) & (line - 1);
}

/** Some array is used at several places, as by a stencil. */
function overlaps(accesses: readonly AccessTraits[]): boolean {
  return accesses.length > 1.5 * new Set(accesses.map(({ node }) => `${node.op} ${node.array.name}`)).size;
}

/** Whether tiles cover most of the grid, and what they leave can be counted in a word. */
function covers(tile: Tile, extent: Parameters<typeof boxWithin>[1], iterations: number): boolean {
  const left = iterations - boxWithin(tile, extent).reduce((product, { covered }) => product * covered, 1);
  return left < 2 ** 30 && left <= iterations * mostLeft;
}
