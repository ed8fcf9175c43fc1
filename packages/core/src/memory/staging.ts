/** Puts a launch's arrays where its device can use them, and accounts for what it wrote. */
import type { BoundArray } from "@gangway/ir";
import type { GenericDevice } from "../plugin/generic-device.ts";
import type { ArrayArgument } from "../plugin/generic-kernel.ts";
import type { Operation, Task } from "../scheduling/task.ts";
import type { Coherence, Placement } from "./coherence.ts";
import type { HostAccess } from "./host-access.ts";
import type { Mirror } from "./mirror.ts";
import type { Mapped } from "./present-table.ts";
import { hull, overlaps, type Range } from "./range-set.ts";
import { elementBytes, elementSpan, type Span, within } from "./spans.ts";
import { windowOf } from "./windows.ts";

/** How far a launch got. */
export type Progress = "nothing" | "partly" | "completely";

/** One array, in bytes that were worked out before the launch: a view may be detached during it. */
interface Member {
  readonly array: BoundArray;
  readonly position: number;
  readonly window: Span;
  readonly reads: Span;
  readonly writes: Span;
}

/** Views that overlap, and so share one allocation. */
interface Group extends Placement {
  readonly members: readonly Member[];
  resident: boolean;
  mirror: Mirror | undefined;
}

export function isWritten({ writes }: BoundArray): boolean {
  return writes.start < writes.end;
}

/** Makes the host current in what a launch uses. */
export function* bringHome(coherence: Coherence, array: BoundArray, operation: Operation): Task<void> {
  yield* coherence.toHost(elementSpan(array.data, array.reads), false, operation);
  yield* coherence.toHost(elementSpan(array.data, array.writes), true, operation);
}

/** The arrays of one launch on a device that needs copies. Call `finish` whether or not `begin` succeeds. */
export class Staging {
  /** For each array that the device gets without its start: how many elements are left out. */
  readonly skipped = new Map<number, number>();
  readonly #coherence: Coherence;
  readonly #device: GenericDevice;
  readonly #mapped: Mapped;
  readonly #arguments: ArrayArgument[] = [];
  readonly #inPlace: BoundArray[] = [];
  #groups: Group[] = [];

  constructor(coherence: Coherence, hostAccess: HostAccess, device: GenericDevice, arrays: readonly BoundArray[]) {
    this.#coherence = coherence;
    this.#device = device;
    this.#mapped = coherence.presence.seenBy(device);
    for (const [position, array] of arrays.entries()) {
      const argument = coherence.hostArrays.argument(array.data, device);
      if (argument === undefined) this.#add(array, position);
      else {
        this.#arguments[position] = argument;
        this.#inPlace.push(array);
      }
    }
    // A device that otherwise works in place keeps no copies: blocking launches would only bring them home again.
    if (coherence.worksInPlace(device)) return;
    for (const group of this.#groups) {
      const blocks = this.#mapped.blocksIn(group);
      group.resident = blocks.length > 0 && !blocks.some((block) => hostAccess.isLent(block));
    }
  }

  /** Whether nothing has to come home when the launch ends. */
  get keepsWrites(): boolean {
    return (
      this.#inPlace.length === 0 &&
      this.#groups.every(({ members, resident }) =>
        members.every(
          ({ array, writes }) => !isWritten(array) || (resident && this.#mapped.gapsIn(writes).length === 0),
        ),
      )
    );
  }

