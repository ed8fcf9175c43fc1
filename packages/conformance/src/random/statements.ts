/** Random statements. Every loop ends, and every reduction gives the same bits in any order. */
import type { Choices } from "./choices.ts";
import type { Expressions, Names } from "./expressions.ts";

export interface Scope extends Names {
  /** The numbers that may be assigned. */
  readonly mutable: readonly string[];
  /** Variables that hold records, which they may come to share. */
  readonly records?: readonly string[];
  /** The statements that may leave here. */
  readonly jumps: readonly string[];
  /** Makes a statement with an effect outside the function, if it may have any. */
  readonly effect?: (scope: Scope) => string;
}

const compounds = ["=", "=", "+=", "+=", "-=", "*=", "^=", "|=", "%=", ">>>="];

export class Statements {
  private readonly pick: Choices;
  private readonly expressions: Expressions;
  private made = 0;

  constructor(pick: Choices, expressions: Expressions) {
    this.pick = pick;
    this.expressions = expressions;
  }

  /** `finish` makes the last statements, which see everything that the others declared. */
  block(outer: Scope, depth: number, finish?: (scope: Scope) => string): string {
    let scope = outer;
    const [least, most] = this.pick.brief ? [1, 1 + 2 * depth] : [finish ? depth : 1, 2 + depth];
    const lines = this.pick.several(least, most, () => {
      const [text, after = scope] = this.statement(scope, depth);
      scope = after;
      return text;
    });
    return `{\n${[...lines, finish?.(scope) ?? ""].join("\n")}\n}`;
  }

  name(prefix: string): string {
    return `${prefix}${this.made++}`;
  }

  private statement(scope: Scope, depth: number): readonly [string, Scope?] {
    const { pick, expressions } = this;
    const number = (levels = 2): string => expressions.number(scope, levels);
    const condition = (): string => expressions.condition(scope, 2);
    const declaring = (text: string, added: readonly string[], mutable = true): readonly [string, Scope] => [
      text,
      {
        ...scope,
        numbers: [...scope.numbers, ...added, ...added],
        mutable: mutable ? [...scope.mutable, ...added] : scope.mutable,
      },
    ];
    const canAssign = scope.mutable.length > 0 ? 1 : 0;
    const { records = [] } = scope;
    const nests = depth > 0 ? 1 : 0;
    const v = this.name("v");
    return pick.weighted<readonly [string, Scope?]>([
      [3, () => declaring(`const ${v} = ${number(3)};`, [v], false)],
      [5, () => declaring(`let ${v} = ${pick.oneIn(2) ? "0" : number()};`, [v])],
      [6 * canAssign, () => [`${pick.of(scope.mutable)} ${pick.of(compounds)} ${number()};`]],
      [canAssign, () => [`${pick.of(scope.mutable)}${pick.of(["++", "--"])};`]],
      [canAssign, () => [this.picking(pick.of(scope.mutable), number(1))]],
      [canAssign, () => [swap(pick.of(scope.mutable), pick.of(scope.mutable))]],
      [scope.effect ? 3 : 0, () => [scope.effect!(scope)]],
      [
        scope.jumps.length > 0 ? 3 : 0,
        () => [`if ${parenthesized(condition())} ${pick.of(scope.jumps).replace("?", () => number())}`],
      ],
      [
        3 * nests,
        () => [
          `if ${parenthesized(condition())} ${this.block(scope, depth - 1)}${pick.oneIn(2) ? ` else ${this.block(scope, depth - 1)}` : ""}`,
        ],
      ],
      [4 * nests, () => [this.loop(scope, depth - 1)]],
      [scope.structures ? 2 : 0, () => declaring(this.contraction(scope, v), [v])],
      [
        1,
        () => {
          const [text, after] = declaring(`let ${v} = ${this.record(scope)};`, [`${v}.u`, `${v}.w`]);
          return [text, { ...after, records: [...records, v] }];
        },
      ],
      [3 * Math.sign(records.length), () => [`${pick.of(records)} = ${this.record(scope)};`]],
      [nests, () => [this.switch(scope, depth - 1)]],
      [
        1,
        () =>
          declaring(`const ${v} = { p: ${number(1)}, q: [${number(1)}, ${number(1)}] };`, [
            `${v}.p`,
            `${v}.q[0]`,
            `${v}.q[${pick.of(scope.counters)} & 1]`,
          ]),
      ],
      [
        1,
        () => {
          const made = pick.of([
            "new Float64Array(6)",
            "new Int16Array(6)",
            "new Float32Array(6)",
            `new Array(6).fill(${number(0)})`,
            "[1, 2, 3, 4, 5, 6]",
          ]);
          return declaring(`const ${v} = ${made};`, [`${v}[2]`, `${v}[${pick.of(scope.counters)} % 6]`]);
        },
      ],
    ]);
  }

