import { mathLibrary } from "@gangway/core";
import {
  type For,
  gridLoops,
  type Kernel,
  legalize,
  lowerReports,
  parameter,
  type Parameter,
  type ReportingKernel,
} from "@gangway/ir";
import { simplify, walk } from "@gangway/ir";
import type { ImageSource } from "../image/image.ts";
import type { VectorTarget } from "../target.ts";
import { vectorize } from "../vectorize/index.ts";
import { splitInteriors } from "../vectorize/interior.ts";
import { jammedRows } from "../vectorize/jam-rows.ts";
import type { Vectorization } from "../vectorize/plan.ts";
import type { Grain } from "./partition.ts";
import type { Placements } from "./placements.ts";
import { type PrivateArray, privatizeUpdates } from "./privatize.ts";
import { isOverChannels, lowerTasks, type TaskKernel } from "./tasks.ts";

export const mostThreads = 512;
export const mostPrintedLines = 2 ** 20;

/**
 * A kernel in the form that emitters print, and the arguments that lowering added. The original parameters follow
 * the task's number, and the original arrays come first.
 */
export interface LoweredKernel extends Omit<TaskKernel, "kernel">, Omit<ReportingKernel, "kernel"> {
  readonly grain: Grain;
  readonly original: Kernel;
  readonly image: ImageSource;
  /** The number of tasks. */
  readonly tasks: Parameter;
  readonly placements: Placements | undefined;
  readonly privates: readonly PrivateArray[];
  readonly vectorized: readonly Vectorization[];
  /** Of the vectors in the result, or 1. */
  readonly lanes: number;
}

export function lowerKernel(original: Kernel, target: VectorTarget): LoweredKernel {
  const [task, tasks] = [parameter("task", "i32"), parameter("tasks", "i32")];
  const legal = (kernel: Kernel): Kernel =>
    legalize(target.extraPasses?.shortenMath(kernel) ?? kernel, { library: mathLibrary, fma: target.fma });

  const placements = target.place?.(original);
  const numbered = { ...original, params: [task, ...original.params, tasks, ...(placements?.params ?? [])] };
  const { kernel: privatized, privates, merge } = privatizeUpdates(numbered, task, tasks);
  const { kernel: cut, ...cutting } = lowerTasks(privatized, task);
  const { kernel: vectors, plan, jammed, packsPanels } = vectorize(legal(splitInteriors(cut)), target, placements);
  const { kernel, faults, prints } = lowerReports(target.extraPasses?.hoistChecks(vectors) ?? vectors, {
    // A thread stops at its first fault, and the one that waits for a launch may help the workers.
    faults: { rank: task, capacity: mostThreads + 1 },
    prints: { rank: task, capacity: mostPrintedLines },
  });

  const finish = merge.length > 0 ? simplify(vectorize(legal({ ...kernel, body: merge }), target).kernel) : undefined;
  const loops = gridLoops(original);
  const vectorized = [...plan.loops.values()];
  const leastOf = (loop: For): number => {
    const { source } = loop.schedule;
    // A part of a vector takes as long as a whole one.
    const own = loop === loops.at(-1) ? vectorized.find((each) => each.loop.schedule.source === source) : undefined;
    return isOverChannels(loop) ? Infinity : jammed?.has(source) ? jammedRows : (own?.lanes ?? 1);
  };
  const grain = {
    least: loops.map(leastOf),
    inVectors: loops.at(0)?.schedule.independent !== undefined,
    inPanels: packsPanels && loops.length === 2 && !isOverChannels(loops[1]),
  };
  let lanes = 1;
  walk(kernel.body, (statement) => (lanes = Math.max(lanes, "lanes" in statement ? statement.lanes : 1)));
  return {
    ...cutting,
    grain,
    original,
    image: { task: simplify(kernel), finish, uncached: loops.at(0)?.schedule.uncached, reaches: placements?.reaches },
    tasks,
    placements,
    privates,
    vectorized,
    lanes,
    faults,
    prints,
  };
}
