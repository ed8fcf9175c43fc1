/**
 * Where each lane walks along a row of its own, a vector of elements is a gather or a scatter. Copying strips of the rows
 * to and from the lanes' local arrays is much cheaper, since that is a transposition of whole vectors.
 */
import { constantOf, type For, isOperation, type Load, type Store, type Value } from "@gangway/ir";
import { eachLane } from "../image/patterns.ts";
import type { Divergence } from "./divergence.ts";
import { LinearForms } from "./linear.ts";
import { type Mask, withoutIdleLanes } from "./masks.ts";
import type { Parts } from "./parts.ts";
import { transposed } from "./shuffles.ts";
import { valuesOf } from "./slices.ts";

/** Whether each iteration of a loop touches the element after the last one's. */
export function advances(access: Load | Store, loop: For): boolean {
  return new LinearForms(valuesOf(loop)).strideOf(access.args[0], loop.index) === 1 && constantOf(loop.args[2]) === 1;
}

/** One is the load, and the other the store. */
export interface RowCopy {
  readonly own: Load | Store;
  readonly shared: Load | Store;
}

/** Recognizes `for (t = 0; t < count; t++) own[t] = shared[row + t]` and its reverse, with rows that are far apart in the lanes. */
export function rowCopyIn(loop: For, divergence: Divergence): RowCopy | undefined {
  const [load, store, ...rest] = loop.body.filter((each) => !isOperation(each));
  if (load?.op !== "load" || store?.op !== "store" || rest.length > 0 || divergence.partial.has(loop)) return undefined;
  const [own, shared] = divergence.arrays.has(store.array) ? [store, load] : [load, store];
  const stride = divergence.strides.get(shared.args[0]) ?? 0;
  const isCopy = own.args[0] === loop.index && store.args[1] === load && constantOf(loop.args[0]) === 0;
  const isOwn = divergence.arrays.has(own.array) && !divergence.arrays.has(shared.array);
  return isCopy && isOwn && (stride === "irregular" || Number(stride) > 4) && advances(shared, loop)
    ? { own, shared }
    : undefined;
}

/** Needs at least as many iterations as lanes. The shared index must have been built for the first. */
export function copyRows(parts: Parts, { own, shared }: RowCopy, count: Value, mask: Mask): void {
  const { b, lanes } = parts;
  const int = (value: number): Value => b.constant("i32", value);
  const indices = parts.each((part) => parts.vector(shared.args[0], part));
  for (const [part, start] of (mask.some(Boolean) ? withoutIdleLanes(b, indices, mask) : indices).entries()) {
    const starts = eachLane(lanes, (lane) => b.op("extract", "i32", start, int(lane)));
    const [strip, active] = [parts.array(own.array, part), mask[part]];
    const copySquare = (next: Value): void => {
      // The last square overlaps the one before it.
      const first = b.op("min", "i32", next, b.sub(count, int(lanes)));
      const inStrip = eachLane(lanes, (column) => b.add(b.mul(first, int(lanes)), int(column * lanes)));
      const inRows = starts.map((row) => b.add(row, first));
      const [from, to] = own.op === "store" ? [inRows, inStrip] : [inStrip, inRows];
      const vectors = from.map((at) => b.load(own.op === "store" ? shared.array : strip, [at], { lanes }));
      for (const [at, vector] of transposed(b, vectors).entries()) {
        if (own.op === "store") b.store(strip, [to[at], vector, ...(active ? [active] : [])]);
        else {
          const runs = active ? b.op("extract", "bool", active, int(at)) : b.constant("bool", 1);
          b.if(runs, () => b.store(shared.array, [to[at], vector]));
        }
      }
    };
    b.for(int(0), count, copySquare, { step: int(lanes) });
  }
}
