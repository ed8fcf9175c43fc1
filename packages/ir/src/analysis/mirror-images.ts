/** A loop over a triangle may write each element and its mirror image, as for a symmetric matrix. */
import type { For } from "../nodes/nodes.ts";
import type { LoopView } from "./collision.ts";
import type { Affine, Fact } from "./fact.ts";
import type { Counted } from "./loop-facts.ts";
import type { Ranges } from "./ranges.ts";
import type { Premise } from "./symbols.ts";

/**
 * Whether two indices are `(i, j)` and `(j, i)` in one matrix, where `j` keeps to one side of the loop's own `i`.
 * They then meet only on the diagonal, in one iteration. `why` comes to rest on what shows it.
 */
export function areMirrorImages(
  ranges: Ranges,
  outer: Counted,
  view: LoopView,
  [first, second]: readonly Fact[],
  why: Premise,
): boolean {
  const { f } = ranges;
  const { s } = f;
  const i = outer.index.affine!;
  const same = (x: Affine | undefined, y: Affine): boolean => {
    const gap = x && f.sum(x, y, -1);
    return gap?.terms.size === 0 && why.holds(s.le(0, gap.constant), s.le(gap.constant, 0));
  };

  function keepsToOneSide(loop: For): boolean {
    const [start, end] = ranges.operands(loop);
    const beyond = ({ affine }: Fact): Affine | undefined => affine && f.sum(affine, i, -1);
    const [from, to] = [beyond(start), beyond(end)];
    why.parents.push(start.why, end.why);
    if (from?.terms.size === 0) return why.holds(s.le(0, from.constant));
    return to?.terms.size === 0 && why.holds(s.le(to.constant, loop.test === "<=" ? 0 : 1));
  }

  function areSwapped(inner: Counted): boolean {
    const j = inner.index.affine!;
    if (first.subscripts || second.subscripts) {
      const reads = ({ subscripts }: Fact, row: Affine, column: Affine): boolean =>
        subscripts?.length === 2 && same(subscripts[0].affine, row) && same(subscripts[1].affine, column);
      return (reads(first, i, j) && reads(second, j, i)) || (reads(first, j, i) && reads(second, i, j));
    }
    const [p, q] = [outer, inner].map(({ iteration }) => first.affine?.terms.get(iteration));
    if (!p || !q || !second.affine) return false;
    const corner = f.sum(f.sum(first.affine!, f.scaled(i, p), -1), f.scaled(j, q), -1);
    const other = f.sum(f.sum(second.affine, f.scaled(i, q), -1), f.scaled(j, p), -1);
    const side = f.hull(outer.index, inner.index);
    const [short, long] = [s.min(p, q), s.max(p, q)];
    return (
      ![...corner.terms.keys()].some((term) => view.varies(term)) &&
      same(other, corner) &&
      why.holds(s.lt(0, short), s.lt(s.mul(short, s.sub(side.hi, side.lo)), long))
    );
  }

  return [...ranges.loops].some(([loop, { counted }]) => {
    if (loop.op !== "for" || !counted?.upward || counted === outer || !areSwapped(counted)) return false;
    // Where `j` belongs to a loop around this one, row `j` and column `j` cross only once.
    if (view.varies(counted.iteration) && !keepsToOneSide(loop)) return false;
    why.parents.push(outer.index.why, counted.index.why);
    return true;
  });
}