  private record(scope: Scope): string {
    const { pick, expressions } = this;
    const { records = [] } = scope;
    const made = (): string => `{ u: ${expressions.number(scope, 1)}, w: ${expressions.number(scope, 0)} }`;
    const any = (): string => (records.length > 0 && !pick.oneIn(3) ? pick.of(records) : made());
    return pick.oneIn(3) ? `${expressions.condition(scope, 1)} ? ${any()} : ${any()}` : any();
  }

  /** A sum over rows or columns of a table, as in a matrix product or a search for the nearest point. */
  private contraction(scope: Scope, total: string): string {
    const { pick } = this;
    const [k, other] = [this.name("k"), this.name("other")];
    const factor = (row: string): string =>
      pick.of([`table[${row} * depth + ${k}]`, `table[${k} * (n + 20) + ${row}]`]);
    const sum = (rows: readonly string[]): string =>
      `for (let ${k} = 0; ${k} < depth; ${k}++) ${total} += ${rows.map(factor).join(pick.of([" * ", " - "]))};`;
    const [first, second] = scope.counters;
    const loops = pick.oneIn(3)
      ? `for (let ${other} = 0; ${other} < 19; ${other}++) ${sum([first, other])}`
      : sum([first, second]);
    return `let ${total} = 0;\n${loops}`;
  }

  private picking(target: string, value: string): string {
    const sign = this.pick.of(["<", ">", "<=", ">="]);
    return this.pick.of([
      `if (${value} ${sign} ${target}) ${target} = ${value};`,
      `${target} = ${target} ${sign} ${value} ? ${target} : ${value};`,
      `${target} = Math.${sign.startsWith("<") ? "min" : "max"}(${target}, ${value});`,
      `${target} = (${target} + ${value}) ${sign.startsWith("<") ? "| 0" : ">>> 0"};`,
    ]);
  }

  private loop(scope: Scope, depth: number): string {
    const { pick, expressions } = this;
    const [k, label] = [this.name("k"), this.name("loop")];
    const counter = pick.of(scope.counters);
    const bound = pick.of([
      "Math.min(n, 3)",
      `${counter} % 7`,
      "Math.min(n, 20)",
      `Math.min(${counter}, 40)`,
      `Math.min(n, ${expressions.number(scope, 1)} & 15)`,
    ]);
    const jumps = [...scope.jumps, `break ${label};`, `continue ${label};`];
    const body = (extra: Partial<Scope>): string => this.block({ ...scope, jumps, ...extra }, depth);
    const counted = (): string => body({ counters: [...scope.counters, k, k] });
    const loose = (): string => body({ numbers: [...scope.numbers, k] });
    const limit = this.name("limit");
    const head = `const ${limit} = ${bound};\n`;
    return pick.weighted([
      [4, () => `${head}${label}: for (let ${k} = 0; ${k} < ${limit}; ${k}${pick.of(["++", " += 2"])}) ${counted()}`],
      [
        1,
        () =>
          `${head}${label}: for (let ${k} = ${limit}; ${k} ${pick.of([">= 0", "> 0", "!== 0"])}; ${k}--) ${counted()}`,
      ],
      [1, () => `${label}: for (let ${k} = ${pick.of(["-2", "0", "0.5", "-(n & 1)"])}; ${k} <= 3; ${k}++) ${loose()}`],
      [2, () => `let ${k} = 0;\n${label}: while (${expressions.condition(scope, 1)} && ${k}++ < 9) ${loose()}`],
      [1, () => `let ${k} = ${counter} % 5;\n${label}: do ${loose()} while (--${k} > 0);`],
      [
        1,
        () =>
          `${label}: for (const ${k} of ${scope.structures && pick.oneIn(2) ? `rows[${counter}]` : "[1, -3, 0.25]"}) ${loose()}`,
      ],
    ]);
  }

  private switch(scope: Scope, depth: number): string {
    const { pick } = this;
    const cases = ["case 0:", "case 2:", "default:", "case 1:"].slice(0, 2 + pick.below(3));
    const arms = cases.map((start) => `${start} ${this.block(scope, depth)}${pick.oneIn(3) ? "" : " break;"}`);
    return `switch (${this.expressions.number(scope, 1)} & 3) {\n${arms.join("\n")}\n}`;
  }
}

function swap(a: string, b: string): string {
  return `[${a}, ${b}] = [${b}, ${a}];`;
}

function parenthesized(condition: string): string {
  return `(${condition})`;
}
