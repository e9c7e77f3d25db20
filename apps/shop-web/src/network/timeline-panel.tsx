import type { ReactNode } from 'react';
import { KeyLabel } from '../intents/key-label.js';
import { useStore } from '../store.js';
import { timeline } from './timeline.js';

export function TimelinePanel(): ReactNode {
  const requests = useStore(timeline);
  return (
    <section aria-labelledby="timeline">
      <h2 id="timeline">What the server did</h2>
      {requests.length === 0 && <p className="empty">Place an order. Each attempt appears here with its key.</p>}
      <ol className="timeline">
        {requests.map(({ id, at, path, key, server, fault }) => (
          <li key={id} data-tone={server?.tone}>
            <p>
              <strong>{server?.text ?? 'On its way…'}</strong>
              {fault && <mark>{fault}</mark>}
              <time dateTime={at.toISOString()}>{at.toLocaleTimeString('en-GB')}</time>
            </p>
            <p>
              <code>{path}</code> <KeyLabel value={key} />
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
