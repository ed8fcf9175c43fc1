import { DriverError } from "../driver/api.ts";
import type { Context } from "../driver/context.ts";
import { Graph, LaunchList } from "../driver/graph.ts";

/** Loops of up to six launches fit this a whole number of times, so their batches are all alike. */
const mostLaunches = 60;
const mostWork = 2 ** 29;
/** A graph repays its making for this many launches, once it has been wanted this often. */
const [fewestInGraph, sightingsBeforeGraph] = [3, 3];
/** A shorter one that the host waits for starts sooner than a launch, provided that its arguments stay the same. */
const sightingsBeforeShortGraph = 16;
const [mostGraphs, mostSightings] = [32, 1024];

/** Short launches that wait to go to one stream together. A sequence that recurs goes as a graph. */
export class Batch {
  readonly launches = new LaunchList();
  work = 0;
  readonly #context: Context;
  /** By the key of their launches, the least recently used first. */
  readonly #graphs = new Map<number, Graph>();
  readonly #sightings = new Map<number, number>();
  #latest: Graph | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  get isFull(): boolean {
    return this.launches.functions.length >= mostLaunches || this.work >= mostWork;
  }

  /** The program has gone on as if these launches had run, so a failure here loses the device. */
  submit(stream: number, awaited: boolean): void {
    const { launches } = this;
    try {
      const graph = this.#graphFor(launches, awaited);
      if (graph) graph.run(launches, stream);
      else launches.forEach((callee) => callee.launch(stream));
    } catch (error) {
      throw error instanceof DriverError ? this.#context.lose(error) : error;
    } finally {
      launches.clear();
      this.work = 0;
    }
  }

  #graphFor(launches: LaunchList, awaited: boolean): Graph | undefined {
    const isShort = launches.functions.length < fewestInGraph;
    if (isShort && !awaited) return undefined;
    const key = isShort ? launches.keyWithArguments : launches.key;
    const graph =
      this.#graphs.get(key) ?? this.#make(launches, key, isShort ? sightingsBeforeShortGraph : sightingsBeforeGraph);
    if (!graph) return undefined;
    if (graph !== this.#latest) {
      this.#graphs.delete(key);
      this.#graphs.set(key, (this.#latest = graph));
    }
    return graph.launches.hasFunctionsOf(launches) ? graph : undefined;
  }

  #make(launches: LaunchList, key: number, enough: number): Graph | undefined {
    const sightings = (this.#sightings.get(key) ?? 0) + 1;
    if (this.#sightings.size >= mostSightings) this.#sightings.clear();
    this.#sightings.set(key, sightings % enough);
    if (sightings < enough) return undefined;
    if (this.#graphs.size >= mostGraphs) {
      const [[itsKey, oldest]] = this.#graphs;
      this.#graphs.delete(itsKey);
      oldest.destroy();
    }
    try {
      return new Graph(this.#context, launches);
    } catch (error) {
      // The launches can still be made one by one.
      if (error instanceof DriverError) return undefined;
      throw error;
    }
  }
}
