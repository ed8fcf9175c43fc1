/** Seeded loop nests of the kinds that the tuner treats specially: stencils, windows, products, searches and rows. */
import { differences, type Session } from "@gangway/conformance";

const types = [
  "Uint8Array",
  "Int8Array",
  "Uint8ClampedArray",
  "Int16Array",
  "Int32Array",
  "Float32Array",
  "Float64Array",
];

export function randomNest(seed: number): string {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (end: number): number => ((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 8) % end;
  const pick = <T>(...choices: T[]): T => choices[below(choices.length)];
  const size = (least: number): number =>
    pick(least + below(40), 4 * (least / 4 + below(8)), 16 * (least / 16 + below(3)));
  const edge = (at: string, end: string): string =>
    pick(
      `Math.min(Math.max(${at}, 0), ${end} - 1)`,
      `((${at} + ${end}) % ${end})`,
      `(${at} < 0 ? 0 : ${at} >= ${end} ? ${end} - 1 : ${at})`,
      `Math.min(Math.abs(${at}), ${end} - 1)`,
    );
  const fold = (term: string): string =>
    pick(
      `s += ${term};`,
      `s -= ${term} * 0.3;`,
      `s = Math.max(s, ${term});`,
      `s = s / 2 + ${term};`,
      `if (${term} > 9) s++;`,
    );
  const output = (at: string): string =>
    pick(`out[${at}] = s;`, `out[${at}] += s;`, `if (s > 20) out[${at}] = s;`, `out[${at}] = s; total += s & 7;`);
  const range = (index: string, end: string, margin: number): string =>
    `for (let ${index} = ${margin}; ${index} < ${end} - ${margin}; ${index}++)`;
  const [radius, margin] = [1 + below(2), below(4)];
  const pixel = (): string =>
    pick(
      `a[${edge("y + dy", "h")} * w + ${edge("x + dx", "w")}]`,
      "(a[(y + dy) * w + x + dx] ?? 3)",
      "(y + dy >= 0 && y + dy < h && x + dx >= 0 && x + dx < w ? a[(y + dy) * w + x + dx] * b[dx + 2] : 1)",
      `a[${edge("y + dy", "h")} * w + ${edge("w - x + dx", "w")}]`,
    );
  const plane = `${range("y", "h", margin)} ${range("x", "w", margin)}`;
  const nests = [
    () =>
      `${plane} { let s = 0; for (let dy = -${radius}; dy <= r; dy++) for (let dx = -r; dx <= ${radius}; dx++) ${fold(pixel())} ${output(pick("y * w + x", "x * h + y"))} }`,
    () =>
      `for (let z = 0; z < 3; z++) ${plane} { let s = b[z]; const dy = z - 1, dx = 1; ${fold(pixel())} ${output("(z * h + y) * w + x")} }`,
    () => {
      const [row, at] = [pick(64, 136, 139), (z: string, y: string): string => `(${z} * 12 + ${y})`];
      const taps = [at("(z + 1)", "y"), at(pick("(z - 1)", edge("z - 2", "19")), "y"), at("z", "y + 1"), at("z", "y")];
      const sum = taps.flatMap((line) => [0, 1].map((dx) => fold(`a[${line} * ${row} + x + ${dx}]`))).join(" ");
      return `${range("z", String(16 + below(4)), 1)} ${range("y", "12", below(2))} ${range("x", String(row), margin)} { let s = 0; ${sum} ${output(`${at("z", "y")} * ${row} + x`)} }`;
    },
    () =>
      `${range("i", "w * h", margin)} { let s = 0; for (let j = 0; j < k; j++) ${fold(`b[j] * ${pick("a[i + j]", "(a[i - j] ?? 0)", "a[2 * i + j]", `a[${edge("i + j - 5", "(w * h)")}]`)}`)} ${output("i")} }`,
    () =>
      `${plane} { let s = ${pick("0", "out[y * w + x]")}; for (let j = 0; j < k; j++) ${fold(`${pick("a[y * k + j]", "a[j * h + y]")} ${pick("*", "-")} ${pick("b[j * w + x]", "b[x * k + j]")}`)} ${output("y * w + x")} }`,
    () =>
      `${range("i", "h", margin)} { let s = 0; for (let j = ${pick("0", "i & 7")}; j < ${pick("4 * w", "k", "k + i")}; j++) { ${pick("", "if (j === i) continue;")} ${fold(pick("a[i * 4 * w + j]", "a[j * h + i]", "Math.sqrt(Math.abs(a[j] - b[i]))"))} ${pick("", "out[h + i * 4 * w + j] = s;", "out[h + i * 4 * w + j] += b[j];")} } ${output("i")} }`,
    () =>
      `${range("i", "h", margin)} { let s = 1e9; for (let c = 0; c < ${pick("11", "w")}; c++) { let d = 0; for (let j = 0; j < k; j++) d += Math.abs(a[i * k + j] - b[c * k + j]) / 3; if (d < s) s = d + c; } ${output("i")} }`,
    () =>
      `${range("y", "w", margin)} ${pick("for (let x = 0; x <= y; x++) {", "for (let x = y; x < w; x++) {", "for (let x = y + 1; x < w; x++) {", "for (let x = 0; x < w; x++) { if (x < y) continue;")} let s = 0; for (let j = 0; j < k; j++) ${fold(`${pick("a[y * k + j]", "a[j * w + y]")} * ${pick("b[j * w + x]", "a[x * k + j]")}`)} ${pick("out[y * w + x] = s;", "out[y * w + x] += s;")} }`,
    () =>
      `${range("i", pick("h", "5"), margin)} { let s = 0; for (let j = 0; j < 8 * w + k; j++) ${pick((term: string) => `s = Math.max(s, ${term});`, fold)(pick("a[j * h + i]", "a[j * h + i] * b[j]"))} ${output("i")} }`,
    () =>
      `${range("i", "h", margin)} { let s = 0; const n = ${pick("w + k", "4 * w")}; for (let j = 0; j < n; j++) s = Math.max(s, a[i * n + j]); for (let j = 0; j < n; j++) { ${pick("", "if (b[j] > 0)")} out[i * n + j] = a[i * n + j] - s; } for (let j = 0; j < n; j++) ${pick("out[i * n + j] *= b[j];", "total += out[i * n + j] & 3;")} }`,
    () =>
      `${plane} { let s = ${pick("a[x * h + y]", "a[y * w + x]", "a[(b[y * w + x] & 255) + w]")}; ${output(pick("y * w + x", "x * h + y"))} }`,
  ];
  const [w, h, k] = [size(32), size(16), pick(3 + below(14), size(16), size(48))];
  const array = (): string => `made(${pick(...types)}, ${pick(0, 0, 0, 1, 4)})`;
  return `export function main() {
    const made = (Type, skip) => new Type(60_000).map((_, i) => (Math.imul(i + ${seed}, 0x9e3779b1) >>> 20) / 16 - 99).subarray(skip);
    return run(${w}, ${h}, ${k}, ${radius}, ${array()}, ${array()}, ${array()});
  }
  function run(w, h, k, r, a, b, out) {
    let total = 0;
    // #pragma acc parallel loop
    ${pick(...nests)()}
    return [out, total];
  }`;
}

/** The first program on which the device and plain Node differ, with how. */
export async function compareNests(session: Session, first: number, count: number): Promise<string | undefined> {
  for (let seed = first; seed < first + count; seed++) {
    const source = randomNest(seed);
    const { plain, lowered } = await session.run(source);
    const error = plain.error ?? lowered.error;
    const [difference] = error instanceof Error ? [error.stack] : differences(lowered.value, plain.value);
    if (difference) return `${difference}\nseed ${seed}: ${source}`;
  }
  return undefined;
}
