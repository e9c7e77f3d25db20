import {
  type Attributes,
  context,
  isSpanContextValid,
  type Meter,
  type MeterProvider,
  metrics,
  ROOT_CONTEXT,
  type Span,
  trace,
} from '@opentelemetry/api';

const NAME = 'semel';
const tracer = trace.getTracer(NAME);

function createInstruments(meter: Meter) {
  const counter = (name: string, description: string) => meter.createCounter(name, { description });
  return {
    meter,
    attempts: counter('semel.attempts', 'Attempts of mutations, by outcome'),
    replays: counter('semel.replays', 'Attempts that were answered from the record'),
    mismatches: counter('semel.mismatches', 'Attempts that reused a key with another payload'),
    keyless: counter('semel.keyless', 'Calls without a key, which ran unprotected'),
    effectAttempts: counter('semel.effect.attempts', 'Attempts of effects, by the state that they left'),
    effectLag: meter.createHistogram('semel.effect.lag', {
      description: 'From when an effect was due until it was taken up',
      unit: 's',
      advice: { explicitBucketBoundaries: [0.01, 0.05, 0.25, 1, 5, 30, 120, 600, 3600] },
    }),
  };
}

type Instruments = ReturnType<typeof createInstruments>;
let cached: { provider: MeterProvider; instruments: Instruments } | undefined;

/** Unlike tracers, meters do not follow a provider that is registered later. */
export function instruments(): Instruments {
  const provider = metrics.getMeterProvider();
  if (cached?.provider !== provider) cached = { provider, instruments: createInstruments(provider.getMeter(NAME)) };
  return cached.instruments;
}

/** The active span, in the W3C `traceparent` form, for work that goes on in another process. Baggage is left out. */
export function currentTrace(): string | null {
  const span = trace.getActiveSpan()?.spanContext();
  if (!span || !isSpanContextValid(span)) return null;
  return `00-${span.traceId}-${span.spanId}-${span.traceFlags.toString(16).padStart(2, '0')}`;
}

/**
 * Runs `work` in a span under the active one or, where `parent` is given, under a stored one (`null`: under none).
 * Errors are not recorded on it, since their messages may hold payloads.
 */
export function traced<T>(
  name: string,
  attributes: Attributes,
  work: (span: Span) => Promise<T>,
  parent?: string | null,
): Promise<T> {
  const parentContext = parent === undefined ? context.active() : storedContext(parent);
  return tracer.startActiveSpan(name, { attributes }, parentContext, (span) =>
    span.isRecording() ? work(span).finally(() => span.end()) : work(span),
  );
}

function storedContext(traceparent: string | null) {
  if (traceparent === null) return ROOT_CONTEXT;
  const [, traceId = '', spanId = '', flags = ''] = traceparent.split('-');
  return trace.setSpanContext(ROOT_CONTEXT, {
    traceId,
    spanId,
    traceFlags: Number.parseInt(flags, 16),
    isRemote: true,
  });
}
