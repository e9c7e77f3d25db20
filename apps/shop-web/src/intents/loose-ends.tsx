import { usePendingIntents } from '@semel/client/react';
import type { ReactNode } from 'react';
import { shop } from '../api.js';
import { Choices } from './choices.js';
import { OutcomeNotice } from './outcome-notice.js';

/** The intents that no form shows: superseded orders, and cancellations without an answer. */
export function LooseEnds(): ReactNode {
  const intents = usePendingIntents(shop).filter(({ slot, outcome }) => slot === undefined && outcome);
  if (intents.length === 0) return null;
  return (
    <section className="card" aria-labelledby="loose-ends">
      <h2 id="loose-ends">Earlier requests</h2>
      {intents.map((intent) => {
        const { key, outcome, status, mutation } = intent;
        const noun = mutation === 'orders.delete' ? 'cancellation' : 'order';
        return (
          <OutcomeNotice key={key} outcome={outcome} noun={noun} busy={status === 'sending'} intentKey={key}>
            {outcome?.status === 'unknown' ? (
              <Choices intent={intent} noun={noun} />
            ) : (
              <button type="button" onClick={intent.dismiss}>
                Dismiss
              </button>
            )}
          </OutcomeNotice>
        );
      })}
    </section>
  );
}
