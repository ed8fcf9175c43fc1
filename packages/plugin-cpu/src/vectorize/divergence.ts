/** Finds what differs between the lanes of a loop, and where lanes part ways. */
import {
  type ArrayDecl,
  bodiesOf,
  constantOf,
  diverges,
  effectsOf,
  elements,
  type For,
  isInstruction,
  isOperation,
  type Label,
  type Liveness,
  type Operation,
  type Statement,
  type Value,
  type Variable,
  walk,
} from "@gangway/ir";

/**
 * How a varying value changes from one lane to the next. A number is a constant step, and 0 means that it
 * differs at most between parts. `nearlyUnit` is a step of 1 but for clamping or wrapping at the edges.
 */
export type Stride = number | "nearlyUnit" | "irregular";

/** A construct that lanes can wait at the end of. */
interface Region {
  readonly label?: Label;
  readonly divergent: boolean;
  /** The variables that the waiting lanes will read. */
  readonly waiting: ReadonlySet<Variable> | undefined;
}

const longestStride = 2 ** 20;

/** Code that lanes run one after another, as scalars. */
export function isSerial(statement: Statement): boolean {
  return (
    statement.op === "print" || statement.op === "fault" || (statement.op === "block" && Boolean(statement.laneByLane))
  );
}

/** Whether serial code runs often enough to be made fast rather than small. */
export function isBusySerial(statement: Statement): boolean {
  return statement.op === "block" && statement.laneByLane === true && !effectsOf(statement.body).ops.has("call");
}

export function alwaysFaults(body: readonly Statement[]): boolean {
  return diverges(body) && effectsOf(body).exits.size === 0 && !effectsOf(body).ops.has("loop");
}

export class Divergence {
  readonly strides = new Map<Value, Stride>();
  readonly variables = new Set<Variable>();
  /** Local arrays of which each lane has its own. */
  readonly arrays = new Set<ArrayDecl>();
  /** Branches, loops and breaks that only some lanes may take. */
  readonly partial = new Set<Statement>();
  /** Blocks that some lanes leave before others. */
  readonly labels = new Set<Label>();
  /** Assignments that must leave the other lanes' values alone. */
  readonly blended = new Set<Statement>();
  /** Varying values that vector code uses. Operations that only serial code uses are redone there. */
  readonly hot = new Set<Value>();
  /** The bytes in a lane of the widest vector that is stored, which may be made of a value that does not vary. */
  widestStore = 0;
  readonly #liveness: Liveness;

  /**
   * With `rows`, several iterations of that loop, whose body ends in `loop`, run together as well.
   * With `scalar`, iterations run side by side but each in scalars of its own. `varying` values differ whatever their operands.
   */
  constructor(
    loop: For,
    liveness: Liveness,
    {
      rows,
      scalar = false,
      varying = [],
    }: { readonly rows?: For; readonly scalar?: boolean; readonly varying?: readonly Value[] } = {},
  ) {
    this.#liveness = liveness;
    this.strides.set(loop.index, scalar ? 0 : 1);
    if (rows) this.strides.set(rows.index, 0);
    for (const value of varying) this.strides.set(value, "irregular");
    const totals = new Set(loop.schedule.independent!.map(({ variable }) => variable));
    for (const total of totals) this.variables.add(total);
    const prefix = rows?.body.slice(0, -1) ?? [];
    const size = (): number => this.strides.size + this.variables.size + this.partial.size + this.labels.size;
    for (let before = -1; before !== size();) {
      before = size();
      this.#visitBody(prefix, []);
      this.#visitBody(loop.body, [{ divergent: true, waiting: totals }]);
    }
    this.#markHot([...prefix, ...loop.body]);
  }

  varies(value: Value): boolean {
    return this.strides.has(value);
  }

  /** Whether a value needs a vector register. */
  isVector(value: Value): boolean {
    return typeof this.strides.get(value) === "string" && this.hot.has(value);
  }

