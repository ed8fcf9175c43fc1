/** Decides whether the iterations of one loop may run in any order. */
import { constantOf } from "../build/fold.ts";
import type {
  ArrayDecl,
  For,
  Get,
  Load,
  Loop,
  ReductionOp,
  SetVariable,
  Store,
  Update,
  Value,
  Variable,
} from "../nodes/nodes.ts";
import { elements } from "../nodes/types.ts";
import { definedIn, effectsOf, walk } from "../nodes/walk.ts";
import type { Accumulation } from "../source/syntax.ts";
import { type LoopView, neverMeet } from "./collision.ts";
import { type Affine, type Fact, int32, safe, uint32 } from "./fact.ts";
import { commutesOn, exactAddends, isIntegerIn, reductionOpOf } from "./folding.ts";
import type { Counted } from "./loop-facts.ts";
import { areMirrorImages } from "./mirror-images.ts";
import type { Ranges } from "./ranges.ts";
import { Premise, type Sym } from "./symbols.ts";

/** A variable that a loop only folds values into, and how a private accumulator can stand in for it. */
export interface Folded {
  readonly variable: Variable;
  /** `=`: it is only ever given one value from outside the loop. */
  readonly operator: Accumulation | "=";
  readonly op: ReductionOp;
  /** `float` is whichever precision the construct computes fractions in. */
  readonly accumulator: "bool" | "i32" | "u32" | "f64" | "float";
  readonly writes: readonly SetVariable[];
  /** A sum of integers that is too wide for a word, but never rounds. */
  readonly isExact?: boolean;
}

export interface Independent {
  readonly why: Premise;
  readonly folded: readonly Folded[];
  /** Arrays whose elements iterations share, and only update. */
  readonly shared: ReadonlySet<ArrayDecl>;
}

export interface Dependent {
  readonly reason: string;
  /** The indices cannot be checked, so `independent` would lift this. */
  readonly liftable?: boolean;
  /** Conditions that would have allowed it. */
  readonly missed?: readonly Sym[];
}

export interface Latitude {
  /** Iterations may update shared elements and print. */
  readonly threaded: boolean;
  /** Whether fractions may be folded into this variable in another order. */
  mayReorder(variable: Variable): boolean;
  /** Arrays whose updates an outer loop has made atomic. */
  readonly shared: ReadonlySet<ArrayDecl>;
  readonly aliased: boolean;
  /** The values that something uses. */
  readonly used: ReadonlySet<Value>;
}

type Access = Load | Store | Update;

/** Past this many pairs of accesses to one array, nothing is proved. */
const mostPairs = 4096;

export function analyzeDependence(loop: For, ranges: Ranges, latitude: Latitude): Independent | Dependent {
  const { counted, carried } = ranges.loops.get(loop)!;
  const { exits, ops, stores } = effectsOf(loop.body);
  if (!counted) return { reason: "its counter does not move by whole steps from a whole number to a fixed bound" };
  if (exits.size > 0) return { reason: "it can be left early" };
  if (ops.has("print") && !latitude.threaded) return { reason: "it prints" };
  if (latitude.aliased && stores.size > 0) return { reason: "its arrays are overlapping views of one buffer" };
  const why = new Premise(counted.count.why);
  const accesses = new Map<ArrayDecl, Access[]>();
  const uses = new Map<Variable, (Get | SetVariable)[]>();
  const own = new Set(loop.schedule.writtenLast);
  walk(loop.body, (statement) => {
    if (!ranges.reaches(statement)) return;
    if (statement.op === "declare") own.add(statement.array);
    else if (statement.op === "get" || statement.op === "set") append(uses, statement.variable, statement);
    else if (statement.op === "load" || statement.op === "store" || statement.op === "update")
      append(accesses, statement.array, statement);
  });
  const inside = definedIn(loop.body).add(loop.index);

  const folded: Folded[] = [];
  for (const variable of carried.keys()) {
    const found = foldedVariable(
      variable,
      uses.get(variable) ?? [],
      loop,
      ranges,
      inside,
      latitude.mayReorder(variable),
      why,
    );
    if (!found)
      return {
        reason: `\`${variable.name}\` passes a value from one iteration to the next, or to the code after the loop`,
      };
    folded.push(found);
  }

  const shared = new Set<ArrayDecl>();
  const view: LoopView = { iteration: counted.iteration, varies: (term) => encloses(loop, term.loop, ranges) };
  for (const [array, list] of accesses) {
    if (own.has(array) || latitude.shared.has(array) || list.every(({ op }) => op === "load")) continue;
    const collision = findCollision(list, ranges, counted, view, why);
    if (!collision) continue;
    if (latitude.threaded && onlyUpdated(array, list, ranges, inside, latitude.used, why)) shared.add(array);
    else if (loop.schedule.hint !== "independent" || array.localLength !== undefined) {
      if (!(array.localLength === undefined && storesOneValue(list, inside)))
        return describeCollision(array, collision, ranges, view);
    }
  }
  return { why, folded, shared };
}

