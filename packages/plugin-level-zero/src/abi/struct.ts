import type Koffi from "koffi";
import { koffi } from "./ffi.ts";

/** An address, or bytes that stay alive for as long as what points to them. */
export type Pointer = bigint | ArrayBufferView | null;

type Field = "uint32_t" | "uint64_t" | "size_t" | "void *" | readonly ["uint8_t" | "uint32_t" | "char", number];
type Fields = Readonly<Record<string, Field>>;

type Written<F extends Field> = F extends "void *" ? Pointer : F extends string ? number : never;
type Read<F extends Field> = F extends "void *"
  ? bigint | null
  : F extends "uint32_t"
    ? number
    : F extends string
      ? number | bigint
      : F[0] extends "char"
        ? string
        : Uint8Array | Uint32Array;

const pointees = new WeakMap<ArrayBufferView, readonly Pointer[]>();

function addressOf(pointer: Pointer): bigint {
  return pointer === null || typeof pointer === "bigint" ? (pointer ?? 0n) : koffi.address(pointer);
}

/** A C array of pointers. */
export function pointerArray(pointers: readonly Pointer[]): BigUint64Array {
  const array = BigUint64Array.from(pointers, addressOf);
  pointees.set(array, pointers);
  return array;
}

export function cString(text: string): Uint8Array {
  return new TextEncoder().encode(`${text}\0`);
}

/** The layout of a C struct. With an `stype`, it starts with that and `pNext`. */
export class Struct<F extends Fields> {
  readonly fields: Fields;
  readonly stype: number | undefined;
  readonly type: ReturnType<typeof Koffi.struct>;

  constructor(stype: number | undefined, fields: F) {
    this.stype = stype;
    this.fields = stype === undefined ? fields : { stype: "uint32_t", pNext: "void *", ...fields };
    const members = Object.entries(this.fields).map(([name, field]) => [
      name,
      typeof field === "string" ? field : koffi.array(...field),
    ]);
    this.type = koffi.struct(Object.fromEntries(members));
  }

  /** Fields that are not given are zero. */
  create(values: { readonly [K in keyof F]?: Written<F[K]> } & { readonly pNext?: Pointer } = {}): Uint8Array {
    return this.#encode(values, 1);
  }

  #encode(values: Readonly<Record<string, Pointer | number | undefined>>, count: number): Uint8Array {
    const bytes = new Uint8Array(this.type.size * count);
    const pointers: Pointer[] = [];
    for (const [name, value] of Object.entries({ stype: this.stype, ...values })) {
      if (value === undefined) continue;
      if (typeof value !== "number") pointers.push(value);
      const { offset, type } = this.type.members![name];
      for (let at = offset; at < bytes.length; at += this.type.size) {
        if (typeof value === "number") koffi.encode(bytes, at, type, value);
        else koffi.encode(bytes, at, "uintptr_t", addressOf(value));
      }
    }
    pointees.set(bytes, pointers);
    return bytes;
  }

  read(bytes: Uint8Array, index = 0): { readonly [K in keyof F]: Read<F[K]> } {
    return koffi.decode(bytes, index * this.type.size, this.type);
  }

  /** Has the driver fill one in. */
  query(fill: (bytes: Uint8Array) => unknown, pNext?: Pointer): { readonly [K in keyof F]: Read<F[K]> } {
    const bytes = this.#encode({ pNext }, 1);
    fill(bytes);
    return this.read(bytes);
  }

  /** Asks the driver how many there are, and then for them. */
  queryAll(fill: (count: Uint32Array, items: Pointer) => unknown): { readonly [K in keyof F]: Read<F[K]> }[] {
    const count = new Uint32Array(1);
    fill(count, null);
    if (count[0] === 0) return [];
    const bytes = this.#encode({}, count[0]);
    fill(count, bytes);
    return Array.from({ length: count[0] }, (_, index) => this.read(bytes, index));
  }
}
