import type { Batch } from "./batch.ts";
import { usage } from "./flags.ts";
import type { Interval } from "./protocol.ts";
import type { Readback } from "./readback.ts";

/** The first reading, from which times count, since a double cannot hold all of one. */
export interface Epoch {
  origin?: bigint;
}

/** Times passes with timestamp queries. */
export class Clock {
  readonly writes: GPUComputePassTimestampWrites;
  readonly #resolved: GPUBuffer;
  readonly #epoch: Epoch;

  constructor(device: GPUDevice, epoch: Epoch) {
    this.#epoch = epoch;
    const querySet = device.createQuerySet({ type: "timestamp", count: 2 });
    this.writes = { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 };
    this.#resolved = device.createBuffer({ size: 16, usage: usage.queryResolve | usage.copyFrom });
  }

  /** Ends the pass that was begun with `writes`. A GPU's counter may be reset meanwhile. */
  async read(batch: Batch, readback: Readback): Promise<Interval> {
    batch.encoder.resolveQuerySet(this.writes.querySet, 0, 2, this.#resolved, 0);
    const stamps = new BigInt64Array(2);
    await readback.read(this.#resolved, 0, new Uint8Array(stamps.buffer));
    const origin = (this.#epoch.origin ??= stamps[0]);
    const [start, end] = [...stamps].map((stamp) => Number(stamp - origin) / 1e6);
    return { start, end: Math.max(start, end) };
  }
}
