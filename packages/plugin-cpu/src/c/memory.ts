import { type Atomic } from "@gangway/ir";
import { eachLane, mergeWindows, windowsOf } from "../image/patterns.ts";
import { type NumberType, type VectorAddress, valueTypeOf } from "./dialects/dialect.ts";
import type { Operations } from "./operations.ts";
import { type CWriter, laneTypeOf } from "./writer.ts";

function laneElement({ pointer, stride, indices }: VectorAddress, lane: string | number): string {
  return indices ? `${pointer}[${indices}[${lane}]]` : `${pointer}[(i64)${lane} * ${stride}]`;
}

function allOn(operations: Operations, mask: string): string {
  return `${operations.dialect.bits(mask)} == ${2 ** operations.lanes - 1}`;
}

function forActiveLanes(operations: Operations, mask: string, statement: (lane: string) => string): string {
  return `for (u32 on = ${operations.dialect.bits(mask)}; on; on &= on - 1) ${statement("__builtin_ctz(on)")}`;
}

function reversed(writer: CWriter, operations: Operations, type: NumberType, vector: string): string {
  const bound = writer.bind(operations.type(type), vector);
  const order = eachLane(operations.lanes, (lane) => operations.lanes - 1 - lane);
  return writer.bind(operations.type(type), writer.shuffle(type, bound, bound, order));
}

function loadWords(writer: CWriter, operations: Operations, address: VectorAddress): string {
  const { pointer, stride = NaN, span } = address;
  const words = stride / 4;
  if (span === 4 && (words === 1 || (Number.isInteger(words) && windowsOf(words, operations.lanes))))
    return loadVector(writer, operations, { element: "i32", pointer: `((i32 *)${pointer})`, stride: words });
  return writer.vector("i32", operations.lanes, (lane) => {
    const first = `&${laneElement(address, lane)}`;
    const low = writer.at(span === 4 ? "i32" : "u16", 1, first);
    return span === 3 ? `${low} | ((u8 *)${first})[2] << 16` : low;
  });
}

/** Touches no memory before the lowest active lane's element or after the highest's, nor a false lane's. */
export function loadVector(writer: CWriter, operations: Operations, address: VectorAddress): string {
  const { lanes, dialect } = operations;
  const { element, pointer, stride, indices, mask } = address;
  const type = valueTypeOf(element);
  const direct = dialect.load?.(address);
  if (direct) return direct;
  if (address.span) return loadWords(writer, operations, address);

  if (mask && stride === -1) {
    const flags = operations.apply("select", "i32", [mask, ...[1, 0].map((flag) => operations.constant("i32", flag))]);
    const isOn = [reversed(writer, operations, "i32", flags), operations.constant("i32", 1)];
    const turned = writer.bind(dialect.maskType, operations.apply("eq", "bool", isOn, "i32"));
    const forward = { element, pointer: `(${pointer} - ${lanes - 1})`, stride: 1, mask: turned };
    return reversed(writer, operations, type, loadVector(writer, operations, forward));
  }
  if (mask) {
    const result = writer.bind(operations.type(type), "{0}");
    const unmasked = (whole: Partial<VectorAddress>): void =>
      writer.line(`${result} = ${loadVector(writer, operations, { ...address, mask: undefined, ...whole })};`);
    if (indices) {
      // False lanes repeat a true one, which takes no branch for each lane.
      writer.braces(`if (${dialect.bits(mask)})`, () => {
        const valid = writer.bind("i32", `${indices}[__builtin_ctz(${dialect.bits(mask)})]`);
        const safe = operations.apply("select", "i32", [mask, indices, operations.splat("i32", valid)]);
        unmasked({ indices: writer.bind(operations.type("i32"), safe) });
      });
    } else {
      writer.braces(`if (__builtin_expect(${allOn(operations, mask)}, 1))`, () => unmasked({}));
      writer.braces("else", () => {
        const part = writer.bind(operations.type(type), "{0}");
        writer.line(forActiveLanes(operations, mask, (lane) => `${part}[${lane}] = ${laneElement(address, lane)};`));
        writer.line(`${result} = ${part};`);
      });
    }
    return result;
  }

  if (stride === 1) return `__builtin_convertvector(${writer.at(element, lanes, pointer)}, ${operations.type(type)})`;
  const windows = stride === undefined ? undefined : windowsOf(stride, lanes);
  if (!windows) return writer.vector(type, lanes, (lane) => laneElement(address, lane));
  return mergeWindows(
    windows,
    ({ offset }) => loadVector(writer, operations, { element, pointer: `(${pointer} + ${offset})`, stride: 1 }),
    (a, b, order) => writer.shuffle(type, a, b, order),
  );
}

export function storeVector(writer: CWriter, operations: Operations, address: VectorAddress, value: string): void {
  const { lanes, dialect } = operations;
  const { element, pointer, stride, mask } = address;
  const storeLane = (lane: string | number): string => `${laneElement(address, lane)} = ${value}[${lane}];`;
  const direct =
    address.span === 4 ? `${writer.at("i32", lanes, pointer)} = ${value};` : dialect.store?.(address, value);
  if (direct) {
    writer.line(direct);
  } else if (mask) {
    writer.braces(`if (${allOn(operations, mask)})`, () =>
      storeVector(writer, operations, { ...address, mask: undefined }, value),
    );
    writer.line(`else ${forActiveLanes(operations, mask, storeLane)}`);
  } else if (stride === 1) {
    const narrowed = `__builtin_convertvector(${value}, ${writer.type(element, lanes)})`;
    writer.line(`${writer.at(element, lanes, pointer)} = ${narrowed};`);
  } else if (stride === -1) {
    const turned = reversed(writer, operations, valueTypeOf(element), value);
    storeVector(writer, operations, { element, pointer: `(${pointer} - ${lanes - 1})`, stride: 1 }, turned);
  } else {
    writer.line(eachLane(lanes, storeLane).join(" "));
  }
}

/** The generic builtins take floats too, and compare them by their bits. */
export function atomicAccess(writer: CWriter, node: Atomic, pointer: string, operands: readonly string[]): string {
  const { operator } = node;
  const order = "__ATOMIC_RELAXED";
  if (operator !== "load" && operator !== "exchange" && operator !== "compareExchange") {
    return `__atomic_fetch_${operator}(${pointer}, ${operands[0]}, ${order})`;
  }
  const element = laneTypeOf(node.array.element);
  const old = writer.bind(element, operator === "compareExchange" ? operands[0] : "0");
  if (operator === "load") {
    writer.line(`__atomic_load(${pointer}, &${old}, ${order});`);
    return old;
  }
  const next = writer.bind(element, operands[operands.length - 1]);
  writer.line(
    operator === "exchange"
      ? `__atomic_exchange(${pointer}, &${next}, &${old}, ${order});`
      : `__atomic_compare_exchange(${pointer}, &${old}, &${next}, 0, ${order}, ${order});`,
  );
  return old;
}

/** A store that goes around the cache, on x86. Other threads see it after the fence that ends each task. */
export function streamVector(
  writer: CWriter,
  { lanes }: Operations,
  { element, pointer }: VectorAddress,
  value: string,
): void {
  writer.line(`__asm__("vmovntps %1, %0" : "=m"(*(${writer.type(element, lanes)} *)${pointer}) : "v"(${value}));`);
}
