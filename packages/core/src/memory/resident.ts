/** The short way to a launch's arguments, when its device already has all that it touches. */
import type { BoundArray } from "@gangway/ir";
import type { GenericDevice } from "../plugin/generic-device.ts";
import type { ArrayArgument } from "../plugin/generic-kernel.ts";
import type { Coherence } from "./coherence.ts";
import type { Mirror } from "./mirror.ts";
import type { Span } from "./spans.ts";

export interface Use {
  readonly mirror: Mirror;
  readonly reads: Span;
  readonly writes: Span;
}

/** The lists are empty on a device that works in place. */
export interface Resident {
  readonly arguments: readonly ArrayArgument[];
  readonly uses: readonly Use[];
}

/**
 * It holds until anything else happens, and says nothing of work in flight. A mirror is valid only where it is mapped
 * and not lent, so its ranges say all that there is to know.
 */
export function findResident(
  coherence: Coherence,
  device: GenericDevice,
  arrays: readonly BoundArray[],
): Resident | undefined {
  const inPlace = coherence.worksInPlace(device);
  const args = new Array<ArrayArgument>(inPlace ? 0 : arrays.length);
  const uses = new Array<Use>(args.length);
  for (let at = 0; at < arrays.length; at++) {
    const array = arrays[at];
    const { buffer: owner, byteOffset, BYTES_PER_ELEMENT: bytes, length } = array.data;
    const reads = { owner, start: byteOffset + array.reads.start * bytes, end: byteOffset + array.reads.end * bytes };
    const writes = {
      owner,
      start: byteOffset + array.writes.start * bytes,
      end: byteOffset + array.writes.end * bytes,
    };
    const mirrors = coherence.mirrors.of(owner);
    let own: Mirror | undefined;
    for (let next = 0; next < mirrors.length; next++) {
      const mirror = mirrors[next];
      if (inPlace || mirror.device !== device) {
        if (mirror.valid.overlaps(writes.start, writes.end)) return undefined;
        if (inPlace && mirror.stale.overlaps(reads.start, reads.end)) return undefined;
      } else if (mirror.start <= byteOffset && mirror.end >= byteOffset + length * bytes) own ??= mirror;
    }
    if (inPlace) continue;
    if (!own?.valid.covers(reads.start, reads.end) || !own.valid.covers(writes.start, writes.end)) return undefined;
    uses[at] = { mirror: own, reads, writes };
    args[at] = own.argument(byteOffset, length);
  }
  return { arguments: args, uses };
}

/** Call once a launch may have written. */
export function recordWrites({ uses }: Resident): void {
  for (let at = 0; at < uses.length; at++) {
    const { mirror, writes } = uses[at];
    mirror.misses = 0;
    mirror.wrote(writes, false);
  }
}
