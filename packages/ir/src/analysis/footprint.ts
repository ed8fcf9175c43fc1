/** The part of each array that a launch may read or write, so that no more is copied. */
import type { ArrayDecl, Program } from "../nodes/nodes.ts";
import { walk } from "../nodes/walk.ts";
import { coverings } from "./coverage.ts";
import { type Interval, isBounded } from "./fact.ts";
import type { Ranges } from "./ranges.ts";
import { type Guards, Premise, type Sym } from "./symbols.ts";

/** Bounds are inclusive, and may reach past the array. */
export interface Footprint {
  readonly reads: Interval | undefined;
  readonly writes: Interval | undefined;
  /** True in a launch that stores to every element of `writes`. */
  readonly overwrites: Sym;
}

export function footprintsOf(program: Program, ranges: Ranges, guards: Guards): Map<ArrayDecl, Footprint> {
  const { f } = ranges;
  const [reads, writes] = [new Map<ArrayDecl, Interval>(), new Map<ArrayDecl, Interval>()];
  const everything = { lo: f.s.zero, hi: f.s.constant(Number.MAX_SAFE_INTEGER) };
  walk(program.body, (statement) => {
    if (!("array" in statement) || statement.op === "declare" || !ranges.reaches(statement)) return;
    const { array, op } = statement;
    const [index] = ranges.operands(statement);
    const known = program.arrays.includes(array) && isBounded(index) && guards.assume(index.why) ? index : everything;
    for (const map of op === "load" ? [reads] : op === "store" ? [writes] : [reads, writes])
      map.set(array, f.hull(map.get(array) ?? known, known));
  });
  return new Map(
    program.arrays.map((array) => {
      const written = writes.get(array);
      const why = new Premise();
      const [overwrites = f.s.zero] = written ? coverings(program.body, array, written, ranges, why) : [];
      guards.relyOn(why);
      return [array, { reads: reads.get(array), writes: written, overwrites }];
    }),
  );
}
