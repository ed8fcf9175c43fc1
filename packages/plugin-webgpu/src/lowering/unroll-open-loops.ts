import { Builder, effectsOf, type Kernel, Rewriter, type Statement, type Value } from "@gangway/ir";

const mostStatements = 160;
const mostCopies = 8;
const longOps = ["for", "loop", "call", "atomic", "barrier"] as const;

/** Dawn counts the trips of a `while` loop in 64 bits, which takes as long as a short body. This makes fewer trips. */
export function unrollOpenLoops(kernel: Kernel): Kernel {
  if (!effectsOf(kernel.body).ops.has("loop")) return kernel;
  return { ...kernel, body: new OpenLoops(new Builder(kernel.aliased)).run(kernel.body) };
}

class OpenLoops extends Rewriter {
  protected override statement(old: Statement): Value | undefined {
    if (old.op !== "loop") return super.statement(old);
    const { size, ops } = effectsOf(old.body);
    const copies = longOps.some((op) => ops.has(op)) ? 1 : Math.min(mostCopies, Math.floor(mostStatements / size));
    return super.statement({ ...old, body: Array.from({ length: Math.max(copies, 1) }, () => old.body).flat() });
  }
}