  /** Uploads, and gives the arguments. What will be overwritten is not uploaded, unless `wholly`. */
  *begin(operation: Operation, wholly: boolean): Task<ArrayArgument[]> {
    const coherence = this.#coherence;
    const groups = this.#groups;
    for (const array of this.#inPlace) yield* bringHome(coherence, array, operation);
    for (const { members, resident } of groups) {
      for (const { array, reads, writes } of members) {
        // What is not mapped may change unannounced, so no later launch may find this one's copy of it.
        coherence.inFlight.claim(operation, reads, resident && this.#mapped.gapsIn(reads).length > 0);
        if (isWritten(array)) coherence.inFlight.claim(operation, writes, true);
        if (!resident && coherence.active) yield* bringHome(coherence, array, operation);
      }
    }
    for (const group of groups) {
      if (group.resident) yield* coherence.makeResident(group, this.#device, groups, operation);
      else this.#hold(group, coherence.allocate(group, this.#device, groups));
    }
    // A later group may have replaced an earlier one's mirror by a larger, so they are looked up again.
    for (const group of groups) {
      if (group.resident) this.#hold(group, yield* coherence.makeResident(group, this.#device, groups, operation));
    }
    for (const { mirror, members, resident } of groups) {
      if (mirror === undefined) continue;
      for (const { array, position, window, reads, writes } of members) {
        for (const span of wholly || !array.overwrites ? [reads, writes] : [reads]) {
          if (resident) coherence.refresh(mirror, span, operation);
          else mirror.upload(span, operation);
        }
        const length = (window.end - window.start) / elementBytes(array.data);
        this.#arguments[position] = mirror.argument(window.start, length);
      }
      if (resident) for (const { writes } of members) coherence.monopolize(mirror, writes, operation);
    }
    return this.#arguments;
  }

  /** Records the writes, and brings home what is not resident. */
  *finish(progress: Progress, operation: Operation): Task<void> {
    const parts: { readonly mirror: Mirror; readonly range: Range }[] = [];
    for (const group of this.#groups) {
      const { mirror, members, resident } = group;
      if (mirror === undefined) continue;
      if (!resident) parts.push({ mirror, range: group });
      for (const { reads, writes } of members) {
        if (progress !== "nothing") mirror.wrote(writes, progress === "completely");
        if (resident)
          for (const range of [...this.#mapped.gapsIn(reads), ...this.#mapped.gapsIn(writes)])
            parts.push({ mirror, range });
      }
    }
    try {
      for (const { mirror, range } of parts) if (!mirror.stale.isEmpty) yield* mirror.download(range, operation);
      if (this.#device.info.backgroundOnly && operation.mode === "background") yield* this.#writeThrough(operation);
    } finally {
      for (const { mirror, range } of parts) mirror.forget(range);
    }
  }

  /** Gives back the memory that served this launch alone, once the device is done with it. */
  release(): void {
    for (const { owner, mirror, resident } of this.#groups) {
      if (mirror === undefined) continue;
      mirror.users--;
      if (!resident) mirror.recycle?.();
      else if (this.#mapped.blocksIn(within({ owner }, mirror)).length === 0)
        this.#coherence.mirrors.freeIfEmpty(mirror);
    }
  }

  /** A block that was mapped without `await` will end without it, when this device could not bring it home. */
  *#writeThrough(operation: Operation): Task<void> {
    for (const { mirror, members, resident } of this.#groups) {
      for (const { writes } of resident ? members : []) {
        for (const block of this.#mapped.blocksIn(writes)) {
          const range = { start: Math.max(block.start, writes.start), end: Math.min(block.end, writes.end) };
          if (mirror && !block.awaited) yield* mirror.download(range, operation);
        }
      }
    }
  }

  #hold(group: Group, mirror: Mirror): void {
    group.mirror = mirror;
    mirror.users++;
    mirror.misses = 0;
  }

  #add(array: BoundArray, position: number): void {
    const { name, data } = array;
    const owner = data.buffer;
    const [reads, writes] = [elementSpan(data, array.reads), elementSpan(data, array.writes)];
    const window = windowOf(data, [reads, writes], this.#mapped, this.#device.info);
    if (window.start > data.byteOffset)
      this.skipped.set(position, (window.start - data.byteOffset) / elementBytes(data));
    let range: Range = window;
    const members = [{ array, position, window, reads, writes }];
    this.#groups = this.#groups.filter((other) => {
      if (other.owner !== owner || !overlaps(other, range)) return true;
      range = hull(range, other);
      members.push(...other.members);
      return false;
    });
    this.#groups.push({ name, owner, start: range.start, end: range.end, members, resident: false, mirror: undefined });
  }
}
