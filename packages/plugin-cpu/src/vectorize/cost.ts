/** Rough costs, in simple scalar operations, for choosing which loop of a nest to vectorize. */
import {
  effectsOf,
  elements,
  type For,
  type If,
  isFloat,
  isInstruction,
  operandsOf,
  type Load,
  type Loop,
  type Statement,
  type Store,
  type Value,
} from "@gangway/ir";
import type { VectorTarget } from "../target.ts";
import { channelGroups } from "./channel-stores.ts";
import { alwaysFaults, type Divergence, isSerial } from "./divergence.ts";
import { pixelCost, pixelsOf } from "./pixel-loads.ts";
import { slabCost, slabsOf } from "./record-loads.ts";
import { rowCopyIn } from "./row-copies.ts";
import { isScattered } from "./runs.ts";
import { expectedTrips } from "./trips.ts";

const slowOps: Readonly<Record<string, number>> = {
  div: 6,
  rem: 8,
  sqrt: 8,
  atomic: 20,
  call: 40,
  print: 40,
  convert: 0.3,
  get: 0,
  set: 0,
  block: 0,
  break: 0,
};
/** An iteration that adds to the last one's sum cannot be quicker than this. */
const floatLatency = 11;
/** Scalar work in a vector loop runs on other units, and is shared by the vectors that run side by side. */
const sharedCost = 0.3;
/** Taking a lane's operands out of their vectors. */
const laneByLaneCost = 8;
/** A branch that follows the data is often mispredicted. */
const branchCost = 4;
/** With a count that comes from the data, the exits of both the whole and the masked loop are mispredicted. */
const raggedCost = 60;
/** How much longer the slowest lane of a loop runs than the average one. */
const divergenceWaste = 1.5;

function isRare(body: readonly Statement[]): boolean {
  return alwaysFaults(body) || (body.length < 16 && effectsOf(body).ops.has("call"));
}

/** A loop is expected to be reached, rather than skipped. */
function likelyArms({ whenTrue, whenFalse }: If): (readonly Statement[])[] {
  if (whenFalse.length === 0 && effectsOf(whenTrue).ops.has("for")) return [whenTrue];
  return [whenTrue, whenFalse].filter((arm) => !isRare(arm));
}

/** `loopCost` prices a nested loop, which may have been vectorized. */
export function scalarCost(
  body: readonly Statement[],
  loopCost: (loop: For | Loop) => number = scalarLoopCost,
): number {
  return sum(body, (statement) => {
    if (statement.op === "for" || statement.op === "loop") return loopCost(statement);
    if (statement.op === "block") return scalarCost(statement.body, loopCost);
    if (statement.op !== "if") return slowOps[statement.op] ?? 1;
    const arms = likelyArms(statement);
    return (
      sum(arms, (arm) => scalarCost(arm, loopCost)) / Math.max(arms.length, 1) + (arms.length === 2 ? branchCost : 1)
    );
  });
}

export function scalarLoopCost(loop: For | Loop, bodyCost = scalarCost(loop.body)): number {
  const carriesFloat = [...effectsOf(loop.body).sets].some(({ type }) => isFloat(type));
  return expectedTrips(loop) * Math.max(bodyCost + 1, carriesFloat ? floatLatency : 0);
}

function sum<T>(items: readonly T[], cost: (item: T) => number): number {
  return items.reduce((total, item) => total + cost(item), 0);
}

export function vectorLoopCost(loop: For, divergence: Divergence, lanes: number, target: VectorTarget): number {
  /** Accesses that are made together with their neighbours. */
  const together = new Map<Statement, number>();
  const accessCost = ({ op, array, args: [index] }: Load | Store, masked: boolean): number => {
    const stride = divergence.strides.get(index) ?? 0;
    const whole = masked && !target.maskedMemory ? 3 + lanes / 2 : 1;
    if (stride === 1 || (stride === 0 && divergence.arrays.has(array))) return stride === 0 ? 1 : whole;
    if (stride === 0 && op === "load") return sharedCost;
    if (stride === "nearlyUnit" && op === "load") return whole + 4;
    if (typeof stride === "number" && (stride === -1 || (op === "load" && stride > 1 && stride <= 4)))
      return whole + 4 * Math.abs(stride);
    // Lanes that are far apart also use the cache badly.
    const gathers = op === "load" && target.gather && elements[array.element].bytes >= 4;
    return whole + lanes * (gathers ? 7 : 8);
  };
  const bodyCost = (body: readonly Statement[], masked: boolean): number => {
    if (isRare(body)) return 0;
    for (const [store, { length }] of channelGroups(body, divergence, lanes, masked, target))
      together.set(store, isScattered(store as Store, divergence) ? 4 + (6 * lanes) / Math.min(length, lanes) : 4);
    for (const [load, run] of pixelsOf(body, divergence, masked, target))
      if (isScattered(load as Load, divergence)) together.set(load, pixelCost(load, run, divergence, lanes));
    for (const [load, { slab }] of slabsOf(body, divergence, lanes, target)) together.set(load, slabCost(slab, lanes));
    return sum(body, (statement) => {
      if (together.has(statement)) return together.get(statement)!;
      if (statement.op === "for" && rowCopyIn(statement, divergence))
        return expectedTrips(statement) * (3 + 2 * Math.log2(lanes));
      const partial = divergence.partial.has(statement);
      if (isSerial(statement)) return lanes * (scalarCost([statement]) + laneByLaneCost);
      switch (statement.op) {
        case "load":
        case "store":
          return accessCost(statement, masked);
        case "set":
          return divergence.blended.has(statement) && masked ? 1 : 0;
        case "block":
          return bodyCost(statement.body, masked || divergence.labels.has(statement.label));
        case "if": {
          const arms = likelyArms(statement);
          const cost = sum(arms, (arm) => bodyCost(arm, masked || partial));
          return partial ? cost + 3 : cost / Math.max(arms.length, 1) + 1;
        }
        case "for":
        case "loop": {
          const waits = partial || [...effectsOf(statement.body).exits].some((label) => divergence.labels.has(label));
          return (
            expectedTrips(statement) *
            (waits ? divergenceWaste : 1) *
            (bodyCost(statement.body, masked || partial) + (waits ? 3 : sharedCost))
          );
        }
        default:
          return (slowOps[statement.op] ?? 1) * (isInstruction(statement) ? weightOf(statement, divergence) : 1);
      }
    });
  };
  const isRagged = comesFromData(loop.args[1]);
  const afterwards = loop.schedule.independent!.length * 4 * Math.log2(lanes) + (isRagged ? raggedCost : 6);
  return Math.max(expectedTrips(loop) / lanes + 0.5, 1) * (bodyCost(loop.body, false) + sharedCost) + afterwards;
}

export function comesFromData(value: Value): boolean {
  return [...operandsOf(value)].some(({ op }) => op === "load");
}

function weightOf(value: Value, divergence: Divergence): number {
  if (!divergence.isVector(value)) return sharedCost;
  return value.op === "div" || value.op === "rem" || value.op === "mulHigh" ? 2 : 1;
}
