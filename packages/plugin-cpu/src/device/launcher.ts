import { type ArrayDecl, evaluator, type LaunchRequest, type Outcome } from "@gangway/ir";
import { type Parameter, readFault, readLines, tooManyLines } from "@gangway/ir";
import { frameLayout, maxShares } from "../image/frame.ts";
import { alignToLine, arrayOffset, parameterOffset } from "../image/image.ts";
import { leastSharedWork, partition, wantedTasks } from "../lowering/partition.ts";
import { type LoweredKernel, mostPrintedLines } from "../lowering/pipeline.ts";
import type { Placed, PlacementWriter } from "../lowering/placements.ts";
import { affordableCopies, copyBytes } from "../lowering/privatize.ts";
import type { Block } from "./heap.ts";

/** A block that starts with a frame, and goes on with the rest of a launch's working memory. */
export class Workspace {
  readonly block: Block;
  /** Its frame is ready for another launch with this plan, but for the arguments. */
  readyFor: Plan | undefined;
  #words = new Int32Array<ArrayBufferLike>(new ArrayBuffer(0));
  #doubles = new Float64Array<ArrayBufferLike>(new ArrayBuffer(0));

  constructor(block: Block) {
    this.block = block;
  }

  get words(): Int32Array {
    const { block } = this;
    return this.#words.length > 0
      ? this.#words
      : (this.#words = new Int32Array(block.buffer, block.byteOffset, block.bytes / 4));
  }

  get doubles(): Float64Array {
    const { block } = this;
    if (this.#doubles.length === 0) this.#doubles = new Float64Array(block.buffer, block.byteOffset, block.bytes / 8);
    return this.#doubles;
  }

  /** Makes the threads stop after their current tasks. */
  cancel(): void {
    Atomics.store(this.words, frameLayout.faults / 4, 1);
  }
}

/** How launches of one size are cut, and where their parts lie in a workspace. */
export interface Plan {
  readonly grid: readonly number[];
  readonly work: number;
  readonly tasks: number;
  readonly threads: number;
  readonly shares: number;
  readonly iterations: number;
  readonly bytes: number;
  readonly partials: number;
  readonly scratch: number;
  /** The values of the parameters that lowering added, then the offsets of the arrays that it added. */
  readonly added: readonly number[];
  /** For each private array: its length, and whether it has no copies, and so stands in for them. */
  readonly privates: readonly { readonly length: number; readonly direct: boolean }[];
}

/** A worker starts late and is heard of late, which matters in so short a launch, so the caller takes a sixteenth more. */
const mostUnevenWork = 2 ** 17;
const uneventful: Outcome = { results: [], lines: [], fault: undefined };

/** Fills and reads the frames of one lowered kernel. What only depends on a launch's size is worked out once. */
export class Launcher {
  readonly #lowered: LoweredKernel;
  readonly #scratchBytes: number;
  readonly #faultRecords: number;
  readonly #printRecords: number;
  readonly #fixedBytes: number;
  readonly #writePlacements: PlacementWriter | undefined;
  /** `array` is a position among the arguments, and `copies` an offset in the frame. */
  readonly #privates: readonly { array: number; copies: number }[];
  /** Positions in a plan's `added`. */
  readonly #positions: ReadonlyMap<Parameter | ArrayDecl, number>;
  readonly #addedParameters: number;
  readonly #firstArray: number;
  /** For each result, how two tasks' values combine. */
  readonly #folds: readonly (ReturnType<typeof evaluator> | undefined)[];
  #last: Plan | undefined;

  constructor(lowered: LoweredKernel, scratchBytes: number) {
    const {
      original,
      image: { task },
    } = lowered;
    this.#lowered = lowered;
    this.#scratchBytes = scratchBytes;
    this.#faultRecords = alignToLine(arrayOffset(task, task.arrays.length));
    this.#printRecords = this.#faultRecords + alignToLine(8 * (lowered.faults?.length ?? 0));
    this.#fixedBytes = this.#printRecords + alignToLine(8 * (lowered.prints?.length ?? 0));
    this.#writePlacements = lowered.placements?.writerFor(task);
    const added = [...task.params.slice(1 + original.params.length), ...task.arrays.slice(original.arrays.length)];
    this.#positions = new Map(added.map((argument, position) => [argument, position]));
    this.#addedParameters = task.params.length - 1 - original.params.length;
    this.#firstArray = arrayOffset(task, 0);
    this.#folds = lowered.reductions.map((op, position) => op && evaluator(op, original.results[position].type));
    this.#privates = lowered.privates.map(({ array, copies }) => ({
      array: task.arrays.indexOf(array),
      copies: arrayOffset(task, task.arrays.indexOf(copies)),
    }));
  }

  /** `available` is the same each time. */
  plan({ grid, work }: LaunchRequest, arrays: readonly Placed[], available: number): Plan {
    const last = this.#last;
    const privates = this.#privates;
    // One plan serves for all small launches, such as those of a loop whose rows shrink.
    const isSmall = work < leastSharedWork;
    let same = last !== undefined && (isSmall ? last.work < leastSharedWork : last.work === work);
    for (let at = 0; same && !isSmall && at < grid.length; at++) same = grid[at] === last!.grid[at];
    for (let at = 0; same && at < privates.length; at++)
      same = arrays[privates[at].array].length === last!.privates[at].length;
    return same ? last! : (this.#last = this.#newPlan(grid.slice(), work, arrays, available));
  }

  /** Stores only what has changed, so that the workers' caches keep the rest. */
  write(space: Workspace, plan: Plan, scalars: readonly number[], arrays: readonly Placed[]): void {
    const { words, doubles } = space;
    if (space.readyFor !== plan) this.#writePlan(space, plan);
    space.readyFor = undefined;
    for (let at = 0, next = parameterOffset(1) / 8; at < scalars.length; at++, next++) {
      const value = scalars[at];
      if (doubles[next] !== value || (value === 0 && 1 / doubles[next] !== 1 / value)) doubles[next] = value;
    }
    for (let at = 0; at < arrays.length; at++) setAddress(words, this.#firstArray + 8 * at, arrays[at].address);
    for (let at = 0; at < plan.privates.length; at++) {
      if (plan.privates[at].direct)
        setAddress(words, this.#privates[at].copies, arrays[this.#privates[at].array].address);
    }
    this.#writePlacements?.(doubles, arrays, plan.iterations);
  }

  #writePlan({ words, doubles, block }: Workspace, plan: Plan): void {
    const { added } = plan;
    const parameters = this.#addedParameters;
    const firstOffset = this.#firstArray + 8 * (this.#lowered.original.arrays.length - parameters);
    for (let at = 0; at < parameters; at++) doubles[this.#firstArray / 8 - parameters + at] = added[at];
    for (let at = parameters; at < added.length; at++)
      setAddress(words, firstOffset + 8 * at, block.address + added[at]);
    setWord(words, frameLayout.tasks, plan.tasks);
    setWord(words, frameLayout.shares, plan.shares);
    setWord(words, frameLayout.faults, 0);
    setWord(words, frameLayout.printed, 0);
    setAddress(words, frameLayout.scratch, block.address + plan.scratch);
    deal(words, plan);
  }

  read(space: Workspace, plan: Plan): Outcome {
    const { original, reductions, faults, prints } = this.#lowered;
    const { words } = space;
    const faulted = words[frameLayout.faults >> 2];
    const printed = prints ? words[frameLayout.printed >> 2] : 0;
    if (faulted === 0 && printed === 0) {
      // These lines then come back from the workers while the program goes on, and not during the next launch.
      deal(words, plan);
      space.readyFor = plan;
      if (reductions.length === 0) return uneventful;
    }
    const { doubles } = space;
    const results = new Array<number>(reductions.length);
    for (let position = 0; position < results.length; position++) {
      const fold = this.#folds[position];
      const first = plan.partials / 8 + position;
      let total = doubles[first];
      for (let task = 1; fold && task < plan.tasks; task++)
        total = Number(fold(total, doubles[first + task * results.length], 0));
      results[position] = total;
    }
    const lines = prints ? readLines(prints, printed, doubles.subarray(this.#printRecords / 8)) : uneventful.lines;
    if (faults && faulted > 0) {
      return { results, lines, fault: readFault(faults, faulted, doubles.subarray(this.#faultRecords / 8)) };
    }
    return { results, lines, fault: printed > mostPrintedLines ? tooManyLines(original, mostPrintedLines) : undefined };
  }

  #newPlan(grid: readonly number[], work: number, arrays: readonly Placed[], available: number): Plan {
    const lowered = this.#lowered;
    const { reductions, faults, prints, cuts } = lowered;
    const lengths = this.#privates.map(({ array }) => arrays[array].length);
    const limits = lowered.privates.map((target, at) => affordableCopies(target, lengths[at], work));
    const cutDecidesResult = reductions.length + lengths.length > 0;
    let wanted = wantedTasks(work, cutDecidesResult ? undefined : available);
    for (let at = 0; at < limits.length; at++) wanted = Math.min(wanted, limits[at] ?? wanted);
    const { tasks, sizes, counts } = partition(grid, wanted, lowered.grain);
    const threads = Math.min(tasks, available);
    // With one share, all tasks before a faulting one have started, so the same fault is reported every time.
    const shares = faults ? 1 : Math.min(threads, maxShares);

    const added = new Array<number>(this.#positions.size);
    for (let at = 0; at < added.length; at++) added[at] = 0;
    const set = (argument: Parameter | ArrayDecl, value: number): void => {
      const position = this.#positions.get(argument);
      if (position !== undefined) added[position] = value;
    };
    let bytes = this.#fixedBytes;
    const reserve = (size: number): number => (bytes += alignToLine(size)) - alignToLine(size);
    const partials = reserve(8 * tasks * reductions.length);
    // In the background, threads are numbered from 1.
    const scratch = reserve((threads + 1) * this.#scratchBytes);
    set(lowered.tasks, tasks);
    set(lowered.partials, partials);
    let iterations = 1;
    for (let depth = 0; depth < cuts.length; depth++) {
      const isUneven = tasks === 2 && counts[depth] === 2 && work < mostUnevenWork;
      const size = sizes[depth] + (isUneven ? 64 * Math.floor(grid[depth] / 1024) : 0);
      set(cuts[depth].size, tasks > 1 ? size : cuts[depth].size.type === "i32" ? 2 ** 31 - 1 : 2 ** 53);
      set(cuts[depth].count, counts[depth]);
      iterations *= grid[depth];
    }
    if (faults) {
      set(faults.cursor, frameLayout.faults);
      set(faults.records, this.#faultRecords);
    }
    if (prints) {
      set(prints.cursor, frameLayout.printed);
      set(prints.records, this.#printRecords);
    }
    const privates = lowered.privates.map((target, at) => {
      const direct = tasks === 1 || !limits[at];
      set(target.enabled, Number(!direct || tasks === 1));
      if (!direct) {
        set(target.length, lengths[at]);
        set(target.copies, reserve(tasks * copyBytes(target, lengths[at])));
      }
      return { length: lengths[at], direct };
    });
    return { grid, work, tasks, threads, shares, iterations, bytes, partials, scratch, added, privates };
  }
}

function deal(words: Int32Array, { tasks, shares }: Plan): void {
  for (let share = 0; share < shares; share++) {
    const offset = frameLayout.firstShare + share * frameLayout.shareBytes;
    words[offset >> 2] = (tasks * share) / shares;
    words[(offset >> 2) + 1] = (tasks * (share + 1)) / shares;
  }
  words[frameLayout.ended >> 2] = 0;
}

function setWord(words: Int32Array, offset: number, value: number): void {
  if (words[offset >> 2] !== value) words[offset >> 2] = value;
}

export function setAddress(words: Int32Array, offset: number, address: number): void {
  const at = offset >> 2;
  const high = (address / 2 ** 32) | 0;
  if (words[at] === (address | 0) && words[at + 1] === high) return;
  words[at] = address;
  words[at + 1] = high;
}
