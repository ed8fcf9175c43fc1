import type { Builder } from "../../build/builder.ts";
import { Rewriter } from "../../build/rewriter.ts";
import type { Fault, For, Label, Statement, Value } from "../../nodes/nodes.ts";
import { overShare, type Share } from "./layout.ts";
import { lastRank, type ThreadReports } from "./thread-reports.ts";

export interface ThreadContext {
  readonly b: Builder;
  readonly shares: ReadonlyMap<For, Share>;
  readonly reports: ThreadReports;
  /** Ends the thread's work. */
  readonly end: Label;
  /** In a hand-written kernel, where the thread comes among all. */
  readonly rank?: Value;
}

/** Copies a kernel's body, with each grid loop cut down to one thread's share. */
export class GridLoops extends Rewriter {
  protected readonly context: ThreadContext;
  readonly #entered: For[] = [];

  constructor(context: ThreadContext) {
    super(context.b);
    this.context = context;
  }

  protected override statement(old: Statement): Value | undefined {
    if (old.op !== "fault" && old.op !== "print") return super.statement(old);
    // A conversion made anew here is no longer paid by iterations that pass their check.
    const values = old.args.map((arg) =>
      arg.op === "convert" ? this.b.emit({ ...arg, args: [this.value(arg.args[0])] }) : this.value(arg),
    );
    if (old.op === "print") this.context.reports.prints?.append(this.b, old, values, this.rank());
    else this.fault(old, values, this.context.end);
    return undefined;
  }

  protected fault(site: Fault, values: readonly Value[], exit: Label): void {
    this.context.reports.fault(this.b, site, values, this.rank(), exit);
  }

  protected override forLoop(old: For, start: Value, end: Value): void {
    const share = this.context.shares.get(old);
    if (!share) return super.forLoop(old, start, end);
    this.#entered.push(old);
    this.gridLoop(old, share, end);
    this.#entered.pop();
  }

  protected gridLoop(old: For, share: Share, end: Value): void {
    overShare(this.b, share, this.b.add(share.origin, share.offset), end, (index) => this.iteration(old, index));
  }

  protected rank(): Value {
    const { b } = this;
    return this.#entered.reduce<Value>(
      (rank, loop) => {
        const index = this.value(loop.index);
        const word =
          index.type === "i64" ? b.convert("i32", b.op("min", "i64", index, b.like(index, lastRank))) : index;
        return b.add(rank, b.mul(word, this.context.shares.get(loop)!.weight!));
      },
      this.context.rank ?? b.constant("i32", 0),
    );
  }
}
