import type { Statement, Value, Variable } from "../nodes/nodes.ts";
import { walk } from "../nodes/walk.ts";

/** These give one of their operands that are numbers, or its opposite. */
const picks = new Set(["select", "min", "max", "neg", "abs"]);

/**
 * The doubles that are always exactly singles, as they only pick among the elements of `Float32Array`s and fitting
 * constants: the running maximum of a filter, or the candidates for a median.
 */
export function findPickedSingles(body: readonly Statement[]): ReadonlySet<Value | Variable> {
  const singles = new Set<Value | Variable>();
  const dependents = new Map<Value | Variable, (Value | Variable)[]>();
  const link = (from: Value | Variable, to: Value | Variable): void => {
    singles.add(to);
    if (dependents.has(from)) dependents.get(from)!.push(to);
    else dependents.set(from, [to]);
  };
  walk(body, (each) => {
    if (each.op === "set" && each.variable.type === "f64") link(each.args[0], each.variable);
    else if (!("type" in each) || each.type !== "f64") return;
    else if (each.op === "get") link(each.variable, each);
    else if (each.op === "convert" && each.args[0].type === "f32") singles.add(each);
    else if (picks.has(each.op)) for (const arg of each.args) if (arg.type === "f64") link(arg, each);
  });
  const fits = (source: Value | Variable): boolean =>
    "op" in source && source.op === "const" && Object.is(Math.fround(Number(source.value)), source.value);
  const wider = [...dependents.keys()].filter((source) => !singles.has(source) && !fits(source));
  for (const source of wider)
    for (const each of dependents.get(source) ?? []) if (singles.delete(each)) wider.push(each);
  return singles;
}
