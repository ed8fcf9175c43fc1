/**
 * Makes vector code of a loop body, with masks where lanes part ways. Some lane is always running wherever
 * scalar code could touch memory or loop, so what is the same in all lanes needs no mask.
 */
import {
  type Block,
  type Break,
  type Builder,
  effectsOf,
  type For,
  type If,
  isInstruction,
  isOperation,
  type Label,
  type Loop,
  type Statement,
  type Value,
  variable,
  type Variable,
} from "@gangway/ir";
import type { VectorTarget } from "../target.ts";
import type { AlignedStore } from "./alignment.ts";
import { ChannelLoads } from "./channel-loads.ts";
import { channelGroups, storeChannels } from "./channel-stores.ts";
import { alwaysFaults, type Divergence, isBusySerial, isSerial } from "./divergence.ts";
import { type Mask, Masks } from "./masks.ts";
import { loadPart, storePart } from "./memory.ts";
import type { Parts } from "./parts.ts";
import { PixelLoads } from "./pixel-loads.ts";
import { RecordLoads } from "./record-loads.ts";
import { copyRows, rowCopyIn } from "./row-copies.ts";
import { laneByLane } from "./serial.ts";
import type { ShortLanes } from "./short-lanes.ts";

/**
 * Running more statements than this for no lane costs more than testing the mask. Over many lanes, the test nearly
 * always goes the same way.
 */
const mostUntestedStatements = { fewLanes: 24, manyLanes: 12 };

interface Exit {
  readonly label: Label;
  readonly entry: Mask;
  /** For a block that lanes leave one by one, those that are still in it. */
  readonly inside: readonly Variable[] | undefined;
}

export interface BodyOptions {
  readonly aliased?: boolean;
  /** Absent where the parts are scalars. */
  readonly target?: VectorTarget;
  /** The store that may go around the cache. */
  readonly streamed?: AlignedStore;
  readonly shortLanes?: ShortLanes;
}

export class VectorBody {
  private readonly b: Builder;
  private readonly parts: Parts;
  private readonly divergence: Divergence;
  private readonly masks: Masks;
  private readonly options: BodyOptions;
  private readonly exits = new Map<Label, Exit>();

  constructor(parts: Parts, options: BodyOptions = {}) {
    this.options = options;
    this.b = parts.b;
    this.parts = parts;
    this.divergence = parts.divergence;
    this.masks = new Masks(parts.b, parts.lanes);
  }

  body(statements: readonly Statement[], mask: Mask): void {
    if (alwaysFaults(statements)) return laneByLane(this.parts, statements, mask, true);
    const { parts, divergence } = this;
    const target = this.options.aliased || parts.lanes === 1 ? undefined : this.options.target;
    const isMasked = mask.some(Boolean);
    const groups = target && channelGroups(statements, divergence, parts.lanes, isMasked, target);
    const loaders = target
      ? [
          ...(isMasked ? [] : [new ChannelLoads(parts, statements)]),
          new PixelLoads(parts, statements, mask, target),
          new RecordLoads(parts, statements, mask, target),
        ]
      : [];
    for (const [i, statement] of statements.entries()) {
      if (loaders.some((loader) => loader.build(statement))) continue;
      const group = groups?.get(statement);
      if (!group) this.statement(statement, mask);
      else if (!group.some((store) => statements.includes(store, i + 1))) storeChannels(parts, group, mask, target!);
      if (!this.b.reachable) return;
      const rest = i + 1 < statements.length ? this.remaining(mask, [statement]) : mask;
      if (rest !== mask) return this.ifAny(statements.slice(i + 1), rest);
    }
  }

  /** Builds statements for a mask that may be empty. */
  private ifAny(statements: readonly Statement[], mask: Mask): void {
    const most = mostUntestedStatements[this.parts.count * this.parts.lanes < 16 ? "fewLanes" : "manyLanes"];
    if (effectsOf(statements).size <= most && statements.every((each) => this.isHarmless(each)))
      this.body(statements, mask);
    else this.b.if(this.masks.any(mask), () => this.body(statements, mask));
  }

