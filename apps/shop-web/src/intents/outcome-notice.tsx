import type { Outcome } from '@semel/client';
import type { ReactNode } from 'react';
import { KeyLabel } from './key-label.js';
import { wordOutcome } from './wording.js';

interface OutcomeNoticeProps {
  readonly outcome: Outcome | undefined;
  readonly noun: 'order' | 'cancellation';
  readonly busy?: boolean;
  readonly intentKey?: string;
  readonly children?: ReactNode;
}

export function OutcomeNotice({ outcome, noun, busy, intentKey, children }: OutcomeNoticeProps): ReactNode {
  const sending = { title: `Sending your ${noun}…`, detail: 'A reload or another click cannot send it twice.' };
  const { title, detail } = outcome ? wordOutcome(outcome, noun) : sending;
  return (
    <div className="notice" data-status={outcome?.status ?? 'sending'} data-busy={busy}>
      <div role="status">
        <h3>{title}</h3>
        <p>
          {busy && outcome ? 'Asking the shop…' : detail} {intentKey && <KeyLabel value={intentKey} />}
        </p>
      </div>
      {children}
    </div>
  );
}
