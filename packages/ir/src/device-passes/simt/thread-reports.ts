/** Faults and prints of a launch with very many threads. */
import { type Builder, parameter, variable } from "../../build/builder.ts";
import type { ArrayDecl, Fault, Kernel, Label, Print, Value, Variable } from "../../nodes/nodes.ts";
import { RecordLog } from "../record-log.ts";

export const lastRank = 2 ** 31 - 2;
/** Only a fault that is earlier than all those before it is recorded, so few are. */
const faultCapacity = 1024;

/** A faulting thread notes why and leaves its work. It writes the record afterwards, in code that all sites share. */
export class ThreadReports {
  readonly faults: RecordLog<Fault> | undefined;
  readonly prints: RecordLog<Print> | undefined;
  readonly #site = variable("site", "i32");
  readonly #rank = variable("rank", "i32");
  readonly #operands: Variable[] = [];

  constructor(kernel: Kernel, printCapacity: number) {
    const rank = parameter("rank", "i32");
    this.faults = RecordLog.of(kernel, (statement) => statement.op === "fault", { rank, capacity: faultCapacity });
    this.prints = RecordLog.of(kernel, (statement) => statement.op === "print", { rank, capacity: printCapacity });
  }

  /** The faults' cursor has a second element, which says how early the earliest is. Both start at 0. */
  get arrays(): ArrayDecl[] {
    return [this.faults, this.prints].flatMap((log) => (log ? [log.cursor, log.records] : []));
  }

  /** Builds a thread's work, which a fault ends by a break to the label. All threads get to the end of this. */
  around(b: Builder, work: (end: Label) => void): void {
    const { faults } = this;
    const int = (value: number): Value => b.constant("i32", value);
    this.withdraw(b);
    const body = b.fragment(() => b.block(work, { name: "work" }));
    for (const each of [this.#rank, ...this.#operands]) b.set(each, b.like(each, 0));
    b.splice(body);
    if (!faults) return;
    b.if(this.hasFaulted(b), () => {
      const rank = b.get(this.#rank);
      const earliness = b.sub(int(lastRank + 1), rank);
      const access = { op: "atomic", array: faults.cursor, type: "i32", lanes: 1 } as const;
      b.block((done) =>
        b.loop(() => {
          const best = b.emit({ ...access, operator: "load", args: [int(1)] });
          b.if(b.compare("le", earliness, best), () => b.break(done));
          const found = b.emit({ ...access, operator: "compareExchange", args: [int(1), best, earliness] });
          b.if(b.compare("eq", found, best), () => {
            const operands = this.#operands.map((each) => b.get(each));
            faults.appendNumbered(b, b.get(this.#site), operands, rank);
            b.break(done);
          });
        }),
      );
    });
  }

  hasFaulted(b: Builder): Value {
    return b.compare("le", b.constant("i32", 0), b.get(this.#site));
  }

  /** The thread will record no fault. */
  withdraw(b: Builder): void {
    b.set(this.#site, b.constant("i32", -1));
  }

  /** Whether the thread has noted no fault that comes before this rank. */
  isEarliest(b: Builder, rank: Value): Value {
    return b.or(b.compare("lt", b.get(this.#site), b.like(rank, 0)), b.compare("lt", rank, b.get(this.#rank)));
  }

  /** `rank` is an `i32` from 0 to `lastRank` that grows with the iteration. */
  fault(b: Builder, site: Fault, values: readonly Value[], rank: Value, end: Label): void {
    b.set(this.#site, b.constant("i32", this.faults!.numberOf(site)));
    b.set(this.#rank, rank);
    values.forEach((value, i) => b.set((this.#operands[i] ??= variable("operand", "f64")), value));
    b.break(end);
  }
}
