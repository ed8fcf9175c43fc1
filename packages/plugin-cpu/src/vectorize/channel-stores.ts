/** The channels of a pixel, or the fields of a record. Stores to all of them together fill whole vectors. */
import { type Builder, definedIn, effectsOf, elements, type Statement, type Store, type Value } from "@gangway/ir";
import { eachLane } from "../image/patterns.ts";
import type { VectorTarget } from "../target.ts";
import type { Divergence } from "./divergence.ts";
import { distance, LinearForms, mostChannels } from "./linear.ts";
import type { Mask } from "./masks.ts";
import type { Parts } from "./parts.ts";
import { fitsRows, isScattered, longestRecord } from "./runs.ts";
import { interleaved, transposed } from "./shuffles.ts";

/**
 * For each store of a list that belongs to such a group, the group in the order of memory. All can wait for the last.
 * A store that a later one overwrites is not in its group, and need not be made.
 */
export function channelGroups(
  statements: readonly Statement[],
  divergence: Divergence,
  lanes: number,
  masked: boolean,
  target: VectorTarget,
): Map<Statement, readonly Store[]> {
  const groups = new Map<Statement, readonly Store[]>();
  const channelsOf = ({ args: [index] }: Store): number => Number(divergence.strides.get(index));
  const isDense = (store: Store): boolean => !masked && channelsOf(store) > 1 && channelsOf(store) <= mostChannels;
  const stores = statements.filter(
    (each): each is Store =>
      each.op === "store" && !divergence.arrays.has(each.array) && (isDense(each) || isScattered(each, divergence)),
  );
  if (stores.length < 2) return groups;
  const forms = new LinearForms(definedIn(statements));
  const offset = (from: Statement, to: Statement): number =>
    distance(forms.of(from.args[0]), forms.of(to.args[0])) ?? NaN;

  for (const first of stores.toSorted((x, y) => forms.of(x.args[0]).constant - forms.of(y.args[0]).constant)) {
    const channels: Store[][] = [];
    for (const each of groups.has(first) ? [] : stores) {
      const channel = each.array === first.array && !groups.has(each) ? offset(first, each) : NaN;
      if (channel >= 0 && channel < (isDense(first) ? channelsOf(first) : longestRecord))
        (channels[channel] ??= []).push(each);
    }
    const gap = channels.findIndex((each) => !each);
    if (gap >= 0) channels.length = gap;
    const count = channels.length;
    if (isDense(first) ? count < channelsOf(first) : !fitsRows(first, count, count, lanes, target)) continue;
    const members = new Set<Statement>(channels.flat());
    const places = [...members].map((store) => statements.indexOf(store));
    const [from, to] = [Math.min(...places), Math.max(...places)];
    const lets = (between: Statement, at: number): boolean => {
      const { loads, stores: written, exits } = effectsOf([between]);
      if (exits.size > 0) return false;
      if (members.has(between) || !(loads.has(first.array) || written.has(first.array))) return true;
      // A channel may be read while it has yet to be written.
      return between.op === "load" && statements.indexOf(channels[offset(first, between)]?.[0]) > from + at;
    };
    const group = channels.map((each) => each.at(-1)!);
    if (statements.slice(from, to).every(lets)) for (const store of members) groups.set(store, group);
  }
  return groups;
}

export function storeChannels(parts: Parts, channels: readonly Store[], mask: Mask, target: VectorTarget): void {
  const { b, lanes } = parts;
  const [{ array, args }] = channels;
  const span = channels.length;
  for (const [part, active] of mask.entries()) {
    const values = channels.map((store) => parts.vector(store.args[1], part));
    const first = parts.stored(args[0], part);
    if (isScattered(channels[0], parts.divergence)) storeRecords(parts, channels[0], values, part, active);
    else if ((span === 4 || (span === 3 && target.tripleStores)) && elements[array.element].bytes === 1)
      b.store(array, [first, packed(b, values)], { stride: span, span });
    else {
      for (const [at, vector] of interleaved(b, values).entries())
        b.store(array, [b.add(first, b.like(first, at * lanes)), vector]);
    }
  }
}

/** The word of up to four bytes. A pixel that is only moved is not taken apart. */
function packed(b: Builder, bytes: readonly Value[]): Value {
  const low = (value: Value): Value => b.and(value, b.like(value, 255));
  const shift = (op: "shl" | "shr", value: Value, at: number): Value => b.op(op, "i32", value, b.like(value, 8 * at));
  const [word] = bytes[0].op === "and" ? bytes[0].args : bytes;
  return bytes.every((byte, at) => byte === low(shift("shr", word, at)))
    ? word
    : bytes.map((byte, at) => shift("shl", low(byte), at)).reduce((x, y) => b.or(x, y));
}

/** Turns the fields into a vector for each lane. */
function storeRecords(
  parts: Parts,
  first: Store,
  fields: readonly Value[],
  part: number,
  active: Value | undefined,
): void {
  const { b, lanes } = parts;
  const int = (value: number): Value => b.constant("i32", value);
  const width = Math.min(fields.length, lanes);
  const within = width < lanes ? [b.compare("lt", parts.steps(1), b.constant("i32", width, lanes))] : [];
  for (let next = 0; next < fields.length; next += lanes) {
    // The last piece overlaps the one before it.
    const start = Math.min(next, fields.length - width);
    const rows = transposed(
      b,
      eachLane(lanes, (column) => fields[start + (column % width)]),
    );
    for (const [lane, row] of rows.entries()) {
      const index = b.add(parts.lane(first.args[0], part, int(lane)), int(start));
      const runs = active ? b.op("extract", "bool", active, int(lane)) : b.constant("bool", 1);
      b.if(runs, () => b.store(first.array, [index, row, ...within]));
    }
  }
}
