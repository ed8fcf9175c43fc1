/**
 * For a loop that goes down a column in order. A group takes neighbouring columns: all its threads work ahead on a
 * chunk of rows, with neighbours in memory side by side, and one thread for each column goes through the chunk.
 */
import type { ArrayDecl, For, Kernel, Value } from "../../nodes/nodes.ts";
import { effectsOf, gridLoops } from "../../nodes/walk.ts";
import { type Feed, findFeed } from "./feed.ts";
import { GridLoops, type ThreadContext } from "./grid-loops.ts";
import { HostValues } from "./host-values.ts";
import type { Share } from "./layout.ts";
import { isRelayable, relayLoop, type RelayTeam } from "./relay.ts";
import { weightOf } from "./traits.ts";

export interface Column {
  /** It stands directly in the only grid loop, and is equally long in all its iterations. */
  readonly loop: For;
  readonly feed: Feed;
}

export function findColumn(kernel: Kernel): Column | undefined {
  const { ops } = effectsOf(kernel.body);
  if (kernel.grid.length !== 1 || (["fault", "print", "declare"] as const).some((op) => ops.has(op))) return undefined;
  const [{ body, index }] = gridLoops(kernel);
  const loop = body.find((each): each is For => each.op === "for" && weightOf([each]) >= 0.75 * weightOf(body));
  const values = new HostValues(kernel.params);
  if (!loop || index.type !== "i32" || !loop.args.every((arg) => values.knows(arg))) return undefined;
  const feed = findFeed(kernel, loop);
  if (!feed || !isRelayable(feed) || effectsOf(feed.carried).ops.has("for")) return undefined;
  // All threads run these, also for columns past the end.
  const { stores, sets } = effectsOf([...body.slice(0, body.indexOf(loop)), ...feed.ahead]);
  const traceless = stores.size === 0 && !kernel.results.some((result) => sets.has(result));
  return traceless && effectsOf(body).exits.size === 0 && effectsOf(feed.ahead).ops.has("load")
    ? { loop, feed }
    : undefined;
}

export class ColumnRelay extends GridLoops {
  readonly groupArrays: ArrayDecl[] = [];
  readonly #column: Column;
  readonly #team: RelayTeam;

  constructor(context: ThreadContext, kernel: Kernel, team: RelayTeam) {
    super(context);
    this.#column = findColumn(kernel)!;
    this.#team = team;
  }

  /** The loop is the same in all threads of a group, so its barriers are plainly reached by all. */
  protected override gridLoop({ index, body }: For, { origin, step }: Share, end: Value): void {
    const { b } = this;
    const { loop, feed } = this.#column;
    const { lane, number, teams } = this.#team;
    const columns = (first: Value): void => {
      const column = b.add(first, number);
      const consumes = b.and(b.compare("eq", lane, b.like(lane, 0)), b.compare("lt", column, end));
      this.bind(index, b.op("min", "i32", column, b.sub(end, b.like(end, 1))));
      this.body(body.slice(0, body.indexOf(loop)));
      this.groupArrays.push(...relayLoop(this, loop, feed, this.#team, consumes));
      b.if(consumes, () => this.body(body.slice(body.indexOf(loop) + 1)));
    };
    b.for(b.add(origin, b.mul(b.position("group"), b.like(end, teams))), end, columns, { step });
  }
}
