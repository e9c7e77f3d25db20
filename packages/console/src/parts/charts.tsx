import { SEARCHABLE_STATES, type Stats } from '@semel/server';
import type { FC } from 'hono/jsx';
import { link } from '../links.js';
import { count, words } from './text.js';

// Positions are percentages, so a chart fills any width and its text keeps its size.

type Bucket = Stats['buckets'][number];

const DAY_MS = 86_400_000;
const TIME_LABELS = 4;
const percent = (share: number) => `${(share * 100).toFixed(2)}%`;
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

/** The least round number that is at least `most` and has a whole half. */
function ceiling(most: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return ([2, 4, 6, 8, 10].find((step) => step * magnitude >= most) as number) * magnitude;
}

function totalOf(bucket: Bucket): number {
  return SEARCHABLE_STATES.reduce((sum, state) => sum + bucket[state], 0);
}

function minute(ms: number): string {
  return new Date(ms).toISOString().slice(0, 16);
}

const Column: FC<{ bucket: Bucket; x: number; width: number; top: number }> = ({ bucket, x, width, top }) => {
  const present = SEARCHABLE_STATES.filter((state) => bucket[state] > 0);
  let stacked = 0;
  return (
    <>
      <title>{`${minute(bucket.start).replace('T', ' ')}: ${present.map((state) => `${count(bucket[state])} ${words(state)}`).join(', ')}`}</title>
      {present.map((state) => {
        stacked += bucket[state];
        return (
          <rect
            class={state}
            x={percent(x)}
            width={percent(width)}
            y={percent(1 - stacked / top)}
            height={percent(bucket[state] / top)}
          />
        );
      })}
    </>
  );
};

export const OutcomeChart: FC<Pick<Stats, 'buckets' | 'bucketMs'>> = ({ buckets, bucketMs }) => {
  const top = ceiling(Math.max(...buckets.map(totalOf)));
  const slot = 1 / buckets.length;
  const labelEvery = Math.ceil(buckets.length / TIME_LABELS);
  const showsDays = buckets.length * bucketMs > 2 * DAY_MS;
  return (
    <svg class="columns" role="img" aria-label="Operations by outcome over time. The totals stand above it.">
      {[0, 0.5, 1].map((share) => (
        <>
          <line x1="0" x2="100%" y1={percent(1 - share)} y2={percent(1 - share)} />
          <text x="-8" y={percent(1 - share)} dy="4" text-anchor="end">
            {compact.format(top * share)}
          </text>
        </>
      ))}
      {buckets.map((bucket, at) => (
        <>
          <a
            href={link('search', { since: minute(bucket.start), until: minute(bucket.start + bucketMs) })}
            tabindex={-1}
          >
            <Column bucket={bucket} x={(at + 0.12) * slot} width={0.76 * slot} top={top} />
          </a>
          {at % labelEvery === 0 && (
            <text x={percent((at + 0.5) * slot)} y="100%" dy="18" text-anchor="middle">
              {showsDays ? new Date(bucket.start).toUTCString().slice(5, 11) : minute(bucket.start).slice(11)}
            </text>
          )}
        </>
      ))}
    </svg>
  );
};

export const AgeChart: FC<{ bands: Stats['backlogAges'] }> = ({ bands }) => {
  const most = Math.max(1, ...bands.map((band) => band.count));
  return (
    <ul class="bars">
      {bands.map((band, at) => (
        <li>
          <span>{band.band}</span>
          <svg aria-hidden="true">
            <rect class={`age-${at}`} width={percent(band.count / most)} height="100%" rx="3" />
          </svg>
          <b>{count(band.count)}</b>
        </li>
      ))}
    </ul>
  );
};
