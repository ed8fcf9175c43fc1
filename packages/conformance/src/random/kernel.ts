/** A random function around a parallel loop, with the helpers that it calls. */
import type { Choices } from "./choices.ts";
import type { Expressions } from "./expressions.ts";
import { type Scope, Statements } from "./statements.ts";
import { type Arrays, Surroundings } from "./surroundings.ts";

export const fixedParameters = "bins, rows, points, table, depth, order, extra";

const reductions = "reduction(+:sum) reduction(min:low) reduction(max:high) reduction(^:bits) reduction(&:mask)";

/** `binning` is the operator with which iterations update the elements that they share. */
export function randomKernel(
  pick: Choices,
  expressions: Expressions,
  { inputs, outputs }: Arrays,
  binning: string,
): string {
  const statements = new Statements(pick, expressions);
  const surroundings = new Surroundings(pick, expressions, { inputs, outputs });
  const nested = pick.oneIn(3);
  const spreadsInner = nested && pick.oneIn(2);
  const collapses = spreadsInner && pick.oneIn(2);
  const isAtomic = pick.oneIn(3);
  const isQueued = pick.oneIn(12);
  const clauses = [
    collapses && pick.of(["collapse(2)", "tile(8, 8)"]),
    pick.oneIn(4) && `${reductions} reduction(${binning}:bins[0:16])`,
    pick.oneIn(6) && surroundings.dataClauses(),
    pick.oneIn(10) && pick.of(["num_gangs(3)", "vector_length(32)", "gang vector"]),
    isQueued && "async(1)",
  ];
  const place = "CONSTRUCT";
  const frame = pick.oneIn(3) ? surroundings.around(place) : place;
  const headers = nested
    ? [
        `for (let i = 0; i < Math.floor(n / width); i++)`,
        ...(spreadsInner && !collapses ? ["// #pragma acc loop"] : []),
        `each: for (let j = ${pick.of(["0", "1", "i % 3"])}; j < width; j++)`,
      ]
    : [
        `each: for (${pick.of(["let i = 0; i < n; i++", "let i = 0; i < n; i++", "let i = n; i > 0; i--", "let i = 1; i <= n; i += 2", "let i = n >> 2; i !== n; ++i", "let i = n; i--; "])})`,
      ];
  const widest = pick.of([19, 4, 70]);

  const functions: string[] = [];
  const helpers = pick.several(0, 2, (i) => {
    const scope = {
      numbers: ["x", "y"],
      counters: ["c"],
      arrays: [],
      functions: [...functions],
      structures: false,
      mutable: ["x"],
      jumps: ["return ?;"],
    };
    functions.push(`helper${i}`);
    const body = statements.block(scope, 1, (inner) => `return ${expressions.number(inner, 2)};`);
    return `function helper${i}(x, y) {\nconst n = 9, c = y & 7;\n${body}\n}`;
  });

  const own = nested ? "i * width + j" : "i";
  const layout = (): string =>
    pick.weighted([
      [6, () => own],
      [3, () => `${pick.of(["2", "3"])} * (${own}) + ${pick.below(2)}`],
      [1, () => `5 * n + 1 - (${own})`],
    ]);
  const layouts = new Map(outputs.map((array) => [array, layout()]));
  const store = (scope: Scope, array: string): string => {
    const value = expressions.number(scope, 3);
    if (!pick.oneIn(20)) return `${array}[${layouts.get(array)}] ${pick.of(["=", "=", "=", "+=", "^="])} ${value};`;
    // Any other index may collide. Adding there would be allowed to round in another order.
    const stray = pick.of([layout(), `(${own}) >> 1`, "order[i]", expressions.wrapped(scope, `${array}.length`, 1)]);
    return `${array}[${stray}] ${pick.of(["=", "^="])} ${value};`;
  };
  const effect = (scope: Scope): string => {
    const value = (): string => expressions.number(scope, 2);
    const bin = (): string => {
      const at = statements.name("bin");
      const update = binning.startsWith("m")
        ? ` = Math.${binning}(bins[${at}], ${value()} & 1023)`
        : binning === "+"
          ? pick.of(["++", ` += ${value()} | 0`, "--"])
          : ` ${binning}= ${value()}`;
      return `const ${at} = ${value()} & 15;\n${isAtomic ? "// #pragma acc atomic\n" : ""}bins[${at}]${update};`;
    };
    return pick.weighted([
      [6, () => store(scope, pick.of(outputs))],
      [1, () => `points[i].z += ${value()}${spreadsInner ? " & 255" : ""};`],
      [2, bin],
      [1, () => `sum += ${value()} ${pick.of(["& 1023", "| 0", ">>> 0"])};`],
      [1, () => pick.of([`low = Math.min(low, ${value()});`, `high = Math.max(high, ${value()});`])],
      [1, () => pick.of([`bits ^= ${value()};`, `mask &= ${value()} | 0xff0;`])],
      [1, () => pick.of([`seen = true;`, `every = every && ${expressions.condition(scope, 1)};`])],
    ]);
  };
  const counters = nested ? ["i", "j"] : ["i", "i"];
  const scope = {
    numbers: ["s", "t", "n"],
    counters,
    arrays: inputs,
    functions,
    structures: true,
    mutable: [],
    jumps: ["continue each;"],
    effect,
  };
  const body = statements.block(scope, pick.brief ? 1 : 1 + pick.below(3), (inner) =>
    outputs.map((array) => store(inner, array)).join("\n"),
  );
  const directive = ["// #pragma acc parallel loop", ...clauses].filter(Boolean).join(" ");
  const construct = `${directive}\n${headers.join("\n")} ${body}${isQueued ? "\n// #pragma acc wait" : ""}`;
  return `${helpers.join("\n")}
function kernel(n, s, t, ${[...inputs, ...outputs].join(", ")}, ${fixedParameters}) {
const width = Math.min(n, ${widest}) || 1, cursor = new Int32Array(1), seenOnHost = [];
let sum = 0, low = s, high = -Infinity, bits = t, mask = 0xffffffff, seen = false, every = true;
${frame.replace(place, () => construct)}
return [sum, low, high, bits, mask, seen, every, seenOnHost];
}`;
}
