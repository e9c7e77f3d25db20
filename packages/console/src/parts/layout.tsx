import { raw } from 'hono/html';
import type { Child, FC } from 'hono/jsx';
import type { Operator } from '../access.js';
import { link } from '../links.js';
import { STYLE } from '../style.js';
import { Text } from './text.js';

const PAGES = [
  ['', 'Overview'],
  ['search', 'Search'],
  ['review', 'Review queue'],
  ['health', 'Health'],
] as const;

interface LayoutProps {
  readonly title: string;
  /** Without one, the page offers no way on. */
  readonly operator?: Operator;
  readonly children: Child;
}

export const Layout: FC<LayoutProps> = ({ title, operator, children }) => (
  <>
    {raw('<!doctype html>')}
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Semel`}</title>
        <link rel="icon" href="data:," />
        <style>{raw(STYLE)}</style>
      </head>
      <body>
        <a class="skip" href="#content">
          Skip to the content
        </a>
        <header>
          <strong class="brand">Semel</strong>
          {operator && (
            <>
              <nav aria-label="Pages">
                {PAGES.map(([page, name]) => (
                  <a href={link(page)} aria-current={name === title ? 'page' : undefined}>
                    {name}
                  </a>
                ))}
              </nav>
              <span class="operator">
                <Text of={operator.actor} />
                {operator.mayAct !== true && ' (read-only)'}
              </span>
            </>
          )}
        </header>
        <main id="content">{children}</main>
        {operator && <footer>Times are UTC, by the database's clock.</footer>}
      </body>
    </html>
  </>
);

export const Card: FC<{ title: string; children: Child }> = ({ title, children }) => (
  <section class="card" aria-label={title}>
    <h2>{title}</h2>
    {children}
  </section>
);

interface TableProps {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Child[])[];
  /** Shown in place of a table without rows. */
  readonly empty: string;
}

/** On a narrow screen each row becomes a block, whose cells take their labels from `data-column`. */
export const Table: FC<TableProps> = ({ columns, rows, empty }) =>
  rows.length === 0 ? (
    <p class="empty">{empty}</p>
  ) : (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr>
            {cells.map((cell, at) => (
              <td data-column={columns[at]}>
                <div>{cell}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
