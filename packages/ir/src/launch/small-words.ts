/**
 * Sums and products of `Int32Array` elements may pass 32 bits, so kernels do them in doubles. Such arrays mostly hold
 * small numbers, so a hot construct gets a second variant that counts on that, for the launches whose arrays pass a scan.
 */
import type { ArrayInput } from "../captures/path.ts";
import type { Statement } from "../nodes/nodes.ts";
import { isFloat, type TypedArray } from "../nodes/types.ts";
import { effectsOf, isOperation, mapBodies, walk } from "../nodes/walk.ts";
import { removeDeadCode } from "../passes/dead-code.ts";
import type { Shortcut, ShortcutDevice, Variant } from "./binding.ts";
import { ElementBound } from "./element-bound.ts";
import { shortcut } from "./shortcut.ts";
import type { Captured, Specialization } from "./specialization.ts";
import { GuardedVariant } from "./variant.ts";

/** The work that a construct must have done before more builds are spent on it. */
const workBeforeTrying = 2 ** 30;
const mostTries = 3;
/** What a launch must do for each element that is scanned: less while it then finds them in the cache. */
const [leastWork, leastWorkInCache, mostInCache] = [8, 4, 2 ** 21];

interface Narrowed<Clauses> {
  readonly bounds: readonly ElementBound<Clauses>[];
  readonly guarded: GuardedVariant;
}

/** As `shortcut`, with the second variant where that could gain. */
export function shortcutWithSmallWords<Clauses>(
  specialization: Specialization,
  guarded: GuardedVariant,
  device: ShortcutDevice<Clauses>,
  next: Shortcut<Clauses> | undefined,
): Shortcut<Clauses> | undefined {
  const { body, fastmath } = specialization.program;
  const inputs = specialization.arrays.filter(
    ({ what, array }) => what === "typed" && /^[iu]32$/.test(array.element) && !effectsOf(body).stores.has(array),
  );
  // Under `fastmath`, the two variants could round differently.
  if (inputs.length === 0 || fastmath || doublesIn(guarded.variant) === 0)
    return shortcut(specialization, guarded, device, next);

  let [spent, tries] = [0, 0];
  const admits = (clauses: Clauses, work: number): boolean => {
    spent += work;
    return device.admits(clauses, work);
  };
  const general = shortcut(specialization, guarded, { ...device, admits }, next);
  let narrow: Shortcut<Clauses> | undefined;

  function narrowFor(captured: Captured): Shortcut<Clauses> | undefined {
    const { bounds, guarded: bounded } = narrowest<Clauses>(specialization, guarded, captured, inputs);
    if (3 * doublesIn(bounded.variant) > 2 * doublesIn(guarded.variant) || reordersFloats(bounded.variant)) {
      tries = mostTries;
      return undefined;
    }
    device.build(bounded.variant.kernels);
    const passes = (clauses: Clauses, work: number, views: readonly TypedArray[]): boolean => {
      let length = 0;
      for (let at = 0; at < views.length; at++) length += views[at].length;
      if (work < (length > mostInCache ? leastWork : leastWorkInCache) * length) return false;
      for (let at = 0; at < views.length; at++) {
        if (bounds[at].holds(views[at], device, clauses)) continue;
        [narrow, spent] = [undefined, 0];
        return false;
      }
      return true;
    };
    return shortcut(specialization, bounded, device, general, { paths: bounds.map(({ input }) => input.path), passes });
  }

  return (
    general &&
    ((captures, clauses) => {
      if (narrow === undefined && spent >= workBeforeTrying && tries < mostTries) {
        spent = 0;
        const captured = specialization.read(captures);
        if (captured && guarded.fits(captured.scalars, true)) {
          tries++;
          narrow = narrowFor(captured);
        }
      }
      return (narrow ?? general)(captures, clauses);
    })
  );
}

/** The variant with the fewest doubles that these arrays allow, and the fewest bounds that give it. */
function narrowest<Clauses>(
  { program, scalars: scalarInputs, arrays }: Specialization,
  { pins }: GuardedVariant,
  { reader, scalars }: Captured,
  inputs: readonly ArrayInput[],
): Narrowed<Clauses> {
  const under = (bounds: readonly ElementBound<Clauses>[]): Narrowed<Clauses> => {
    const elementRanges = new Map(bounds.map(({ input, range }) => [input.array, range]));
    const given = { scalars: scalarInputs, arrays, elementRanges };
    return { bounds, guarded: new GuardedVariant(program, given, scalars, pins, new Map()) };
  };
  const viewOf = ({ path }: ArrayInput): TypedArray => reader.one(path) as TypedArray;
  const longestFirst = inputs.toSorted((a, b) => viewOf(b).length - viewOf(a).length);
  let best = under(longestFirst.flatMap((input) => ElementBound.around<Clauses>(input, viewOf(input)) ?? []));
  for (const bound of best.bounds) {
    const fewer = best.bounds.length > 1 && under(best.bounds.filter((other) => other !== bound));
    if (fewer && doublesIn(fewer.guarded.variant) <= doublesIn(best.guarded.variant)) best = fewer;
  }
  return best;
}

/** Those that only a fault reports cost nothing. */
function doublesIn({ kernels }: Variant): number {
  const silenced = (body: readonly Statement[]): Statement[] =>
    body.map((each) => (each.op === "fault" ? { ...each, args: [] } : mapBodies(each, silenced)));
  let count = 0;
  for (const { body, results } of kernels)
    walk(
      removeDeadCode(silenced(body), results),
      (each) => (count += Number(isOperation(each) && each.type === "f64")),
    );
  return count;
}

/** Then other lanes would give other bits, from one launch to the next. */
function reordersFloats({ kernels }: Variant): boolean {
  let found = false;
  for (const { body } of kernels) {
    walk(body, (each) => {
      if (each.op === "for")
        found ||= each.schedule.independent?.some(({ variable }) => isFloat(variable.type)) === true;
      else if (each.op === "update" || each.op === "atomic") found ||= isFloat(each.type);
    });
  }
  return found;
}
