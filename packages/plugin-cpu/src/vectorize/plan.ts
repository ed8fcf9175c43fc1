/** Chooses the loops to vectorize, and how many vectors each runs side by side. */
import {
  analyzeLiveness,
  bodiesOf,
  effectsOf,
  elements,
  type For,
  freeValues,
  isInstruction,
  isOperation,
  type Kernel,
  type Liveness,
  type Loop,
  type Statement,
  walk,
} from "@gangway/ir";
import { bytesOf } from "../image/patterns.ts";
import type { VectorTarget } from "../target.ts";
import { scalarCost, scalarLoopCost, vectorLoopCost } from "./cost.ts";
import { Divergence, isBusySerial, isSupported } from "./divergence.ts";
import { isScattered } from "./runs.ts";
import { ShortValues } from "./short-values.ts";
import { expectedTrips } from "./trips.ts";

export interface Vectorization {
  readonly loop: For;
  readonly divergence: Divergence;
  /** 1 where iterations only run side by side as scalars. */
  readonly lanes: number;
  /** Vectors of consecutive iterations that run side by side. */
  readonly columns: number;
  /** Iterations of the loop around it that run side by side too, sharing what they load. */
  readonly rows?: { readonly loop: For; readonly count: number; readonly divergence: Divergence };
  /** One masked copy of the body serves for whole vectors and the last one alike. */
  readonly alwaysMasked: boolean;
  /** What whole vectors compute in 16-bit lanes, and how many of those a register has. */
  readonly short?: { readonly values: ShortValues; readonly lanes: number };
}

export interface VectorPlan {
  readonly cost: number;
  /** By the outermost loop that each replaces. */
  readonly loops: ReadonlyMap<For, Vectorization>;
}

interface Candidate {
  readonly loop: For;
  readonly parent: For | undefined;
  readonly divergence: Divergence;
  /** 0 for scalars side by side. */
  readonly laneBytes: number;
}

/** An inner loop that walks memory in order does better than the estimate knows, so an outer one has to win clearly. */
const outerLoopMargin = 0.9;
const mostLocalBytes = 2 ** 20;
/** Side-by-side copies may grow a body to about this many statements. */
const mostCopiedStatements = 800;
const mostUnrolledStatements = 30;
const leastUnrolledTrips = 64;
const leastBusyAccesses = 6;

export function planVectors(kernel: Kernel, target: VectorTarget): VectorPlan {
  const liveness = analyzeLiveness(kernel.body, kernel.results);

  function choose(loop: For | Loop, parent: For | undefined): { cost: number; chosen: Candidate[] } {
    const nested: Candidate[] = [];
    const own = loop.op === "for" ? loop : undefined;
    const bodyCost = scalarCost(loop.body, (inner) => {
      const best = choose(inner, inner === loop.body.at(-1) ? own : undefined);
      nested.push(...best.chosen);
      return best.cost;
    });
    let scalar = { cost: scalarLoopCost(loop, bodyCost), chosen: nested };
    if (!own?.schedule.independent) return scalar;
    const sideBySide = nested.length === 0 ? interleaved(own, liveness) : undefined;
    if (sideBySide && sideBySide.cost < scalar.cost) {
      scalar = {
        cost: sideBySide.cost,
        chosen: [{ loop: own, parent: undefined, divergence: sideBySide.divergence, laneBytes: 0 }],
      };
    }
    const divergence = new Divergence(own, liveness);
    const laneBytes = widestLane(divergence);
    const lanes = target.registerBytes / laneBytes;
    if (!isSupported(own, divergence) || localBytes(divergence) * lanes > mostLocalBytes) return scalar;
    const cost = vectorLoopCost(own, divergence, lanes, target);
    return cost < scalar.cost * (nested.some(isInOrder) ? outerLoopMargin : 1)
      ? { cost, chosen: [{ loop: own, parent, divergence, laneBytes }] }
      : scalar;
  }

  const chosen: Candidate[] = [];
  const cost = scalarCost(kernel.body, (loop) => {
    const best = choose(loop, undefined);
    chosen.push(...best.chosen);
    return best.cost;
  });
  const lanes = target.registerBytes / Math.max(4, ...chosen.map(({ laneBytes }) => laneBytes));
  const shaped = chosen.map((candidate) => shape(candidate, candidate.laneBytes === 0 ? 1 : lanes, target, liveness));
  return { cost, loops: new Map(shaped.map((each) => [each.rows?.loop ?? each.loop, each])) };
}

/**
 * Where vectors would need gathers, several iterations in scalars still share the loop's own work,
 * and hide the latency of sums that must be added in order.
 */
function interleaved(loop: For, liveness: Liveness): { cost: number; divergence: Divergence } | undefined {
  const { ops, size } = effectsOf(loop.body);
  if (size > (ops.has("for") ? mostCopiedStatements / 4 : mostUnrolledStatements)) return undefined;
  // A short loop would gain less than a second badly predicted exit costs.
  if (!ops.has("for") && expectedTrips(loop) < leastUnrolledTrips) return undefined;
  const divergence = new Divergence(loop, liveness, { scalar: true });
  if (divergence.partial.size > 0 || !isSupported(loop, divergence)) return undefined;
  const throughput = (inner: For | Loop): number => expectedTrips(inner) * scalarCost(inner.body, throughput);
  return { cost: throughput(loop), divergence };
}

