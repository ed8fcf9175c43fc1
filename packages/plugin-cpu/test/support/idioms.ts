/** Makers of random programs, one for each idiom that a pass singles out. */
export interface Dice {
  of<T>(...choices: T[]): T;
  between(least: number, most: number): number;
}

const anyClass = (d: Dice) =>
  d.of("Float64Array", "Float32Array", "Int32Array", "Uint8Array", "Int16Array", "Uint8ClampedArray");

/** An expression for the sample of row `y` at `x`, which may lie beyond the row. */
function sample(d: Dice, x: string): string {
  const at = (column: string) => `a[y * w + ${column}]`;
  return d.of(
    at(`Math.min(Math.max(${x}, 0), w - 1)`),
    at(`Math.max(0, Math.min(w - 1, ${x}))`),
    at(`(${x} < 0 ? 0 : ${x} >= w ? w - 1 : ${x})`),
    at(`(${x} + ${d.of("w", "3 * w")}) % w`),
    at(`((${x} % w) + w) % w`),
    at(`Math.min(Math.abs(${x}), w - 1)`),
    at(`(${x} < 0 ? ${x} + w : ${x} > w - 1 ? ${x} - w : ${x})`),
    `(${x} >= 0 && ${x} < w ? ${at(x)} : 7)`,
    `(${x} <= ${d.between(-1, 70)} || w <= ${x} ? 1 : ${at(x)})`,
    `(${x} === ${d.between(0, 90)} || ${x} !== y ? 2 : 3)`,
    `(a[y * w + ${x}] ?? 5)`,
    `((${x} + 2147483600) | 0) % ${d.of("w", "100", "64")}`,
    `Math.min((${x}) >>> 0, ${d.of("w", "9")})`,
  );
}

