import type { ArrayDecl, Kernel, Label, Load, Operation, Program, Statement, Store, Typed, Value } from "./nodes.ts";
import { elements, isFloat, isInteger } from "./types.ts";
import { bodiesOf, isInstruction, isOperation } from "./walk.ts";

/** Throws if the code breaks a rule of the IR, which is always a fault in a pass. */
export function verify(code: Kernel | Program): void {
  const shared = "groupArrays" in code ? (code.groupArrays ?? []) : [];
  const visible = new Set<Value | ArrayDecl | Label>([...code.params, ...code.arrays, ...shared]);
  const seen = new Set<Statement>();

  function visitBody(body: readonly Statement[], owner?: Statement): void {
    const added: (Value | ArrayDecl | Label)[] = [];
    const show = (thing: Value | ArrayDecl | Label): void => {
      if (!visible.has(thing)) added.push(thing);
      visible.add(thing);
    };
    if (owner?.op === "for") show(owner.index);
    if (owner?.op === "block") show(owner.label);
    for (const statement of body) {
      if (statement.op === "declare") show(statement.array);
      const problem = seen.has(statement) ? "stands twice" : (scopeProblem(statement) ?? typeProblem(statement));
      if (problem) throw new Error(`Invalid IR in ${code.name}: ${statement.op} ${problem}`);
      seen.add(statement);
      if (statement.op === "launch") verify(statement.kernel);
      for (const inner of bodiesOf(statement)) visitBody(inner, statement);
      if (isInstruction(statement)) show(statement);
    }
    for (const thing of added) visible.delete(thing);
  }

  function scopeProblem(statement: Statement): string | undefined {
    const hidden = statement.args.find((arg) => arg.op !== "const" && !visible.has(arg));
    if (hidden) return `uses a ${hidden.op} that is not in scope`;
    if ("array" in statement && !visible.has(statement.array))
      return `uses ${statement.array.name}, which is not in scope`;
    return statement.op === "break" && !visible.has(statement.label) ? "is outside its block" : undefined;
  }

  visitBody(code.body);
}

const same = (a: Typed, b: Typed): boolean => a.type === b.type && a.lanes === b.lanes;

function typeProblem(statement: Statement): string | undefined {
  const types = statement.args.map(({ type, lanes }) => `${type}x${lanes}`).join(", ");
  return wellTyped(statement) ? undefined : `cannot take (${types})`;
}

function wellTyped(statement: Statement): boolean {
  if (isOperation(statement)) return wellTypedOperation(statement);
  const { args } = statement;
  switch (statement.op) {
    case "get":
      return same(statement, statement.variable);
    case "set":
      return same(args[0], statement.variable);
    case "load":
      return wellTypedAccess(statement, statement, args[1]);
    case "store":
      return wellTypedAccess(statement, args[1], statement.accumulates ? undefined : args[2]);
    case "if":
      return same(args[0], { type: "bool", lanes: 1 });
    case "for":
      return statement.index.lanes === 1 && args.length === 3 && args.every((arg) => same(arg, statement.index));
    case "fault":
    case "print":
      return args.every((arg) => same(arg, { type: "f64", lanes: 1 }));
    case "call":
      return (
        statement.callee.params.every((param, i) => same(param, args[i])) && same(statement, statement.callee.result)
      );
    case "position":
      return same(statement, { type: "i32", lanes: 1 });
    case "shuffle":
      return statement.type !== "bool" && same(statement, args[0]) && same(args[1], { type: "i32", lanes: 1 });
    case "launch":
      return statement.kernel.params.every((param, i) => same(param, args[i + 1]));
    default:
      return args.every((arg) => arg.lanes === 1);
  }
}

function wellTypedAccess({ array, args: [index] }: Load | Store, data: Typed, mask: Value | undefined): boolean {
  const indexFits =
    index.lanes === 1 ? index.type !== "bool" && index.type !== "f32" : same(index, { type: "i32", lanes: data.lanes });
  return (
    indexFits &&
    data.type === elements[array.element].value &&
    (!mask || same(mask, { type: "bool", lanes: data.lanes }))
  );
}

const integerOps = new Set(["rem", "mulHigh", "mulHighShort", "shl", "shr", "clz"]);
const logicalOps = new Set(["and", "or", "xor", "not"]);
const numberOps = new Set(["add", "sub", "mul", "div", "neg", "abs", "min", "max"]);

function wellTypedOperation(operation: Operation): boolean {
  const { op, type, lanes, args } = operation;
  const [x, y, z] = args;
  switch (op) {
    case "iota":
      return type === "i32" && lanes > 1;
    case "splat":
      return same(x, { type, lanes: 1 });
    case "any":
      return x.type === "bool" && lanes === 1;
    case "extract":
      return x.type === type && same(y, { type: "i32", lanes: 1 });
    case "pickLanes":
      return (
        same(x, operation) &&
        same(y, operation) &&
        operation.args.slice(2).filter((arg) => arg.op === "const").length === lanes
      );
    case "widen":
    case "dotPairs":
      return x.type === type && x.lanes > lanes;
    case "insert":
      return same(x, operation) && same(y, { type: "i32", lanes: 1 }) && same(z, { type, lanes: 1 });
    case "select":
      return x.type === "bool" && (x.lanes === 1 || x.lanes === lanes) && same(y, operation) && same(z, operation);
    case "eq":
    case "ne":
    case "lt":
    case "le":
    case "inRange":
      return type === "bool" && same(x, y) && x.lanes === lanes;
    case "convert":
    case "bitcast":
      return x.lanes === lanes && x.type !== "bool" && type !== "bool";
    case "joinWords":
      return type === "i64" && x.type === "u32" && same(x, y);
    case "lowWord":
    case "highWord":
      return type === "u32" && x.type === "i64";
    case "toInt32":
    case "toClampedByte":
      return type === "i32" && isFloat(x.type);
    default: {
      if (!args.every((arg) => same(arg, operation))) return false;
      if (logicalOps.has(op)) return !isFloat(type);
      return numberOps.has(op) ? type !== "bool" : integerOps.has(op) ? isInteger(type) : isFloat(type);
    }
  }
}
