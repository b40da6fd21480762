import clsx from "clsx";

export interface Line {
  /** Null leaves a gap. */
  values: (number | null)[];
  /** Its colour, as a text class. */
  className: string;
  isFilled?: boolean;
  isDashed?: boolean;
}

interface ChartProps {
  label: string;
  lines: Line[];
  /** Drawn where the values come near it. */
  threshold?: number;
  /** Spells the top of the scale. Without it the chart is small, and has no scale. */
  scale?(value: number): string;
  pointed: number | undefined;
  onPoint(index: number | undefined): void;
}

const HEIGHT = 100;

function pathOf(values: Line["values"], top: number): string {
  return values
    .map((value, index) => {
      if (value === null) return "";
      const place = `${index} ${(HEIGHT * (1 - value / top)).toFixed(1)}`;
      return (values[index - 1] ?? null) === null ? `M${place}h0` : `L${place}`;
    })
    .join("");
}

/** The values between two gaps. Each is drawn as a line of no length, which its round cap makes a dot. */
const loneOf = (values: Line["values"]) =>
  values.map((value, index) => ((values[index - 1] ?? values[index + 1] ?? null) === null ? value : null));

export function Chart({ label, lines, threshold, scale, pointed, onPoint }: ChartProps) {
  const last = Math.max((lines[0]?.values.length ?? 0) - 1, 1);
  const peak = Math.max(0, ...lines.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const limit = threshold !== undefined && threshold <= 2 * peak ? threshold : undefined;
  const top = Math.max(peak, limit ?? 0) || 1;
  return (
    <div>
      {scale && <p className="mt-2 h-4 text-muted text-xs tabular-nums">{peak > 0 && scale(top)}</p>}
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 0 ${last} ${HEIGHT}`}
        preserveAspectRatio="none"
        fill="none"
        strokeLinecap="round"
        strokeLinejoin="round"
        className={clsx("w-full overflow-visible **:[vector-effect:non-scaling-stroke]", scale ? "h-24" : "mt-1 h-6")}
        onPointerMove={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          onPoint(Math.min(Math.max(Math.round(((clientX - left) / width) * last), 0), last));
        }}
        onPointerLeave={() => onPoint(undefined)}
      >
        <path d={`M0 ${HEIGHT}H${last}${scale ? `M0 0H${last}` : ""}`} className="stroke-line" />
        {limit !== undefined && (
          <path d={`M0 ${HEIGHT * (1 - limit / top)}H${last}`} strokeDasharray="2 4" className="stroke-warn" />
        )}
        {lines
          .filter(({ values }) => values.some(Boolean))
          .map(({ values, className, isFilled, isDashed }) => (
            <g key={className} className={className}>
              {isFilled && <path d={`${pathOf(values, top)}V${HEIGHT}H0Z`} className="fill-current opacity-12" />}
              <path
                d={pathOf(values, top)}
                stroke="currentColor"
                strokeWidth={1.5}
                strokeDasharray={isDashed ? "3 3" : undefined}
              />
              <path d={pathOf(loneOf(values), top)} stroke="currentColor" strokeWidth={4} />
            </g>
          ))}
        {pointed !== undefined && <path d={`M${pointed} 0V${HEIGHT}`} className="stroke-track" />}
      </svg>
    </div>
  );
}
