/**
 * The last group to end folds what all groups found, and writes that where the host is watching. The host then has
 * its answer without waiting for the driver to report the launch's end.
 */
import type { Builder } from "../../build/builder.ts";
import type { ArrayDecl, Reduction, Value, Variable } from "../../nodes/nodes.ts";
import { reductionIdentity } from "../../nodes/reductions.ts";
import type { GroupFolder } from "./group-reduction.ts";
import type { Numbering } from "./layout.ts";

/** The bit of the tally that says a thread has faulted. Those below it count groups. */
const faultBit = 2 ** 30;

export interface Findings {
  /** Each holds its group's fold. */
  readonly results: readonly Variable[];
  readonly reductions: readonly Reduction[];
  /** Whether this thread has faulted, if any can. */
  readonly faulted: Value | undefined;
}

export class Conclusion {
  /** Each result, and then whether there was a fault. Every element is stored once, and no NaN in it has a payload. */
  readonly summary: ArrayDecl = { name: "summary", element: "f64" };
  /** One word, which is 0 between launches. Its atomics must order the accesses to `partials`. */
  readonly tally: ArrayDecl = { name: "tally", element: "i32" };
  /** One element for each result of each group. */
  readonly partials: ArrayDecl = { name: "partials", element: "f64" };
  readonly groupArrays: ArrayDecl[] = [];

  /** For a kernel of one thread. */
  publish(b: Builder, { results, faulted = b.constant("bool", 0) }: Omit<Findings, "reductions">): void {
    [...results.map((result) => b.get(result)), faulted].forEach((value, at) => {
      const number = b.convert("f64", value);
      const plain = b.select(b.compare("ne", number, number), b.like(number, NaN), number);
      b.store(this.summary, [b.constant("i32", at), plain]);
    });
  }

  /** Every thread must run what this builds. */
  gather(b: Builder, findings: Findings, { thread, group, groupCount }: Numbering, folder: GroupFolder): void {
    const { tally, partials } = this;
    const { results, reductions, faulted } = findings;
    const int = (value: number): Value => b.constant("i32", value);
    const count = (operator: "add" | "or", value: number): Value =>
      b.emit({ op: "atomic", array: tally, type: "i32", lanes: 1, operator, args: [int(0), int(value)] });
    const leads = b.compare("eq", thread, int(0));
    const isLast = (ticket: Value): Value =>
      b.compare("eq", b.and(ticket, int(faultBit - 1)), b.sub(groupCount, int(1)));
    const finish = (ticket: Value): void => {
      this.publish(b, { results, faulted: b.compare("le", int(faultBit), ticket) });
      b.store(tally, [int(0), int(0)]);
    };
    if (faulted) {
      b.if(faulted, () => count("or", faultBit));
      b.barrier("group", [tally]);
    }
    if (results.length === 0) {
      return b.if(leads, () => {
        const ticket = count("add", 1);
        b.if(isLast(ticket), () => finish(ticket));
      });
    }

    const drawn: ArrayDecl = { name: "ticket", element: "i32", groupLength: 1 };
    this.groupArrays.push(drawn);
    const place = (position: number, of: Value): Value => b.add(b.mul(groupCount, int(position)), of);
    b.if(leads, () => {
      reductions.forEach(({ variable }, i) => b.store(partials, [place(i, group), b.convert("f64", b.get(variable))]));
      b.store(drawn, [int(0), count("add", 1)]);
    });
    b.barrier("group", [drawn, partials]);
    const ticket = b.load(drawn, [int(0)]);
    b.if(isLast(ticket), () => {
      for (const { variable, op } of reductions)
        b.set(variable, b.like(variable, reductionIdentity(op, variable.type)));
      const take = (other: Value): void =>
        reductions.forEach(({ variable, op }, i) => {
          const part = b.convert(variable.type, b.load(partials, [place(i, other)]));
          b.set(variable, b.op(op, variable.type, b.get(variable), part));
        });
      b.for(thread, groupCount, take, { step: int(folder.groupSize) });
      for (const reduction of reductions) folder.fold(b, reduction, thread);
      b.if(leads, () => finish(ticket));
    });
  }
}