  #visitBody(body: readonly Statement[], regions: readonly Region[]): void {
    if (alwaysFaults(body)) return;
    for (const statement of body) this.#visit(statement, regions);
  }

  #visit(statement: Statement, regions: readonly Region[]): void {
    const { liveAfter, liveAtStart } = this.#liveness;
    const varying = statement.args.some((arg) => this.varies(arg));
    const after = liveAfter.get(statement);
    if (isSerial(statement)) {
      const [inner = []] = bodiesOf(statement);
      for (const variable of effectsOf(inner).sets) {
        if (after?.has(variable) || liveAtStart.get(inner)?.has(variable)) this.variables.add(variable);
      }
    } else if (isInstruction(statement)) {
      const own =
        statement.op === "get"
          ? this.variables.has(statement.variable)
          : statement.op === "load" && this.arrays.has(statement.array);
      if (own) this.strides.set(statement, "irregular");
      else if (varying) this.strides.set(statement, this.#strideOf(statement));
    } else if (statement.op === "set") {
      if (regions.some(({ divergent, waiting }) => divergent && waiting?.has(statement.variable)))
        this.blended.add(statement);
      if (varying || this.blended.has(statement)) this.variables.add(statement.variable);
    } else if (statement.op === "store") {
      if (varying) this.widestStore = Math.max(this.widestStore, elements[statement.array.element].bytes);
    } else if (statement.op === "declare") this.arrays.add(statement.array);
    else if (statement.op === "break") {
      const between = regions.slice(regions.findIndex(({ label }) => label === statement.label) + 1);
      if (!between.some(({ divergent }) => divergent)) return;
      this.partial.add(statement);
      this.labels.add(statement.label);
    } else if (statement.op === "if") {
      const { whenTrue, whenFalse } = statement;
      // Lanes never wait for others that fault.
      const divergent = varying && !alwaysFaults(whenTrue) && !alwaysFaults(whenFalse);
      if (divergent) this.partial.add(statement);
      const beforeFalse = whenFalse.length > 0 ? liveAtStart.get(whenFalse) : after;
      this.#visitBody(whenTrue, [...regions, { divergent, waiting: beforeFalse }]);
      this.#visitBody(whenFalse, [...regions, { divergent, waiting: after }]);
    } else if (statement.op === "block") {
      const { label, body } = statement;
      this.#visitBody(body, [...regions, { label, divergent: this.labels.has(label), waiting: after }]);
    } else if (statement.op === "for" || statement.op === "loop") {
      if (varying) this.partial.add(statement);
      this.#visitBody(statement.body, [...regions, { divergent: varying, waiting: after }]);
    }
  }

  #strideOf(node: Extract<Statement, { type: unknown }>): Stride {
    const strides = node.args.map((arg) => this.strides.get(arg) ?? 0);
    if (strides.every((stride) => stride === 0)) return 0;
    if (!isOperation(node) || (node.type !== "i32" && node.type !== "u32")) return "irregular";
    const linear = strides.every((stride) => typeof stride === "number") ? linearStride(node, strides) : undefined;
    if (linear !== undefined && Math.abs(linear) <= longestStride) return linear;
    const choices = node.op === "select" ? strides.slice(1) : strides;
    const moving = choices.filter((stride) => stride !== 0);
    const nearlyUnit = moving.length > 0 && moving.every((stride) => stride === 1 || stride === "nearlyUnit");
    const keepsUnit =
      node.op === "select" ||
      (moving.length === 1 &&
        (/^(add|min|max|abs|convert)$/.test(node.op) || (/^(sub|rem)$/.test(node.op) && choices[1] === 0))) ||
      (node.op === "and" && choices[1] === 0 && (constantOf(node.args[1]) ?? Infinity) >= 63);
    return nearlyUnit && keepsUnit ? "nearlyUnit" : "irregular";
  }

  #markHot(body: readonly Statement[]): void {
    const pending: Value[] = [];
    const visitBody = (statements: readonly Statement[]): void => {
      if (alwaysFaults(statements)) return;
      for (const statement of statements.filter((each) => !isSerial(each))) {
        if (statement.op === "get" || statement.op === "load") pending.push(statement);
        else if (!isOperation(statement)) pending.push(...statement.args);
        bodiesOf(statement).forEach(visitBody);
      }
    };
    visitBody(body);
    for (const value of pending) {
      if (this.hot.has(value) || !this.varies(value)) continue;
      this.hot.add(value);
      pending.push(...value.args);
    }
  }
}

function linearStride({ op, args }: Operation, [x, y]: readonly number[]): number | undefined {
  const constant = args[1] && constantOf(args[1]);
  switch (op) {
    case "add":
      return x + y;
    case "sub":
      return x - y;
    case "neg":
      return -x;
    case "convert":
      return x;
    case "mul":
      return constant === undefined ? undefined : x * (constant | 0);
    case "shl":
      return constant === undefined ? undefined : x * 2 ** constant;
    default:
      return undefined;
  }
}

/** Whether vector code can be made of a loop at all. */
export function isSupported(loop: For, divergence: Divergence): boolean {
  let supported = loop.index.type === "i32";
  walk(loop.body, (statement) => {
    const [first] = statement.args;
    if (statement.op === "load" || statement.op === "store")
      supported &&= first.type === "i32" || !divergence.varies(first);
    if (statement.op === "for") supported &&= !divergence.varies(first);
    if (isSerial(statement)) {
      const { loads, stores } = effectsOf([statement]);
      supported &&= ![...loads, ...stores].some((array) => divergence.arrays.has(array));
    }
  });
  return supported;
}
