import type { Intent } from '@semel/client';
import { type ReactNode, useId, useRef } from 'react';

interface ChoicesProps {
  readonly intent: Intent;
  readonly noun: string;
  /** Without it, a second order is not offered. */
  readonly onSecondOrder?: () => void;
}

interface ChoiceProps {
  readonly look: string;
  readonly title: string;
  readonly hint: string;
  readonly onClick: () => void;
}

function Choice({ look, title, hint, onClick }: ChoiceProps): ReactNode {
  return (
    <button type="button" className={`choice ${look}`} onClick={onClick}>
      <strong>{title}</strong>
      <small>{hint}</small>
    </button>
  );
}

/** What a person can do about an unknown outcome. Only the last choice can cost them twice, so only it asks. */
export function Choices({ intent, noun, onSecondOrder }: ChoicesProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  return (
    <div className="choices">
      <Choice look="check" title="Check" hint="Asks the shop. Changes nothing." onClick={() => intent.lookup()} />
      <Choice
        look="retry"
        title={`Retry this ${noun}`}
        hint="Same key, so never twice."
        onClick={() => intent.send()}
      />
      <Choice look="seal" title="Make sure it never runs" hint="Unless it already has." onClick={() => intent.seal()} />
      {onSecondOrder && (
        <>
          <Choice
            look="second"
            title="Place a second order…"
            hint="New key. You may get both."
            onClick={() => dialog.current?.showModal()}
          />
          <dialog ref={dialog} aria-labelledby={heading}>
            <h3 id={heading}>Place a second order?</h3>
            <p>The first may already have gone through. If it has, you will receive both and pay for both.</p>
            <form method="dialog">
              <button type="submit">Go back</button>
              <button type="submit" className="danger" onClick={onSecondOrder}>
                Yes, order again
              </button>
            </form>
          </dialog>
        </>
      )}
    </div>
  );
}
