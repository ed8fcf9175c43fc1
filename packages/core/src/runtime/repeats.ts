/** Remembers a construct's recent bindings, for launches that capture the very same values again. */
import type { Binding, TypedArray } from "@gangway/ir";

interface Repeat {
  readonly values: readonly unknown[];
  readonly views: readonly TypedArray[];
  readonly lengths: readonly number[];
  readonly binding: Binding;
}

/** Enough for arrays that take turns. */
const mostRepeats = 4;
const mostHeldBytes = 2 ** 25;
/** One binding is kept after so many misses, and ever fewer while none is used. Odd numbers meet each turn of a swap. */
const [leastPatience, mostPatience] = [3, 1023];

/** Bindings keep their arrays alive, so their size is bounded, and all go when the thread next idles. */
const holders = new Set<Repeats>();
let heldBytes = 0;
let isTimed = false;

export class Repeats {
  #known: readonly Repeat[] = [];
  #misses = 0;
  #patience = leastPatience;

  static #forgetAll(): void {
    for (const holder of holders) holder.#known = [];
    holders.clear();
    heldBytes = 0;
  }

  find(given: readonly unknown[]): Binding | undefined {
    const known = this.#known;
    next: for (let at = 0; at < known.length; at++) {
      const { values, views, lengths, binding } = known[at];
      for (let i = 0; i < values.length; i++) {
        const value = given[i];
        if (value !== values[i] || (value === 0 && !Object.is(value, values[i]))) continue next;
      }
      // A buffer may have been resized or transferred.
      for (let i = 0; i < views.length; i++) if (views[i].length !== lengths[i]) continue next;
      this.#patience = leastPatience;
      return binding;
    }
    return undefined;
  }

  missed(values: readonly unknown[], binding: Binding): void {
    if (++this.#misses < this.#patience) return;
    this.#misses = 0;
    this.#patience = Math.min(2 * this.#patience + 1, mostPatience);
    if (!binding.isRepeatable) return;
    const views = values.filter((value) => ArrayBuffer.isView(value)) as TypedArray[];
    const bytes = views.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
    if (bytes > mostHeldBytes) return;
    if (heldBytes + bytes > mostHeldBytes) Repeats.#forgetAll();
    heldBytes += bytes;
    holders.add(this);
    const repeat = { values, views, lengths: views.map(({ length }) => length), binding };
    this.#known = [repeat, ...this.#known].slice(0, mostRepeats);
    if (isTimed) return;
    isTimed = true;
    setTimeout(() => {
      isTimed = false;
      Repeats.#forgetAll();
    }).unref?.();
  }
}
