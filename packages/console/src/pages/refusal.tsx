import type { FC } from 'hono/jsx';
import type { Operator } from '../access.js';
import { Layout } from '../parts/layout.js';
import { Text } from '../parts/text.js';

interface RefusalProps {
  readonly title: string;
  readonly message: string;
  readonly operator?: Operator;
  readonly back?: string;
  readonly backLabel?: string;
}

export const RefusalPage: FC<RefusalProps> = ({ title, message, operator, back, backLabel = 'Look again' }) => (
  <Layout title={title} operator={operator}>
    <section class="card narrow">
      <h1>{title}</h1>
      <p>
        <Text of={message} />
      </p>
      {back && (
        <a class="button" href={back}>
          {backLabel}
        </a>
      )}
    </section>
  </Layout>
);

/** A link in a ticket is a cross-site request too. Following `onward` makes it the operator's own. */
export const CrossSitePage: FC<{ onward: string | undefined }> = ({ onward }) => (
  <RefusalPage
    title="This request came from another site"
    message="The console shows and does nothing for other sites."
    back={onward}
    backLabel="Open the page myself"
  />
);
