import { type OperationFilter, type OperationPage, SEARCHABLE_STATES, type SearchableState } from '@semel/server';
import type { FC } from 'hono/jsx';
import type { Operator } from '../access.js';
import type { Form } from '../decision.js';
import { link, operationLink } from '../links.js';
import { Card, Layout, Table } from '../parts/layout.js';
import { Badge, Code, Time, words } from '../parts/text.js';

const FIELDS = [
  ['scope', 'Scope', 'text'],
  ['mutation', 'Mutation', 'text'],
  ['since', 'From (UTC)', 'datetime-local'],
  ['until', 'Before (UTC)', 'datetime-local'],
] as const;

export function filterOf(query: Form): OperationFilter {
  const given = (name: string) => (query[name]?.trim() ? query[name] : undefined);
  const time = (name: string) => (given(name) ? new Date(`${query[name]}Z`) : undefined);
  return {
    text: given('q'),
    scope: given('scope'),
    mutation: given('mutation'),
    state: given('state') as SearchableState | undefined,
    since: time('since'),
    until: time('until'),
    cursor: given('cursor'),
  };
}

export const SearchBox: FC<{ value?: string }> = ({ value }) => (
  <div class="search">
    <input
      type="search"
      name="q"
      value={value}
      aria-label="Key, scope, reference or provider key"
      placeholder="Key, scope, reference or provider key"
    />
    <button type="submit">Search</button>
  </div>
);

const CheckKey: FC<{ query: Form }> = ({ query }) => (
  <Card title="Check one key">
    <p class="soft">Says whether it is running now, and lets you seal it so that it never will.</p>
    <form class="fields" action={link('operation')}>
      {[
        ['key', 'Key', query.q],
        ['scope', 'Its scope', query.scope],
        ['mutation', 'Its mutation', query.mutation],
      ].map(([name, label, value]) => (
        <label>
          {label} <input name={name} value={value?.trim()} required />
        </label>
      ))}
      <button type="submit">Check</button>
    </form>
  </Card>
);

export const SearchPage: FC<{ operator: Operator; query: Form; page: OperationPage }> = ({ operator, query, page }) => (
  <Layout title="Search" operator={operator}>
    <h1>Search</h1>
    <form class="card" action={link('search')}>
      <SearchBox value={query.q} />
      <div class="fields">
        <label>
          State
          <select name="state">
            <option value="">any</option>
            {SEARCHABLE_STATES.map((state) => (
              <option value={state} selected={state === query.state}>
                {words(state)}
              </option>
            ))}
          </select>
        </label>
        {FIELDS.map(([name, label, type]) => (
          <label>
            {label} <input type={type} name={name} value={query[name]} />
          </label>
        ))}
      </div>
    </form>
    <Card title="Operations, newest first">
      <Table
        columns={['Key', 'Status', 'Mutation', 'Scope', 'Reference', 'Accepted']}
        rows={[...page.operations, ...page.tombstones].map((operation) => [
          <a href={operationLink(operation)}>
            <Code of={operation.key} />
          </a>,
          <>
            <Badge of={operation.status} />
            {operation.hasOpenEffects && operation.settledAt !== null && <small>an effect is unsettled</small>}
          </>,
          <Code of={operation.mutation} />,
          <Code of={operation.scope} />,
          <Code of={operation.reference} />,
          <Time of={operation.acceptedAt} />,
        ])}
        empty={page.absence ?? ''}
      />
      {page.next && (
        <a class="button" href={link('search', { ...query, cursor: page.next })}>
          Older
        </a>
      )}
    </Card>
    {page.absence && <CheckKey query={query} />}
  </Layout>
);
