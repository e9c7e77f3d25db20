import type { BatchObservableResult } from '@opentelemetry/api';
import type { Core } from '../engine/core.js';
import { instruments } from '../observe/telemetry.js';
import { READ_BACKLOG } from '../store/effects.js';

const OPEN_STATES = ['pending', 'sending', 'unknown', 'needs_review'] as const;

/** Reports the effect backlog whenever metrics are collected. The function that it returns ends that. */
export function observeBacklog(core: Core): () => void {
  const { meter } = instruments();
  const size = meter.createObservableGauge('semel.effect.backlog', { description: 'Effects that have not settled' });
  const age = meter.createObservableGauge('semel.effect.backlog_age', {
    description: 'How long the oldest has been due',
    unit: 's',
  });
  const observe = async (result: BatchObservableResult) => {
    try {
      const [rows] = await core.database.read(READ_BACKLOG);
      // Every pair is reported, or a gauge would keep its last value after its backlog had emptied.
      for (const name of core.ledger.effects.keys()) {
        for (const state of OPEN_STATES) {
          const row = rows.find((candidate) => candidate.name === name && candidate.state === state);
          const labels = { 'semel.effect': name, 'semel.state': state };
          result.observe(size, row?.count ?? 0, labels);
          result.observe(age, (row?.oldestMs ?? 0) / 1000, labels);
        }
      }
    } catch (error) {
      core.report(error, { task: 'metrics' });
    }
  };
  meter.addBatchObservableCallback(observe, [size, age]);
  return () => meter.removeBatchObservableCallback(observe, [size, age]);
}
