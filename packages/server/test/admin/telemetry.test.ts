import { context, metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { defineContract, mutation } from '@semel/contract';
import { describeWith, eventually } from '@semel/harness';
import { beforeEach, expect, test } from 'vitest';
import type { ErrorSource } from '../../dist/index.js';
import { semelOn, signedIn, t } from '../support/app.js';
import { createDesk, SIGNED } from './desk.js';
import { useDesk } from './open-desk.js';

class OnDemandReader extends MetricReader {
  protected async onShutdown() {}
  protected async onForceFlush() {}
}

const exporter = new InMemorySpanExporter();
let reader: OnDemandReader;
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));

beforeEach(() => {
  exporter.reset();
  reader = new OnDemandReader();
  metrics.disable();
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
});

async function collect() {
  const all = (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
  const points = all.map(
    ({ descriptor, dataPoints }) =>
      [descriptor.name, dataPoints.map(({ attributes, value }) => ({ ...attributes, value }))] as const,
  );
  return Object.fromEntries(points);
}

const spanNamed = (name: string) => exporter.getFinishedSpans().find((span) => span.name === name);

describeWith('postgres', 'through the OpenTelemetry SDK', () => {
  const desk = useDesk();

  test('attempts are counted by outcome, and replays and mismatches by themselves', async () => {
    for (const [key, orderId] of [
      ['k1', 'A'],
      ['k1', 'A'],
      ['k1', 'A'],
      ['k1', 'B'],
      ['k2', ''],
    ] as const) {
      await desk.order(key, { orderId }).catch(() => {});
    }
    expect(await collect()).toMatchObject({
      'semel.attempts': [
        { 'semel.mutation': 'order', 'semel.outcome': 'succeeded', 'semel.replayed': false, value: 1 },
        { 'semel.outcome': 'succeeded', 'semel.replayed': true, value: 2 },
        { 'semel.outcome': 'payload_mismatch', value: 1 },
        { 'semel.outcome': 'failed', value: 1 },
      ],
      'semel.replays': [{ value: 2 }],
      'semel.mismatches': [{ value: 1 }],
    });
    expect(exporter.getFinishedSpans().map(({ name }) => name)).toEqual(Array(5).fill('semel.mutation order'));
  });

  test('a call without a key is counted', async () => {
    const contract = defineContract({ ping: mutation({ key: 'optional' }) });
    const ping = semelOn(desk.database.db, contract).mutation(signedIn, contract.ping, () => {});
    const caller = t.router({ ping }).createCaller({ user: 'ann' });
    await Promise.all([caller.ping({}), caller.ping({ idempotencyKey: 'k1' })]);
    expect((await collect())['semel.keyless']).toEqual([{ 'semel.mutation': 'ping', value: 1 }]);
  });

  test("the request's trace carries on into another instance's worker, for an effect and for a resumption", async () => {
    const { request, effect } = await trace.getTracer('app').startActiveSpan('request', async (span) => {
      await desk.order('k1', { orderId: 'A', receipts: ['ann'] });
      return { request: span.spanContext(), ...(await desk.heldPayment('k2', { orderId: 'B' })) };
    });
    await desk.admin.actOnEffect({ ...effect, ...SIGNED, action: 'record_did_not_happen' });
    await createDesk(desk.database.db).drain();
    for (const [later, first] of [
      ['effect receipt', 'mutation order'],
      ['resume pay', 'mutation pay'],
    ]) {
      expect(spanNamed(`semel.${later}`)?.parentSpanContext).toMatchObject({
        traceId: request.traceId,
        spanId: spanNamed(`semel.${first}`)?.spanContext().spanId,
        isRemote: true,
      });
    }
    expect(spanNamed('semel.effect charge')?.status.code).toBe(SpanStatusCode.ERROR);
  });

  test('a worker reports the lag and the backlog, which falls back to zero', async () => {
    const { effect } = await desk.heldPayment('k1', { orderId: 'A' });
    await desk.order('k2', { orderId: 'B', receipts: ['ann'] });
    await desk.database.advance('10m');
    desk.provider.error = undefined;
    const worker = desk.semel.worker();
    const held = { 'semel.effect': 'charge', 'semel.state': 'needs_review' };
    await eventually(() => spanNamed('semel.effect receipt') !== undefined);
    const seen = await collect();
    const aged = expect.toSatisfy((seconds) => seconds >= 600);
    expect(seen['semel.effect.backlog']).toContainEqual({ ...held, value: 1 });
    expect(seen['semel.effect.backlog_age']).toContainEqual({ ...held, value: aged });
    expect(seen['semel.effect.lag']).toContainEqual({
      'semel.effect': 'receipt',
      value: expect.objectContaining({ count: 1, sum: aged }),
    });
    expect(seen['semel.effect.attempts']).toContainEqual({
      'semel.effect': 'receipt',
      'semel.outcome': 'succeeded',
      value: 1,
    });
    await desk.admin.actOnEffect({ ...effect, ...SIGNED, action: 'record_did_not_happen' });
    expect((await collect())['semel.effect.backlog']).toContainEqual({ ...held, value: 0 });
    await worker.stop();
  });

  test('no payload, key, scope or error text is exported, and no metric has a label that grows with traffic', async () => {
    desk.provider.error = 'marker';
    await desk.order('marker', { orderId: 'marker', receipts: ['marker'] }, 'marker');
    await desk.order('marker', { orderId: 'marker-2' }, 'marker').catch(() => {});
    await desk.heldPayment('marker', { orderId: 'marker' }, 'marker');
    await desk.drain();
    const spans = exporter
      .getFinishedSpans()
      .map(({ name, attributes, events, status }) => [name, attributes, events, status]);
    const seen = await collect();
    expect(spans.length).toBeGreaterThan(4);
    expect(JSON.stringify([spans, seen])).not.toContain('marker');
    expect(new Set(Object.values(seen).flat().flatMap(Object.keys))).toEqual(
      new Set(['semel.mutation', 'semel.outcome', 'semel.replayed', 'semel.effect', 'value']),
    );
  });

  test('errors in background work reach onError, and the worker outlives them and a hook that throws', async () => {
    const tasks = new Set<ErrorSource['task']>();
    const app = createDesk(desk.database.db, {
      onError(_error, { task }) {
        tasks.add(task);
        throw new Error('The hook is broken too');
      },
    });
    const worker = app.semel.worker();
    await app.order('k1', { orderId: 'A', receipts: ['ann'] });
    await eventually(async () => (await app.admin.review()).total === 1);
    await desk.database.query('alter table semel.effects rename to away');
    await collect();
    await eventually(() => tasks.has('deliver'));
    await desk.database.query('alter table semel.away rename to effects');
    await app.order('k2', { orderId: 'B', receipts: ['ann'] });
    await eventually(() => app.provider.calls.length === 2);
    await worker.stop();
    expect([...tasks]).toEqual(expect.arrayContaining(['effect', 'metrics', 'deliver']));
  });
});
