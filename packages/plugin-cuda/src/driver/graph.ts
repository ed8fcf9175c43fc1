/** Launches that are written down to be made later, one by one or as a CUDA graph. */
import type { Context } from "./context.ts";
import type { KernelFunction } from "./function.ts";

/** Each launch is a function, and a copy of its `call`. */
export class LaunchList {
  readonly functions: KernelFunction[] = [];
  /** Equal for lists of the same functions. */
  key = 0;
  #words = new Int32Array(1024);
  #used = 0;

  add(callee: KernelFunction): void {
    const { call } = callee;
    if (this.#used + call.length > this.#words.length) {
      const grown = new Int32Array(2 * (this.#used + call.length));
      grown.set(this.#words);
      this.#words = grown;
    }
    const [words, at] = [this.#words, this.#used];
    for (let i = 0; i < call.length; i++) words[at + i] = call[i];
    this.#used += call.length;
    this.functions.push(callee);
    this.key = (Math.imul(this.key, 31) + callee.id) & 0x3fff_ffff;
  }

  /** Equal for lists of the same calls. */
  get keyWithArguments(): number {
    let { key } = this;
    for (let at = 0; at < this.#used; at++) key = Math.imul(key, 0x0100_0193) ^ this.#words[at];
    return (key ^ (key >>> 15)) & 0x3fff_ffff;
  }

  clear(): void {
    this.functions.length = this.#used = this.key = 0;
  }

  copy(): LaunchList {
    const copy = new LaunchList();
    this.forEach((callee) => copy.add(callee));
    return copy;
  }

  hasFunctionsOf({ functions }: LaunchList): boolean {
    return functions.length === this.functions.length && functions.every((each, i) => each === this.functions[i]);
  }

  /**
   * Visits the launches, each with its function's `call` restored. Given a list of the same functions, it visits only
   * those that differ there, and brings that list up to date.
   */
  forEach(visit: (callee: KernelFunction, position: number) => void, outdated?: LaunchList): void {
    const words = this.#words;
    const old = outdated && outdated.#words;
    let start = 0;
    this.functions.forEach((callee, position) => {
      const end = start + callee.call.length;
      let at = start;
      if (old) while (at < end && words[at] === old[at]) at++;
      if (at < end) {
        for (at = start; at < end; at++) callee.call[at - start] = words[at];
        visit(callee, position);
        old?.set(callee.call, start);
      }
      start = end;
    });
  }
}

/** A chain of launches that the driver takes in one call. Their sizes and arguments may change between runs. */
export class Graph {
  readonly launches: LaunchList;
  readonly #context: Context;
  readonly #graph: number;
  readonly #executable: number;
  readonly #nodes: number[] = [];

  constructor(context: Context, launches: LaunchList) {
    const { api, driver } = context;
    const graph = context.create((out) => api.cuGraphCreate(out, 0), api.cuGraphDestroy);
    try {
      launches.forEach((callee, position) => {
        const previous = BigUint64Array.of(BigInt(this.#nodes.at(-1) ?? 0));
        const parameters = callee.nodeParameters();
        this.#nodes.push(
          driver.query((out) => api.cuGraphAddKernelNode(out, graph, previous, Math.min(position, 1), parameters)),
        );
      });
      this.#executable = context.create(
        (out) => api.cuGraphInstantiate_v2(out, graph, 0, 0, 0),
        api.cuGraphExecDestroy,
      );
    } catch (error) {
      context.destroy(graph);
      throw error;
    }
    this.launches = launches.copy();
    this.#context = context;
    this.#graph = graph;
  }

  /** The list must have the graph's functions. Earlier runs keep the arguments that they had. */
  run(launches: LaunchList, stream: number): void {
    const { api, driver } = this.#context;
    launches.forEach((callee, position) => {
      driver.check(
        api.cuGraphExecKernelNodeSetParams(this.#executable, this.#nodes[position], callee.nodeParameters()),
      );
    }, this.launches);
    driver.check(api.cuGraphLaunch(this.#executable, stream));
  }

  /** The driver lets a run in flight end first. */
  destroy(): void {
    this.#context.destroy(this.#executable);
    this.#context.destroy(this.#graph);
  }
}
