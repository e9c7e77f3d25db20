import type { ReactNode } from 'react';
import { useStore } from '../store.js';
import { DELAY_SECONDS, type Fault, network } from './faulty-link.js';

const FAULTS: readonly [fault: Fault, title: string, hint: string][] = [
  ['working', 'Working', 'Everything arrives.'],
  ['lose-next-answer', 'Lose the next answer', 'The retry gets a replay.'],
  ['lose-answers', 'Lose all answers', 'Until the page gives up.'],
  ['lose-requests', 'Lose all requests', 'Until the page gives up.'],
  ['delay', `Delay answers ${DELAY_SECONDS} s`, 'Try a reload meanwhile.'],
  ['offline', 'Go offline', 'Orders wait for you.'],
];

export function NetworkPanel(): ReactNode {
  const current = useStore(network);
  return (
    <fieldset className="faults">
      <legend>
        <h2>Break the network</h2>
      </legend>
      {FAULTS.map(([fault, title, hint]) => (
        <label key={fault}>
          <input type="radio" name="fault" checked={fault === current} onChange={() => network.set(fault)} />
          <span>
            <strong>{title}</strong>
            <small>{hint}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