/** Each gives the body of `job(w, h)`. */
export const idioms: Record<string, (d: Dice) => string> = {
  "searches among integers from a large start": (d) => {
    const [start, other] = [0, 1].map(() => d.of("Infinity", "-Infinity", "1e30", "-Number.MAX_VALUE", "2 ** 32", "5"));
    const step = (name: string) =>
      d.of(
        `if (v < ${name}) { ${name} = v; at = j; }`,
        `if (v > ${name}) ${name} = v;`,
        `${name} = Math.${d.of("min", "max")}(${name}, v);`,
        `if (v & 1) ${name} = v <= ${name} ? v : ${name};`,
        `if (v < best) { second = best; best = v; } else if (v < second) second = v;`,
        `${name} &= v & 127;`,
        `if (${name} === ${start} || ${name} < 90) ${name} = v;`,
        `if (${name} < 90 && ${name} > -90) ${name} += 1; else if (j === 3) ${name} = v;`,
      );
    return `
    const a = noise(${d.of("Uint8Array", "Int16Array", "Int8Array", "Int32Array", "Float32Array")}, w * h);
    const out = new ${anyClass(d)}(3 * w);
    let worst = ${other};
    // #pragma acc parallel loop reduction(max:worst)
    for (let x = 0; x < w; x++) {
      let best = ${start}, second = ${other}, at = -1;
      for (let j = 0; j < ${d.of("h", "4", "x % 5")}; j++) {
        const v = ${d.of("a[j * w + x]", "(a[j] - x) * (a[j] - x)", "-a[j * w + x]", "(a[j + x] & 63) - 70", "j * w - x")};
        ${step("best")}
        ${d.of("", step("second"))}
      }
      out[3 * x] = ${d.of("best", "Math.sqrt(best)", "1 / best", `best === ${start} ? -1 : best`, "best < 1e20 ? 1 : 2")};
      out[3 * x + 1] = ${d.of("second", "second - best", "Math.min(best, second)", "best < second ? 3 : x < best ? 4 : 5")};
      out[3 * x + 2] = at;
      worst = Math.max(worst, best);
    }
    return [out, worst];`;
  },
  "rules on neighbours": (d) => `
    const a = noise(${anyClass(d)}, w * h).map((x) => x & 1), out = new ${anyClass(d)}(w * h);
    // #pragma acc parallel loop collapse(2)
    for (let y = 1; y < h - 1; y++) for (let x = 1; x < w - 1; x++) {
      const at = y * w + x, s = a[at - 1] + a[at + 1] + a[at - w] + a[at + w];
      out[at] = s === 3 ${d.of("||", "&&")} (s === 2 && a[at] === 1) ? 1 : ${d.of("0", "a[at]", "(x > 1 ? a[at - 2] : 2)")};
    }
    return out;`,
  "edges of rows": (d) => `
    const a = noise(${anyClass(d)}, w * h), b = new Float64Array(w * h), r = ${d.of("2", "9", "w >> 3")};
    let total = 0;
    // #pragma acc parallel loop collapse(2) reduction(+:total)
    for (let y = 0; y < h; y++) for (let x = ${d.of(0, 0, 1, 3)}; x < w - ${d.of(0, 0, 2)}; x++) {
      let sum = ${sample(d, `(x + ${d.between(-4, 4)})`)} - ${sample(d, `(x - ${d.between(0, 3)})`)};
      ${d.of("", `for (let i = -r; i <= r; i++) sum += ${sample(d, d.of("(x + i)", "(x - i)"))};`)}
      ${d.of("", "if (x === 0 || x === w - 1) continue;", "if (x + 1 >= w || y === 1) sum = -sum;")}
      b[y * w + x] = sum;
      total += sum & 7;
    }
    return [b, total];`,

  "skipped neighbours": (d) => `
    const a = noise(${anyClass(d)}, w * h), b = new Float64Array(w * h);
    // #pragma acc parallel loop collapse(2)
    for (let y = 0; y < h; y++) for (let x = 0; x < w; x++) {
      for (let j = -${d.between(1, 9)}; j <= 2; j++) for (let i = -2; i <= ${d.between(1, 20)}; i++) {
        const [row, column] = [y + j, x + i];
        if (row < 0 || row ${d.of(">=", ">=", ">=", ">")} h || column < 0 || column >= w) continue;
        b[y * w + x] += a[row * w + column] ?? 0.5;
      }
    }
    return b;`,

  "flat loops": (d) => {
    const quotient = (by: string) =>
      d.of(`Math.floor(p / ${by})`, `((p / ${by}) | 0)`, `Math.trunc(p / ${by})`, `(p - (p % ${by})) / ${by}`);
    const plane = d.of("(w * h)", "(w * h)", "(w + 1)", "(2 * w)");
    return `
    const n = w * h * ${d.of(1, 3)} + ${d.of(0, 0, 0, 5)}, a = noise(${anyClass(d)}, n), b = new Float64Array(n);
    let most = 0;
    // #pragma acc parallel loop reduction(max:most)
    for (let p = 0; p < n; p++) {
      const x = p % w, y = ${quotient("w")}, z = ${quotient(plane)}, rest = p % ${plane};
      b[${d.of("p", "y * w + x")}] = a[p] + 1000 * x + 1e6 * ${d.of("y", "(y % h)")} + 1e9 * z + rest / 8;
      ${d.of("", "if (x > 0) b[p] += a[p - 1];", "if (y === 2) continue;")}
      most = Math.max(most, x * y);
    }
    return [b, most];`;
  },

  "sums into elements": (d) => {
    const step = d.of(
      "c[i * w + j] += a[i * depth + k] * b[k * w + j];",
      "c[i * w + j] = c[i * w + j] / 2 - b[k * w + j] + k;",
      "c[i * w + j] += b[k * w + j] + c[i * w];",
    );
    const [columns, depths] = ["for (let j = 0; j < w; j++)", "for (let k = 0; k < depth; k++)"];
    const start = d.of(
      "",
      `${columns} c[i * w + j] *= 3;`,
      `${columns} c[i * w + w - 1 - j] = j;`,
      `${columns} sums[i * w + j] = c[i * w + j];`,
    );
    return `
    const depth = ${d.of("h", "w % 3", "40")}, Class = ${anyClass(d)};
    const [a, b, c, sums] = [h * depth, depth * w, h * w, h * w].map((length) => noise(Class, length));
    // #pragma acc parallel loop
    for (let i = 0; i < h; i++) {
      ${start}
      ${d.of(`${columns} ${depths}`, `${depths} ${columns}`, `${depths} ${columns}`)} ${step}
    }
    return [c, sums];`;
  },

  "walks along rows": (d) => `
    const a = noise(${anyClass(d)}, w * h), order = Int32Array.from({ length: w }, (_, i) => (i * 7) % w);
    const sums = new Float64Array(w), places = new Int32Array(w), turned = new Float32Array(w * h);
    const length = ${d.of("h", "h", "h >> 2")};
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) {
      let [sum, top] = [0, -Infinity];
      const own = new Float64Array(200).fill(1);
      ${d.of("", "if (i % 3 === 1)", "if (a[i] > 40)")} for (let j = ${d.of(0, 0, 1)}; j < length; j++) {
        const value = a[${d.of("i", "i", "order[i]")} * h + j];
        ${d.of("sum = sum / 2 + value;", "if (value > top) [top, places[i]] = [value, j];", "turned[j * w + i] = value;", "own[j] = value;")}
      }
      sums[i] = sum + own[i % 200];
    }
    return [sums, places, turned];`,

  "arithmetic on bytes": (d) => {
    const leaf = () =>
      d.of("a[i]", "a[i + 1]", "c[i + 2]", "c[i]", "h", "K[1]", "t", `${d.of(1, 3, 200, 255, 32767, 40000, -9)}`);
    const value = (depth: number): string => {
      if (depth === 0) return leaf();
      const [x, y] = [value(depth - 1), d.between(0, 1) ? leaf() : value(depth - 1)];
      const by = d.of(2, 3, 7, 9, 16, 25, 255);
      return d.of(
        ...["+", "+", "-", "*", "&", "|", "^"].map((op) => `(${x} ${op} ${y})`),
        `(${x} ${d.of(">>", ">>>", "<<")} ${d.of(1, 4, 8, 15, 16)})`,
        `Math.${d.of("min", "max")}(${x}, ${y})`,
        `${d.of("Math.abs", "~", "-")}(${x})`,
        `(${x} ${d.of("<", "<=", ">", "===", "!==")} ${y} ? ${d.of(x, y, "255")} : ${d.of(x, y, "0")})`,
        `Math.${d.of("floor", "round", "ceil", "trunc")}(${x} / ${d.of(`${by}`, `${by}`, y)})`,
        `(Math.sqrt(${x}) | 0)`,
        `((${x} * 7282) >> 16)`,
      );
    };
    const small = () => d.of("Uint8Array", "Uint8Array", "Uint8ClampedArray", "Int8Array", "Int16Array", "Uint16Array");
    return `
    const n = w * 9, K = [1, ${d.of(2, -4)}, 1], t = ${d.of("w - 100", "-w", "w * 400")};
    const [a, c] = [${small()}, ${small()}].map((Class, seed) => Class.from({ length: n + 2 }, (_, i) => i % 7 ? (i * 7919 + seed) * 77 : i % 5 - 2));
    const b = new ${small()}(n), wide = new ${anyClass(d)}(n);
    let total = 0;
    // #pragma acc parallel loop reduction(+:total)
    for (let i = 0; i < n; i++) {
      b[i] = ${value(d.between(1, 3))} ${d.of("", "", "/ 9", "/ 16")};
      ${d.of("", "", "if (a[i] === 0) continue;")}
      ${d.of("", `wide[i] = ${value(2)};`, `total += (a[i] - c[i]) * ${d.of("c[i + 1]", "(a[i] - c[i])")};`, "total += a[i];")}
    }
    return [b, wide, total];`;
  },

  "windows of bytes": (d) => {
    const term = () =>
      d.of(
        "Math.abs(p - q)",
        "Math.abs(p - q)",
        "(p - q) * (p - q)",
        "p * q",
        "(p > q ? 1 : 0)",
        "p",
        "-Math.max(p, q) * 100",
        "(p ^ q) + v",
      );
    const bytes = () => d.of("Uint8Array", "Uint8Array", "Int8Array");
    return `
    const n = w * 9, a = noise(${bytes()}, 10 * n + 20), t = noise(${bytes()}, 160), out = new ${anyClass(d)}(n), rows = new Int16Array(10 * n);
    let total = 0;
    // #pragma acc parallel loop reduction(+:total)
    for (let x = 0; x < n; x++) {
      let sum = ${d.of("0", "a[x] * 300")};
      ${d.of("", "", "if (a[x] > 9)")} for (let v = 0; v < ${d.of("10", "h % 11", "h % 11", "x % 7")}; v++) {
        ${d.of("", "", "", "if (a[x + v] === 7) break;", "if (a[x + v] & 1) continue;", "rows[v * n + x] = 3 * a[x + v] - t[v];")}
        for (let u = 0; u < ${d.of(3, 8, 16, "h % 17")}; u++) {
          const [p, q] = [a[v * n + x + u], ${d.of("t[v * 16 + u]", "t[v * 16 + u]", "a[x + u]")}];
          sum += ${term()};
          ${d.of("", "", `total += ${term()};`)}
        }
      }
      out[x] = sum;
    }
    return [out, rows, total];`;
  },

  "pixels from every other byte": (d) => {
    const channel = () =>
      d.of("a[2 * i]", "a[2 * i + 1]", "(a[2 * i] + a[2 * i + 3]) >> 1", "a[3 * i + 2]", "a[i] * 1.5", "i", "-7");
    const bytes = () => d.of("Uint8Array", "Int8Array", "Uint8ClampedArray");
    return `
    const n = w * 5, a = noise(${bytes()}, 3 * n + 2), whole = new ${bytes()}(3 * n + 70).fill(1), out = whole.subarray(3, 3 + 3 * n);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      ${d.of("", "", "if (i % 11 === 3) continue;")}
      [out[3 * i], out[3 * i + 1], out[3 * i + 2]] = [${d.of("a[3 * i], a[3 * i + 1], a[3 * i + 2]", [channel(), channel(), channel()].join(), [channel(), channel(), channel()].join())}];
    }
    return whole;`;
  },

  "folds along rows": (d) => `
    const a = noise(${anyClass(d)}, w * h), q = noise(Int16Array, h), out = new Float64Array(w), scaled = noise(Float64Array, w * h);
    // #pragma acc parallel loop
    for (let i = ${d.of(0, 1, 2)}; i < w; i++) {
      let [sum, other, top] = [${d.of("0", "out[i] + i")}, 0, -Infinity];
      // #pragma acc loop reduction(+:sum, other) reduction(max:top)
      for (let j = 0; j < h; j++) {
        sum += a[i * h + j] * q[j];
        ${d.of("", "other += a[i * h + j];", "other += q[j];")}
        ${d.of("", "top = Math.max(top, a[i * h + j]);")}
      }
      ${d.of("", "for (let j = 0; j < h; j++) scaled[i * h + j] += sum;")}
      out[i] ${d.of("=", "+=")} sum - other + Math.max(top, 3);
    }
    return [out, scaled];`,

  "sums that wrap": (d) => `
    const a = ${d.of("Int32Array", "Uint32Array")}.from({ length: w * h }, (_, i) => i * 2654435761), out = new ${anyClass(d)}(w);
    const parts = new ${d.of("Float32Array", "Float64Array")}(w);
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) {
      let sum = ${d.of("0", "a[i]", "-i")};
      for (let j = 0; j < h; j++) ${d.of("", "if (a[j] & 4)")} sum ${d.of("+=", "-=")} a[i * h + j] ${d.of("", "* 3")};
      out[i] = ${d.of("sum", "sum >> 3", "sum / h")};
      parts[i] = ${d.of("a[i] / 7", "sum / 3", "-i")} % ${d.of(1, 2, 2 ** 32, 0.5)};
    }
    return [out, parts];`,

  "sorts of a few": (d) => {
    const count = d.of(3, 5, 9);
    const sort = d.of(
      `for (let k = 1; k < ${count}; k++) {
        const v = own[k];
        let j = k - 1;
        while (j >= 0 && own[j] > v) own[j + 1] = own[j--];
        own[j + 1] = v;
      }`,
      `for (let k = 0; k < ${count}; k++) for (let j = k + 1; j < ${count}; j++)
        if (own[j] < own[k]) [own[j], own[k]] = [own[k], own[j]];`,
      `for (let k = 0; k < ${count} - 1; k++) {
        let least = k;
        for (let j = k + 1; j < ${count}; j++) if (own[j] < own[least]) least = j;
        [own[least], own[k]] = [own[k], own[least]];
      }`,
      `for (let k = 0; k < h; k++) own[(a[i + k] & 255) % ${count}] += k;`,
    );
    return `
    const a = noise(${anyClass(d)}, w * h + h), b = new Float64Array(w * h);
    // #pragma acc parallel loop
    for (let i = 0; i < w * 3; i++) {
      const own = new ${anyClass(d)}(${count});
      for (let k = 0; k < ${count}; k++) own[k] = a[i + 2 * k];
      ${sort}
      b[i] = own[${d.of("1", `i % ${count}`)}] * 1000 + own[0];
    }
    return b;`;
  },

  "windows cut at the edges": (d) => `
    const a = noise(${anyClass(d)}, 3 * w * h), b = new ${anyClass(d)}(3 * w * h), r = ${d.of("1", "4", "w >> 3")};
    // #pragma acc parallel loop collapse(2)
    for (let y = 0; y < h; y++) for (let x = 0; x < w; x++) for (let c = 0; c < ${d.of(1, 2, 3)}; c++) {
      let [sum, count] = [0, 0];
      const at = y * w + x;
      for (let i = Math.max(${d.of(0, 0, 5)}, x - r); i ${d.of("<= Math.min(w - 1, x + r)", "< Math.min(w, x + r + 1)", "< Math.min(w, x)")}; i++) {
        sum += a[3 * (y * w + i) + c];
        count++;
      }
      b[3 * at + c] = sum / count + ${d.of("0", "a[y > 0 ? at - w : at]", "a[x === w - 1 ? at : at + 1]")};
    }
    return b;`,

  "both halves of a matrix": (d) => {
    const [here, there] = d.of(
      ["m[i * side + j]", "m[j * side + i]"],
      ["rows[i][j]", "rows[j][i]"],
      ["m[i * side + j + 1]", "m[j * side + i]"],
    );
    return `
    const side = ${d.of("w", "w", "w + 3", "w - 2")}, m = noise(Float64Array, (w + 3) * w);
    const rows = Array.from({ length: w }, () => new Float64Array(w));
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) for (let j = ${d.of("i; j < w", "i + 1; j < w", "0; j <= i", "0; j < i", "0; j < w", "i >> 1; j < w", "0; j <= i + 1 && j < w")}; j++) {
      ${here} ${d.of("=", "*=")} i * 1000 + j;
      ${there} = ${d.of(here, "j - i")};
    }
    return [m, rows];`;
  },

  "filters of each channel": (d) => {
    const count = d.of(2, 3, 4, 4, 4);
    const filter = d.of(
      (c: string) => `(a[at + ${c} - ${count}] + 2 * a[at + ${c}] + a[at + ${c} + ${count} * w]) ${d.of(">> 2")}`,
      (c: string) => `255 - b[at + ${c}] + a[h]`,
      (c: string) => `a[at + ${c}] * 0.7 + y`,
      (c: string) => `a[at + ${c}] - a[at + 1]`,
      (c: string) => `a[at + ${c}] + x`,
    );
    const last = d.of(filter(`${count - 1}`), filter(`${count - 1}`), "255", `a[at + ${count - 1}]`, "b[at]", "");
    return `
    const a = noise(${d.of(anyClass(d), "Uint8Array", "Int8Array")}, ${count} * w * h), b = noise(${anyClass(d)}, ${count} * w * h);
    // #pragma acc parallel loop collapse(2)
    for (let y = 0; y < h - 1; y++) for (let x = 1; x < ${d.of("w", "w", "w", "w % 4")}; x++) {
      const at = ${count} * (y * w + x);
      for (let c = 0; c < ${count - 1}; c++) b[at + c] = ${filter("c")};
      ${last && `b[at + ${count - 1}] = ${last};`}
    }
    return b;`;
  },

  "loops that end by a test": (d) => {
    const header = d.of(
      "for (let k = 0; k + i < w; k++) {",
      "for (let k = 0; w - 1 - k >= i; k += 2) {",
      "for (let k = 0; k < h && k <= i; k++) {",
      "for (let k = 0; k <= h / 3; k++) { if (i + k > w - 2 || k >= reach) break;",
      "for (let k = h; k > 0.5; k--) { if (!(i - k < 9)) break;",
      "for (let k = Math.min(i, h); k >= 0 && i - k < reach; k -= 3) {",
      "for (let k = Math.max(0, i - w + 9); k <= Math.min(i, h - 1); k++) {",
      "for (let k = Math.max(0, i - h + 1); k <= Math.min(i, w - 9); k++) {",
      "for (let k = 0; k < w - i + 1; k++) {",
      "for (let k = i; k > i - h; k--) {",
      "while (last + i < reach) { const k = last; last += 2;",
      "for (; last < h && i + last < w; last++) { const k = last;",
    );
    const at = () => d.of("k", "i + k", "i - k", "k - i + h", "w - 1 - i - k", "2 * (i + k)");
    return `
    const a = noise(${anyClass(d)}, ${d.of("w", "w", "2 * w - 1")}), q = noise(${anyClass(d)}, h), out = new Float64Array(w);
    const reach = ${d.of("h", "w", "h + 0.5", "-1", "NaN")};
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) {
      let [sum, last] = [0, ${d.of(0, 1, "-0")}];
      ${header}
        ${d.of("", "", "if (k === 5) continue;")}
        sum = sum / 2 + (a[${at()}] ?? 1e6) * (q[${at()}] ?? 0.5);
      }
      out[i] = sum + 1 / last;
    }
    return out;`;
  },

  "searches among points": (d) => `
    const size = ${d.of(3, 5, 8, 10, 16, 19, 40, 70)}, count = ${d.of("h", "h", "h >> 1")};
    const [points, queries] = [count, w].map((length) => noise(${anyClass(d)}, length * size));
    const order = Int32Array.from({ length: w }, (_, i) => (i * 7) % w), found = new Float64Array(w * count);
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) {
      let [best, at, carry] = [Infinity, -1, 0];
      const row = ${d.of("i", "i", "order[i]")} * size;
      ${d.of("", "", "if (i % 5 !== 2)")} for (let j = ${d.of(0, 0, 1)}; j < count; j++) {
        let sum = ${d.of("0", "0", "j", "carry")};
        for (let k = ${d.of(0, 0, 1)}; k < size; k += ${d.of(1, 1, 1, 2)}) sum += Math.abs(queries[row + k] - points[j * size + k]);
        ${d.of("", "", "found[i * count + j] = sum;", "if (sum === 0) break;")}
        if (sum ${d.of("<", "<=")} best) [best, at] = [sum, j];
        carry = sum / 4;
      }
      found[i * count] = best + at;
    }
    return found;`,

  "fields of records": (d) => {
    const size = d.of(5, 6, 9, 16, 21);
    const field = () => `a[at + ${d.between(0, size - 1)}]`;
    const sum = () => Array.from({ length: d.of(3, 6, 20) }, field).join(d.of(" + 2 * ", " - "));
    return `
    const a = noise(${anyClass(d)}, ${size} * w), out = new Float64Array(w);
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) {
      const at = ${size} * ${d.of("i", "i", "(w - 1 - i)")};
      ${d.of("", "", "if (i % 7 > 1)", "if (i === 77)")} out[i] = ${sum()};
      ${d.of("", `${field()} = i;`)}
      out[i] += ${sum()};
    }
    return [a, out];`;
  },

  "places of extremes": (d) => `
    const a = noise(${anyClass(d)}, w * h), out = new Int32Array(w), length = ${d.of("h", "h", "w % 3")};
    a[h * 3] = a[h * 5 + 4] = NaN;
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) {
      let best = ${d.of("0", "0", "i % h")};
      for (let j = ${d.of(0, 1)}; j < length; j++) {
        if (a[i * h + j] ${d.of("<", ">", ">=")} a[i * h + best]) best = ${d.of("j", "j", "j", "j >> 1")};
        ${d.of("", "", "", "a[i * h + j] /= 2;", "if (j === 9) best = 2;")}
      }
      out[i] = best;
    }
    return [out, a];`,

  "windows in plain arrays": (d) => `
    const a = noise(${anyClass(d)}, w + h), out = new Float64Array(w), scale = ${d.of("3", "0.1", "w * 1e6")};
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) {
      const own = ${d.of("new Float64Array(7)", "new Array(7).fill(0)", "new Array(7).fill(Infinity)", "new Array(7).fill(0.1)")};
      let held = ${d.of("0", "0", "-0", "scale")};
      for (let k = 0; k < h; k++) {
        const at = (k * i) % 7, next = ${d.of("a[i + k]", "a[i + k]", "-a[i + k]", "a[i + k] * scale", "Math.max(a[i], own[1])")};
        [own[at], held] = [k % 3 ? next : held, own[at]];
        ${d.of("", "", "", "own[k % 7] += 0.5;")}
      }
      out[i] = 1 / own[i % 7] + held;
    }
    return out;`,

  "rows that are summed and then changed": (d) => {
    const [from, to] = ["a[i * h + j]", d.of("b[own * h + j]", "b[own * h + j]", "a[i * h + j]")];
    const row = (start: number, body: string) => `for (let j = ${start}; j < h; j++) ${body}`;
    return `
    const a = noise(${anyClass(d)}, w * h), b = noise(${anyClass(d)}, w * h), out = new Float64Array(w);
    const order = Int32Array.from({ length: w }, (_, i) => w - 1 - i);
    // #pragma acc parallel loop independent
    for (let i = 0; i < w; i++) {
      let [sum, seen] = [0.5, false];
      const first = a[i * h] + 1, own = ${d.of("i", "i", "order[i]")};
      ${d.of("", "", "", "if (i % 5 === 3) continue;")}
      ${d.of(
        row(0, `sum += ${from} / 3;`),
        row(0, `{ sum = sum / 2 + ${from}; ${to} = sum; seen ||= sum > 200; }`),
        row(0, `{ ${to} -= sum; sum = ${to} / 7; ${to} += 1; }`),
        row(0, `{ sum = sum / 2 + ${from}; if (sum > 100) ${to} = sum; }`),
        row(1, `b[own * h + j] = b[own * h + j - 1] / 3 + ${from};`),
        row(
          2,
          `{ sum += b[own * h + j - 1]; b[own * h + j] = b[own * h + j - 2] / 2 + sum % 9; sum -= b[own * h + j - 1] / 3; }`,
        ),
      )}
      ${d.of("", row(0, `${to} = ${from} / sum + first;`), row(1, `${to} *= seen ? 0.5 : i;`))}
      out[i] = sum;
    }
    return [a, b, out];`;
  },

  "records that are written": (d) => {
    const size = d.of(5, 8, 9, 20);
    const fields = Array.from({ length: d.of(size, size, size - 1, 3) }, (_, field) =>
      d.of(field, field, field, field, field, 1),
    );
    const store = (field: number) => `b[at + ${field}] ${d.of("=", "=", "+=")} a[i + ${field}] / 3;`;
    return `
    const a = noise(${anyClass(d)}, w + h), b = noise(${anyClass(d)}, ${size} * w), size = ${d.of(`${size}`, `${size} + (w >> 9)`)};
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) {
      const at = size * ${d.of("i", "i", "(w - 1 - i)")};
      ${d.of("", "", "if (i % 7 === 1) continue;")}
      ${d
        .of(fields, fields.toReversed(), [...fields, ...fields])
        .map(store)
        .join("\n")}
      ${d.of("", "for (let k = 0; k < h; k++) [b[at], b[at + 1], b[at + 4]] = [b[at + 1], b[at + 4], (b[at] + b[at + 2] + k) % 100];")}
    }
    return b;`;
  },

  "pixels that move": (d) => {
    const count = d.of(3, 4, 4, 4);
    const column = () => d.of("w - 1 - x", "2 * x", "3 * x + 1", "(x * 7) % w", "x >> 1", "x");
    const [one, other] = [column(), column()].map((x) => `a[(y * 3 * w + (${x})) * ${count} + c]`);
    return `
    const a = ${d.of("Uint8Array", "Int8Array", "Uint8ClampedArray")}.from({ length: ${count} * 3 * w * h }, (_, i) => (i * 77) % 251);
    const b = new ${d.of("Uint8Array", "Int8Array", "Uint8ClampedArray", "Float32Array")}(${count} * w * h);
    // #pragma acc parallel loop collapse(2)
    for (let y = 0; y < h; y++) for (let x = 0; x < w; x++) {
      ${d.of("", "", "if ((x ^ y) % 9 === 0) continue;")}
      for (let c = ${d.of(0, 0, 0, 1)}; c < ${d.of(count, count, 3)}; c++)
        b[(y * w + x) * ${count} + c] = ${d.of(one, one, `${one} - ${other}`, `${one} * 0.7`)};
    }
    return b;`;
  },

  "weights of channels": (d) => {
    const count = d.of(3, 4, 4);
    const term = () =>
      `${d.of("", "77 * ", "150 * ", "-300 * ", "32767 * ", "40000 * ")}a[${count} * i + ${d.between(0, count - 1)}]`;
    const terms = Array.from({ length: d.between(3, 7) }, () => d.of(term, term, term, term, () => "i")());
    return `
    const a = ${d.of("Uint8Array", "Uint8Array", "Int8Array")}.from({ length: ${count} * w }, (_, i) => i * 77), out = new ${anyClass(d)}(w);
    // #pragma acc parallel loop
    for (let i = 0; i < w; i++) out[i] = (${terms.join(" + ")}) >> ${d.of(0, 8)};
    return out;`;
  },

  "channels of pixels": (d) => {
    const count = d.of(2, 3, 3, 4, 4);
    const order = d
      .of([0, 1, 2, 3], [3, 2, 1, 0], [1, 0, 3, 2], [0, 2, 1, 1], [0, 1, 2, 0, 3])
      .filter((channel) => channel < count);
    const source = d.of("a", "b");
    const store = (channel: number) =>
      `b[at + ${channel}] = ${source}[at + ${d.of(channel, channel, d.between(0, count - 1))}] * ${d.of(0.7, 3)} + i;`;
    return `
    const Class = ${anyClass(d)}, a = noise(Class, ${count} * w * h), b = noise(Class, ${count} * w * h);
    // #pragma acc parallel loop
    for (let i = 0; i < w * h; i++) {
      const at = ${count} * i;
      ${order.map(store).join(d.of("\n", "\n", "\n", "\nif (a[at] === 3) continue;\n"))}
    }
    return b;`;
  },
};

export const program = (job: string, sizes: string) => `
const noise = (Class, length) => Class.from({ length }, (_, i) => ((i * 7919 + length) % 1009) / 8);
function job(w, h) {${job}
}
export const main = () => ${sizes}.map(([w, h]) => job(w, h));`;
