import { ACTION_WORDING, type AuditAction, type OperationKey } from '@semel/server';
import type { FC } from 'hono/jsx';
import { operationLink } from '../links.js';

interface ChoicesProps {
  readonly operation: OperationKey;
  readonly actions: readonly AuditAction[];
  /** What the operator is looking at, so that a page which has gone stale cannot act. */
  readonly seen: { readonly effect?: string; readonly revision?: string | number };
}

/** Each leads to a form, so no click here changes anything. */
export const Choices: FC<ChoicesProps> = ({ operation, actions, seen }) =>
  actions.length === 0 ? null : (
    <div class="choices">
      {actions.map((action) => (
        <a class={`choice ${action}`} href={operationLink(operation, 'decide', { action, ...seen })}>
          <strong>{ACTION_WORDING[action].title}</strong>
          <small>{ACTION_WORDING[action].consequence}</small>
        </a>
      ))}
    </div>
  );
