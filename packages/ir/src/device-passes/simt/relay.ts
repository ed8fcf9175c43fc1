/**
 * A team runs a loop whose order matters, such as an exact sum of floats. Its members work ahead on a chunk of
 * iterations and leave their values in group memory; then each of them goes through the chunk in order.
 */
import type { Rewriter } from "../../build/rewriter.ts";
import type { ArrayDecl, For, Value } from "../../nodes/nodes.ts";
import { elements, type ElementType } from "../../nodes/types.ts";
import { effectsOf } from "../../nodes/walk.ts";
import type { Feed } from "./feed.ts";
import { Lockstep } from "./lockstep.ts";

export interface RelayTeam {
  readonly size: number;
  /** This thread's number in its team, and the team's in its group. */
  readonly lane: Value;
  readonly number: Value;
  readonly teams: number;
}

const bytesPerMember = 64;
/** Loads in flight gain nothing in longer code. */
const mostOverlappedStatements = 30;

const elementFor = ({ type }: Value): ElementType => (type === "bool" || type === "i64" ? "i32" : type);

export function isRelayable({ crossing }: Feed): boolean {
  return crossing.length <= 6 && crossing.every(({ type }) => type !== "i64");
}

/**
 * `around` copies the code outside the loop, and the carried part. Gives the group arrays that it uses.
 * With `consumes`, the whole group goes in step, and only the threads for which that holds run the carried part.
 */
export function relayLoop(around: Rewriter, loop: For, feed: Feed, team: RelayTeam, consumes?: Value): ArrayDecl[] {
  const { b } = around;
  const { ahead, carried, crossing } = feed;
  const int = (value: number): Value => b.constant("i32", value);
  const [start, end] = loop.args.map((arg) => around.value(arg));
  const { stores, ops, size } = effectsOf(ahead);
  // Such code may be run again for the last iteration, in place of those past the end.
  const repeatable = stores.size === 0 && !ops.has("for") && size <= mostOverlappedStatements;
  const bytes = crossing.reduce((sum, value) => sum + elements[elementFor(value)].bytes, 0);
  const fitting = 2 ** Math.floor(Math.log2(bytesPerMember / bytes));
  const turns = repeatable
    ? Math.max(1, Math.min(8, fitting, 2 ** Math.ceil(Math.log2((loop.schedule.trips ?? 1e9) / team.size / 2))))
    : 1;
  const chunk = turns * team.size;
  const slots = crossing.map((value) => {
    const element = elementFor(value);
    // The padding keeps teams apart in the banks.
    const pitch = chunk + 16 / elements[element].bytes;
    const array: ArrayDecl = { name: "relayed", element, groupLength: team.teams * pitch };
    return { value, array, base: b.mul(team.number, int(pitch)) };
  });
  const arrays = slots.map(({ array }) => array);

  const consume = (first: Value): void => {
    const one = (within: Value): void => {
      around.bind(loop.index, b.add(first, within));
      for (const { value, array, base } of slots)
        around.bind(value, b.convert(value.type, b.load(array, [b.add(base, within)])));
      around.body(carried);
    };
    const count = b.sub(end, first);
    b.if(
      b.compare("le", int(chunk), count),
      () => b.for(int(0), int(chunk), one, { schedule: { trips: chunk } }),
      () => b.for(int(0), count, one, { schedule: { trips: chunk / 2 } }),
    );
  };
  const step = (first: Value): void => {
    const members = new Lockstep(b, turns, { owns: feed.variables, outer: around });
    const places = members.cells.map((_, turn) => b.add(team.lane, int(turn * team.size)));
    members.cells.forEach((cell, turn) => {
      const index = b.add(first, places[turn]);
      cell.bind(loop.index, repeatable ? b.op("min", "i32", index, b.sub(end, int(1))) : index);
    });
    // This chunk's loads are in flight while the last chunk is consumed.
    const early = repeatable ? ahead.findLastIndex((each) => effectsOf([each]).ops.has("load")) + 1 : 0;
    members.together(ahead.slice(0, early));
    const [scope, filled] = [consumes ? "group" : "subgroup", b.compare("lt", start, first)] as const;
    b.barrier(scope, arrays);
    b.if(consumes ? b.and(filled, consumes) : filled, () => consume(b.sub(first, int(chunk))));
    b.barrier(scope, arrays);
    const produce = (): void => {
      members.together(ahead.slice(early));
      members.cells.forEach((cell, turn) => {
        for (const { value, array, base } of slots)
          b.store(array, [b.add(base, places[turn]), b.convert(elements[array.element].value, cell.value(value))]);
      });
    };
    if (repeatable) produce();
    else b.if(b.compare("lt", b.add(first, team.lane), end), produce);
  };
  b.if(b.compare("lt", start, end), () =>
    b.for(start, b.add(end, int(chunk)), step, { step: int(chunk), schedule: { trips: 1 } }),
  );
  return arrays;
}