  /** Whether a statement does nothing that matters, and nothing slow, when no lane is running. */
  private isHarmless(statement: Statement): boolean {
    const { divergence } = this;
    switch (statement.op) {
      case "get":
      case "set":
        return true;
      case "break":
        return divergence.partial.has(statement);
      case "load":
      case "store":
        return divergence.strides.get(statement.args[0]) === 1 && !divergence.arrays.has(statement.array);
      case "if":
        return divergence.partial.has(statement);
      default:
        return isOperation(statement) && statement.op !== "sqrt" && statement.op !== "div" && statement.op !== "rem";
    }
  }

  /** The lanes of a mask that have not left by a `break` in these statements. */
  private remaining(mask: Mask, statements: readonly Statement[]): Mask {
    let rest = mask;
    for (const label of effectsOf(statements).exits) {
      const { inside, entry } = this.exits.get(label)!;
      if (!inside) continue;
      rest = rest.map((active, part) => {
        const stayed = this.b.get(inside[part]);
        this.masks.noteWithin(stayed, entry[part]);
        return this.masks.both(active, stayed);
      });
    }
    return rest;
  }

  private statement(old: Statement, mask: Mask): void {
    const { b, parts, divergence } = this;
    const { streamed } = this.options;
    if (this.options.shortLanes?.build(old)) return;
    if (isSerial(old)) return laneByLane(parts, [old], mask, !isBusySerial(old));
    if (isInstruction(old) && divergence.varies(old)) {
      if (divergence.hot.has(old)) parts.define(old, (part) => this.instruction(old, part, mask[part]));
      return;
    }
    switch (old.op) {
      case "set":
        if (!divergence.variables.has(old.variable)) break;
        return void parts.each((part) => {
          const [target, value, active] = [
            parts.variable(old.variable, part),
            parts.vector(old.args[0], part),
            mask[part],
          ];
          b.set(target, active && divergence.blended.has(old) ? b.select(active, value, b.get(target)) : value);
        });
      case "store":
        if (!divergence.arrays.has(old.array) && !old.args.some((arg) => divergence.varies(arg))) break;
        return void parts.each((part) =>
          storePart(parts, old, part, mask[part], old === streamed?.store ? streamed.streams : undefined),
        );
      case "declare":
        return void parts.each((part) => b.emit({ ...old, array: parts.array(old.array, part) }));
      case "if":
        return this.branch(old, mask);
      case "block":
        return this.block(old, mask);
      case "break":
        return this.leave(old, mask);
      case "loop":
        return this.loop(old, mask);
      case "for":
        return this.countedLoop(old, mask);
      default:
    }
    parts.scalar.body([old]);
  }

  private instruction(old: Extract<Statement, { type: unknown }>, part: number, active: Value | undefined): Value {
    const { b, parts, divergence } = this;
    if (old.op === "get") return b.get(parts.variable(old.variable, part));
    if (old.op === "load") return loadPart(parts, this.masks, old, part, active);
    if (!isOperation(old)) throw new Error(`${old.op} stands outside a lane-by-lane block`);
    if (typeof divergence.strides.get(old) === "number")
      return b.op(old.op, old.type, ...old.args.map((arg) => parts.stored(arg, part)));
    const staysScalar = (arg: Value, i: number): boolean =>
      old.op === "select" && i === 0 && (divergence.strides.get(arg) ?? 0) === 0;
    return b.op(
      old.op,
      old.type,
      ...old.args.map((arg, i) => (staysScalar(arg, i) ? parts.stored(arg, part) : parts.vector(arg, part))),
    );
  }

  private branch({ args: [condition], whenTrue, whenFalse }: If, mask: Mask): void {
    const { b, parts, masks } = this;
    if (!this.divergence.varies(condition)) {
      return b.if(
        parts.scalar.value(condition),
        () => this.body(whenTrue, mask),
        () => this.body(whenFalse, mask),
      );
    }
    const taking = (truth: boolean): Mask =>
      parts.each((part) =>
        masks.both(mask[part], truth ? parts.vector(condition, part) : b.not(parts.vector(condition, part))),
      );
    const arms = [
      [whenTrue, true],
      [whenFalse, false],
    ] as const;
    const faulting = arms.find(([arm]) => alwaysFaults(arm));
    if (faulting) {
      const check = (): void => {
        const culprits = taking(faulting[1]);
        b.if(masks.any(culprits), () => this.body(faulting[0], culprits));
      };
      b.if(faulting[1] ? this.mayHold(condition) : b.constant("bool", 1), check);
      return this.body(faulting[1] ? whenFalse : whenTrue, mask);
    }
    for (const [arm, truth] of arms) if (arm.length > 0) this.ifAny(arm, taking(truth));
  }

