/**
 * Where an inner loop's bounds or the rows that it reads come from the data, nothing is known of its indices at launch.
 * Those that stay the same or step along with it are checked once, at both ends. If that fails, the loop runs with its
 * checks, and so faults where it would have.
 */
import { Builder, constantOf, effectsOf, type For, isOperation, type Kernel, type Label, Rewriter } from "@gangway/ir";
import { type Statement, type Value, walk } from "@gangway/ir";
import { alwaysFaults } from "../vectorize/divergence.ts";
import { LinearForms } from "../vectorize/linear.ts";
import { indicesOf, recompute, valuesOf } from "../vectorize/slices.ts";

/** The loop is copied, and a check matters little in a longer one. */
const mostStatements = 400;

/** Gives the same kernel if it has no such loop. */
export function hoistChecks(kernel: Kernel): Kernel {
  if (!effectsOf(kernel.body).ops.has("fault")) return kernel;
  const hoister = new CheckHoister(kernel);
  const body = hoister.run(kernel.body);
  return hoister.changed ? { ...kernel, body } : kernel;
}

interface Hoisting {
  /** In order: what does not change, and the tests of `length <= index` that lead to a fault. */
  readonly steps: readonly Statement[];
  /** For each such test, what an iteration adds to the index. */
  readonly strides: ReadonlyMap<Statement, number>;
  /** The values that do change. */
  readonly varying: ReadonlySet<Value>;
}

function hoistingOf(loop: For, aliased: boolean): Hoisting | undefined {
  const { ops, size, stores } = effectsOf(loop.body);
  const isCounted = loop.index.type === "i32" && constantOf(loop.args[2]) !== undefined;
  if (ops.has("for") || ops.has("loop") || size > mostStatements || !isCounted || loop.schedule.rare) return undefined;
  const varying = valuesOf(loop);
  const [steps, strides] = [[] as Statement[], new Map<Statement, number>()];
  const isHoisted = (branch: Statement): boolean => {
    if (branch.op !== "if" || !alwaysFaults(branch.whenTrue) || branch.whenFalse.length > 0) return false;
    const [test] = branch.args;
    const [length, index] = test.args;
    if (test.op !== "le" || index.type !== "u32" || varying.has(length) || !indicesOf(index, varying)) return false;
    const stride = new LinearForms(varying).strideOf(index, loop.index);
    if (stride <= 0 && varying.has(index)) return false;
    steps.push(test);
    strides.set(test, stride);
    return true;
  };
  // A load may rest on any test before it, so all of those must be made first.
  let mayLoad = !aliased && !ops.has("barrier");
  for (const each of loop.body) {
    const isMovable = isOperation(each) || (each.op === "load" && mayLoad && !stores.has(each.array));
    if (isMovable && !each.args.some((arg) => varying.has(arg))) {
      varying.delete(each);
      steps.push(each);
    } else if (!isHoisted(each)) {
      const effects = effectsOf([each]);
      mayLoad &&= effects.exits.size === 0 && !effects.ops.has("fault");
      walk([each], isHoisted);
    }
  }
  return strides.size > 0 ? { steps, strides, varying } : undefined;
}

class CheckHoister extends Rewriter {
  changed = false;
  readonly #aliased: boolean;
  #passed: Hoisting["strides"] = new Map();

  constructor({ aliased }: Kernel) {
    super(new Builder(aliased));
    this.#aliased = aliased;
  }

  protected override statement(old: Statement): Value | undefined {
    const isPassed = old.op === "if" && this.#passed.has(old.args[0] as Statement) && alwaysFaults(old.whenTrue);
    if (!isPassed) return super.statement(old);
    this.body(old.whenFalse);
    return undefined;
  }

  protected override forLoop(old: For, start: Value, end: Value): void {
    const { b } = this;
    const hoisting = hoistingOf(old, this.#aliased);
    if (!hoisting) return super.forLoop(old, start, end);
    const { steps, strides, varying } = hoisting;
    const passes = (test: Statement, stride: number): Value => {
      const [one, length] = [b.constant("u32", 1), this.value(test.args[0])];
      const first = recompute(this, test.args[1], varying, new Map([[old.index, start]]));
      const starts = b.compare("lt", first, length);
      if (stride === 0) return starts;
      const room = b.op("div", "u32", b.sub(b.sub(length, one), first), b.like(one, stride));
      return b.and(starts, b.compare("le", b.sub(b.convert("u32", b.sub(end, start)), one), room));
    };
    const runUnchecked = (done: Label, next: number): void => {
      for (const [at, step] of [...steps.entries()].slice(next)) {
        const stride = strides.get(step);
        if (!varying.has(step as Value)) this.body([step]);
        if (stride !== undefined) return b.if(passes(step, stride), () => runUnchecked(done, at + 1));
      }
      this.#passed = strides;
      const body = old.body.filter((each) => varying.has(each as Value) || !steps.includes(each));
      super.forLoop({ ...old, body }, start, end);
      this.#passed = new Map();
      b.break(done);
    };
    b.block((done) => {
      b.if(b.compare("lt", start, end), () => runUnchecked(done, 0));
      super.forLoop({ ...old, schedule: { source: old.schedule.source, rare: true } }, start, end);
    });
    this.changed = true;
  }
}
