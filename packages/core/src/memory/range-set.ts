/** The bytes from `start` up to `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** In sorted, disjoint ranges: the position of the first that ends after `point`. */
export function firstAfter(ranges: readonly Range[], point: number): number {
  let low = 0;
  for (let high = ranges.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (ranges[middle].end > point) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Those of the sorted, disjoint ranges that share a byte with `range`. */
export function overlapping<R extends Range>(ranges: readonly R[], { start, end }: Range): R[] {
  const found: R[] = [];
  if (start >= end) return found;
  for (let at = firstAfter(ranges, start); at < ranges.length && ranges[at].start < end; at++) found.push(ranges[at]);
  return found;
}

/** The parts of `range` that the sorted, disjoint ranges leave out. */
export function gapsIn(ranges: readonly Range[], range: Range): Range[] {
  const gaps: Range[] = [];
  let { start } = range;
  for (const held of overlapping(ranges, range)) {
    if (held.start > start) gaps.push({ start, end: held.start });
    start = held.end;
  }
  if (start < range.end) gaps.push({ start, end: range.end });
  return gaps;
}

export function overlaps(a: Range, b: Range): boolean {
  return Math.max(a.start, b.start) < Math.min(a.end, b.end);
}

export function hull(a: Range, b: Range): Range {
  return { start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) };
}

export function totalBytes(ranges: readonly Range[]): number {
  return ranges.reduce((sum, { start, end }) => sum + end - start, 0);
}

export class RangeSet {
  /** Sorted; no two touch. */
  #ranges: Range[] = [];

  get isEmpty(): boolean {
    return this.#ranges.length === 0;
  }

  overlaps(start: number, end: number): boolean {
    const at = firstAfter(this.#ranges, start);
    return start < end && at < this.#ranges.length && this.#ranges[at].start < end;
  }

  covers(start: number, end: number): boolean {
    if (start >= end) return true;
    const at = firstAfter(this.#ranges, start);
    return at < this.#ranges.length && this.#ranges[at].start <= start && this.#ranges[at].end >= end;
  }

  /** The parts of `range` that are in the set. */
  within(range: Range): Range[] {
    return overlapping(this.#ranges, range).map(({ start, end }) => ({
      start: Math.max(start, range.start),
      end: Math.min(end, range.end),
    }));
  }

  missing(range: Range): Range[] {
    return gapsIn(this.#ranges, range);
  }

  add(range: Range): void {
    if (this.covers(range.start, range.end)) return;
    if (this.isEmpty) return void this.#ranges.push({ start: range.start, end: range.end });
    const touching = overlapping(this.#ranges, { start: range.start - 1, end: range.end + 1 });
    this.#ranges.splice(
      firstAfter(this.#ranges, range.start - 1),
      touching.length,
      touching.reduce(hull, { start: range.start, end: range.end }),
    );
  }

  remove(range: Range): void {
    const cut = overlapping(this.#ranges, range);
    if (cut.length === 0) return;
    if (cut.length === this.#ranges.length && range.start <= cut[0].start && range.end >= cut[cut.length - 1].end)
      return void (this.#ranges = []);
    const rest = [
      { start: cut[0].start, end: range.start },
      { start: range.end, end: cut[cut.length - 1].end },
    ];
    this.#ranges.splice(firstAfter(this.#ranges, range.start), cut.length, ...rest.filter((r) => r.start < r.end));
  }
}
