/**
 * Once a thread is being stopped, most Node-API calls fail, and an addon such as koffi then aborts the process. A thread
 * cannot put its own end off. So it counts itself in at a gate, which whoever stops it must first shut and see empty.
 */
import { getEnvironmentData, isMainThread, setEnvironmentData, threadId } from "node:worker_threads";

interface Family {
  /** Two gates for each thread. Threads that share them by chance only delay each other. */
  readonly gates: Int32Array;
  /** The threads that guard this one, the outermost first. */
  readonly ancestors: readonly number[];
}

const key = "gangway:threads";
const threadsApart = 2 ** 14;
const shut = 2 ** 30;
/** Neither side waits longer for the other, which may be dead or be waiting too. */
const patienceMilliseconds = 5000;

const inherited = getEnvironmentData(key) as Family | undefined;
const gates = inherited?.gates ?? new Int32Array(new SharedArrayBuffer(8 * threadsApart));

export const ancestors: readonly number[] = inherited?.ancestors.filter((id) => id !== threadId) ?? [];

/** Whether this thread can use an addon safely: it is the main one, or Gangway was loaded where it was started. */
export const isGuarded: boolean = isMainThread || ancestors.length > 0;

/** The gate that is shut before a thread is terminated. */
export const gateOf = (thread: number): number => 2 * (thread % threadsApart);
/** The one that it shuts itself when it exits, which stops its own workers. */
export const gateBelow = (thread: number): number => gateOf(thread) + 1;

/** The innermost comes first, so a thread that is stopped on the way in or out is counted only among the dead. */
const ownGates = [gateOf(threadId), ...ancestors.toReversed().flatMap((id) => [gateBelow(id), gateOf(id)])];
let waits = ancestors.length > 0;

/** Lets this thread's later workers find the gates. It says whether that was new. */
export function passGatesOn(): boolean {
  if ((getEnvironmentData(key) as Family | undefined)?.ancestors.includes(threadId)) return false;
  setEnvironmentData(key, { gates, ancestors: [...ancestors, threadId] } satisfies Family);
  return true;
}

/** Blocks until no thread is inside. */
export function shutGate(gate: number): void {
  const deadline = performance.now() + patienceMilliseconds;
  for (let word = Atomics.or(gates, gate, shut) | shut; word > shut; word = Atomics.load(gates, gate))
    if (Atomics.wait(gates, gate, word, deadline - performance.now()) === "timed-out") return;
}

export function openGate(gate: number): void {
  Atomics.store(gates, gate, 0);
  Atomics.notify(gates, gate);
}

function enter(gate: number): boolean {
  for (let word = Atomics.load(gates, gate); !(word & shut); word = Atomics.load(gates, gate))
    if (Atomics.compareExchange(gates, gate, word, word + 1) === word) return true;
  return false;
}

function leave(entered: number): void {
  for (let at = entered - 1; at >= 0; at--)
    if (Atomics.sub(gates, ownGates[at], 1) & shut) Atomics.notify(gates, ownGates[at]);
}

/** Runs brief work that `terminate()`, and the exit of a thread above, must not cut short. */
export function uninterrupted<A>(work: () => A): A {
  while (waits) {
    const barred = ownGates.findIndex((gate) => !enter(gate));
    if (barred < 0) {
      waits = false;
      try {
        return work();
      } finally {
        waits = true;
        leave(ownGates.length);
      }
    }
    leave(barred);
    // This thread is about to be stopped, most likely in its sleep.
    const word = Atomics.load(gates, ownGates[barred]) | shut;
    waits = Atomics.wait(gates, ownGates[barred], word, patienceMilliseconds) !== "timed-out";
  }
  return work();
}
