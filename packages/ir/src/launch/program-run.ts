import { Machine, type State } from "../interpret/machine.ts";
import type { Launch, Program } from "../nodes/nodes.ts";
import { walk } from "../nodes/walk.ts";
import type { LaunchRequest, Outcome } from "./binding.ts";
import type { HostRun } from "./host-script.ts";
import { nodeExtras } from "./node-extras.ts";
import { runsBeforeScript } from "./script.ts";

/** The registers that a launch reads, and where its trip counts are among its scalars. */
interface Operands {
  readonly work: number;
  readonly scalars: readonly number[];
  readonly grid: readonly number[];
}

/** A host program, ready to be run many times. */
export class HostProgram {
  readonly machine: Machine;
  readonly operands = new Map<Launch, Operands>();
  readonly results: readonly number[];
  /** For launches that can be waited for on the spot. It becomes JavaScript of its own after a few runs. */
  run: HostRun;

  constructor(program: Program) {
    let runs = 0;
    this.run = (scalars, launch) => {
      if (++runs === runsBeforeScript) this.run = nodeExtras.hostScript?.(program) ?? this.run;
      const run = new ProgramRun(this, scalars);
      for (let request = run.next(); request; request = run.next()) run.resume(launch(request));
      return run.outcome;
    };
    const machine = (this.machine = new Machine(program, program.results));
    this.results = program.results.map((result) => machine.slot(result));
    walk(program.body, (statement) => {
      if (statement.op !== "launch") return;
      const [work, ...scalars] = statement.args.map((arg) => machine.slot(arg));
      const { grid, params } = statement.kernel;
      this.operands.set(statement, { work, scalars, grid: grid.map((count) => params.indexOf(count)) });
    });
  }
}

/** One run of a host program. It stops at each launch for the outcome, and ends at the first fault. */
export class ProgramRun {
  private readonly program: HostProgram;
  private readonly state: State;

  constructor(program: HostProgram, scalars: readonly number[]) {
    this.program = program;
    this.state = program.machine.start(scalars, []);
  }

  /** Goes on to the next launch. There is none at the end. */
  next(): LaunchRequest | undefined {
    const { program, state } = this;
    if (state.fault) return undefined;
    program.machine.run(state);
    const { launch, registers } = state;
    if (!launch) return undefined;
    const operands = program.operands.get(launch)!;
    const scalars = new Array<number>(operands.scalars.length);
    for (let i = 0; i < scalars.length; i++) scalars[i] = numberIn(registers[operands.scalars[i]]);
    const grid = new Array<number>(operands.grid.length);
    for (let i = 0; i < grid.length; i++) grid[i] = scalars[operands.grid[i]];
    return { kernel: launch.kernel, scalars, grid, work: numberIn(registers[operands.work]) };
  }

  /** Takes the outcome of the launch that `next` gave. */
  resume({ results, lines, fault }: Outcome): void {
    const { state } = this;
    for (let i = 0; i < lines.length; i++) state.lines.push(lines[i]);
    state.fault = fault;
    const variables = state.launch!.results;
    for (let i = 0; i < variables.length && !fault; i++) {
      const variable = variables[i];
      state.registers[this.program.machine.slot(variable)] = variable.type === "i64" ? BigInt(results[i]) : results[i];
    }
  }

  get outcome(): Outcome {
    const { registers, lines, fault } = this.state;
    return { results: this.program.results.map((slot) => numberIn(registers[slot])), lines, fault };
  }
}

function numberIn(register: number | bigint): number {
  return typeof register === "number" ? register : Number(register);
}
