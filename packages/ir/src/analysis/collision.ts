/** Whether two iterations of a loop can use the same element. The launch guard does the search, on the launch's numbers. */
import type { Affine, Fact, Facts } from "./fact.ts";
import type { Premise, Sym } from "./symbols.ts";

/** How a loop sees the terms of an index. */
export interface LoopView {
  readonly iteration: Fact;
  /** Whether a term may differ between iterations. */
  readonly varies: (term: Fact) => boolean;
}

/** A condition under which indices `a` in one iteration and `b` in any other always differ. `why` comes to rest on the terms. */
export function neverMeet(f: Facts, a: Affine, b: Affine, { iteration, varies }: LoopView, why: Premise): Sym {
  const { s } = f;
  const coefficient = (form: Affine, term: Fact): Sym => form.terms.get(term) ?? s.zero;
  // The other iteration is this one plus a distance that is not 0.
  const operands = [s.sub(a.constant, b.constant), s.neg(coefficient(b, iteration)), s.sub(iteration.hi, iteration.lo)];
  for (const term of new Set([...a.terms.keys(), ...b.terms.keys()])) {
    const [first, second] = [coefficient(a, term), coefficient(b, term)];
    why.parents.push(term.why);
    if (term === iteration || !varies(term)) {
      if (first !== second) operands.push(s.sub(first, second), term.lo, term.hi);
    } else if (first === second) operands.push(first, s.sub(term.lo, term.hi), s.sub(term.hi, term.lo));
    else operands.push(first, term.lo, term.hi, s.neg(second), term.lo, term.hi);
  }
  why.parents.push(iteration.why);
  return s.formula(hasNoSolution, operands);
}

/** The search's unknowns, the heaviest first: weight, low and high of each. Launches search, so nothing is allocated. */
const unknowns: number[] = [];
let end = 0;
let tries = 0;
const mostTries = 256;

/** Operands: a constant; the weight and the greatest size of a distance that is not 0; then weight, low and high of each unknown. */
function hasNoSolution(operands: readonly number[]): number {
  if (operands[2] < 1) return 1;
  if (operands.length === 3 && operands[0] === 0) return Number(operands[1] !== 0);
  // Most often no multiple of the distance's weight lies in the range of the rest.
  const weight = Math.abs(operands[1]);
  let least = operands[0];
  let most = least;
  let size = Math.abs(least) + weight * operands[2];
  for (let i = 3; i < operands.length; i += 3) {
    const from = operands[i] * operands[i + 1];
    const to = operands[i] * operands[i + 2];
    least += from < to ? from : to;
    most += from < to ? to : from;
    size += Math.abs(from) + Math.abs(to);
  }
  const farthest = weight * operands[2];
  const isClear = (least > -weight && most < weight) || least > farthest || most < -farthest;
  return Number((isClear && size <= Number.MAX_SAFE_INTEGER) || (!maySolve(operands, 1) && !maySolve(operands, -1)));
}

/** In doubt it says yes. */
function maySolve(operands: readonly number[], direction: number): boolean {
  end = tries = 0;
  addUnknown(direction * operands[1], 1, operands[2]);
  for (let i = 3; i < operands.length; i += 3) addUnknown(operands[i], operands[i + 1], operands[i + 2]);
  let size = Math.abs(operands[0]);
  for (let at = 0; at < end; at += 3) size += unknowns[at] * Math.max(-unknowns[at + 1], unknowns[at + 2]);
  return !(size <= Number.MAX_SAFE_INTEGER) || mayAddUpTo(0, -operands[0]);
}

function addUnknown(signed: number, from: number, to: number): void {
  if (signed === 0) return;
  const weight = Math.abs(signed);
  let at = 0;
  while (at < end && unknowns[at] > weight) at += 3;
  if (at === end || unknowns[at] !== weight) {
    while (unknowns.length < end + 3) unknowns.push(0);
    for (let moved = end - 1; moved >= at; moved--) unknowns[moved + 3] = unknowns[moved];
    unknowns[at] = weight;
    unknowns[at + 1] = unknowns[at + 2] = 0;
    end += 3;
  }
  unknowns[at + 1] += signed < 0 ? -to : from;
  unknowns[at + 2] += signed < 0 ? -from : to;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Tries the heaviest unknown first, since few of its values leave a rest that the others can make. */
function mayAddUpTo(from: number, wanted: number): boolean {
  if (from === end) return wanted === 0;
  const weight = unknowns[from];
  let least = 0;
  let most = 0;
  for (let at = from + 3; at < end; at += 3) {
    least += unknowns[at] * unknowns[at + 1];
    most += unknowns[at] * unknowns[at + 2];
  }
  const first = Math.max(unknowns[from + 1], Math.ceil((wanted - most) / weight));
  const last = Math.min(unknowns[from + 2], Math.floor((wanted - least) / weight));
  if (!(first <= last)) return false;
  let divisor = weight;
  for (let at = from + 3; at < end; at += 3) divisor = gcd(divisor, unknowns[at]);
  if (wanted % divisor !== 0) return false;
  for (let x = first; x <= last; x++) if (++tries > mostTries || mayAddUpTo(from + 3, wanted - weight * x)) return true;
  return false;
}
