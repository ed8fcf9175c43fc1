import type { For } from "../nodes/nodes.ts";
import { elements } from "../nodes/types.ts";
import { effectsOf } from "../nodes/walk.ts";
import type { Ranges } from "./ranges.ts";
import type { Guards, Sym } from "./symbols.ts";

/** About what the last cache of a processor keeps from one launch to the next. */
const cacheBytes = 24 * 2 ** 20;

/**
 * Whether a loop is likely to take its data from memory. With less work than that it touches only a part of its arrays,
 * or is too light to outrun the processor's own reading ahead. The code for such a launch also serves smaller ones.
 */
export function outgrowsCache(loop: For, work: Sym, { f: { s }, sample }: Ranges, guards: Guards): boolean {
  const { loads, stores } = effectsOf(loop.body);
  const bytes = [...new Set([...loads, ...stores])].reduce(
    (sum, array) => s.add(sum, s.mul(sample.lengths.get(array) ?? s.zero, elements[array.element].bytes)),
    s.zero,
  );
  // Small launches then have only one more test to make.
  const lacking = [work, bytes].map((size) => s.le(cacheBytes, size)).find(({ value }) => !value);
  if (lacking) guards.miss([lacking]);
  return !lacking;
}
