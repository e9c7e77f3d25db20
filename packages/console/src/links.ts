import type { OperationKey } from '@semel/server';

export type Query = Readonly<Record<string, string | number | null | undefined>>;

/** Every page is at the same depth, so a relative link works wherever the console is mounted. */
export function link(page: '' | 'search' | 'review' | 'health' | 'operation' | 'decide', query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value || value === 0 ? [[name, `${value}`]] : []));
  return given.length > 0 ? `./${page}?${new URLSearchParams(given)}` : `./${page}`;
}

export function operationLink(
  { scope, mutation, key }: OperationKey,
  page: 'operation' | 'decide' = 'operation',
  more: Query = {},
): string {
  return link(page, { scope, mutation, key, ...more });
}
