/**
 * Finds the memory that loops go through once and in order, to ask for it early. A processor reads ahead by itself, but
 * not far enough when a loop does much with each line, or follows many rows at once.
 */
import { bodiesOf, constantOf, effectsOf, elements, type For, type Load } from "@gangway/ir";
import { operandsOf, splitIndex, type Statement, type Store } from "@gangway/ir";
import { accessOf } from "../image/patterns.ts";
import { type Lookup, lookupOf } from "../lowering/lookups.ts";
import { comesFromData } from "../vectorize/cost.ts";
import { distance, LinearForms } from "../vectorize/linear.ts";
import { valuesOf } from "../vectorize/slices.ts";

export const lineBytes = 64;
/** A loop that copies strips to a local array takes many rows in turn, so each gets less of the cache. */
const aheadBytes = { usual: 2048, inStrips: 512 };
/** A loop that steps by less would ask for the same line too often. */
const leastStepBytes = 16;
const mostLines = 32;
/** What a row of a sparse matrix or a graph is taken to hold. */
const raggedElements = 16;

export interface Stream {
  readonly access: Load | Store;
  /** What to ask for, in bytes past that element. */
  readonly offsets: readonly number[];
}

export interface ReadAhead {
  /** A scalar loop whose count comes from the data asks before it starts. Any other asks in each iteration. */
  readonly isRagged: boolean;
  readonly streams: readonly Stream[];
  /** Of a ragged loop, whose mispredicted ends keep the processor from running ahead to them. One for each table. */
  readonly lookups: readonly Lookup[];
}

/** Asking costs up to a fifth where the data are in the cache, so then only ragged loops do, once for each row. */
export function planReadAhead(body: readonly Statement[], uncached: boolean): Map<For, ReadAhead> {
  const plans = new Map<For, ReadAhead>();
  const visit = (statements: readonly Statement[], around: readonly For[]): void => {
    for (const each of statements) {
      const plan = each.op === "for" && !each.schedule.rare && readAheadOf(each, around, uncached);
      if (plan) plans.set(each, plan);
      for (const inner of bodiesOf(each)) visit(inner, each.op === "for" ? [...around, each] : around);
    }
  };
  visit(body, []);
  return plans;
}

function readAheadOf(loop: For, around: readonly For[], uncached: boolean): ReadAhead | undefined {
  const step = constantOf(loop.args[2]);
  const isRagged = step === 1 && comesFromData(loop.args[1]);
  if (step === undefined || !(uncached || isRagged)) return undefined;
  const fillsLocal = [...effectsOf(loop.body).stores].some(({ localLength }) => localLength !== undefined);
  const ahead = aheadBytes[fillsLocal ? "inStrips" : "usual"];
  const inside = valuesOf(loop);
  const forms = new LinearForms(inside);
  // Only the last iteration is held back by such a limit.
  for (const each of loop.body) if (each.op === "min" && each.args.includes(loop.index)) forms.equate(each, loop.index);

  const streams: Stream[] = [];
  for (const access of loop.body) {
    if ((access.op !== "load" && access.op !== "store") || access.array.localLength !== undefined) continue;
    const { array } = access;
    const { index, stride, mask } = accessOf(access);
    const { bytes } = elements[array.element];
    const stepBytes = forms.strideOf(index, loop.index) * bytes * (isRagged ? raggedElements : step);
    if (stride === undefined || mask || stepBytes < leastStepBytes || isReadAgain(access, loop, around)) continue;
    if (isRagged && splitIndex(index).terms.some((term) => term !== loop.index && inside.has(term))) continue;
    const isKnown = ({ access: other }: Stream): boolean =>
      other.array === array &&
      Math.abs(distance(forms.of(other.args[0]), forms.of(index)) ?? Infinity) * bytes < ahead / 2;
    const offsets = Array.from({ length: Math.ceil(stepBytes / lineBytes) }, (_, line) => ahead + line * lineBytes);
    if (!streams.some(isKnown)) streams.push({ access, offsets });
  }
  const lines = streams.reduce((sum, { offsets }) => sum + offsets.length, 0);
  const lookups = (isRagged ? loop.body : [])
    .flatMap((each) => lookupOf(each) ?? [])
    .filter(({ list }) => streams.some(({ access }) => access === list));
  const byTable = new Map(lookups.map((each) => [each.table.array, each]));
  return lines > 0 && lines <= mostLines ? { isRagged, streams, lookups: [...byTable.values()] } : undefined;
}

/** What does not move with a loop further out comes from the cache. Loops with a fixed count are too short to tell. */
function isReadAgain({ args: [index] }: Load | Store, loop: For, around: readonly For[]): boolean {
  const sources = new Set([...operandsOf(index), ...operandsOf(loop.args[0])]);
  return around.some((outer) => !sources.has(outer.index) && constantOf(outer.args[1]) === undefined);
}
