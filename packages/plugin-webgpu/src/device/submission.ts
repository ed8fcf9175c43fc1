/** Sends the dispatches of one launch, and decides who waits for them. */
import type { DeviceError, Dispatch, Started } from "@gangway/core";
import * as Effect from "effect/Effect";
import { type Command, hullOf, type Interval } from "../engine/protocol.ts";
import type { Link } from "./link.ts";

export interface Submission<A> extends Omit<Dispatch, "queue"> {
  /** Each is a request, and with several, a submission of its own. */
  readonly steps: readonly Command[][];
  /** What each step reads back. */
  readonly reportBytes: number;
  /** As guessed. A launch that may be long has `Infinity`: it is submitted alone, and waited for. */
  readonly seconds: number;
  /** In the background too, nobody needs to hear of its end. */
  readonly untracked?: boolean | undefined;
  /** The result where there is no report. */
  readonly silence: A;
  readonly read: (step: number, report: DataView) => A;
  readonly join: (earlier: A, later: A) => A;
}

export function submit<A>(link: Link, submission: Submission<A>): Started<A> {
  const { steps, mode, reportBytes, seconds, timed, silence } = submission;
  const isSilent = reportBytes === 0 && !timed;
  const isLong = steps.length > 1 || seconds === Infinity;
  if (isSilent && !isLong && (mode === "blocking" || submission.untracked))
    return Effect.mapEager(link.follow(steps[0], mode === "blocking" ? seconds : 0), () => silence);
  for (const commands of steps) if (commands.at(-1)?.op !== "read") commands.push({ op: "wait" });
  const tickets = steps.map((commands) =>
    link.send(isLong || mode === "blocking" ? [...commands, { op: "submit" }] : commands, reportBytes),
  );
  return link.finish(tickets, mode, (): Effect.Effect<A, DeviceError> => {
    // What comes later is ordered by the GPU, so a thread that cannot wait need not.
    if (reportBytes === 0 && !link.canBlock && !tickets.every((ticket) => ticket.isDone()))
      return Effect.as(Effect.all(tickets.map((ticket) => link.leave(ticket, 0))), silence);
    let whole: Interval | undefined;
    const parts = tickets.map((ticket, step) =>
      link.take(ticket, (data, { interval }) => {
        if (interval) whole = hullOf(whole, interval);
        return submission.read(step, new DataView(data.buffer, data.byteOffset, data.length));
      }),
    );
    if (whole) timed?.(whole);
    return parts.length === 1 ? parts[0] : Effect.map(Effect.all(parts), (all) => all.reduce(submission.join));
  });
}

/** For work that reports nothing. */
export function submitSilent(
  link: Link,
  work: Pick<Submission<void>, "steps" | "mode" | "timed" | "seconds">,
): Started<void> {
  return submit<void>(link, { ...work, reportBytes: 0, silence: undefined, read: () => {}, join: () => {} });
}
