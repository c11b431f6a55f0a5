const [WIDTH, HEIGHT] = [1000, 100];

interface Props {
  /** The accessible name. */
  label: string;
  values: readonly number[];
  /** Raw values to draw as a scatter plot, one for each of `values`. */
  samples?: readonly number[];
  /** A reference value to draw as a dashed line. */
  guide: { value: number; label: string };
  /** The indexes of values to mark with a dot, and of one to mark with a line. */
  dots?: readonly number[];
  cursor?: number;
  /** In pixels, for each of `dots`. */
  dotDiameters?: readonly number[];
  ends: [string, string];
  floor?: number;
  ceiling?: number;
  formatTick?: (value: number) => string;
  /** The index of a value to mark with a ring. */
  ring?: number;
  /** The line is dotted before this index. */
  solidFrom?: number;
}

export function LineChart(props: Props) {
  const {
    label,
    values,
    samples = [],
    guide,
    dots = [],
    cursor,
    ends,
    floor,
    ceiling,
    formatTick = String,
    ring,
    solidFrom = 0,
  } = props;
  const axisMin = floor ?? Math.floor(Math.min(...values, guide.value) / 10) * 10;
  const axisMax = ceiling ?? Math.max(axisMin + 10, Math.ceil(Math.max(...values, ...samples, guide.value) / 10) * 10);
  const scaleX = (index: number) => (values.length > 1 ? (WIDTH * index) / (values.length - 1) : WIDTH / 2);
  const scaleY = (value: number) => (HEIGHT * (axisMax - value)) / (axisMax - axisMin);
  const formatPoint = (index: number) => `${scaleX(index).toFixed(1)} ${scaleY(values[index]!).toFixed(1)}`;
  const points = values.map((_, index) => formatPoint(index));
  const formatPath = (start: number, end?: number) => `M${points.slice(start, end).join('L')}`;

  return (
    <figure className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1 text-xs text-muted">
      <div aria-hidden className="flex min-w-7 flex-col justify-between text-right leading-none">
        <span>{formatTick(axisMax)}</span>
        <span>{formatTick(axisMin)}</span>
      </div>
      <svg
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- Inline SVG cannot be an img element.
        role="img"
        aria-label={label}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="h-36 w-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
      >
        <path d={`${formatPath(0)}V${HEIGHT}H${scaleX(0)}z`} className="fill-success/10" />
        <path d={`M0 0H${WIDTH}M0 ${HEIGHT}H${WIDTH}`} className="stroke-line" />
        <path d={`M0 ${scaleY(guide.value)}H${WIDTH}`} strokeDasharray="4 5" className="stroke-muted" />
        {samples.length > 0 && (
          <path
            d={samples.map((sample, index) => `M${scaleX(index)} ${scaleY(sample)}h.01`).join('')}
            opacity={0.5}
            strokeWidth={5}
            className="stroke-muted"
          />
        )}
        {cursor !== undefined && <path d={`M${scaleX(cursor)} 0V${HEIGHT}`} className="stroke-accent stroke-2" />}
        {ring !== undefined && <path d={`M${points[ring]}h.01`} className="stroke-current stroke-17" />}
        {ring !== undefined && <path d={`M${points[ring]}h.01`} className="stroke-raised stroke-13" />}
        {solidFrom > 0 && (
          <path d={formatPath(0, solidFrom + 1)} strokeDasharray="0.1 4" className="stroke-success stroke-2" />
        )}
        <path d={formatPath(Math.max(0, solidFrom))} className="stroke-success stroke-2" />
        {dots.map((index, dotIndex) => (
          <path
            key={dotIndex}
            d={`M${formatPoint(index)}h.01`}
            strokeWidth={props.dotDiameters?.[dotIndex] ?? 7}
            className="stroke-danger"
          />
        ))}
      </svg>
      <figcaption className="col-start-2 flex flex-wrap justify-between gap-x-2">
        <span>{ends[0]}</span>
        <span>
          <span aria-hidden>- - </span>
          {guide.label}
        </span>
        <span>{ends[1]}</span>
      </figcaption>
    </figure>
  );
}
