/**
 * Adds up the small terms that an iteration brings, such as a row of a window, before the running total gets them.
 * They then fit 16-bit lanes, though the total does not. Sums of words are the same in any order.
 */
import {
  type ArrayDecl,
  Builder,
  effectsOf,
  elements,
  type Kernel,
  operandsOf,
  Rewriter,
  simplify,
  type Statement,
  type Value,
} from "@gangway/ir";

const leastTerms = 3;

const holdsBytes = ({ element }: ArrayDecl): boolean => elements[element].bytes === 1;

/** Gives the same kernel if it has no such sum. */
export function groupWindowSums(kernel: Kernel): Kernel {
  if (![...effectsOf(kernel.body).loads].some(holdsBytes)) return kernel;
  const grouper = new SumGrouper(new Builder(kernel.aliased));
  const body = grouper.run(kernel.body);
  return grouper.changed ? simplify({ ...kernel, body }) : kernel;
}

function comesFromBytes(term: Value): boolean {
  const sources = [...operandsOf(term)].filter(({ op }) => op === "load");
  return sources.length > 0 && sources.every((load) => load.op === "load" && holdsBytes(load.array));
}

class SumGrouper extends Rewriter {
  changed = false;

  protected override statement(old: Statement): Value | undefined {
    if (old.op !== "set" || old.variable.type !== "i32") return super.statement(old);
    const terms: Value[] = [];
    let [total] = old.args;
    for (; total.op === "add"; total = total.args[0]) terms.unshift(total.args[1]);
    if (total.op !== "get" || terms.length < leastTerms || !terms.every(comesFromBytes)) return super.statement(old);
    const { b } = this;
    const sum = terms.map((term) => this.value(term)).reduce((x, y) => b.add(x, y));
    this.changed = true;
    return super.statement({ ...old, args: [b.add(this.value(total), sum)] });
  }
}