  /** An index with a stride is within its array in all lanes if it is in the first and the last, which scalars can test. */
  private mayHold({ op, args: [length, index] }: Value): Value {
    const { b, parts, divergence } = this;
    const stride = index && divergence.strides.get(index);
    if (op !== "le" || index.type !== "u32" || typeof stride !== "number" || divergence.varies(length))
      return b.constant("bool", 1);
    // Below this, no lane between the two can have wrapped.
    const limit = b.op("min", "u32", parts.scalar.value(length), b.like(index, 2 ** 31));
    const ends = parts
      .each((part) => [0, parts.lanes - 1].map((lane) => parts.lane(index, part, b.constant("i32", lane))))
      .flat();
    return b.compare(
      "le",
      limit,
      ends.reduce((most, end) => b.op("max", "u32", most, end)),
    );
  }

  private countedLoop(old: For, mask: Mask): void {
    const { b, parts } = this;
    const copy = parts.lanes > 1 ? rowCopyIn(old, this.divergence) : undefined;
    if (!copy) return this.loop(old, mask);
    const count = parts.scalar.value(old.args[1]);
    const transpose = (): void => {
      parts.scalar.bind(old.index, b.like(count, 0));
      this.body(old.body.filter(isOperation), mask);
      copyRows(parts, copy, count, mask);
    };
    b.if(b.compare("le", b.like(count, parts.lanes), count), transpose, () => this.loop(old, mask));
  }

  private block({ label, body }: Block, mask: Mask): void {
    const { b, parts } = this;
    const inside = this.divergence.labels.has(label)
      ? parts.each(() => variable("inside", "bool", parts.lanes))
      : undefined;
    inside?.forEach((stayers, part) => b.set(stayers, this.masks.full(mask[part])));
    b.block((own) => {
      this.exits.set(label, { label: own, entry: mask, inside });
      this.body(body, mask);
    });
  }

  private leave(old: Break, mask: Mask): void {
    const { b } = this;
    const { label, inside } = this.exits.get(old.label)!;
    if (!this.divergence.partial.has(old)) return b.break(label);
    inside!.forEach((stayers, part) => b.set(stayers, this.masks.without(b.get(stayers), mask[part])));
  }

  private loop(old: For | Loop, entry: Mask): void {
    const { b, parts, masks } = this;
    b.block((done) => {
      const iterate = (running: Mask): void => {
        if (running !== entry) b.if(b.not(masks.any(running)), () => b.break(done));
        this.body(old.body, running);
      };
      if (old.op === "loop") return b.loop(() => iterate(this.remaining(entry, old.body)));
      const [start, end, step] = old.args;
      const divergent = this.divergence.partial.has(old);
      // With a count for each lane, the masks end the loop.
      const limit = divergent ? b.like(start, 2 ** (start.type === "i32" ? 31 : 53) - 1) : parts.scalar.value(end);
      const build = (index: Value): void => {
        parts.scalar.bind(old.index, index);
        const running = this.remaining(entry, old.body);
        const unfinished = (part: number): Value =>
          b.compare("lt", b.splat(index, parts.lanes), parts.vector(end, part));
        iterate(divergent ? running.map((active, part) => masks.both(active, unfinished(part))) : running);
      };
      // With scalars side by side, the loop may yet be vectorized.
      const independent =
        parts.lanes > 1 || divergent || entry.some(Boolean)
          ? undefined
          : old.schedule.independent?.flatMap(({ variable: total, op }) =>
              this.divergence.variables.has(total)
                ? parts.each((part) => ({ variable: parts.variable(total, part), op }))
                : [{ variable: total, op }],
            );
      b.for(parts.scalar.value(start), limit, build, {
        step: parts.scalar.value(step),
        schedule: { trips: old.schedule.trips, source: old.schedule.source, independent },
      });
    });
  }
}
