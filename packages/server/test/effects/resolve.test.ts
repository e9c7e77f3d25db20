import { describeDrivers } from '@semel/harness';
import { expect, test } from 'vitest';
import type { ResolveOptions } from '../../src/index.js';
import { refusal } from '../support/app.js';
import { atBoundary } from './rig/boundaries.js';
import { type Scene, scenesOn } from './rig/scene.js';
import type { Charge } from './rig/shop.js';

const SIGNED = { actor: 'webhook', reason: 'The provider said so.' };
const PAID = { outcome: 'happened', value: 'paid by word' } as const;
const DECLINED = { outcome: 'refused', details: { reason: 'stolen' } } as const;

async function resolve(
  { semel, charge, provider }: Scene,
  resolution: Partial<ResolveOptions<Charge>> & Pick<ResolveOptions<Charge>, 'outcome'>,
) {
  const [{ providerKey } = { providerKey: '' }] = (await provider.received()).calls;
  return semel.resolveEffect(charge, { ...SIGNED, providerKey, ...resolution } as ResolveOptions<Charge>);
}

describeDrivers('resolveEffect', (driver) => {
  const open = scenesOn(driver);

  async function held() {
    const scene = await open({ recovery: 'manual', faults: ['lose-answer'] });
    expect(await refusal(scene.checkout())).toMatchObject({ code: 'NEEDS_REVIEW', nothingCommitted: false });
    return scene;
  }

  test('lets a held checkout go on with the value that it was given, and sends nothing', async () => {
    const scene = await held();
    expect(await resolve(scene, PAID)).toEqual({ status: 'resolved', state: 'succeeded' });
    await scene.drain();
    expect(await scene.rows()).toEqual(['reserve', 'confirm']);
    expect(await scene.checkout()).toBe('paid by word');
    expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
  });

  test.each([
    { resolution: DECLINED, reason: 'stolen' },
    { resolution: { outcome: 'did_not_happen' }, reason: 'not charged' },
  ] as const)('gives the step a refusal for $resolution.outcome', async ({ resolution, reason }) => {
    const scene = await held();
    await resolve(scene, resolution);
    expect(await refusal(scene.checkout())).toMatchObject({ failure: { details: { reason } } });
  });

  test('tells a repeat from a contradiction, and from a key that it does not know', async () => {
    const scene = await held();
    expect(await resolve(scene, { ...PAID, providerKey: 'nonsense' })).toEqual({ status: 'not_found' });
    await resolve(scene, PAID);
    expect(await resolve(scene, PAID)).toEqual({ status: 'already_settled', state: 'succeeded' });
    expect(await resolve(scene, DECLINED)).toEqual({ status: 'contradicted', state: 'succeeded' });
  });

  test('commits or rolls back with the semel.run whose tx it is given', async () => {
    const scene = await held();
    const webhook = (finish: () => unknown) =>
      scene.semel.run('webhook', { scope: 'provider', key: 'event-1' }, ({ tx }) =>
        resolve(scene, { ...PAID, tx }).then(finish),
      );
    await expect(webhook(() => Promise.reject(new Error('Not now.')))).rejects.toThrow('Not now.');
    expect(await scene.lookup('checkout')).toMatchObject({ status: 'needs_review' });
    await webhook(() => {});
    expect(await scene.checkout()).toBe('paid by word');
  });

  test('may overtake the step’s own answer, and the checkout goes on once', async () => {
    const scene = await open();
    const resolved = atBoundary({ point: 'after_send' }, () => resolve(scene, PAID));
    expect(await scene.checkout()).toBe('paid by word');
    expect(await resolved).toMatchObject({ status: 'resolved' });
    expect(await scene.rows()).toEqual(['reserve', 'confirm']);
    expect(scene.reported).toEqual([]);
  });

  test('that overrules the step’s own answer is reported', async () => {
    const scene = await open();
    atBoundary({ point: 'after_send' }, () => resolve(scene, DECLINED));
    expect(await refusal(scene.checkout())).toMatchObject({ code: 'FAILED' });
    expect(scene.reported).toMatchObject([{ effect: 'charge', error: { code: 'NEEDS_REVIEW' } }]);
  });

  test.each(['manual', 'reconcile'] as const)(
    'is not missed by a holder that is just letting go, under %s',
    async (recovery) => {
      const scene = await open({ recovery, faults: ['lose-answer'] });
      atBoundary({ point: 'after_record' }, () => resolve(scene, PAID));
      expect(await refusal(scene.checkout())).toMatchObject({ code: 'IN_PROGRESS' });
      expect(await scene.checkout()).toBe('paid by word');
    },
  );
});
