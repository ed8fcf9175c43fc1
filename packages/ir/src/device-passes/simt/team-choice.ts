/** When several threads should run each iteration: to read rows together, or to fill the device from a short grid. */
import type { For, Kernel } from "../../nodes/nodes.ts";
import { effectsOf } from "../../nodes/walk.ts";
import { type Column, findColumn } from "./column-relay.ts";
import { takesTurns } from "./held-rows.ts";
import { HostValues } from "./host-values.ts";
import type { GridCapabilities } from "./lower-grid.ts";
import { strideIn } from "./polynomial.ts";
import type { Strategy } from "./strategy.ts";
import { findTeamwork, isRagged, type Teamwork } from "./teams.ts";
import { type AccessTraits, type Traits, weightOf } from "./traits.ts";
import type { Situation, TuningLimits } from "./tuner.ts";

const leastWorkPerIteration = 64;
const fewestLanes = 4;
/** The lanes of a team that relays: with more, consuming a chunk costs more than loading it. */
const relayLanes = 8;
/** The turns for which code is built, so that rows of many lengths share it. */
const turnCounts = [1, 2, 3, 4, 6, 8, 12, 16, 20, 24, 28, 32];
const usualTurns = 16;
const mostHeldStatements = 4000;
/** The group memory of a relay across columns, for each thread. */
const relayBytes = 80;

const isShort = (stride: number | undefined): boolean => stride !== undefined && stride !== 0 && Math.abs(stride) <= 4;

export class TeamChoice {
  readonly #capabilities: GridCapabilities;
  readonly #limits: TuningLimits;
  readonly #teamwork: Teamwork | undefined;
  /** Some access is contiguous along a shared loop and not along x; or the other way round. */
  readonly #walksRows: boolean;
  readonly #walksColumns: boolean;
  /** A loop that is contiguous along x wherever it changes with x. */
  readonly #column: Column | undefined;
  readonly #values: HostValues;
  readonly #hasDoubles: boolean;
  /** The size of the shared loops' code, if all can take turns. */
  readonly #turnStatements: number | undefined;

