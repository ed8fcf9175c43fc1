import { availableParallelism } from "node:os";
import { spinMillisecondsOn } from "../channel/worker-channel.ts";
import { Engine, type Handler } from "../engine/engine.ts";
import { type DawnSettings, loadDawn } from "./dawn.ts";

const wakefulMilliseconds = 2 * spinMillisecondsOn(availableParallelism());

/**
 * An engine for a thread that does nothing else. Dawn polls for the GPU on every turn of the event loop, so during a
 * long wait this slows the turns, to spare a core.
 */
export function pacedEngine(dawn: DawnSettings): Handler {
  const engine = new Engine(
    () => loadDawn({ ...dawn, robust: true }),
    setImmediate,
    dawn.robust ? undefined : () => loadDawn(dawn),
  );
  const sleeper = new Int32Array(new SharedArrayBuffer(4));
  let [unanswered, lastEvent, isPacing] = [0, 0, false];

  function pace(): void {
    const waited = performance.now() - lastEvent;
    isPacing = unanswered > 0 || waited < wakefulMilliseconds;
    if (!isPacing) return;
    if (waited > Math.max(1, wakefulMilliseconds)) Atomics.wait(sleeper, 0, 0, Math.min(waited / 50, 2));
    setImmediate(pace);
  }

  function count(change: number): void {
    unanswered += change;
    lastEvent = performance.now();
    if (!isPacing) pace();
  }

  return {
    handle(request, data) {
      count(1);
      return engine.handle(request, data).finally(() => count(-1));
    },
  };
}
