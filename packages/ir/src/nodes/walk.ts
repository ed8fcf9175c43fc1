import type {
  ArrayDecl,
  For,
  Instruction,
  Kernel,
  Label,
  Node,
  Operation,
  Statement,
  Value,
  Variable,
} from "./nodes.ts";

const noBodies: readonly (readonly Statement[])[] = [];

/** The statement lists directly inside a statement. */
export function bodiesOf(statement: Statement): readonly (readonly Statement[])[] {
  const { op } = statement;
  if (op === "if") return [statement.whenTrue, statement.whenFalse];
  return op === "block" || op === "loop" || op === "for" ? [statement.body] : noBodies;
}

/** A copy of a compound statement with each of its lists replaced. Other statements stay as they are. */
export function mapBodies(statement: Statement, map: (body: readonly Statement[]) => readonly Statement[]): Statement {
  if (statement.op === "if") {
    return { ...statement, whenTrue: map(statement.whenTrue), whenFalse: map(statement.whenFalse) };
  }
  return "body" in statement ? { ...statement, body: map(statement.body) } : statement;
}

/** The number of statements, nested ones included. Cheaper than `effectsOf`, for lists that nothing else is asked of. */
export function sizeOf(body: readonly Statement[]): number {
  let size = 0;
  walk(body, () => size++);
  return size;
}

/** Visits every statement, parents first. */
export function walk(body: readonly Statement[], visit: (statement: Statement) => void): void {
  for (const statement of body) {
    visit(statement);
    for (const inner of bodiesOf(statement)) walk(inner, visit);
  }
}

export function isInstruction(node: Node): node is Instruction {
  return "type" in node && node.op !== "const" && node.op !== "param";
}

const impure = new Set<string>(["get", "load", "update", "atomic", "call", "position", "shuffle"]);

/** Whether a statement only computes a value from its operands, cheaply enough to be moved anywhere. */
export function isOperation(node: Node): node is Operation {
  return isInstruction(node) && !impure.has(node.op);
}

/** What some statements do, nested ones included. */
export interface Effects {
  readonly gets: ReadonlySet<Variable>;
  readonly sets: ReadonlySet<Variable>;
  readonly loads: ReadonlySet<ArrayDecl>;
  readonly stores: ReadonlySet<ArrayDecl>;
  /** Blocks outside these statements that a `break` in them leaves. */
  readonly exits: ReadonlySet<Label>;
  readonly ops: ReadonlySet<Statement["op"]>;
  readonly size: number;
}

/** Most lists have few kinds of effect, so a set is made only when it gains a member, and shared until then. */
class Members<T> {
  private static readonly none = new Set<never>();
  all: ReadonlySet<T> = Members.none;
  private own: Set<T> | undefined;

  add(member: T): void {
    if (!this.all.has(member)) this.all = this.own = (this.own ?? new Set(this.all)).add(member);
  }

  addAll(members: ReadonlySet<T>, except?: T): void {
    if (this.all.size === 0 && !(except && members.has(except))) this.all = members;
    else for (const member of members) if (member !== except) this.add(member);
  }
}

const effectsByBody = new WeakMap<readonly Statement[], Effects>();

/** The list must not change afterwards. */
export function effectsOf(body: readonly Statement[]): Effects {
  // Remembering costs more than working out a short flat list again, or a list that was made for this question.
  if (body.length <= 1 || (body.length <= 4 && body.every((each) => bodiesOf(each).length === 0)))
    return findEffects(body);
  const cached = effectsByBody.get(body);
  if (cached) return cached;
  const effects = findEffects(body);
  effectsByBody.set(body, effects);
  return effects;
}

function findEffects(body: readonly Statement[]): Effects {
  const [gets, sets] = [new Members<Variable>(), new Members<Variable>()];
  const [loads, stores] = [new Members<ArrayDecl>(), new Members<ArrayDecl>()];
  const [exits, ops] = [new Members<Label>(), new Members<Statement["op"]>()];
  let size = body.length;
  for (const statement of body) {
    const { op } = statement;
    ops.add(op);
    if (op === "get") gets.add(statement.variable);
    else if (op === "set") sets.add(statement.variable);
    else if (op === "break") exits.add(statement.label);
    else if (op === "launch") sets.addAll(new Set(statement.results));
    else if (op === "barrier") {
      // Other threads read and write these meanwhile.
      for (const members of [loads, stores]) members.addAll(new Set(statement.arrays));
    } else if (op === "load") loads.add(statement.array);
    else if (op === "store" || op === "declare") stores.add(statement.array);
    else if (op === "update" || op === "atomic") for (const members of [loads, stores]) members.add(statement.array);
    else {
      for (const list of bodiesOf(statement)) {
        if (list.length === 0) continue;
        const inner = effectsOf(list);
        gets.addAll(inner.gets);
        sets.addAll(inner.sets);
        loads.addAll(inner.loads);
        stores.addAll(inner.stores);
        exits.addAll(inner.exits, op === "block" ? statement.label : undefined);
        ops.addAll(inner.ops);
        size += inner.size;
      }
    }
  }
  return { gets: gets.all, sets: sets.all, loads: loads.all, stores: stores.all, exits: exits.all, ops: ops.all, size };
}

export function addAll<T>(target: Set<T>, items: Iterable<T>): void {
  for (const item of items) target.add(item);
}

/** The values that some statements define, loop indices included. */
export function definedIn(body: readonly Statement[]): Set<Value> {
  const defined = new Set<Value>();
  walk(body, (statement) => {
    if (isInstruction(statement)) defined.add(statement);
    else if (statement.op === "for") defined.add(statement.index);
  });
  return defined;
}

/** The values from outside that some statements use, constants aside, in order of first use. */
export function freeValues(body: readonly Statement[]): Value[] {
  const defined = definedIn(body);
  const free = new Set<Value>();
  walk(body, (statement) => {
    for (const arg of statement.args) if (arg.op !== "const" && !defined.has(arg)) free.add(arg);
  });
  return [...free];
}

/** Whether control never reaches the end of the list. */
export function diverges(body: readonly Statement[]): boolean {
  const last = body.at(-1);
  if (!last) return false;
  if (last.op === "if") return diverges(last.whenTrue) && diverges(last.whenFalse);
  if (last.op === "block") return !effectsOf(last.body).exits.has(last.label) && diverges(last.body);
  return last.op === "break" || last.op === "fault" || last.op === "loop";
}

/** The loops that `kernel.grid` counts, outermost first. */
export function gridLoops(kernel: Kernel): For[] {
  let body = kernel.body;
  return kernel.grid.map(() => {
    const loop = body.at(-1);
    if (loop?.op !== "for") throw new Error(`${kernel.name} has lost a grid loop`);
    body = loop.body;
    return loop;
  });
}

/** Whether a kernel speaks of threads itself, and so runs in the shape that its launch gives. */
export function isHandWritten({ body, groupArrays }: Kernel): boolean {
  const { ops } = effectsOf(body);
  return groupArrays !== undefined || ops.has("position") || ops.has("barrier") || ops.has("shuffle");
}

/** The statements of a list that run whenever the list does. */
export function certain(body: readonly Statement[]): readonly Statement[] {
  const stop = body.findIndex(
    (statement) => effectsOf([statement]).exits.size > 0 || effectsOf([statement]).ops.has("fault"),
  );
  return stop < 0 ? body : body.slice(0, stop);
}

/** A value, and all that it is computed from. */
export function operandsOf(value: Value): Set<Value> {
  const reached = new Set([value]);
  for (const each of reached) for (const arg of each.args) reached.add(arg);
  return reached;
}
