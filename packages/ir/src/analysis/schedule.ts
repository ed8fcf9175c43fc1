/** Chooses the loops to spread over threads, and marks those that vector code may reorder. */
import { parameter } from "../build/builder.ts";
import type { InOrderNote } from "../launch/binding.ts";
import { nodeExtras } from "../launch/node-extras.ts";
import type { ArrayDecl, For, Loop, Parameter, Program, Schedule, Statement, Value, Variable } from "../nodes/nodes.ts";
import { bodiesOf, walk } from "../nodes/walk.ts";
import { analyzeDependence, type Independent } from "./dependence.ts";
import type { Ranges } from "./ranges.ts";
import type { Guards, Sym } from "./symbols.ts";
import { isSaturated, tripsOf, workOf } from "./work.ts";

type Trips = Pick<Schedule, "trips" | "mostTrips" | "runs" | "saturated">;

export interface LoopPlan extends Trips, Pick<Schedule, "uncached"> {
  readonly independent?: Independent;
  /** For a loop that is spread over threads, a new parameter of the program that carries its work. */
  readonly work?: Parameter;
}

export interface Plan {
  readonly loops: ReadonlyMap<For, LoopPlan>;
  readonly notes: readonly InOrderNote[];
  readonly workParams: ReadonlyMap<Parameter, Sym>;
  readonly work: Sym;
  readonly parallelWork: Sym;
}

/** Inside a loop that runs in order, less work than this does not pay for a launch in every iteration. */
const leastRepeatedLaunch = 50_000;
/** Trip counts are told apart only as far as vectorizing cares, so that like launches share code. */
const tripClasses = [2, 8, 32, 512];
const innerTripClasses = [2, 8, 32, 128, 512, 4097];

interface Surroundings {
  /** How often the host would get here; absent inside a threaded loop. */
  readonly repeats: Sym | undefined;
  readonly shared: ReadonlySet<ArrayDecl>;
  /** Variables that an outer loop already folds in another order. */
  readonly reordered: ReadonlySet<Variable>;
}

export function planLoops(program: Program, ranges: Ranges, guards: Guards): Plan {
  const { s } = ranges.f;
  const loops = new Map<For, LoopPlan>();
  const notes: InOrderNote[] = [];
  const workParams = new Map<Parameter, Sym>();
  let parallelWork = s.zero;
  const used = new Set<Value>();
  walk(program.body, ({ args }) => args.forEach((arg) => used.add(arg)));

  function tripClass(loop: For, isInner: boolean): Trips {
    const trips = tripsOf(loop, ranges);
    const classes = isInner ? innerTripClasses : tripClasses;
    const next = classes.findIndex((least) => least > trips.value);
    const count = isInner ? ranges.loops.get(loop)?.counted?.count : undefined;
    const runs = count?.exact && guards.assume(count.why, s.le(1, count.lo));
    const saturated = (count && isSaturated(loop, ranges)) || undefined;
    if (next < 0) return { trips: classes[classes.length - 1], runs, saturated };
    const bounded = count?.exact && guards.assume(count.why, s.lt(count.hi, classes[next]));
    if (!bounded) guards.miss([s.le(classes[next], trips)]);
    return { trips: classes[Math.max(next - 1, 0)], mostTrips: bounded ? classes[next] : undefined, runs, saturated };
  }

  function visitFor(loop: For, { repeats, shared, reordered }: Surroundings): Surroundings {
    const { hint, source } = loop.schedule;
    const asked = hint === "parallel" || hint === "independent";
    const work = workOf([loop], ranges);
    const worthIt = repeats === s.one ? s.one : s.le(leastRepeatedLaunch, work);
    const threaded = repeats !== undefined && (asked || hint === "auto") && Boolean(worthIt.value);
    if (repeats && hint && hint !== "seq") guards.miss([worthIt]);
    const mayReorder = (variable: Variable): boolean =>
      asked || threaded || Boolean(program.fastmath) || reordered.has(variable);
    const verdict = analyzeDependence(loop, ranges, { threaded, mayReorder, shared, aliased: program.aliased, used });
    if ("reason" in verdict) {
      loops.set(loop, { ...tripClass(loop, !repeats) });
      if (threaded) for (const condition of verdict.missed ?? []) guards.miss([condition]);
      if (threaded && asked && source)
        notes.push({ source, reason: verdict.reason, liftable: verdict.liftable ?? false });
      return { repeats: repeats && s.mul(repeats, s.max(tripsOf(loop, ranges), 2)), shared, reordered };
    }
    guards.relyOn(verdict.why);
    const param = threaded ? parameter("work", "f64") : undefined;
    const uncached = param && nodeExtras.outgrowsCache?.(loop, work, ranges, guards);
    loops.set(loop, { independent: verdict, work: param, uncached, ...tripClass(loop, !repeats) });
    if (param) {
      workParams.set(param, work);
      parallelWork = s.add(parallelWork, s.mul(work, repeats!));
    }
    return {
      repeats: threaded ? undefined : repeats && s.mul(repeats, s.max(tripsOf(loop, ranges), 2)),
      shared: new Set([...shared, ...verdict.shared]),
      reordered: new Set([...reordered, ...verdict.folded.map(({ variable }) => variable)]),
    };
  }

  function visitLoop(loop: For | Loop, around: Surroundings): Surroundings {
    return loop.op === "for"
      ? visitFor(loop, around)
      : { ...around, repeats: around.repeats && s.mul(around.repeats, tripsOf(loop, ranges)) };
  }

  function visitBody(body: readonly Statement[], around: Surroundings): void {
    for (const statement of body.filter((each) => ranges.reaches(each))) {
      const inner = statement.op === "for" || statement.op === "loop" ? visitLoop(statement, around) : around;
      for (const nested of bodiesOf(statement)) visitBody(nested, inner);
    }
  }

  visitBody(program.body, { repeats: s.one, shared: new Set(), reordered: new Set() });
  return { loops, notes, workParams, work: workOf(program.body, ranges), parallelWork };
}
