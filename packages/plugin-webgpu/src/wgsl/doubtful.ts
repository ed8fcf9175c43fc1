import { type ArrayDecl, isInstruction, type Statement, type Value, type Variable, walk } from "@gangway/ir";

/**
 * The integers that are made from singles. Where WGSL's own `f32` meets a NaN or an infinity, the result may be any
 * value, so no proof that such an index is in range holds.
 */
export function doubtfulIntegers(body: readonly Statement[]): ReadonlySet<unknown> {
  const doubtful = new Set<Value | Variable | ArrayDecl>();
  const note = (statement: Statement): void => {
    if (statement.op === "get" || statement.op === "load") {
      if (doubtful.has(statement.op === "get" ? statement.variable : statement.array)) doubtful.add(statement);
    } else if (statement.args.some((arg) => arg.type === "f32" || doubtful.has(arg))) {
      if (statement.op === "set") doubtful.add(statement.variable);
      else if (statement.op === "for") doubtful.add(statement.index);
      else if (statement.op === "store") doubtful.add(statement.array);
      else if (isInstruction(statement) && statement.type !== "bool") doubtful.add(statement);
    }
  };
  for (let known = -1; known < doubtful.size;) {
    known = doubtful.size;
    walk(body, note);
  }
  return doubtful;
}
