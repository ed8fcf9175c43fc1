/** Fuses a multiplication into an addition where the product is exact, as of two singles, so that no bit changes. */
import { Builder } from "../build/builder.ts";
import { EffectPreservingRewriter } from "../build/rewriter.ts";
import type { Kernel, Statement, Value } from "../nodes/nodes.ts";
import { elements } from "../nodes/types.ts";
import { removeDeadCode } from "../passes/dead-code.ts";

/** At most how many significant bits a double has. It is given only for sizes that no product takes out of range. */
function significantBits(value: Value): number {
  if (value.op === "const") {
    const size = Math.abs(Number(value.value));
    if (!(size > 2 ** -300 && size < 2 ** 300)) return Infinity;
    return size
      .toString(2)
      .replace(".", "")
      .replace(/^0+|0+$/g, "").length;
  }
  if (value.op === "splat") return significantBits(value.args[0]);
  if (value.op !== "convert") return Infinity;
  const [source] = value.args;
  if (source.type === "f32") return 24;
  if (source.type === "i64") return Infinity;
  return source.op === "load" ? 8 * elements[source.array.element].bytes : 32;
}

class Fuser extends EffectPreservingRewriter {
  protected override statement(old: Statement): Value | undefined {
    if ((old.op !== "add" && old.op !== "sub") || old.type !== "f64") return super.statement(old);
    const side = old.args.findLastIndex(
      ({ op, args }) => op === "mul" && significantBits(args[0]) + significantBits(args[1]) <= 53,
    );
    if (side < 0) return super.statement(old);
    const signed = (value: Value, at: number): Value =>
      old.op === "sub" && at === 1 ? this.b.op("neg", "f64", this.value(value)) : this.value(value);
    const [x, y] = old.args[side].args;
    return this.b.op("fma", "f64", this.value(x), signed(y, side), signed(old.args[1 - side], 1 - side));
  }
}

/** For devices that declare `fma`. */
export function fuseExactProducts(kernel: Kernel): Kernel {
  const body = new Fuser(new Builder(kernel.aliased)).run(kernel.body);
  return { ...kernel, body: removeDeadCode(body, kernel.results) };
}
