/**
 * Where an inner loop's bounds come from the data, as in a sparse matrix, nothing is known of its indices at launch.
 * Those that step along with it are checked once, at both ends. If that fails, the loop runs with its checks, and so
 * faults where it would have.
 */
import { Builder, constantOf, effectsOf, type For, type Kernel, Rewriter, type Statement } from "@gangway/ir";
import { type Value, walk } from "@gangway/ir";
import { alwaysFaults } from "../vectorize/divergence.ts";
import { LinearForms } from "../vectorize/linear.ts";
import { indicesOf, recompute, valuesOf } from "../vectorize/slices.ts";

/** The loop is copied, and a check matters little in a longer one. */
const mostStatements = 120;

/** Gives the same kernel if it has no such loop. */
export function hoistChecks(kernel: Kernel): Kernel {
  if (!effectsOf(kernel.body).ops.has("fault")) return kernel;
  const hoister = new CheckHoister(new Builder(kernel.aliased));
  const body = hoister.run(kernel.body);
  return hoister.changed ? { ...kernel, body } : kernel;
}

/** The tests of `length <= index` that lead to a fault, each with what an iteration adds to the index. */
function steppingChecks(loop: For): Map<Statement, number> {
  const checks = new Map<Statement, number>();
  const { ops, size } = effectsOf(loop.body);
  const isInnermost = !ops.has("for") && !ops.has("loop");
  if (!isInnermost || size > mostStatements || loop.index.type !== "i32" || constantOf(loop.args[2]) === undefined)
    return checks;
  const inside = valuesOf(loop);
  const forms = new LinearForms(inside);
  walk(loop.body, (branch) => {
    if (branch.op !== "if" || !alwaysFaults(branch.whenTrue)) return;
    const [test] = branch.args;
    const [length, index] = test.args;
    if (test.op !== "le" || index.type !== "u32" || inside.has(length)) return;
    const stride = forms.strideOf(index, loop.index);
    if (stride > 0 && indicesOf(index, inside)) checks.set(test, stride);
  });
  return checks;
}

class CheckHoister extends Rewriter {
  changed = false;
  #passed: ReadonlyMap<Statement, number> = new Map();

  protected override statement(old: Statement): Value | undefined {
    return this.#passed.has(old) ? this.b.constant("bool", 0) : super.statement(old);
  }

  protected override forLoop(old: For, start: Value, end: Value): void {
    const { b } = this;
    const checks = steppingChecks(old);
    if (checks.size === 0) return super.forLoop(old, start, end);
    const inside = valuesOf(old);
    const one = b.constant("u32", 1);
    const later = b.sub(b.convert("u32", b.sub(end, start)), one);
    const fits = [...checks].map(([{ args }, stride]) => {
      const length = this.value(args[0]);
      const first = recompute(this, args[1], inside, new Map([[old.index, start]]));
      const room = b.op("div", "u32", b.sub(b.sub(length, one), first), b.like(one, stride));
      return b.and(b.compare("lt", first, length), b.compare("le", later, room));
    });
    const unchecked = (): void => {
      this.#passed = checks;
      super.forLoop(old, start, end);
      this.#passed = new Map();
    };
    const checked = (): void => super.forLoop({ ...old, schedule: { ...old.schedule, rare: true } }, start, end);
    b.if(b.not(fits.reduce((all, each) => b.and(all, each))), checked, unchecked);
    this.changed = true;
  }
}