function append<K, V>(lists: Map<K, V[]>, key: K, item: V): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function encloses(loop: For, inner: For | Loop | undefined, ranges: Ranges): boolean {
  return inner !== undefined && (inner === loop || encloses(loop, ranges.loops.get(inner)?.outer, ranges));
}

function foldedVariable(
  variable: Variable,
  uses: readonly (Get | SetVariable)[],
  loop: For,
  ranges: Ranges,
  inside: ReadonlySet<Value>,
  mayReorder: boolean,
  why: Premise,
): Folded | undefined {
  const writes = uses.filter((use) => use.op === "set");
  const family = (use: Get | SetVariable): Accumulation | undefined =>
    use.accumulates === "-" ? "+" : use.accumulates;
  const operator = writes.length > 0 ? family(writes[0]) : undefined;
  if (!operator) {
    const value = writes[0]?.args[0];
    const sameEachTime =
      uses.every((use) => use.op === "set" && !use.accumulates && use.args[0] === value) && !inside.has(value);
    return sameEachTime ? { variable, operator: "=", op: "or", accumulator: "bool", writes } : undefined;
  }
  if (!uses.every((use) => family(use) === operator)) return undefined;
  const op = reductionOpOf(operator)!;
  const { entry, exit } = ranges.loops.get(loop)!.carried.get(variable)!;
  const operands = writes.map((write) => ranges.operands(write)[1]);
  const all = (facts: readonly Fact[], range: readonly [number, number]): boolean =>
    facts.every((fact) => isIntegerIn(ranges.f, fact, range, why));
  const as = (accumulator: Folded["accumulator"]): Folded => ({ variable, operator, op, accumulator, writes });
  if (variable.type === "bool") return as("bool");
  if (op === "and" || op === "or" || op === "xor") return as("i32");
  if (operator === "+|0" || operator === "+>>>0")
    return all([entry, ...operands], exactAddends) ? as("i32") : undefined;
  const whole = operands.every(({ integer }) => integer);
  if (op === "add" && whole && !exit.negativeZero && all([exit], int32) && all(operands, safe)) return as("i32");
  if (op === "add" && whole && all([exit], exactAddends)) return { ...as("f64"), isExact: true };
  if ((op === "min" || op === "max") && !operands.some(({ negativeZero }) => negativeZero)) {
    if (all(operands, int32)) return as("i32");
    if (all(operands, uint32)) return as("u32");
  }
  if (!mayReorder && operator !== "min" && operator !== "max") return undefined;
  why.parents.push(...operands.map((operand) => operand.why));
  return as(whole ? "f64" : "float");
}

interface Collision {
  readonly indices: readonly Fact[];
  readonly missed: readonly Sym[];
}

