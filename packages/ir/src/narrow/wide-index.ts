/**
 * Checks an index such as `label * width + j`, whose parts come from data and which could pass 32 bits, without doubles.
 * Its low word decides, once an estimate in singles has shown that it is too near 0 to have wrapped into range.
 */
import { type Fact, safe, uint32 } from "../analysis/fact.ts";
import type { Ranges } from "../analysis/ranges.ts";
import type { Operation, Value } from "../nodes/nodes.ts";
import { isOperation } from "../nodes/walk.ts";
import type { Draft } from "./draft.ts";
import type { Values } from "./values.ts";

/**
 * An index in range has an estimate below `near`, and one that wraps into range is at least 3 · 2³⁰ from 0. That leaves
 * 2²⁹ for the terms that the estimate leaves out, and as much for its rounding.
 */
const longest = 2 ** 30;
const near = 2 ** 31;
const mostTerms = 8;
const mostFactors = 4;
const small = [-(2 ** 26), 2 ** 26] as const;
/** Terms may cancel, so all but one must be this modest for the rounding to stay small. */
const modest = [-(2 ** 44), 2 ** 44] as const;

interface Part {
  readonly value: Value;
  readonly fact: Fact;
  readonly isSubtracted: boolean;
}

/** The `inRange` test, or nothing if the index has no such form. */
export function wideIndexInRange(test: Operation, b: Draft, values: Values, ranges: Ranges): Value | undefined {
  const [index, length] = ranges.operands(test);
  if (!values.fit([length], [0, longest]) || !values.fit([index], safe)) return undefined;
  const isBelow = (limit: Value): Value => b.compare("lt", values.word("u32", test.args[0]), limit);
  if (values.fit([index], [longest - 2 ** 32, uint32[1]])) return isBelow(values.word("u32", test.args[1]));

  /** Takes apart the exact sums or products that do not fit a word. */
  const partsOf = (whole: Part, ops: readonly string[], most: number): Part[] | undefined => {
    const [pending, parts] = [[whole], [] as Part[]];
    for (let part = pending.pop(); part; part = pending.pop()) {
      const { value, fact, isSubtracted } = part;
      if (pending.length + parts.length >= most || !values.fit([fact], safe)) return undefined;
      if (!isOperation(value) || !ops.includes(value.op) || fact.exact || values.wordType([fact])) parts.push(part);
      else {
        for (const [at, operand] of ranges.operands(value).entries()) {
          const flips = value.op === "sub" && at === 1;
          pending.push({ value: value.args[at], fact: operand, isSubtracted: isSubtracted !== flips });
        }
      }
    }
    return parts;
  };
  const terms = partsOf({ value: test.args[0], fact: index, isSubtracted: false }, ["add", "sub"], mostTerms)?.filter(
    ({ fact }) => !values.fit([fact], small),
  );
  if (!terms || terms.filter(({ fact }) => !values.fit([fact], modest)).length > 1) return undefined;
  const products = terms.map((term) => partsOf(term, ["mul"], mostFactors));
  if (!products.every((factors) => factors?.every(({ fact }) => values.wordType([fact])))) return undefined;

  const estimate = terms.reduce(
    (sum: Value, { isSubtracted }, at) => {
      const product = products[at]!.map(({ value }) => values.as("single", value)).reduce((x, y) => b.mul(x, y));
      return b.op(isSubtracted ? "sub" : "add", "f32", sum, product);
    },
    b.constant("f32", -0),
  );
  const isNear = b.compare("lt", b.op("abs", "f32", estimate), b.like(estimate, near));
  // As one comparison with a limit, it can be hoisted or made for the ends of a vector alone.
  return isBelow(b.select(isNear, values.word("u32", test.args[1]), b.constant("u32", 0)));
}
