/** Does what `CaptureReader.matches` and `scalar` do for one specialization, as JavaScript of its own. */
import type { Linker } from "../launch/binding.ts";
import { Script } from "../launch/script.ts";
import { elements } from "../nodes/types.ts";
import { type Pair, relateViews } from "./aliasing.ts";
import type { CapturePath, ScalarInput } from "./path.ts";
import { capturesOf, fieldOf, holdsNumbers, sameObject } from "./reader.ts";
import { isRecord, sameShape, shapeOf } from "./shape.ts";

export interface Reading {
  /** By the id of the path. */
  readonly values: unknown[];
  /** With room for one work estimate, as most programs take, since growing an array is slow. */
  readonly scalars: number[];
  /** Some pair may not be apart. */
  readonly meets: boolean;
}

/** Gives nothing if a path holds something else than was assumed. */
export type QuickRead = (captures: readonly unknown[]) => Reading | undefined;

/** There is none for rows and records, whose checks cost far more than interpreting does. */
export function quickRead(
  paths: readonly CapturePath[],
  scalars: readonly ScalarInput[],
  apart: readonly Pair[],
  linker: Linker,
): QuickRead | undefined {
  const isUnusual = ({ many, parent, shape, fixedKeys, memberOf }: CapturePath): unknown =>
    parent?.many || fixedKeys || memberOf || (many && !/^(number|boolean)$/.test(shape.kind));
  if (paths.some(isUnusual) || scalars.some(({ path }) => path.many)) return undefined;
  const script = new Script();

  const source = ({ parent, step }: CapturePath): string => {
    if (step.kind === "capture") return `c${parent?.id ?? ""}[${step.index}]`;
    if (step.kind !== "field") return "undefined";
    const owner = `v${parent!.id}`;
    return step.getter
      ? script.call(fieldOf, owner, script.constant(step))
      : `${owner}?.[${JSON.stringify(step.name)}]`;
  };
  const fits = ({ id, parent, many, shape, sameAs, fixedLength, fixedValues }: CapturePath): string => {
    const value = `v${id}`;
    if (fixedValues) return script.call(holdsNumbers, `v${parent!.id}`, script.constant(fixedValues));
    if (many) return "true";
    if (sameAs) return script.call(sameObject, value, `v${sameAs.id}`);
    if (shape.kind === "number" || shape.kind === "boolean") return `typeof ${value} === "${shape.kind}"`;
    if (shape.kind === "exact") return `Object.is(${value}, ${script.constant(shape.value)})`;
    const length = fixedLength === undefined ? "" : `${value}?.length === ${fixedLength} && `;
    if (shape.kind === "typed") {
      const { name } = elements[shape.element].array;
      return `${length}ArrayBuffer.isView(${value}) && ${value}[Symbol.toStringTag] === "${name}"`;
    }
    const isAlike = script.call((found: unknown) => sameShape(shape, shapeOf(found, linker)), value);
    return shape.kind === "object" ? `${script.call(isRecord, value)} || ${isAlike}` : length + isAlike;
  };
  const lines = paths.map((path) => {
    const { id } = path;
    const line = `const v${id} = ${source(path)}; if (!(${fits(path)})) return;`;
    const hasCaptures = paths.some(({ parent, step }) => parent === path && step.kind === "capture");
    return hasCaptures ? `${line} const c${id} = ${script.call(capturesOf, `v${id}`, script.constant(linker))};` : line;
  });

  for (const { id, shape } of new Set(apart.flat()))
    lines.push(`const b${id} = v${id}${shape.kind === "typed" ? ".buffer" : ""};`);
  const meetings = apart.map(([{ id: a, shape }, { id: b }]) =>
    shape.kind === "typed"
      ? `b${a} === b${b} && ${script.call(relateViews, `v${a}`, `v${b}`)} !== "apart"`
      : `b${a} === b${b}`,
  );
  return script.make(`(c) => { ${lines.join("\n")}
    return {
      values: [${paths.map(({ id }) => `v${id}`).join()}],
      scalars: [${scalars.map(({ path, what }) => (what === "value" ? `+v${path.id},` : `v${path.id}.length,`)).join("")} NaN],
      meets: ${meetings.join(" || ") || false},
    };
  }`) as QuickRead | undefined;
}
