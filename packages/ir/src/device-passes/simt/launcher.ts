/** The host's half of `lowerGrid`: sizes a launch, and reads its outcome. */
import { numberEvaluator } from "../../interpret/evaluate.ts";
import type { ElementRange, LaunchRequest, Outcome } from "../../launch/binding.ts";
import type { ArrayDecl } from "../../nodes/nodes.ts";
import { elements, type ScalarType } from "../../nodes/types.ts";
import { readFault, readLines, tooManyLines } from "../reports.ts";
import { tileAlong } from "./layout.ts";
import type { SimtKernel } from "./lower-grid.ts";
import { mostScratchBytes } from "./private-memory.ts";
import { spreadOver } from "./tiles.ts";
import { lastRank } from "./thread-reports.ts";

export interface SimtPlan {
  /** Along x, y and z. */
  readonly groups: readonly [number, number, number];
  /** One for each parameter of the lowered kernel. */
  readonly scalars: readonly number[];
  /** With tiles: the iterations around them. */
  readonly left?: number;
}

export interface ReportPart {
  readonly array: ArrayDecl;
  readonly byteOffset: number;
  readonly bytes: number;
}

/** A step of a thread's loop stays below this, so that an `i32` index cannot overflow. */
const longestStep = 2 ** 24;
const cachedBytes = 2 ** 25;
/** The work that repays a group's partial results, and one element of its copies. */
const workPerPartial = 2 ** 15;
const workPerCopiedElement = 4;
/** With a conclusion: how often its groups may fill the device, and the work of a group that repays one more time. */
const [mostWaves, workPerWave] = [8, 2 ** 18];
/** The high word of a NaN with a payload. */
const unwritten = -1;
const emptyOutcome: Outcome = { results: [], lines: [] };

const readers: Record<ScalarType, (view: DataView, at: number) => number> = {
  bool: (view, at) => view.getInt32(at, true),
  i32: (view, at) => view.getInt32(at, true),
  u32: (view, at) => view.getUint32(at, true),
  i64: (view, at) => Number(view.getBigInt64(at, true)),
  f32: (view, at) => view.getFloat32(at, true),
  f64: (view, at) => view.getFloat64(at, true),
};

/** The commonest fold, without a call for each group. */
function sumOfDoubles(view: DataView, first: number, stride: number, count: number): number {
  let total = -0;
  for (let at = first, end = first + stride * count; at < end; at += stride) total += view.getFloat64(at, true);
  return total;
}

/** A group takes 64 iterations of a row, or 32 where that leaves far fewer threads idle at its end. */
const rowShiftFor = (count: number): number => (count > 32 && count < 256 && (count - 1) % 64 < 32 ? 5 : 6);
const shiftFor = (count: number): number => (count > 2 ** 30 ? 31 : 32 - Math.clz32(count - 1));

/**
 * A kernel reports through one buffer of `reportBytes`, which may be 0. Its first `clearedBytes` must be zero at each
 * launch. The plugin binds `parts` of it as the arrays that follow the original's.
 */
export class SimtLauncher {
  readonly lowered: SimtKernel;
  readonly parts: readonly ReportPart[];
  readonly clearedBytes: number;
  /** The start of the buffer, which is all that `read` needs unless `hasRecords`. */
  readonly summaryBytes: number;
  readonly reportBytes: number;
  readonly #offsets = new Map<ArrayDecl, number>();
  readonly #countPositions: readonly number[];
  /** Both for one group. */
  readonly #copiedElements: number;
  readonly #scratchBytes: number;

  /** Each part starts at a multiple of `alignment` bytes. */
  constructor(lowered: SimtKernel, alignment = 16) {
    const { original, kernel, capabilities, faults, prints, partials, conclusion } = lowered;
    const logs = [faults, prints].filter((log) => log !== undefined);
    const parts: ReportPart[] = [];
    let end = 0;
    const reserve = (array: ArrayDecl, bytes: number): void => {
      parts[kernel.arrays.indexOf(array) - original.arrays.length] = { array, byteOffset: end, bytes };
      this.#offsets.set(array, end);
      end += Math.ceil(bytes / alignment) * alignment;
    };
    for (const { cursor } of logs) reserve(cursor, 8);
    this.clearedBytes = end;
    const groups = original.grid.length > 0 ? capabilities.reductionGroups : 1;
    if (partials) reserve(partials, 8 * original.results.length * groups);
    if (conclusion) reserve(conclusion.summary, 8 * (original.results.length + 1));
    this.summaryBytes = end;
    for (const { records, length } of logs) reserve(records, 8 * length);
    this.reportBytes = end;
    this.lowered = lowered;
    this.parts = parts;
    const { scratch, groupSize, strategy } = lowered;
    const sum = (counts: readonly number[] = []): number => counts.reduce((total, count) => total + count, 0);
    this.#copiedElements = 16 * sum(strategy.groupCopies) + groupSize * sum(strategy.threadCopies);
    this.#scratchBytes = groupSize * sum(scratch.map(({ array, length }) => length * elements[array.element].bytes));
    const { grid, params } = lowered.band?.kernel ?? original;
    this.#countPositions = grid.map((count) => params.indexOf(count));
  }

