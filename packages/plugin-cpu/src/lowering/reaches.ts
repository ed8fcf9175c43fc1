import { type ArrayDecl, elements, type Kernel, parameter, type Parameter, walk } from "@gangway/ir";
import { lookupDistance, lookupOf } from "./lookups.ts";
import type { Placed } from "./placements.ts";

/** A smaller table stays near the processor, and asking ahead for its elements only costs. */
const leastFarTableBytes = 2 * 2 ** 20;

/** What each launch says of a list of indices: the position below which a loop should look ahead in it. */
export interface Reach {
  readonly list: ArrayDecl;
  readonly param: Parameter;
  readonly valueFor: (placed: readonly Placed[]) => number;
}

export function reachesOf({ arrays, body }: Kernel): Reach[] {
  const tablesByList = new Map<ArrayDecl, ArrayDecl[]>();
  walk(body, (each) => {
    const lookup = lookupOf(each);
    if (!lookup) return;
    const [list, table] = [lookup.list.array, lookup.table.array];
    if (arrays.includes(list) && arrays.includes(table))
      tablesByList.set(list, [...(tablesByList.get(list) ?? []), table]);
  });
  return [...tablesByList].map(([list, tables]) => ({
    list,
    param: parameter("reach", "i32"),
    valueFor(placed) {
      const lengthOf = (array: ArrayDecl): number => placed[arrays.indexOf(array)].length;
      const isFar = tables.some((table) => lengthOf(table) * elements[table.element].bytes >= leastFarTableBytes);
      return isFar ? Math.min(lengthOf(list) - lookupDistance, 2 ** 31 - 1) : 0;
    },
  }));
}
