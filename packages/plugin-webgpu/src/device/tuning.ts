/** Which of the shared tuner's strategies suit WebGPU. */
import { type ArrayFacts, type GridCapabilities, isFloat, type Kernel, type LaunchRequest } from "@gangway/ir";
import { bodiesOf, effectsOf, elements, type Statement, type Strategy, Tuner, walk, WholeDoubles } from "@gangway/ir";
import type { Tabulation } from "@gangway/ir";
import { hasNativeSingles } from "../lowering/pipeline.ts";
import type { Profile } from "./profile.ts";

/** Threads that wait for a lock or retry an exchange only slow each other, so such a kernel gets few groups. */
const mostContendingGroups = 64;
/** Roughly the integer operations that stand for one on floats. */
const softCost = 120;
const mostTiledSlowdown = 4;
const guessedTrips = 32;
/** A subgroup waits for its slowest thread, and those of a patch 8 wide are more alike than those of a row. */
const patchShift = 3;
/** Unlike `exp` and `log`, these are long code in single precision too. */
const longOps = /^(a?(sin|cos|tan)h?|atan2|pow|cbrt|hypot|fmod|call)$/;

/** Roughly how often statements of one kind run. */
function countRuns(body: readonly Statement[], counts: (statement: Statement) => boolean): number {
  return body.reduce((sum, statement) => {
    const trips = statement.op === "for" ? statement.schedule.trips : statement.op === "loop" ? undefined : 1;
    return sum + Number(counts(statement)) + (trips ?? guessedTrips) * countRuns(bodiesOf(statement).flat(), counts);
  }, 0);
}

/** Whether no array is both read and written, or written in two places. Local arrays do not count. */
function writesBlindly({ body, arrays }: Kernel): boolean {
  const accesses = new Map(arrays.map((array) => [array, 0]));
  walk(body, (statement) => {
    if ("array" in statement) accesses.set(statement.array, accesses.get(statement.array)! + 1);
  });
  return arrays.every((array) => accesses.get(array) === 1 || !effectsOf(body).stores.has(array));
}

type Parts = Readonly<Record<"inside" | "around", Strategy>>;

export class Tuning {
  /** How many times slower it runs because its floats are computed with integers. */
  readonly slowdown: number;
  /** It adds or multiplies floats in an order that the shape of a launch decides. */
  readonly orderShows: boolean;
  /** The positions of the float arrays that it updates atomically. */
  readonly #contended = new Set<number>();
  /** It stores bytes or 16-bit elements. */
  #storesParts = false;
  #storesWords = false;
  /** It is a nest whose iterations have loops of unknown length. */
  readonly #diverges: boolean;
  readonly #isLong: boolean;
  readonly #parts = new WeakMap<Strategy, Parts>();
  readonly #tuner: Tuner;
  /** Given where the members of a team would not meet in memory. Its teams share a group, and may be small. */
  readonly #looseTuner: Tuner | undefined;
  readonly #profile: Profile;
  readonly #adapted = new WeakMap<Strategy, readonly Strategy[]>();

