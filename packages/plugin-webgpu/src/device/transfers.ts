/** Copies of any alignment and size between the host and an allocation. WebGPU moves only whole words. */
import type { DeviceError, Mode, Started } from "@gangway/core";
import * as Effect from "effect/Effect";
import type { Ticket } from "../channel/channel.ts";
import { type Command, ownBindings, pieceBytes } from "../engine/protocol.ts";
import { type Allocation, roundDown, roundUp } from "./allocation.ts";
import { type Link, newId } from "./link.ts";

const piecesAhead = 8;

const patchShader = `
struct Patch { word: u32, kept: u32, bits: u32 }
@group(0) @binding(0) var<uniform> change: Patch;
@group(0) @binding(1) var<storage, read_write> words: array<u32>;
@compute @workgroup_size(1)
fn main() { words[change.word] = (words[change.word] & change.kept) | change.bits; }`;

export class Transfers {
  readonly #link: Link;
  #patchPipeline: number | undefined;

  constructor(link: Link) {
    this.#link = link;
  }

  upload(target: Allocation, start: number, source: Uint8Array): void {
    const end = start + source.length;
    const first = Math.min(roundUp(start, 4), end);
    const last = Math.max(roundDown(end, 4), first);
    if (start < first) this.#patch(target, start, source.subarray(0, first - start));
    let at = first - start;
    for (const extent of piecesOf(target, first, last)) {
      this.#link.post([{ op: "write", ...extent }], source.subarray(at, (at += extent.bytes)));
    }
    if (last < end) this.#patch(target, last, source.subarray(last - start));
  }

  download(target: Uint8Array, source: Allocation, start: number, mode: Mode): Started<void> {
    const link = this.#link;
    const pieces = piecesOf(source, roundDown(start, 4), roundUp(start + target.length, 4));
    const tickets: Ticket[] = [];
    const requestUpTo = (count: number): void => {
      for (const extent of pieces.slice(tickets.length, count)) {
        tickets.push(link.send([{ op: "read", at: 0, ...extent }, { op: "submit" }], extent.bytes));
      }
    };
    // In the background, later work may overwrite the source.
    requestUpTo(mode === "blocking" && link.canBlock ? piecesAhead : Infinity);
    return link.finish(tickets, mode, () => {
      let at = -(start % 4);
      const taken = pieces.map(({ bytes }, piece): Effect.Effect<void, DeviceError> => {
        requestUpTo(piece + piecesAhead);
        const [from, skipped] = [at, Math.max(0, -at)];
        at += bytes;
        const place = (data: Uint8Array): void =>
          target.set(data.subarray(skipped, Math.min(bytes, target.length - from)), from + skipped);
        return link.take(tickets[piece], place);
      });
      return Effect.all(taken, { discard: true });
    });
  }

  /** Writes a part of one word. */
  #patch(target: Allocation, start: number, bytes: Uint8Array): void {
    const commands: Command[] = [];
    if (this.#patchPipeline === undefined) {
      const pipeline = (this.#patchPipeline = newId());
      commands.push({
        op: "build",
        pipeline,
        code: patchShader,
        bindings: ownBindings(16, [true]),
        checksItself: true,
      });
    }
    const [{ buffer, offset }] = target.extents(start, start + 1);
    const shift = 8 * (start % 4);
    const bits = bytes.reduceRight((word, byte) => (word << 8) | byte, 0) << shift;
    const kept = ~((2 ** (8 * bytes.length) - 1) << shift);
    const parameters = [Math.floor(offset / 4), kept, bits];
    commands.push({ op: "dispatch", pipeline: this.#patchPipeline, buffers: [buffer], parameters, groups: [1, 1, 1] });
    this.#link.post(commands);
  }
}

function piecesOf(allocation: Allocation, start: number, end: number): ReturnType<Allocation["extents"]> {
  return allocation.extents(start, end, Math.min(pieceBytes, allocation.segmentBytes));
}
