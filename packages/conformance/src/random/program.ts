/** A random kernel with its inputs, as texts. */
import { Choices } from "./choices.ts";
import { closeIndex, Expressions, openIndex } from "./expressions.ts";
import { fixedParameters, randomKernel } from "./kernel.ts";

export interface RandomProgram {
  /** Defines `kernel`. */
  readonly source: string;
  /** Defines `main`, which calls `kernel` and gives everything that it may change. */
  readonly main: string;
  /** The same kernel for plain Node, which throws where an index leaves its array. */
  readonly checkedSource: string;
}

const arrayClasses = [
  "Float64Array",
  "Int32Array",
  "Float32Array",
  "Uint8Array",
  "Uint32Array",
  "Int16Array",
  "Int8Array",
  "Uint16Array",
  "Uint8ClampedArray",
  "Array",
];
const sizes = [37, 1, 5, 16, 64, 67, 130, 259, 0, 1031];
const scalars = [
  "3",
  "0",
  "1",
  "-7",
  "2.5",
  "-0",
  "1000",
  "0.1",
  "65537",
  "2147483647",
  "-2147483648",
  "1e15",
  "NaN",
  "Infinity",
];

/** Ways to update shared elements in which order cannot matter, with the arrays for which that holds. */
const binnings = [
  { operator: "+", classes: ["Int32Array", "Uint32Array", "Uint8Array", "Int16Array", "Float64Array", "Array"] },
  { operator: "max", classes: ["Int32Array", "Float32Array", "Float64Array", "Int16Array"] },
  { operator: "min", classes: ["Int32Array", "Float32Array", "Float64Array"] },
  { operator: "^", classes: ["Int32Array", "Uint8Array", "Uint16Array"] },
  { operator: "|", classes: ["Uint32Array", "Int8Array"] },
] as const;

export function randomProgram(tape: readonly number[], brief = false): RandomProgram {
  const pick = new Choices(tape, brief);
  const expressions = new Expressions(pick, pick.oneIn(8));
  const inputs = pick.several(1, 3, (i) => `a${i}`);
  const outputs = pick.several(1, 3, (i) => `out${i}`);
  const binning = pick.weighted(binnings.map((each, i) => [i === 0 ? 4 : 1, () => each] as const));
  const data = (length: string, className = pick.of(arrayClasses), styles = 8): string =>
    `filled(${className}, ${length}, ${pick.below(styles)}, ${1 + pick.below(1000)} + seed)`;
  const launches = pick.several(1, 3, () => `[${pick.of(sizes)}, ${pick.of(scalars)}, ${pick.of(scalars)}]`);
  const overlapping = (): string =>
    pick.of(["out0", "out0.subarray?.(3) ?? out0", "out0.subarray?.(n, 5 * n + 16) ?? out0"]);
  // The inputs are chosen first, since a long kernel may use up the tape.
  const main = `function main() {
  return [${launches.join(", ")}].map(([n, s, t], seed) => {
    const [${outputs.join(", ")}] = [${outputs.map(() => data("6 * n + 16")).join(", ")}];
    const [${inputs.join(", ")}] = [${inputs.map(() => (pick.oneIn(16) ? overlapping() : data("4 * n + 16"))).join(", ")}];
    const bins = ${data("16", pick.of<string>(binning.classes), 2)};
    const rows = Array.from({ length: n + 1 }, (_, r) => ${data(pick.of(["3", "1 + (r % 4)"]))});
    const depth = ${pick.of(["21", "3", "8 + seed", "40", "n % 50"])}, table = ${data("(n + 20) * depth")};
    const points = Array.from({ length: n + 1 }, (_, r) => ({ x: r * 1.5, y: (r * r) % 7, z: 0 }));
    const order = shuffled(n + 1), extra = new Float64Array(n + 1);
    const totals = kernel(n, s, t, ${[...inputs, ...outputs].join(", ")}, ${fixedParameters});
    return [totals, ${[...inputs, ...outputs].join(", ")}, bins, points.map(({ z }) => z), extra];
  });
}
`;
  const text = randomKernel(pick, expressions, { inputs, outputs }, binning.operator);
  const opening = new RegExp(`${openIndex}\\w+, `, "g");
  return {
    main,
    source: text.replace(opening, "").replaceAll(closeIndex, ""),
    checkedSource: text.replaceAll(openIndex, "checked(").replaceAll(closeIndex, ")"),
  };
}