  /** It depends on the request alone, and so does a reduction's rounding. A slice has a range for each loop. */
  plan(
    launch: Pick<LaunchRequest, "grid" | "scalars"> & { readonly work?: number },
    part?: readonly ElementRange[],
  ): SimtPlan {
    const { axes, box, band, capabilities, strategy, groupSize } = this.lowered;
    const request = band ? band.widen(launch) : launch;
    const { grid } = request;
    const slice = part && grid.map((end, depth) => part.at(depth) ?? { start: 0, end });
    let counts = slice ? slice.map(({ start, end }) => end - start) : grid;
    const { tile } = strategy;
    if (tile)
      counts = counts.map((count, depth) => {
        const axis = axes.length - 1 - depth;
        const tiles = count / tileAlong(tile, axis).size;
        return Math.max(Math.ceil(tiles), Math.floor(tiles) + (axis === 0 ? (tile.lead ?? 0) : 0));
      });
    const shifts = this.#shifts(counts);
    const groups: [number, number, number] = [1, 1, 1];
    let room = this.#mostGroups(request.work ?? Infinity);
    for (let axis = 0, depth = axes.length - 1; depth >= 0; axis++, depth--) {
      const wanted = Math.ceil(counts[depth] / (1 << shifts[depth]));
      groups[axis] = strategy.once
        ? wanted
        : Math.min(wanted, room, capabilities.maxGroups[axis], longestStep >> shifts[depth]);
      room = Math.floor(room / groups[axis]);
    }
    const scalars = request.scalars.slice();
    for (let depth = 0; depth < axes.length; depth++) {
      const { first, shift, weight } = axes[depth];
      if (slice) scalars[this.#countPositions[depth]] = slice[depth].end;
      if (first) scalars.push(slice?.[depth].start ?? 0);
      if (shift) scalars.push(shifts[depth]);
      if (weight) scalars.push(weightOf(grid, depth));
    }
    if (!box) return { groups, scalars };
    const around = box.place(request, slice ?? grid.map((end) => ({ start: 0, end })), scalars);
    const { left } = around;
    const isAround = tile?.part === "around";
    if (isAround)
      groups.fill(1)[0] = Math.min(Math.ceil(left / groupSize) || 1, capabilities.maxGroups[0], this.#mostGroups(left));
    scalars.push(...spreadOver(groups[0] * groups[1] * groups[2], groupSize, isAround ? { left } : around));
    return { groups, scalars, left };
  }

  /** Whether the launch faulted or printed, given the first `summaryBytes` of its report. */
  hasRecords(summary: DataView): boolean {
    const { faults, prints } = this.lowered;
    return this.#count(summary, faults?.cursor) + this.#count(summary, prints?.cursor) > 0;
  }

  /** Zeroes what must be zero at a launch, and marks the summary of a conclusion as not yet written. */
  prepare(report: Int32Array): void {
    for (let at = 0; at < this.clearedBytes / 4; at++) report[at] = 0;
    if (!this.lowered.conclusion) return;
    const first = this.clearedBytes / 4;
    for (let i = 0; i <= this.lowered.reductions.length; i++) report[first + 2 * i + 1] = unwritten;
  }

  /** For a launch with a conclusion that may still be running. After a fault, `read` must wait for its end. */
  progress(report: Int32Array): "running" | "faulted" | "concluded" {
    const [first, results] = [this.clearedBytes / 4, this.lowered.reductions.length];
    for (let i = 0; i <= results; i++) if (Atomics.load(report, first + 2 * i + 1) === unwritten) return "running";
    return report[first + 2 * results + 1] === 0 ? "concluded" : "faulted";
  }

  /** `report` starts at a multiple of 8 bytes. */
  read({ groups }: SimtPlan, report: DataView): Outcome {
    if (this.reportBytes === 0) return emptyOutcome;
    const { original, reductions, partials, faults, prints } = this.lowered;
    const stride = 8 * reductions.length;
    const results = original.results.map(({ type }, position) => {
      if (!partials) return report.getFloat64(this.clearedBytes + 8 * position, true);
      const [op, read] = [reductions[position], readers[type]];
      const first = this.#offsets.get(partials)! + 8 * position;
      const count = groups[0] * groups[1] * groups[2];
      if (op === "add" && type === "f64") return sumOfDoubles(report, first, stride, count);
      let total = read(report, first);
      if (!op) return total;
      const fold = numberEvaluator(op, type);
      for (let group = 1; group < count; group++) total = fold(total, read(report, first + group * stride), 0);
      return total;
    });
    const recordsOf = (log: { readonly records: ArrayDecl; readonly length: number }): Float64Array =>
      new Float64Array(report.buffer, report.byteOffset + this.#offsets.get(log.records)!, log.length);
    const [faulted, printed] = [this.#count(report, faults?.cursor), this.#count(report, prints?.cursor)];
    const lines = prints && printed > 0 ? readLines(prints, printed, recordsOf(prints)) : emptyOutcome.lines;
    if (faults && faulted > 0) return { results, lines, fault: readFault(faults, faulted, recordsOf(faults)) };
    return {
      results,
      lines,
      fault: prints && printed > prints.capacity ? tooManyLines(original, prints.capacity) : undefined,
    };
  }

  /** The outcome of two slices, given in the order of the loops. */
  join(earlier: Outcome, later: Outcome): Outcome {
    const { original, reductions } = this.lowered;
    const results = reductions.map((op, i) =>
      op ? numberEvaluator(op, original.results[i].type)(earlier.results[i], later.results[i], 0) : later.results[i],
    );
    return { results, lines: earlier.lines.concat(later.lines), fault: earlier.fault ?? later.fault };
  }

  #count(report: DataView, cursor: ArrayDecl | undefined): number {
    return cursor ? report.getInt32(this.#offsets.get(cursor)!, true) : 0;
  }

  #mostGroups(work: number): number {
    const { capabilities, conclusion, reductions, strategy, groupSize } = this.lowered;
    const { reductionGroups } = capabilities;
    // Tiles number all threads in a word.
    let most = strategy.tile ? 2 ** 30 / groupSize : Infinity;
    if (reductions.length > 0) most = Math.min(reductionGroups, Math.max(reductionGroups / 8, work / workPerPartial));
    // More groups even out the load, where the host need not fold their results.
    if (conclusion) {
      const waves = reductions.length > 0 ? Math.floor(work / (workPerWave * reductionGroups)) : mostWaves;
      if (waves > 0) most = Math.min(waves, mostWaves) * reductionGroups;
    }
    if (this.#copiedElements > 0)
      most = Math.min(most, reductionGroups, work / (workPerCopiedElement * this.#copiedElements));
    if (this.#scratchBytes > 0) most = Math.min(most, reductionGroups, mostScratchBytes / this.#scratchBytes);
    // Threads' copies should stay in the cache, as far as enough threads are left.
    if (strategy.threadCopies?.some(Boolean))
      most = Math.min(most, Math.max(reductionGroups / 16, cachedBytes / this.#scratchBytes));
    return Math.max(1, Math.floor(most));
  }

  /** Shares a group's threads among the loops, from the innermost, which also gets what the others cannot use. */
  #shifts(counts: readonly number[]): number[] {
    const innermost = counts.length - 1;
    const { team = 1, rowShift = rowShiftFor(counts[innermost]) } = this.lowered.strategy;
    let left = shiftFor(this.lowered.groupSize / team);
    const shifts = counts.map(() => 0);
    for (let depth = innermost; depth >= 0; depth--) {
      shifts[depth] = Math.min(left, shiftFor(counts[depth]), depth === innermost ? rowShift : left);
      left -= shifts[depth];
    }
    if (innermost >= 0) shifts[innermost] += left;
    return shifts;
  }
}

/** Iterations are ranked in order, by as many of the outer loops as fit a word. */
function weightOf(grid: readonly number[], depth: number): number {
  let [weight, ranks] = [0, 1];
  for (let inner = 0; inner < grid.length; inner++) {
    ranks *= grid[inner];
    if (inner > 0 && ranks > lastRank) break;
    weight = inner === depth ? 1 : weight * grid[inner];
  }
  return weight;
}
