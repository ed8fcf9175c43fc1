/** Prints a host program as JavaScript, with the meaning that the interpreter gives it. */
import type { Label, Program, Statement, Value, Variable } from "../nodes/nodes.ts";
import { effectsOf, isOperation } from "../nodes/walk.ts";
import type { LaunchRequest, Outcome } from "./binding.ts";
import { Script } from "./script.ts";

/** Runs a host program to its end or its first fault. */
export type HostRun = (scalars: readonly number[], launch: (request: LaunchRequest) => Outcome) => Outcome;

export function hostScript(program: Program): HostRun | undefined {
  if (effectsOf(program.body).ops.has("call")) return undefined;
  const script = new Script();
  const names = new Map<Value | Variable | Label, string>();
  const locals = ["outcome", "lines = []"];

  const name = (thing: Value | Variable | Label): string => {
    if ("value" in thing) return script.constant(thing.value);
    if (!names.has(thing)) {
      names.set(thing, `r${names.size}`);
      if ("type" in thing) locals.push(`${names.get(thing)} = ${thing.type === "i64" ? "0n" : 0}`);
    }
    return names.get(thing)!;
  };
  const numbers = (things: readonly (Value | Variable)[]): string =>
    things.map((thing) => (thing.type === "i64" ? `Number(${name(thing)})` : name(thing))).join();
  const assign = (things: readonly (Value | Variable)[], from: string): string =>
    things.map((thing, at) => `${name(thing)} = ${thing.type === "i64" ? "BigInt" : ""}(${from}[${at}]);`).join("");
  const body = (statements: readonly Statement[]): string => `{ ${statements.map(print).join("\n")} }`;

  function print(statement: Statement): string {
    const args = statement.args.map(name);
    switch (statement.op) {
      case "get":
        return `${name(statement)} = ${name(statement.variable)};`;
      case "set":
        return `${name(statement.variable)} = ${args[0]};`;
      case "if":
        return `if (${args[0]}) ${body(statement.whenTrue)} else ${body(statement.whenFalse)}`;
      case "block":
        return `${name(statement.label)}: ${body(statement.body)}`;
      case "break":
        return `break ${name(statement.label)};`;
      case "loop":
        return `for (;;) ${body(statement.body)}`;
      case "for": {
        const index = name(statement.index);
        return `for (${index} = ${args[0]}; ${index} ${statement.test} ${args[1]}; ${index} += ${args[2]}) ${body(statement.body)}`;
      }
      case "fault":
        return `return { results: [], lines, fault: { site: ${script.constant(statement.site)}, values: [${numbers(statement.args)}] } };`;
      case "launch": {
        const { kernel, results } = statement;
        const [work, ...scalars] = statement.args;
        const grid = kernel.grid.map((count) => scalars[kernel.params.indexOf(count)]);
        return `outcome = launch({ kernel: ${script.constant(kernel)}, scalars: [${numbers(scalars)}], grid: [${numbers(grid)}], work: ${name(work)} });
          for (let at = 0; at < outcome.lines.length; at++) lines.push(outcome.lines[at]);
          if (outcome.fault) return { results: [], lines, fault: outcome.fault };
          ${assign(results, "outcome.results")}`;
      }
      default:
        if (!isOperation(statement)) throw new Error(`A host program has no ${statement.op}`);
        return `${name(statement)} = ${script.operation(statement.op, statement.type, args)};`;
    }
  }

  const code = `${assign(program.params, "scalars")} ${body(program.body)}
    return { results: [${numbers(program.results)}], lines, fault: undefined };`;
  return script.make(`(scalars, launch) => { let ${locals.join()}; ${code} }`) as HostRun | undefined;
}
