import { constantOf, type For, type Loop } from "@gangway/ir";

const guessedTrips = 32;

export function expectedTrips(loop: For | Loop): number {
  if (loop.op === "loop") return guessedTrips;
  if (loop.schedule.rare) return 0;
  const [start, end, step = 1] = loop.args.map(constantOf);
  // The schedule has the lower end of a class of trip counts.
  return start !== undefined && end !== undefined
    ? Math.ceil((end - start) / step)
    : 2 * (loop.schedule.trips ?? guessedTrips / 2);
}
