/** Lets several threads run each grid iteration, and share its independent inner loops. */
import { variable } from "../../build/builder.ts";
import { constantOf } from "../../build/fold.ts";
import type { ArrayDecl, Fault, For, Kernel, Label, Reduction, Statement, Value } from "../../nodes/nodes.ts";
import { reductionIdentity } from "../../nodes/reductions.ts";
import { bodiesOf, effectsOf, gridLoops, isInstruction, walk } from "../../nodes/walk.ts";
import { type Feed, findFeed } from "./feed.ts";
import { GridLoops, type ThreadContext } from "./grid-loops.ts";
import { TakenTurns } from "./held-rows.ts";
import type { Turns } from "./strategy.ts";
import { isRelayable, relayLoop, type RelayTeam } from "./relay.ts";
import { weightOf } from "./traits.ts";

const fewestSharedTrips = 16;
/** What is assumed of a loop whose bounds are data. */
const guessedTrips = 8;
/** Each takes group memory. */
const mostRelayedLoops = 4;
const never = 2 ** 31 - 1;

/** Its length differs between iterations of the grid, and is not known to be great. */
export function isRagged({ args, schedule }: For): boolean {
  return isInstruction(args[1]) && (schedule.trips ?? 0) <= 2 * fewestSharedTrips;
}

const isLocal = ({ localLength }: ArrayDecl): boolean => localLength !== undefined;

function isShareable(statement: For): boolean {
  if (statement.index.type !== "i32" || constantOf(statement.args[2]) !== 1) return false;
  const { independent, trips = Infinity } = statement.schedule;
  return independent !== undefined && trips >= (isRagged(statement) ? guessedTrips : fewestSharedTrips);
}

/** The feed of a loop in order, where most of the loop's work, or its loads, can be done ahead. */
function feedWorthRelaying(kernel: Kernel, loop: Statement): Feed | undefined {
  if (loop.op !== "for" || (loop.schedule.trips ?? Infinity) < fewestSharedTrips) return undefined;
  const feed = findFeed(kernel, loop);
  if (!feed || !isRelayable(feed)) return undefined;
  const { ahead, carried } = feed;
  const { ops, loads } = effectsOf(carried);
  if (ops.has("for") || ![...loads].every(isLocal)) return undefined;
  return effectsOf(ahead).ops.has("load") || weightOf(ahead) > 4 * weightOf(carried) ? feed : undefined;
}

export interface Teamwork {
  /** The outermost inner loops that a team can share. */
  readonly loops: readonly For[];
  /** For those of them that must run in order. */
  readonly feeds: ReadonlyMap<For, Feed>;
  /** A team is sure to agree on its path only if it is a subgroup, whose lanes can be given one value. */
  readonly needsSubgroup: boolean;
}

/** Gives nothing if the rest of an iteration cannot be repeated by every member. */
export function findTeamwork(kernel: Kernel, relays = false): Teamwork | undefined {
  const grid = gridLoops(kernel);
  const { stores, ops } = effectsOf(kernel.body);
  const loops: For[] = [];
  const feeds = new Map<For, Feed>();
  const repeated = new Set<Statement>();
  const visit = (statement: Statement): void => {
    if (statement.op === "for" && !grid.includes(statement)) {
      // Each member has local arrays of its own, so it must make all of their stores.
      const fillsLocals = [...effectsOf(statement.body).stores].some(isLocal);
      if (isShareable(statement) && !fillsLocals) return void loops.push(statement);
      const feed = relays && feeds.size < mostRelayedLoops ? feedWorthRelaying(kernel, statement) : undefined;
      if (feed) {
        loops.push(statement);
        feeds.set(statement, feed);
        return walk(feed.carried, (each) => repeated.add(each));
      }
    }
    repeated.add(statement);
    for (const inner of bodiesOf(statement)) inner.forEach(visit);
  };
  kernel.body.forEach(visit);
  let captures = false;
  walk(kernel.body, ({ args }) => (captures ||= args.some((arg) => arg.op === "update" && repeated.has(arg))));
  if (grid.length === 0 || loops.length === 0 || captures || kernel.aliased) return undefined;
  if (ops.has("print") || ops.has("atomic")) return undefined;
  const rereads = [...repeated].some((each) => each.op === "load" && stores.has(each.array) && !isLocal(each.array));
  return { loops, feeds, needsSubgroup: rereads || feeds.size > 0 };
}

