/** Loads such as `x[columns[at]]`. Their addresses are known well ahead, but no processor can guess them. */
import { constantOf, isFloat, type Load, splitIndex, type Statement, type Value } from "@gangway/ir";

/** How many places further on in the list a loop looks. */
export const lookupDistance = 128;

export interface Lookup {
  readonly table: Load;
  readonly list: Load;
  /** The elements of the table for each step of an entry. */
  readonly scale: number;
}

const isPlainLoad = (node: Statement | Value): node is Load =>
  node.op === "load" && node.lanes === 1 && node.array.localLength === undefined;

const unconverted = (value: Value): Value => (value.op === "convert" ? unconverted(value.args[0]) : value);

export function lookupOf(table: Statement): Lookup | undefined {
  if (!isPlainLoad(table)) return undefined;
  const [term, ...others] = splitIndex(unconverted(table.args[0])).terms.map(unconverted);
  if (!term || others.length > 0) return undefined;
  const scale = term.op === "mul" ? constantOf(term.args[1]) : 1;
  const list = term.op === "mul" ? unconverted(term.args[0]) : term;
  return scale && Number.isInteger(scale) && isPlainLoad(list) && !isFloat(list.type)
    ? { table, list, scale }
    : undefined;
}