function isInOrder({ loop, divergence }: Candidate): boolean {
  return !loop.body.some((each) => each.op === "load" && isScattered(each, divergence));
}

function widestLane(divergence: Divergence): number {
  const types = [
    ...[...divergence.hot].filter((value) => divergence.strides.get(value) !== 0),
    ...divergence.variables,
  ];
  const stored = [...divergence.arrays].map(({ element }) => elements[element].bytes);
  return Math.max(4, ...types.map(({ type }) => bytesOf(type)), ...stored, divergence.widestStore);
}

function localBytes({ arrays }: Divergence): number {
  return [...arrays].reduce((sum, { element, localLength }) => sum + elements[element].bytes * localLength!, 0);
}

/** One vector cannot keep the machine busy through a chain of dependent operations, so such loops run several. */
function shape(
  { loop, parent, divergence }: Candidate,
  lanes: number,
  target: VectorTarget,
  liveness: Liveness,
): Vectorization {
  const { size, ops } = effectsOf(loop.body);
  let [carried, serial, scattered] = [loop.schedule.independent!.length, false, 0];
  const hasLoops = ops.has("for") || ops.has("loop");
  walk(loop.body, (statement) => {
    serial ||= isBusySerial(statement);
    if (statement.op === "load" || statement.op === "store") scattered += Number(isScattered(statement, divergence));
    if (statement.op !== "for" && statement.op !== "loop") return;
    const variables = [...liveness.liveAtHead.get(statement)!].filter(
      (each) => divergence.variables.has(each) && effectsOf(statement.body).sets.has(each),
    );
    const invariants = freeValues(statement.body).filter((value) => divergence.isVector(value));
    // An invariant that does not fit is only read from memory.
    carried = Math.max(carried, variables.length + invariants.length / 2);
  });
  const fits = (parts: number): boolean =>
    parts * carried <= target.registers * 0.7 &&
    parts * size <= mostCopiedStatements &&
    localBytes(divergence) * lanes * parts <= 2 ** 18;
  // Collecting the lanes' elements keeps the machine busy by itself, and is slow to compile.
  const isBusy = serial || (!hasLoops && scattered >= leastBusyAccesses);
  const wanted = lanes === 1 ? 4 : isBusy ? 1 : hasLoops || carried > 0 || size <= 12 ? 4 : 2;
  // Each total must be started and folded again, which a short loop does not repay. The next row hides its latency.
  const leastRounds = lanes > 1 && !hasLoops && carried > 0 ? 8 : 1;
  const usual =
    [4, 2].find((parts) => parts <= wanted && fits(parts) && parts * lanes * leastRounds <= expectedTrips(loop)) ?? 1;
  const shortLanes = target.registerBytes / 2;
  const mayBeShort = lanes > 1 && !serial && shortLanes <= expectedTrips(loop) && fits(shortLanes / lanes);
  const values = mayBeShort ? new ShortValues(loop, divergence) : undefined;
  const short = values?.gains ? { values, lanes: shortLanes } : undefined;
  const columns = short ? Math.max(usual, shortLanes / lanes) : usual;
  const mostTwice = target.maskedMemory ? 100 : 1000;
  const alwaysMasked =
    lanes > 1 && columns === 1 && (size > mostTwice || (target.maskedMemory && expectedTrips(loop) < lanes));
  const jammed = parent && hasLoops && !serial && !short ? jam(parent, loop, liveness) : undefined;
  const count = [4, 2].find((rows) => fits(rows * columns) && parent && rows <= expectedTrips(parent));
  return {
    loop,
    divergence,
    lanes,
    columns,
    alwaysMasked,
    short,
    rows: jammed && count ? { loop: parent!, count, divergence: jammed } : undefined,
  };
}

/** The divergence with several rows at once, if they can share vector loads in an inner loop and never part ways. */
function jam(rows: For, loop: For, liveness: Liveness): Divergence | undefined {
  const prefix = rows.body.slice(0, -1);
  if (!rows.schedule.independent || rows.index.type !== "i32") return undefined;
  const isTotal = ({ variable }: { readonly variable: unknown }): boolean =>
    rows.schedule.independent!.some((outer) => outer.variable === variable);
  if (!loop.schedule.independent!.every(isTotal) || !prefix.every((each) => isOperation(each) || each.op === "load"))
    return undefined;
  const divergence = new Divergence(loop, liveness, { rows });
  if (divergence.partial.size > 0 || loop.args.some((arg) => divergence.varies(arg))) return undefined;
  const byRow = new Set<unknown>([rows.index]);
  let shares = false;
  const visit = (body: readonly Statement[], depth: number): void => {
    for (const statement of body) {
      if (statement.op === "get" || (isInstruction(statement) && statement.args.some((arg) => byRow.has(arg))))
        byRow.add(statement);
      shares ||= depth > 1 && statement.op === "load" && divergence.isVector(statement) && !byRow.has(statement);
      for (const inner of bodiesOf(statement)) visit(inner, depth + Number(statement.op === "for"));
    }
  };
  visit(rows.body, 0);
  return shares ? divergence : undefined;
}
