import { Claims } from "../scheduling/task.ts";
import type { Mirror } from "./mirror.ts";
import type { Range } from "./range-set.ts";
import type { Use } from "./resident.ts";

interface Hull {
  readonly owner: object;
  start: number;
  end: number;
}

/** The mirrors that queued launches use, until `release`. Each has one claim for all reads, and one for all writes. */
export class Holds {
  readonly claims = new Claims();
  readonly #hulls = new Map<Mirror, { readonly reads: Hull; readonly writes: Hull }>();

  get size(): number {
    return this.#hulls.size;
  }

  add(uses: readonly Use[]): this {
    for (let at = 0; at < uses.length; at++) {
      const { mirror, reads, writes } = uses[at];
      const hulls = this.#hulls.get(mirror) ?? this.#hold(mirror, reads.owner);
      widen(hulls.reads, reads);
      widen(hulls.writes, writes);
    }
    return this;
  }

  release(): void {
    for (const mirror of this.#hulls.keys()) mirror.users--;
    this.#hulls.clear();
  }

  #hold(mirror: Mirror, owner: object): { readonly reads: Hull; readonly writes: Hull } {
    const [reads, writes] = [false, true].map((isWritten) => {
      const hull = { owner, start: 0, end: 0 };
      this.claims.add(hull, isWritten);
      return hull;
    });
    mirror.users++;
    this.#hulls.set(mirror, { reads, writes });
    return { reads, writes };
  }
}

function widen(hull: Hull, { start, end }: Range): void {
  if (start >= end) return;
  if (start < hull.start || hull.end === 0) hull.start = start;
  if (end > hull.end) hull.end = end;
}
