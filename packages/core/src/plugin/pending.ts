import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type { DeviceError } from "../errors.ts";

/**
 * How a hook may finish. Its Effect always completes synchronously. When `blocking`, it gives the result. In the
 * `background` it should only start the work and give a `Pending`, though it may give a result that it has at once.
 */
export type Mode = "blocking" | "background";

export interface PendingHooks<A> {
  /** Whether `join` would return at once. It must work while the event loop does not turn. */
  readonly isDone: () => boolean;
  /** Completes once `isDone`, without blocking the thread. It keeps the process alive only while it runs. */
  readonly settled: Effect.Effect<void>;
  /** Blocks until the work ends, and completes synchronously. It is run at most once. */
  readonly join: Effect.Effect<A, DeviceError>;
}

/** Work in flight: a build, a launch, a copy, or all that a queue held. It is also the runtime's event. */
export class Pending<A> implements PendingHooks<A> {
  readonly isDone: () => boolean;
  readonly settled: Effect.Effect<void>;
  /** May be run any number of times. */
  readonly join: Effect.Effect<A, DeviceError>;

  constructor(hooks: PendingHooks<A>) {
    let ended: Effect.Effect<A, DeviceError> | undefined;
    this.isDone = () => ended !== undefined || hooks.isDone();
    this.settled = Effect.suspend(() => (ended === undefined ? hooks.settled : Effect.void));
    this.join = Effect.suspend(() => (ended ??= Effect.runSyncExit(hooks.join)));
  }

  /** For work that can only be polled, such as a child process's. */
  static polling<A>(isDone: () => boolean, join: Effect.Effect<A, DeviceError>, intervalMilliseconds = 2): Pending<A> {
    // `Effect.sleep` would add Effect's clock and durations to every page.
    const pause = Effect.callback<void>((resume) => void setTimeout(() => resume(Effect.void), intervalMilliseconds));
    // Someone else may join it meanwhile, after which `isDone` need not answer.
    const settled: Effect.Effect<void> = Effect.suspend(() =>
      pending.isDone() ? Effect.void : Effect.andThen(pause, settled),
    );
    const pending: Pending<A> = new Pending({ isDone, settled, join });
    return pending;
  }
}

/** What a hook that takes a `Mode` gives. */
export type Started<A> = Effect.Effect<A | Pending<A>, DeviceError>;

/** Runs a hook, and throws its failure. One that has its result already costs no fiber. */
export function resultOf<A>(hook: Effect.Effect<A, DeviceError>): A {
  return Exit.isExit(hook) && Exit.isSuccess(hook) ? (hook.value as A) : Effect.runSync(hook);
}
