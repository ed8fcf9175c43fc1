/** Turns a counted `for` into one from 0 by 1. */
import { int32 } from "../analysis/fact.ts";
import type { Counted } from "../analysis/loop-facts.ts";
import type { Ranges } from "../analysis/ranges.ts";
import { constantOf } from "../build/fold.ts";
import type { For, Value } from "../nodes/nodes.ts";
import { effectsOf } from "../nodes/walk.ts";
import type { Draft } from "./draft.ts";
import type { Maker, Values } from "./values.ts";

/** Leaves room to round a trip count up to whole vectors and tasks without overflow. */
const longestWordLoop = int32[1] - 2 ** 24;

/** The trip count, which is 0 for a loop that does not run. */
export function tripCount(b: Draft, values: Values, ranges: Ranges, loop: For, counted: Counted): Value {
  const { count, upward } = counted;
  const inWords = count.exact ? undefined : wordCount(b, values, ranges, loop, counted);
  if (inWords) return inWords;
  const inclusive = loop.test === "<=" || loop.test === ">=";
  const [from, to, by] = loop.args.map((arg) => values.as("double", arg));
  const rounded = b.op(upward === inclusive ? "floor" : "ceil", "f64", to);
  const span = b.add(upward ? b.sub(rounded, from) : b.sub(from, rounded), b.like(to, inclusive ? 1 : -0));
  const trips = b.op(
    "max",
    "f64",
    b.op("ceil", "f64", b.op("div", "f64", span, b.op("abs", "f64", by))),
    b.like(to, 0),
  );
  return b.convert(values.fit([count], [0, longestWordLoop]) ? "i32" : "i64", trips);
}

/**
 * The trip count of a loop between 32-bit bounds. Where those come from the data, as in a sparse matrix, they could be
 * further apart than a 32-bit count allows; a loop that would really run so long is refused when it is reached.
 */
function wordCount(b: Draft, values: Values, ranges: Ranges, loop: For, { count, upward }: Counted): Value | undefined {
  const [start, end, step] = loop.args;
  const { source } = loop.schedule;
  const stride = Math.abs(constantOf(step) ?? 0);
  const facts = ranges.operands(loop);
  const inclusive = loop.test === "<=" || loop.test === ">=";
  if (stride === 0 && upward && values.fit(facts, [0, int32[1]]) && values.fit([count], [0, longestWordLoop])) {
    // The step is not a constant, as in a loop that strides over a grid.
    const [from, to, by] = loop.args.map((arg) => values.word("u32", arg));
    const span = b.sub(b.op("max", "u32", b.add(to, b.like(to, Number(inclusive))), from), from);
    return b.convert("i32", b.op("div", "u32", b.add(span, b.sub(by, b.like(by, 1))), by));
  }
  const type = stride > 0 && stride <= 2 ** 23 ? values.wordType(facts.slice(0, 2)) : undefined;
  const isShort = values.fit([count], [0, longestWordLoop / stride]);
  if (!type || (!isShort && (!source || effectsOf(loop.body).exits.size > 0))) return undefined;
  const [low, high] = (upward ? [start, end] : [end, start]).map((bound) => values.word(type, bound));
  if (stride === 1 && values.fit(facts.slice(0, 2), [-(2 ** 29), 2 ** 29])) {
    const difference = b.sub(b.convert("i32", high), b.convert("i32", low));
    return b.op("max", "i32", b.add(difference, b.like(difference, Number(inclusive))), b.like(difference, 0));
  }
  const span = b.convert("u32", b.sub(b.op("max", type, high, low), low));
  if (!isShort) {
    const site = { kind: "thrown", source: source!, errorName: "RangeError", format: [tooLong] } as const;
    const tooFar = b.compare("lt", b.like(span, longestWordLoop), span);
    b.emit({ op: "if", args: [tooFar], whenTrue: [{ op: "fault", site, args: [] }], whenFalse: [] });
  }
  const reach = inclusive ? b.add(span, b.convert("u32", b.compare("le", low, high))) : span;
  return b.convert("i32", b.op("div", "u32", b.add(reach, b.like(reach, stride - 1)), b.like(reach, stride)));
}

const tooLong = `the bounds of an inner loop may be at most ${longestWordLoop} apart`;

/** Makes the old index from the number of the iteration. */
export function indexMaker(b: Draft, values: Values, loop: For, { index }: Counted, iteration: Value): Maker {
  const [start, , step] = loop.args;
  return (form) => {
    if (form === "word")
      return b.add(b.mul(b.convert("i32", iteration), values.as("word", step)), values.as("word", start));
    const type = index.negativeZero ? undefined : values.wordType([index]);
    if (type) return values.converted(values.word(type, loop.index), form);
    const first = values.as("double", start);
    const later = b.add(first, b.mul(b.convert("f64", iteration), values.as("double", step)));
    return values.converted(
      index.negativeZero ? b.select(b.compare("eq", iteration, b.like(iteration, 0)), first, later) : later,
      form,
    );
  };
}