  constructor(kernel: Kernel, profile: Profile) {
    const reported = new Set<unknown>();
    walk(kernel.body, (statement) => {
      if (statement.op === "fault") for (const arg of statement.args) if (arg.op === "convert") reported.add(arg);
      if (statement.op === "store") this.#storesParts ||= elements[statement.array.element].bytes < 4;
      if (statement.op === "store") this.#storesWords ||= elements[statement.array.element].bytes === 4;
      if (statement.op === "update" && isFloat(statement.type))
        this.#contended.add(kernel.arrays.indexOf(statement.array));
    });
    const { covered } = new WholeDoubles(kernel);
    const isSoft = (statement: Statement): boolean =>
      "type" in statement &&
      !covered.has(statement) &&
      !reported.has(statement) &&
      !/^(load|get|select)$/.test(statement.op) &&
      [statement, ...statement.args].some(
        ({ type }) => type === "f64" || (type === "f32" && !hasNativeSingles(kernel)),
      );
    this.slowdown =
      1 +
      (softCost * countRuns(kernel.body, isSoft)) /
        Math.max(
          1,
          countRuns(kernel.body, () => true),
        );
    const { ops } = effectsOf(kernel.body);
    this.#isLong = [...ops].some((op) => longOps.test(op));
    this.#diverges = kernel.grid.length > 1 && ops.has("loop");
    this.orderShows = this.contends || kernel.results.some(({ type }) => isFloat(type));
    const limits = {
      ...profile.tuning,
      narrowLanes: this.#storesParts && kernel.grid.length === 1,
      tilesHeavyLoops: hasNativeSingles(kernel) && (this.#storesParts || !this.#isLong),
    };
    this.#tuner = new Tuner(kernel, profile.grid, limits);
    if (profile.reconverges && writesBlindly(kernel))
      this.#looseTuner = new Tuner(kernel, profile.grid, { ...limits, smallTeams: true });
    this.#profile = profile;
  }

  get contends(): boolean {
    return this.#contended.size > 0;
  }

  get plain(): Strategy {
    return this.#shapesOf(this.#tuner.plain)[0];
  }

  capabilitiesFor({ threadCopies }: Strategy): GridCapabilities {
    const { grid } = this.#profile;
    if ([...this.#contended].every((position) => threadCopies?.[position])) return grid;
    const few = (groups: number): number => Math.min(groups, mostContendingGroups);
    const [x, y] = grid.maxGroups.map(few);
    return { ...grid, maxGroups: [x, y, 1], reductionGroups: few(grid.reductionGroups) };
  }

  /** The usual strategy, and then others that give the same bits. A launch like the last gets the same objects. */
  choose(request: LaunchRequest, arrays: readonly ArrayFacts[]): readonly Strategy[] {
    const loose = this.#looseTuner?.choose(request, arrays);
    return this.#shapesOf(loose && !loose.relays ? loose : this.#tuner.choose(request, arrays));
  }

  /** For the kernel of a tabulation. Tables get group memory only where nothing else fills it. */
  repays(tabulation: Tabulation, request: LaunchRequest, arrays: readonly ArrayFacts[]): boolean {
    const priced = tabulation.choose(this.#tuner, request, arrays, this.#profile.grid.groupSize);
    if (!priced) return false;
    const [{ tile, groupCopies }] = this.choose(request, arrays);
    return !groupCopies && (tile ? !tile.staged : !priced.tile);
  }

  /**
   * WGSL stores 16 bytes at once only in a shader that stores no single elements to that array. So where tiles may,
   * what lies around them is better left to a shader of its own.
   */
  partsOf(strategy: Strategy): Parts | undefined {
    const { tile } = strategy;
    if (!tile || tile.staged || tile.x === 1 || tile.spacing > 1 || !this.#storesWords) return undefined;
    const only = (part: "inside" | "around"): Strategy => ({ ...strategy, tile: { ...tile, part } });
    const parts = this.#parts.get(strategy) ?? { inside: only("inside"), around: only("around") };
    this.#parts.set(strategy, parts);
    return parts;
  }

  #shapesOf(proposed: Strategy): readonly Strategy[] {
    let shapes = this.#adapted.get(proposed);
    if (!shapes) {
      const usual = this.#adapt(proposed);
      const { grid, info } = this.#profile;
      const isFree = !this.orderShows && !usual.team && !usual.tile?.staged && !usual.groupSize;
      const sizes = [grid.groupSize / 2, 2 * grid.groupSize].filter((size) => isFree && size <= info.groups!.maxSize);
      this.#adapted.set(proposed, (shapes = [usual, ...sizes.map((groupSize) => ({ ...usual, groupSize }))]));
    }
    return shapes;
  }

  /**
   * Tiles and wide accesses save loads, which gains nothing where arithmetic is slow. A team that needs barriers is a
   * whole group, since WGSL has none for less. A thread that stores bytes takes four in a row, since less than a word needs atomics.
   */
  #adapt(proposed: Strategy): Strategy {
    const { spillsLocals, threadCopies, groupCopies, team, tile } = proposed;
    const used = (copies?: readonly number[]): readonly number[] | undefined =>
      copies?.some(Boolean) ? copies : undefined;
    const needed = { spillsLocals, threadCopies: used(threadCopies) };
    if (this.#profile.info.kind === "software-gpu") return needed;
    const groupSize = this.#looseTuner ? proposed.groupSize : team;
    const inPatches = this.#diverges && !team && !tile && proposed.alignment !== undefined;
    const shared = {
      ...needed,
      groupCopies: used(groupCopies),
      ...(team && { team, groupSize }),
      ...(inPatches && { rowShift: patchShift }),
    };
    if (this.slowdown > mostTiledSlowdown) return shared;
    const fillsWords = tile && !tile.staged && this.#storesParts && (tile.x < 4 || tile.spacing > 1);
    // Long code gains nothing by more than one word.
    const isOneWord = tile && !tile.staged && this.#isLong;
    return {
      ...proposed,
      ...shared,
      ...(fillsWords && { tile: { ...tile, x: 4, y: Math.ceil((tile.x * tile.y) / 4), spacing: 1, skew: 0 } }),
      ...(isOneWord && { tile: { ...tile, x: 4, y: 1, z: 1, spacing: 1, skew: (tile.skew ?? 0) & 3 } }),
    };
  }
}
