/**
 * A loop's vectors all have as many lanes as its widest number allows. Where only the steps after its inner loops need
 * doubles, as in scaling a count, running those lane by lane lets the inner loops have twice as many.
 */
import { effectsOf, elements, type For, type Kernel, mapBodies, type Statement, walk } from "@gangway/ir";

function hasDoubles(body: readonly Statement[]): boolean {
  let found = false;
  walk(body, (each) => {
    found ||= each.op === "store" ? elements[each.array.element].bytes > 4 : "type" in each && each.type === "f64";
  });
  return found;
}

const hasLoops = (each: Statement): boolean => effectsOf([each]).ops.has("for") || effectsOf([each]).ops.has("loop");

function withScalarTail(loop: For): For {
  const split = loop.body.findLastIndex(hasLoops) + 1;
  const [head, tail] = [loop.body.slice(0, split), loop.body.slice(split)];
  const { exits, sets, ops } = effectsOf(tail);
  const isApart =
    exits.size === 0 && !ops.has("declare") && loop.schedule.independent?.every(({ variable }) => !sets.has(variable));
  if (split === 0 || !isApart || !hasDoubles(tail) || hasDoubles(head.filter(hasLoops))) return loop;
  return {
    ...loop,
    body: [...head, { op: "block", label: { name: "tail" }, laneByLane: "seldom", body: tail, args: [] }],
  };
}

/** Gives the same kernel if it has no such loop. */
export function serializeTails(kernel: Kernel): Kernel {
  let changed = false;
  const visit = (body: readonly Statement[]): Statement[] =>
    body.map((old) => {
      const statement = mapBodies(old, visit);
      const next = statement.op === "for" ? withScalarTail(statement) : statement;
      changed ||= next !== statement;
      return next;
    });
  const body = visit(kernel.body);
  return changed ? { ...kernel, body } : kernel;
}
