import type { Sym } from "../analysis/symbols.ts";
import { numberEvaluator } from "../interpret/evaluate.ts";
import { runsBeforeScript, Script } from "./script.ts";

/** Fills the results, unless a guard fails. It says whether all held. */
type Evaluation = (scalars: readonly number[]) => boolean;

/** Evaluates some launch-time expressions: by interpreting them at first, and then as JavaScript of their own. */
export class Tape {
  readonly expressions: readonly Sym[];
  readonly guards: readonly Sym[];
  readonly #results: Float64Array;
  /** With operands first. */
  readonly #steps: readonly Sym[];
  /** The positions of the scalars that it depends on. */
  readonly inputs: readonly number[];
  /** Their values in the last run. */
  readonly #last: Float64Array;
  #evaluate: Evaluation = (scalars) => this.#interpret(scalars);
  #runs = 0;
  #holds = false;

  constructor(expressions: readonly Sym[], guards: readonly Sym[] = []) {
    const all = new Set([...expressions, ...guards]);
    for (const sym of all) for (const arg of sym.args) all.add(arg);
    this.expressions = expressions;
    this.guards = guards;
    this.#results = new Float64Array(expressions.length);
    this.#steps = [...all].sort((a, b) => a.id - b.id);
    this.inputs = this.#steps.flatMap(({ input }) => input ?? []);
    this.#last = new Float64Array(this.inputs.length);
  }

  /** The value of each expression until the next run, or nothing if a guard is 0. A repeat costs next to nothing. */
  run(scalars: readonly number[]): Float64Array | undefined {
    const inputs = this.inputs;
    const last = this.#last;
    let changed = this.#runs === 0;
    for (let at = 0; at < inputs.length; at++) {
      const value = scalars[inputs[at]];
      if (Object.is(last[at], value)) continue;
      last[at] = value;
      changed = true;
    }
    if (changed) {
      if (++this.#runs === runsBeforeScript) this.#evaluate = this.#script() ?? this.#evaluate;
      this.#holds = this.#evaluate(scalars);
    }
    return this.#holds ? this.#results : undefined;
  }

  #interpret(scalars: readonly number[]): boolean {
    const values: number[] = [];
    for (const { id, input, compute, args, value } of this.#steps) {
      const operands = args.map((arg) => values[arg.id]);
      if (!compute) values[id] = input === undefined ? value : scalars[input];
      else if (typeof compute === "function") values[id] = compute(operands);
      else values[id] = numberEvaluator(compute.op, compute.type)(operands[0], operands[1], operands[2]);
    }
    this.#results.set(this.expressions.map(({ id }) => values[id]));
    return this.guards.every(({ id }) => values[id] !== 0);
  }

  #script(): Evaluation | undefined {
    const script = new Script();
    const guards = new Set(this.guards);
    const valueOf = ({ input, compute, args, value }: Sym): string => {
      if (!compute) return input === undefined ? script.constant(value) : `scalars[${input}]`;
      const names = args.map(({ id }) => `e${id}`);
      if (typeof compute !== "function") return script.operation(compute.op, compute.type, names);
      // A formula may search, so its last operands and answer are kept.
      const [operands, answer] = [script.constant(args.map((arg) => arg.value)), script.constant([value])];
      return `${names.map((name, at) => `Object.is(${operands}[${at}], ${name})`).join(" && ")} ? ${answer}[0]
        : (${names.map((name, at) => `${operands}[${at}] = ${name}`).join()}, ${answer}[0] = ${script.call(compute, operands)})`;
    };
    const results = script.constant(this.#results);
    const lines = [
      ...this.#steps.map(
        (sym) => `const e${sym.id} = ${valueOf(sym)}; ${guards.has(sym) ? `if (e${sym.id} === 0) return false;` : ""}`,
      ),
      ...this.expressions.map(({ id }, at) => `${results}[${at}] = e${id};`),
    ];
    return script.make(`(scalars) => { ${lines.join("\n")} return true; }`) as Evaluation | undefined;
  }
}
