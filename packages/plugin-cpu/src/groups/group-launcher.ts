import { type NdRange, volume } from "@gangway/core";
import { elements, type Kernel, type LaunchRequest } from "@gangway/ir";
import type { Workspace } from "../device/launcher.ts";
import type { Placed } from "../lowering/placements.ts";
import { frameLayout } from "../image/frame.ts";
import { alignToLine } from "../image/image.ts";
import { wantedTasks } from "../lowering/partition.ts";
import { scalarCost } from "../vectorize/cost.ts";
import { type GroupKernel, lowerGroups } from "./lower-groups.ts";
import { controlLength } from "./phases.ts";

/** Each share has its own copy of a group's memory. */
const sharesPerProcessor = 16;

/** An nd-range as a launch of the loop nest, which needs `bytes` of working memory. */
export interface GroupLaunch {
  readonly request: LaunchRequest;
  readonly bytes: number;
  /** The arrays that follow the original's, given where that memory starts in the workspace. */
  place(space: Workspace, offset: number): Placed[];
}

export class GroupLauncher {
  readonly #lowered: GroupKernel;
  readonly #workPerThread: number;

  constructor(original: Kernel) {
    this.#lowered = lowerGroups(original);
    this.#workPerThread = scalarCost(original.body);
  }

  get kernel(): Kernel {
    return this.#lowered.kernel;
  }

  launch(scalars: readonly number[], range: NdRange, processors: number): GroupLaunch {
    const { kernel, stores, phased } = this.#lowered;
    const [groups, threads] = [volume(range.groups), volume(range.groupSize)];
    const work = phased ? Infinity : groups * threads * this.#workPerThread;
    const wanted = Math.min(wantedTasks(work, processors), sharesPerProcessor * processors);
    const shareSize = Math.ceil(groups / (phased ? processors : wanted));
    const shares = Math.ceil(groups / shareSize);
    const slots = phased ? groups : shares;
    const pitches = stores.map(({ length }) =>
      alignToLine(
        typeof length === "number"
          ? length
          : "launched" in length
            ? range.groupLengths[length.launched]
            : length.perThread * threads,
      ),
    );
    const sizes = stores.map(({ array }, at) => slots * pitches[at] * elements[array.element].bytes);
    const controlWords = phased ? controlLength(groups) : 0;
    return {
      request: {
        kernel,
        scalars: [...scalars, shares, shareSize, ...range.groups, ...range.groupSize, ...pitches],
        grid: kernel.grid.map(() => shares),
        work,
      },
      bytes: sizes.reduce((all, size) => all + size, 4 * controlWords),
      place(space, offset) {
        const { address } = space.block;
        let next = offset;
        const placed = sizes.map((size, at) => ({
          address: address + (next += size) - size,
          length: slots * pitches[at],
        }));
        if (!phased) return placed;
        space.words.fill(0, next / 4, next / 4 + controlWords);
        return [
          ...placed,
          { address: address + next, length: controlWords },
          { address: address + frameLayout.faults, length: 1 },
        ];
      },
    };
  }
}
