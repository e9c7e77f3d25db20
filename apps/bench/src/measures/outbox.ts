import { createDatabase, startScript } from '@semel/harness/parts';
import type { QueueCommands } from '../contenders/queue-process.js';
import type { QUEUES } from '../contenders/queues.js';
import { remote } from '../rig/commands.js';
import { beats, type Figure, figure, interleave } from '../rig/figure.js';
import type { Stage } from '../rig/stage.js';

type QueueName = keyof typeof QUEUES;

const DEFAULTS: QueueName[] = ['graphile-worker', 'pg-boss'];
const TUNED: QueueName[] = ['graphile-worker, 16 at once', 'graphile-worker, batched', 'pg-boss, batched'];

export async function outbox(stage: Stage): Promise<Figure[]> {
  const names: QueueName[] = ['Semel', ...DEFAULTS, ...(stage.quick ? [] : TUNED)];
  const plan = { backlog: stage.quick ? 500 : 10_000, forMs: stage.roundMs };
  const start = async (name: QueueName) => {
    const { url } = await createDatabase(stage.cluster);
    const child = startScript(new URL('../contenders/queue-process.js', import.meta.url), { args: [name, url] });
    return [name, { child, ask: await remote<QueueCommands>(child) }] as const;
  };
  const queues = new Map(await Promise.all(names.map(start)));
  const samples = await interleave(
    stage.rounds,
    names,
    async (name) => (await queues.get(name)?.ask('deliver', plan)) ?? Number.NaN,
  );
  for (const { child } of queues.values()) await child.close();
  return [figure('Outbox deliveries a second', samples, ...DEFAULTS.map((peer) => beats(samples, 2, [peer])))];
}