function findCollision(
  accesses: readonly Access[],
  ranges: Ranges,
  counted: Counted,
  view: LoopView,
  why: Premise,
): Collision | undefined {
  const { f } = ranges;
  // Accesses at the same index value stand for each other only if the same is known of it.
  const indices = new Map<Fact, boolean>();
  for (const access of accesses) {
    const [index] = ranges.operands(access);
    indices.set(index, indices.get(index) || access.op !== "load");
  }
  const entries = [...indices];
  if (entries.length * entries.filter(([, writes]) => writes).length > mostPairs) return { indices: [], missed: [] };
  const expand = (form: Affine): Affine =>
    [...form.terms].reduce((sum, [term, coefficient]) => {
      const expansion = term !== view.iteration && view.varies(term) ? term.expansion : undefined;
      return expansion ? f.sum(f.sum(sum, term.affine!, f.s.neg(coefficient)), expand(expansion), coefficient) : sum;
    }, form);
  for (const [i, [first, firstWrites]] of entries.entries()) {
    for (const [second, secondWrites] of entries.slice(i)) {
      if (!firstWrites && !secondWrites) continue;
      const levels =
        first.subscripts && second.subscripts
          ? first.subscripts.map((a, level) => [a, second.subscripts![level]])
          : [[first, second]];
      const missed: Sym[] = [];
      const proves = (condition: (premise: Premise) => Sym): boolean => {
        const premise = new Premise(first.why, second.why);
        const needed = condition(premise);
        if (premise.holds(needed)) why.parents.push(premise);
        else missed.push(needed);
        return Boolean(needed.value);
      };
      const apart = levels.some(([a, b]) => {
        const [x, y] = [a.affine, b.affine];
        if (!x || !y) return false;
        const ways = [
          (premise: Premise) => neverMeet(f, x, y, view, premise),
          (premise: Premise) => neverMeet(f, expand(x), expand(y), view, premise),
          ...(a === b ? [] : [() => f.s.lt(a.hi, b.lo), () => f.s.lt(b.hi, a.lo)]),
        ];
        return ways.some(proves);
      });
      const mirrored = (premise: Premise): Sym =>
        areMirrorImages(ranges, counted, view, [first, second], premise) ? f.s.one : f.s.zero;
      if (!apart && !proves(mirrored)) return { indices: [first, second], missed };
    }
  }
  return undefined;
}

/** Whether every access is an update, and their order cannot matter except to an `atomic` that reads. */
function onlyUpdated(
  array: ArrayDecl,
  accesses: readonly Access[],
  ranges: Ranges,
  inside: ReadonlySet<Value>,
  used: ReadonlySet<Value>,
  why: Premise,
): boolean {
  // Elements at different constant indices never meet, so each may be updated in its own way.
  const areFixed = accesses.every(({ args: [index] }) => index.op === "const");
  const kindsAt = new Map<number | undefined, Set<unknown>>();
  for (const access of accesses) {
    const index = areFixed ? constantOf(access.args[0]) : undefined;
    const kinds = kindsAt.get(index) ?? new Set();
    kindsAt.set(index, kinds);
    const operator = access.op === "update" ? access.operator : access.accumulates;
    if (!operator || operator === "&&" || operator === "||") return false;
    if (access.op === "load" || (access.op === "update" && (operator === "read" || used.has(access)))) continue;
    const at = access.op === "update" ? 1 : 2;
    if (operator === "=" && !inside.has(access.args[at])) kinds.add(access.args[at]);
    else if (access.op === "update" && access.reversed && operator === "-") return false;
    else if (!commutesOn(ranges.f, array.element, operator, ranges.operands(access)[at], why)) return false;
    else
      kinds.add(
        array.element === "u8c" || !elements[array.element].range
          ? operator.replace("-", array.element === "u8c" ? "-" : "+")
          : reductionOpOf(operator),
      );
  }
  return [...kindsAt.values()].every(({ size }) => size <= 1);
}

/** Whether nothing reads the array, and all that is stored is one value from outside the loop. */
function storesOneValue(accesses: readonly Access[], inside: ReadonlySet<Value>): boolean {
  const value = accesses[0].args[1];
  return (
    !inside.has(value) &&
    accesses.every((access) => access.op === "store" && !access.accumulates && access.args[1] === value)
  );
}

function describeCollision(
  array: ArrayDecl,
  { indices, missed }: Collision,
  ranges: Ranges,
  view: LoopView,
): Dependent {
  const counters = new Set([...ranges.loops.values()].map(({ counted }) => counted?.iteration));
  const checkable = (index: Fact): boolean =>
    (index.subscripts ?? [index]).every(
      ({ affine }) => affine && [...affine.terms.keys()].every((term) => counters.has(term) || !view.varies(term)),
    );
  const liftable = array.localLength === undefined && !(indices.length > 0 && indices.every(checkable));
  const name = `\`${array.name.replace(/\[\]$/, "")}\``;
  const reason = liftable
    ? `it writes ${name} at indices that cannot be checked`
    : `its iterations use the same elements of ${name}, and write them`;
  return { reason, liftable, missed };
}
