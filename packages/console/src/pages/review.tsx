import type { ReviewPage as Queue } from '@semel/server';
import type { FC } from 'hono/jsx';
import type { Operator } from '../access.js';
import { link, operationLink } from '../links.js';
import { Card, Layout, Table } from '../parts/layout.js';
import { age, Code, count } from '../parts/text.js';

export const ReviewPage: FC<{ operator: Operator; page: Queue }> = ({ operator, page }) => (
  <Layout title="Review queue" operator={operator}>
    <h1>Review queue</h1>
    <Card title={`${count(page.total)} waiting, oldest first`}>
      <Table
        columns={['Key', 'Mutation', 'Scope', 'Held', 'Why', 'Age']}
        rows={page.items.map((item) => [
          <a href={operationLink(item)}>
            <Code of={item.key} />
          </a>,
          <Code of={item.mutation} />,
          <Code of={item.scope} />,
          <>
            {item.effect ? <Code of={item.effect} /> : 'the handler'}
            <small>{item.holdsCaller ? 'caller is waiting' : 'caller was answered'}</small>
          </>,
          item.whyHeld,
          <time datetime={new Date(item.since).toISOString()}>{age(item.ageMs)}</time>,
        ])}
        empty="Nothing waits for a person."
      />
      {page.next && (
        <a class="button" href={link('review', { cursor: page.next })}>
          Newer
        </a>
      )}
    </Card>
  </Layout>
);
