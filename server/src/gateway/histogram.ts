const STEPS = [100, 125, 160, 200, 250, 320, 400, 500, 630, 800];

/** The buckets' upper bounds in milliseconds: 0, then ten to a decade from 1 ms to over two hours. */
const BOUNDS = [
  0,
  ...[0, 1, 2, 3, 4, 5, 6].flatMap((decade) => STEPS.map((step) => (step * 10 ** decade) / 100)),
  Number.POSITIVE_INFINITY,
];

/** Times, in fixed memory. A bucket keeps its sum too, so a percentile is exact where the times near it are alike. */
export class Histogram {
  constructor(
    private readonly counts = new Float64Array(BOUNDS.length),
    private readonly sums = new Float64Array(BOUNDS.length),
  ) {}

  add(ms: number): void {
    let bucket = 0;
    while (ms > (BOUNDS[bucket] as number)) bucket++;
    (this.counts[bucket] as number)++;
    (this.sums[bucket] as number) += ms;
  }

  get sum(): number {
    return this.sums.reduce((total, sum) => total + sum, 0);
  }

  /** Exact if `ms` is one of the bounds. */
  countUpTo(ms: number): number {
    return this.counts.reduce((total, count, bucket) => ((BOUNDS[bucket] as number) <= ms ? total + count : total), 0);
  }

  /** The mean of the bucket that holds it. Null if there are no times. */
  percentile(share: number): number | null {
    let left = share * this.countUpTo(Number.POSITIVE_INFINITY);
    for (const [bucket, count] of this.counts.entries()) {
      left -= count;
      if (count > 0 && left <= 0) return Math.round((this.sums[bucket] as number) / count);
    }
    return null;
  }

  /** What has been added since `earlier` was copied from it. Without one, a copy. */
  since(earlier?: Histogram): Histogram {
    return new Histogram(
      this.counts.map((count, bucket) => count - (earlier?.counts[bucket] ?? 0)),
      this.sums.map((sum, bucket) => sum - (earlier?.sums[bucket] ?? 0)),
    );
  }
}
