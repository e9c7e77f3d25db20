import { SEARCHABLE_STATES, type Stats } from '@semel/server';
import type { FC } from 'hono/jsx';
import type { Operator } from '../access.js';
import { link } from '../links.js';
import { AgeChart, OutcomeChart } from '../parts/charts.js';
import { Card, Layout, Table } from '../parts/layout.js';
import { age, Badge, Code, count, words } from '../parts/text.js';
import { SearchBox } from './search.js';

const PERIODS = ['1h', '24h', '7d', '30d'] as const;
type Period = (typeof PERIODS)[number];

export function periodOf(given: string | undefined): Period {
  return PERIODS.find((period) => period === given) ?? '24h';
}

export const OverviewPage: FC<{ operator: Operator; period: Period; stats: Stats }> = ({ operator, period, stats }) => {
  const since = new Date(stats.buckets[0]?.start ?? 0).toISOString().slice(0, 16);
  return (
    <Layout title="Overview" operator={operator}>
      <div class="heading">
        <h1>Overview</h1>
        <form class="quick" action={link('search')}>
          <SearchBox />
        </form>
      </div>
      {stats.paused && (
        <p class="notice problem">
          Effects are paused, because the database was restored or has failed over.{' '}
          <a href={link('health')}>See what to do</a>
        </p>
      )}
      {stats.held > 0 && (
        <p class="notice needs_review">
          <b>{count(stats.held)}</b> {stats.held === 1 ? 'item waits' : 'items wait'} for a person.{' '}
          <a href={link('review')}>Open the review queue</a>
        </p>
      )}
      <section class="card" aria-labelledby="outcomes">
        <div class="heading">
          <h2 id="outcomes">Operations by outcome</h2>
          <nav class="periods" aria-label="Period">
            {PERIODS.map((choice) => (
              <a href={link('', { period: choice })} aria-current={choice === period ? 'true' : undefined}>
                {choice}
              </a>
            ))}
          </nav>
        </div>
        <div class="totals">
          {SEARCHABLE_STATES.map((state) => (
            <a class={state} href={link('search', { state, since })}>
              <b>{count(stats.totals[state])}</b> {words(state)}
            </a>
          ))}
        </div>
        <OutcomeChart buckets={stats.buckets} bucketMs={stats.bucketMs} />
      </section>
      <div class="pair">
        <Card title="Effect backlog">
          <Table
            columns={['Effect', 'State', 'Count', 'Oldest']}
            rows={stats.backlog.map((row) => [
              <Code of={row.name} />,
              <Badge of={row.state} />,
              count(row.count),
              age(row.oldestMs),
            ])}
            empty="Every effect has settled."
          />
        </Card>
        <Card title="Backlog by age">
          <AgeChart bands={stats.backlogAges} />
        </Card>
      </div>
    </Layout>
  );
};
