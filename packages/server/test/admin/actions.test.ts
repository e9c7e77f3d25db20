import { describeWith, eventually } from '@semel/harness';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import type { EffectAction, EffectDetail } from '../../dist/index.js';
import { createDesk, SIGNED } from './desk.js';
import { useDesk } from './open-desk.js';

const ORDER = { key: 'k1', scope: 'ann', mutation: 'order' };
const PAYMENT = { ...ORDER, mutation: 'pay' };
const PAID = { paymentId: 'pay-1' };

describeWith('postgres', "an operator's action", () => {
  const desk = useDesk();
  const offered = ({ actions }: EffectDetail) => actions.map(({ action }) => action);
  const act = ({ providerKey, revision }: EffectDetail, action: EffectAction, value?: unknown) =>
    desk.admin.actOnEffect({ ...SIGNED, providerKey, revision, action, value });
  const heldCharge = async () => (await desk.heldPayment('k1', { orderId: 'A' })).effect;

  async function heldReceipt(receipts = ['ann']) {
    await desk.order('k1', { orderId: 'A', receipts });
    await eventually(async () => (await desk.drain()) && (await desk.admin.review()).total === receipts.length);
    desk.provider.error = undefined;
    return (await desk.admin.inspect(ORDER)).effects[0] as EffectDetail;
  }

  test('"it happened" finishes the payment without another call, and the trail says who and why', async () => {
    const charge = await heldCharge();
    expect(charge.actions[0]).toEqual({
      action: 'record_happened',
      value: { required: true, template: '{"paymentId":"<string>"}' },
    });
    await act(charge, 'record_happened', PAID);
    await desk.drain();
    expect(await desk.admin.inspect(PAYMENT)).toMatchObject({
      status: 'succeeded',
      reference: 'A',
      effects: [{ providerReference: 'pay-1', actions: [] }],
      audit: [{ ...SIGNED, action: 'record_happened', providerKey: charge.providerKey }],
    });
    expect(desk.provider.calls).toHaveLength(1);
  });

  test.each(['record_did_not_happen', 'record_refused'] as const)(
    '%s fails the payment without another call',
    async (action) => {
      await act(await heldCharge(), action);
      await desk.drain();
      expect([(await desk.admin.inspect(PAYMENT)).status, desk.provider.calls.length]).toEqual(['failed', 1]);
    },
  );

  test('a retry is refused where the provider would not recognise it', async () => {
    const charge = await heldCharge();
    expect(offered(charge)).toEqual([
      'record_happened',
      'record_refused',
      'record_did_not_happen',
      'send_as_new_effect',
    ]);
    await expect(act(charge, 'retry')).rejects.toMatchObject({ code: 'not_allowed' });
    await desk.drain();
    expect(desk.provider.calls).toHaveLength(1);
  });

  test('a retry goes under the same provider key', async () => {
    const receipt = await heldReceipt();
    expect(offered(receipt)).not.toContain('send_as_new_effect');
    await act(receipt, 'retry');
    await desk.drain();
    expect(desk.provider.calls).toEqual([receipt.providerKey, receipt.providerKey]);
  });

  test("a retry from a screen that is older than the provider's window is refused", async () => {
    const receipt = await heldReceipt();
    await desk.database.advance('25h');
    await expect(act(receipt, 'retry')).rejects.toMatchObject({ code: 'not_allowed' });
  });

  test('asking the provider settles the effect and sends nothing', async () => {
    const receipt = await heldReceipt();
    desk.provider.finding = 'happened';
    await act(receipt, 'ask_provider');
    await desk.drain();
    expect((await desk.admin.inspect(ORDER)).effects).toMatchObject([{ state: 'succeeded' }]);
    expect(desk.provider.calls).toHaveLength(1);
  });

  test('of eight operators who send it again at once, one makes a second effect under a new key', async () => {
    const charge = await heldCharge();
    desk.provider.error = undefined;
    const tries = await Promise.allSettled(Array.from({ length: 8 }, () => act(charge, 'send_as_new_effect')));
    expect(tries.flatMap((attempt) => (attempt.status === 'rejected' ? attempt.reason.code : []))).toEqual(
      Array(7).fill('stale'),
    );
    await desk.drain();
    const { status, effects, audit } = await desk.admin.inspect(PAYMENT);
    expect([status, effects.map(({ state }) => state), audit.length]).toEqual([
      'succeeded',
      ['replaced', 'succeeded'],
      1,
    ]);
    expect(desk.provider.calls).toEqual(effects.map(({ providerKey }) => providerKey));
  });

  test('a stale screen cannot act, even when the effect is held again just as it was', async () => {
    const receipt = await heldReceipt();
    desk.provider.error = 'Lost again';
    await act(receipt, 'retry');
    await eventually(async () => (await desk.drain()) && (await desk.admin.review()).total === 1);
    await expect(act(receipt, 'retry')).rejects.toMatchObject({ code: 'stale' });
    expect([desk.provider.calls.length, await desk.database.count('semel.audit')]).toEqual([2, 1]);
  });

  test("a second effect takes no instance name that is the app's own", async () => {
    const receipt = await heldReceipt(['line#1', 'line#2']);
    await desk.database.advance('25h');
    await act(receipt, 'send_as_new_effect');
    expect((await desk.admin.inspect(ORDER)).effects.map(({ instance }) => instance)).toEqual([
      'line#1',
      'line#2',
      'line#3',
    ]);
  });

  test.each([{ actor: ' ' }, { reason: '' }, { value: { paymentId: 5 } }, { value: undefined }])(
    'with %j nothing changes',
    async (fault) => {
      const charge = await heldCharge();
      const request = { ...charge, ...SIGNED, action: 'record_happened', value: PAID, ...fault } as const;
      await expect(desk.admin.actOnEffect(request)).rejects.toMatchObject({ code: 'invalid' });
      expect(await desk.admin.inspect(PAYMENT)).toMatchObject({ effects: [charge], audit: [] });
    },
  );

  test('while a call may still be under way, it can be neither denied nor sent again', async () => {
    await heldCharge();
    await desk.database.query(`update semel.effects set call_ends_at = now() + interval '1 hour'`);
    expect((await desk.admin.inspect(PAYMENT)).effects.map(offered)).toEqual([['record_happened', 'record_refused']]);
  });

  test("a webhook resolves it under a role that cannot see Semel's tables, and keeps that role", async () => {
    const { providerKey } = await heldCharge();
    const { semel, charge } = createDesk(desk.database.db, {
      onTransaction: (tx) => tx.execute(sql`set local role pg_monitor`),
    });
    const { value } = await semel.run('webhook', { scope: 'provider', key: 'event-1' }, async ({ tx }) => {
      const { status } = await semel.resolveEffect(charge, {
        ...SIGNED,
        providerKey,
        tx,
        outcome: 'happened',
        value: PAID,
      });
      return [status, ...(await tx.select({ role: sql`current_user` }).from(sql`(select) one`))];
    });
    expect(value).toEqual(['resolved', { role: 'pg_monitor' }]);
  });

  async function heldByDeploy() {
    await act(await heldCharge(), 'record_happened', PAID);
    await createDesk(desk.database.db, { version: 2 }).drain();
    expect((await desk.admin.review()).items).toMatchObject([{ effect: null, reason: 'history_unrecognised' }]);
    return { ...PAYMENT, ...SIGNED, revision: (await desk.admin.inspect(PAYMENT)).run?.revision ?? '' };
  }

  test('an operation that a deploy left behind is resumed once', async () => {
    const request = { ...(await heldByDeploy()), action: 'resume' } as const;
    await desk.admin.actOnOperation(request);
    await expect(desk.admin.actOnOperation(request)).rejects.toMatchObject({ code: 'stale' });
    await desk.drain();
    expect([(await desk.admin.inspect(PAYMENT)).status, desk.provider.calls.length]).toEqual(['succeeded', 1]);
  });

  test('or closed with the state and the reference that the operator gives', async () => {
    await desk.admin.actOnOperation({ ...(await heldByDeploy()), action: 'close', state: 'succeeded', reference: 'R' });
    expect(await desk.admin.inspect(PAYMENT)).toMatchObject({ status: 'succeeded', reference: 'R', run: null });
  });

  test('a seal stops a late request, and leaves no trace on a key that has run', async () => {
    expect(await desk.admin.seal({ ...ORDER, ...SIGNED })).toMatchObject({ status: 'sealed' });
    await expect(desk.order('k1', { orderId: 'A' })).rejects.toMatchObject({ code: 'SEALED' });
    await desk.order('k2', { orderId: 'B' });
    expect(await desk.admin.seal({ ...ORDER, ...SIGNED, key: 'k2' })).toMatchObject({ status: 'succeeded' });
    expect(await desk.database.query('select key, action from semel.audit')).toEqual([{ key: 'k1', action: 'seal' }]);
  });
});
