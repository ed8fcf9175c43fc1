import { positionOf } from "../source/diagnostic.ts";
import type { ArrayDecl, FaultSite, For, Kernel, Program, Statement, Subroutine, Typed, Value } from "./nodes.ts";
import { isInstruction } from "./walk.ts";

/** The text of a kernel, for people. */
export function printKernel(kernel: Kernel): string {
  return new Printer().unit("kernel", kernel);
}

/** The text of a program and of the kernels that it launches. */
export function printProgram(program: Program): string {
  return new Printer().unit("program", program);
}

function typeText({ type, lanes }: Typed): string {
  return lanes === 1 ? type : `${type}x${lanes}`;
}

function siteText(site: FaultSite): string {
  const { line, column } = positionOf(site.source);
  return `${JSON.stringify(site.kind === "thrown" ? [site.errorName, site.format] : site.array)} at ${line}:${column}`;
}

class Printer {
  readonly #names = new Map<object, string>();
  readonly #counts = new Map<string, number>();
  readonly #appendix = new Map<Kernel | Subroutine, string>();

  unit(keyword: string, code: Kernel | Program): string {
    return [this.#definition(keyword, code), ...this.#appendix.values()].join("\n\n");
  }

  #definition(keyword: string, code: Kernel | Program): string {
    const params = code.params.map((param) => `${this.#value(param)}: ${typeText(param)}`);
    const arrays = code.arrays.map(
      (array) => `${this.#array(array)}: ${array.element}[]${array.reduced ? " reduced" : ""}`,
    );
    const shared = "groupArrays" in code ? (code.groupArrays ?? []) : [];
    const traits = [
      ...shared.map((array) => `group(${this.#array(array)}: ${array.element}[${array.groupLength}])`),
      "grid" in code && code.grid.length > 0 && `grid(${this.#values(code.grid)})`,
      code.results.length > 0 && `returns(${code.results.map((result) => this.#name("$", result)).join(", ")})`,
      code.aliased && "aliased",
      code.fastmath && `fastmath(${code.fastmath})`,
    ].filter(Boolean);
    const head = [`${keyword} ${this.#name("", code)}(${[...params, ...arrays].join(", ")})`, ...traits].join(" ");
    return `${head} ${this.#body(code.body, "")}`;
  }

  #name(sigil: string, thing: { readonly name: string }): string {
    const known = this.#names.get(thing);
    if (known) return known;
    const base = sigil + thing.name.replace(/[^\p{L}\p{N}_.[\]:]/gu, "_");
    const count = this.#counts.get(base) ?? 0;
    this.#counts.set(base, count + 1);
    const name = count === 0 ? base : `${base}#${count}`;
    this.#names.set(thing, name);
    return name;
  }

  #array(array: ArrayDecl): string {
    return this.#name("@", array);
  }

  #value(value: Value): string {
    if (value.op === "const") return `${Object.is(value.value, -0) ? "-0" : value.value}:${typeText(value)}`;
    if (value.op === "param") return this.#name("%", value);
    const name = this.#names.get(value) ?? `%${this.#names.size}`;
    this.#names.set(value, name);
    return name;
  }

  #values(values: readonly Value[]): string {
    return values.map((value) => this.#value(value)).join(", ");
  }

  #body(body: readonly Statement[], indent: string): string {
    const lines = body.map((statement) => {
      const text = this.#statement(statement, `${indent}  `);
      return `${indent}  ${isInstruction(statement) ? `${this.#value(statement)}: ${typeText(statement)} = ` : ""}${text}\n`;
    });
    return `{\n${lines.join("")}${indent}}`;
  }

  #statement(statement: Statement, indent: string): string {
    const args = this.#values(statement.args);
    const words = (...parts: (string | false | undefined)[]): string =>
      [statement.op, ...parts].filter(Boolean).join(" ");
    switch (statement.op) {
      case "get":
      case "set":
        return words(this.#name("$", statement.variable), args, statement.accumulates && `(${statement.accumulates})`);
      case "load":
      case "store": {
        const stride =
          statement.op === "store" && statement.streaming
            ? "streaming"
            : statement.stride !== undefined && `stride ${statement.stride}`;
        return words(this.#array(statement.array), args, stride, statement.accumulates && `(${statement.accumulates})`);
      }
      case "update":
      case "atomic":
        return words(
          statement.operator,
          "reversed" in statement && statement.reversed && "reversed",
          this.#array(statement.array),
          args,
        );
      case "declare":
        return words(
          `${this.#array(statement.array)}: ${statement.array.element}[${args || statement.array.localLength}]`,
        );
      case "position":
        return words(`${statement.of}.${"xyz"[statement.axis]}`);
      case "shuffle":
        return words(statement.by, args);
      case "barrier":
        return words(statement.scope, statement.arrays.map((array) => this.#array(array)).join(", "));
      case "call":
        return words(this.#subroutine(statement.callee), args);
      case "if": {
        const whenTrue = this.#body(statement.whenTrue, indent);
        return words(
          args,
          whenTrue,
          statement.whenFalse.length > 0 && `else ${this.#body(statement.whenFalse, indent)}`,
        );
      }
      case "block":
        return words(
          this.#name("^", statement.label),
          statement.laneByLane && "lane by lane",
          this.#body(statement.body, indent),
        );
      case "break":
        return words(this.#name("^", statement.label));
      case "loop":
        return words(this.#body(statement.body, indent));
      case "for":
        return words(this.#forHead(statement), this.#body(statement.body, indent));
      case "fault":
        return words(siteText(statement.site), args);
      case "print":
        return words(JSON.stringify(statement.format), args);
      case "launch": {
        this.#appendix.set(statement.kernel, this.#definition("kernel", statement.kernel));
        const results = statement.results.map((result) => this.#name("$", result)).join(", ");
        return words(this.#name("", statement.kernel), args, results && `into ${results}`);
      }
      default:
        return words(args);
    }
  }

  #forHead({ index, test, args, schedule }: For): string {
    const [start, end, step] = args.map((arg) => this.#value(arg));
    const reductions = schedule.independent?.map(({ variable, op }) => `${op} ${this.#name("$", variable)}`);
    const traits = [
      schedule.hint,
      reductions && `independent(${reductions.join(", ")})`,
      schedule.trips !== undefined && `~${schedule.trips}`,
      schedule.mostTrips !== undefined && `at most ${schedule.mostTrips}`,
      schedule.rare && "rare",
    ];
    return [`${this.#value(index)}: ${index.type} = ${start}; ${test} ${end}; += ${step}`, ...traits]
      .filter(Boolean)
      .join(" ");
  }

  #subroutine(callee: Subroutine): string {
    const name = this.#name("", callee);
    if (!this.#appendix.has(callee)) {
      const head = `subroutine ${name}(${this.#values(callee.params)}) returns(${this.#name("$", callee.result)})`;
      this.#appendix.set(callee, `${head} ${this.#body(callee.body, "")}`);
    }
    return name;
  }
}