  constructor(kernel: Kernel, traits: Traits, capabilities: GridCapabilities, limits: TuningLimits) {
    const { iteration, accesses, localBytes } = traits;
    const possible = capabilities.subgroupSize !== undefined && localBytes <= limits.localBytes;
    const teamwork = possible ? findTeamwork(kernel, limits.smallTeams) : undefined;
    const shared = teamwork?.loops ?? [];
    const along = ({ loops, index }: AccessTraits): number | undefined => {
      const loop = loops.find((each) => shared.includes(each));
      return loop ? strideIn(index, loop.index) : 0;
    };
    // A row that an enclosing loop reads again and again is better kept by one thread.
    const isReread = ({ loops, walks }: AccessTraits): boolean => walks.length < loops.length;
    this.#capabilities = capabilities;
    this.#limits = limits;
    this.#teamwork = weightOf(iteration, shared) <= weightOf(iteration) / 4 ? teamwork : undefined;
    this.#walksRows = accesses.some(
      (access) => isShort(along(access)) && access.varies[0] && !isShort(access.strideX) && !isReread(access),
    );
    this.#walksColumns = accesses.some(
      (access) => isShort(access.strideX) && along(access) !== 0 && !isShort(along(access)),
    );
    const hasRoom = (limits.stagingBytes ?? 0) >= relayBytes * (capabilities.groupSize / 2);
    const column = limits.relaysColumns && hasRoom ? findColumn(kernel) : undefined;
    const moving = accesses.filter(({ walks, varies }) => varies[0] && walks.some((loop) => loop === column?.loop));
    const isDown = ({ strideX, strideInner }: AccessTraits): boolean => isShort(strideX) && !isShort(strideInner);
    this.#column = moving.length > 0 && moving.every(isDown) ? column : undefined;
    this.#hasDoubles = kernel.arrays.some(({ element }) => element === "f64");
    this.#values = new HostValues(kernel.params);
    this.#turnStatements = shared.every(takesTurns) ? traits.builtSize(shared) : undefined;
  }

  /** With `copied`, copies of arrays have decided the size of a group and taken its memory. */
  choose(situation: Situation, copied: boolean): Strategy | undefined {
    const across = copied ? undefined : this.#acrossColumns(situation);
    if (across) return across;
    const strategy = this.#teams(situation, copied);
    return strategy && !strategy.relays ? this.#withTurns(strategy, situation, copied) : strategy;
  }

  #acrossColumns(situation: Situation): Strategy | undefined {
    const load = situation.iterations / this.#limits.residentThreads;
    if (!this.#column || load > 1 / 4 || this.#tripsOf(this.#column.loop, situation) < 64) return undefined;
    // Where the order is free and the columns are few, more threads for each are better.
    if (this.#column.loop.schedule.independent && this.#teamwork && load < 1 / 256) return undefined;
    const { groupSize: usual } = this.#capabilities;
    const groupSize = this.#limits.stagingBytes! >= relayBytes * usual ? usual : usual / 2;
    const team = load > 1 / 8 ? 4 : load > 1 / 16 ? 8 : load > 1 / 72 ? 16 : 32;
    return { team: Math.min(team, groupSize / 8), acrossColumns: true, groupSize };
  }

  /** Rows that are gone through several times are held in registers, by a larger team if they need one. */
  #withTurns(strategy: Strategy, situation: Situation, copied: boolean): Strategy {
    const { loops, needsSubgroup } = this.#teamwork!;
    const statements = this.#turnStatements;
    const { residentThreads } = this.#limits;
    if (!statements || loops.some(isRagged) || situation.work < 64 * residentThreads) return strategy;
    const trips = this.#tripsOf(loops[0], situation);
    const end = loops[0].args[1];
    if (loops.length > 1 && this.#values.knows(end) && loops.every(({ args }) => args[1] === end)) {
      const { groupSize, subgroupSize = 1 } = this.#capabilities;
      const { largestGroup = groupSize } = this.#limits;
      // The largest group leaves too few registers for a row of doubles.
      const most = Math.max(groupSize, this.#hasDoubles ? largestGroup / 2 : largestGroup);
      const largest = copied || needsSubgroup ? strategy.team! : most;
      let team = strategy.team!;
      while (team < largest && trips > team * (team < groupSize ? usualTurns : turnCounts.at(-1)!)) team *= 2;
      const at = turnCounts.findIndex((count) => count * team >= trips);
      if (at >= 0 && turnCounts[at] * statements <= mostHeldStatements) {
        const turns = { count: turnCounts[at], least: at > 0 ? turnCounts[at - 1] : 0 };
        return { ...strategy, team, turns, ...(team > subgroupSize && { groupSize: team }) };
      }
    }
    // Assemblers overlap the iterations of a loop that stores nothing themselves.
    const gains =
      effectsOf(loops).stores.size > 0 && trips >= 8 * strategy.team! && 4 * statements <= mostHeldStatements;
    return gains ? { ...strategy, turns: { count: 4 } } : strategy;
  }

  #teams(situation: Situation, copied: boolean): Strategy | undefined {
    if (!this.#teamwork) return undefined;
    const { loops, feeds, needsSubgroup } = this.#teamwork;
    const { subgroupSize = 1, groupSize } = this.#capabilities;
    const { iterations, work } = situation;
    const load = iterations / this.#limits.residentThreads;
    const trips = Math.max(...loops.map((loop) => this.#tripsOf(loop, situation)));
    const fewest = this.#limits.smallTeams ? fewestLanes : subgroupSize;
    const relays = feeds.size > 0;
    if (relays && copied) return undefined;
    if (trips < (relays ? 4 * relayLanes : Math.min(2 * fewest, subgroupSize / 2))) return undefined;
    if (!loops.every(isRagged) && work / iterations < leastWorkPerIteration) return undefined;
    const walksRows = this.#walksRows && !this.#walksColumns;
    if (!walksRows && load > (this.#walksColumns || relays ? 1 / 8 : 1 / 4)) return undefined;
    if (
      !copied &&
      !needsSubgroup &&
      load * subgroupSize < 1 / 4 &&
      work / iterations >= 32 * groupSize &&
      (!this.#walksColumns || load * groupSize < 1 / 2)
    )
      return { team: groupSize, groupSize };
    // Enough lanes to fill the device, and along a row to read whole lines; but few enough that each has work.
    const forRows = trips / (!walksRows ? 256 : loops.every(isRagged) ? 2 : 8);
    // Every member repeats what a relay carries, so more lanes pay only as they fill the device or share much work.
    const forRelay = [...feeds.values()].every(({ ahead, carried }) => weightOf(ahead) > 16 * weightOf(carried))
      ? 1 / load / 4
      : Math.min(2 * relayLanes, Math.sqrt(2 / load));
    const wanted = relays ? Math.max(forRelay, walksRows && trips > 256 ? relayLanes : 1) : Math.max(1 / load, forRows);
    const lanes = 2 ** Math.round(Math.log2(Math.min(wanted, trips / 2)));
    return {
      team: Math.min(subgroupSize, Math.max(fewest, lanes)),
      ...(relays && { relays, groupSize: 2 * subgroupSize }),
    };
  }

  #tripsOf(loop: For, { scalars, arrays, iterations }: Situation): number {
    if (this.#values.knows(loop.args[1])) return this.#values.given(scalars)(loop.args[1]);
    // Rows whose bounds are data cannot be longer than their arrays allow.
    return isRagged(loop)
      ? Math.max(...arrays.map(({ length }) => length)) / iterations
      : (loop.schedule.trips ?? 1024);
  }
}
