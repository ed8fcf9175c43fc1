import type { DeviceError } from "@gangway/core";
import * as Effect from "effect/Effect";
import type { Command, Extent } from "../engine/protocol.ts";
import { type Link, newId } from "./link.ts";

/** Whole vectors may be read at the end of an array. */
export const granule = 16;

export const roundDown = (bytes: number, unit: number): number => Math.floor(bytes / unit) * unit;
export const roundUp = (bytes: number, unit: number): number => Math.ceil(bytes / unit) * unit;

/** GPU memory of any size: one buffer for each `segmentBytes`, the most that a binding can hold. */
export class Allocation {
  readonly bytes: number;
  readonly segments: readonly number[];
  readonly segmentBytes: number;

  private constructor(bytes: number, segmentBytes: number) {
    this.bytes = bytes;
    this.segments = Array.from({ length: Math.ceil(bytes / segmentBytes) }, newId);
    this.segmentBytes = segmentBytes;
  }

  /** Its contents are zero. */
  static make(link: Link, bytes: number, segmentBytes: number): Effect.Effect<Allocation, DeviceError> {
    const made = new Allocation(roundUp(bytes, granule), segmentBytes);
    const commands = made.extents(0, made.bytes).map((extent): Command => ({ op: "allocate", ...extent }));
    return link.confirm(link.send(commands), bytes).pipe(
      Effect.onError(() => Effect.sync(() => made.free(link))),
      Effect.as(made),
    );
  }

  /** For a buffer of other code, which may end within a granule. The engine has yet to be told of it. */
  static over({ size }: GPUBuffer, segmentBytes: number): Allocation {
    return new Allocation(size, segmentBytes);
  }

  free(link: Link): void {
    link.post(this.segments.map((buffer) => ({ op: "free", buffer })));
  }

  /** A range in pieces that end at multiples of `unit`, which is a power of two and at most a segment. */
  extents(start: number, end: number, unit = this.segmentBytes): Extent[] {
    const extents: Extent[] = [];
    for (let at = start; at < end; at = roundDown(at, unit) + unit) {
      const buffer = this.segments[Math.floor(at / this.segmentBytes)];
      extents.push({ buffer, offset: at % this.segmentBytes, bytes: Math.min(end, roundDown(at, unit) + unit) - at });
    }
    return extents;
  }

  /** It stops at the end of either. */
  copyTo(target: Allocation, start: number, targetStart: number, most: number): Command[] {
    const bytes = Math.min(most, this.bytes - start, target.bytes - targetStart);
    let at = targetStart;
    return this.extents(start, start + bytes).flatMap(({ buffer, offset, bytes: length }) => {
      let from = offset;
      return target.extents(at, (at += length)).map((to): Command => {
        from += to.bytes;
        return { op: "copy", from: { buffer, offset: from - to.bytes, bytes: to.bytes }, to };
      });
    });
  }
}

/** A device buffer's handle. Only an adopted buffer starts within its allocation. */
export interface Place {
  readonly allocation: Allocation;
  readonly origin: number;
}

/** Memory that launches borrow one after another, and that grows to the largest need. */
export class Scratch {
  readonly #link: Link;
  readonly #segmentBytes: number;
  #current: Allocation | undefined;

  constructor(link: Link, segmentBytes: number) {
    this.#link = link;
    this.#segmentBytes = segmentBytes;
  }

  /** Whether what `reserve` gave is still there. */
  holds(given: Allocation | undefined): boolean {
    return given === undefined || given === this.#current;
  }

  /** With 0 bytes there is none. */
  reserve(bytes: number): Effect.Effect<Allocation | undefined, DeviceError> {
    if (bytes === 0) return Effect.succeed(undefined);
    if (bytes <= (this.#current?.bytes ?? 0)) return Effect.succeed(this.#current);
    this.#current?.free(this.#link);
    this.#current = undefined;
    return Effect.map(Allocation.make(this.#link, bytes, this.#segmentBytes), (made) => (this.#current = made));
  }
}
