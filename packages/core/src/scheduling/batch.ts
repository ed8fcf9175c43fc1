import * as Effect from "effect/Effect";
import { Holds } from "../memory/holds.ts";
import type { Resident } from "../memory/resident.ts";
import { Pending, resultOf } from "../plugin/pending.ts";
import type { Flight } from "./in-flight.ts";
import type { Submission } from "./queues.ts";
import type { Claims } from "./task.ts";

const mostMirrors = 64;
const ended = new Pending<void>({ isDone: () => true, settled: Effect.void, join: Effect.void });

/** Launches on one queue that have nothing to report. The device is asked for their end only when somebody waits. */
export class Batch implements Flight {
  /** The latest. */
  submission: Submission;
  #holds = new Holds();
  readonly #fail: (submission: Submission, error: unknown) => void;
  #pending: Pending<void> | undefined;

  constructor(submission: Submission, resident: Resident, fail: (submission: Submission, error: unknown) => void) {
    this.submission = submission;
    this.#fail = fail;
    this.add(submission, resident);
  }

  get claims(): Claims {
    return this.#holds.claims;
  }

  /** Says whether the launch could join. */
  add(submission: Submission, resident: Resident): boolean {
    const { lane, scope } = this.submission;
    if (this.#pending || submission.lane !== lane || submission.scope !== scope) return false;
    if (this.#holds.size >= mostMirrors) return false;
    this.#holds.add(resident.uses);
    this.submission = submission;
    return true;
  }

  get pending(): Pending<void> {
    if (this.#pending) return this.#pending;
    const { device, queue } = this.submission.lane;
    this.#pending = ended;
    this.#attempt(() => {
      const started = resultOf(device.synchronize(queue, "background"));
      if (started instanceof Pending) this.#pending = started;
    });
    return this.#pending;
  }

  finish(): void {
    const { join } = this.pending;
    this.#attempt(() => resultOf(join));
    this.#holds.release();
    this.#holds = new Holds();
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#fail(this.submission, error);
    }
  }
}