export interface Team extends RelayTeam {
  readonly scope: "subgroup" | "group";
  readonly relays: boolean;
  readonly turns: Turns | undefined;
  /** Leaves the fold over the team in every member. */
  fold(reduction: Reduction): void;
}

/** Outside the shared loops all members compute the same values, and the first alone writes. */
export class TeamLoops extends GridLoops {
  readonly groupArrays: ArrayDecl[] = [];
  readonly #team: Team;
  readonly #teamwork: Teamwork | undefined;
  readonly #written: readonly ArrayDecl[];
  readonly #turns: TakenTurns | undefined;
  /** The iteration of a shared loop in which this member faulted. */
  readonly #faultedAt = variable("faultedAt", "i32");
  #inside: { readonly loop: For; readonly exit: Label } | undefined;

  constructor(context: ThreadContext, kernel: Kernel, team: Team) {
    super(context);
    this.#team = team;
    this.#teamwork = findTeamwork(kernel, team.relays);
    this.#written = [...effectsOf(kernel.body).stores].filter((array) => !isLocal(array));
    this.#turns =
      team.turns && new TakenTurns(context.b, team.turns, team, gridLoops(kernel).at(-1)!.body, this.#teamwork!.loops);
  }

  protected override statement(old: Statement): Value | undefined {
    const { b } = this;
    const { lane } = this.#team;
    if (this.#inside) return super.statement(old);
    // Other iterations may be writing the element, as in a search that marks what it has seen.
    if (old.op === "load" && this.#written.includes(old.array))
      return b.shuffle("index", super.statement(old)!, b.like(lane, 0));
    if ((old.op !== "store" && old.op !== "update") || isLocal(old.array)) return super.statement(old);
    b.if(b.compare("eq", lane, b.like(lane, 0)), () => super.statement(old));
    return undefined;
  }

  protected override fault(site: Fault, values: readonly Value[], exit: Label): void {
    if (this.#inside) this.b.set(this.#faultedAt, this.value(this.#inside.loop.index));
    super.fault(site, values, this.#inside?.exit ?? exit);
  }

  protected override forLoop(old: For, start: Value, end: Value): void {
    if (!this.#teamwork?.loops.includes(old)) return super.forLoop(old, start, end);
    const feed = this.#teamwork.feeds.get(old);
    if (feed) {
      this.#meet();
      this.groupArrays.push(...relayLoop(this, old, feed, this.#team));
      return this.#meet();
    }
    const { b } = this;
    const team = this.#team;
    const reductions = old.schedule.independent!;
    const before = reductions.map(({ variable: total }) => b.get(total));
    for (const { variable: total, op } of reductions) b.set(total, b.like(total, reductionIdentity(op, total.type)));
    b.set(this.#faultedAt, b.constant("i32", never));
    this.#meet();
    b.block((exit) => {
      this.#inside = { loop: old, exit };
      const first = this.#turns ? this.#turns.run(this, old, end) : b.add(start, team.lane);
      if (first) b.for(first, end, (index) => this.iteration(old, index), { step: b.like(end, team.size) });
      this.#inside = undefined;
    });
    this.#meet();
    if (effectsOf(old.body).ops.has("fault")) this.#leaveIfFaulted();
    reductions.forEach((reduction, i) => {
      const { variable: total, op } = reduction;
      team.fold(reduction);
      b.set(total, b.op(op, total.type, before[i], b.get(total)));
    });
  }

  #meet(): void {
    if (this.#written.length > 0) this.b.barrier(this.#team.scope, this.#written);
  }

  /** The whole team leaves, and the member with the earliest fault reports it. */
  #leaveIfFaulted(): void {
    const { b, reports, end } = this.context;
    const own = b.get(this.#faultedAt);
    this.#team.fold({ variable: this.#faultedAt, op: "min" });
    const earliest = b.get(this.#faultedAt);
    b.if(b.compare("lt", earliest, b.like(earliest, never)), () => {
      b.if(b.compare("ne", own, earliest), () => reports.withdraw(b));
      b.break(end);
    });
  }
}
