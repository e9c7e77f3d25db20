import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { EVERYONE, type Name } from '../contenders/roster.js';
import { beats, type Figure, figure, interleave } from '../rig/figure.js';
import type { Stage } from '../rig/stage.js';
import { drive, newCall } from '../work/calls.js';

const agent = new Agent({ keepAlive: true });

/** tRPC's wire format over plain `node:http`, since the load generator shares the machine with the servers. */
function post(port: number, size: number): Promise<void> {
  const calls = Array.from({ length: size }, newCall);
  const inputs = calls.map(({ key, input }) => ({ ...input, idempotencyKey: key }));
  const path = size === 1 ? '/order' : `/${calls.map(() => 'order').join()}?batch=1`;
  const headers = { 'content-type': 'application/json', authorization: calls[0]?.customer };
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, method: 'POST', agent, headers }, (response) => {
      if (response.statusCode === 200) response.resume().on('end', resolve);
      else text(response).then((body) => reject(new Error(body)));
    })
      .on('error', reject)
      .end(JSON.stringify(size === 1 ? inputs[0] : { ...inputs }));
  });
}

export async function overHttp(stage: Stage): Promise<Figure[]> {
  const names = stage.quick ? (['Semel', 'unprotected', 'DBOS'] satisfies Name[]) : EVERYONE;
  const ports = new Map<Name, number>();
  const rate = async (name: Name, size: number, forMs = stage.roundMs) => {
    const { ask, checked } = await stage.entrant(name);
    const port = ports.get(name) ?? (await ask('serve'));
    ports.set(name, port);
    const load = await checked(
      () => drive({ atOnce: 16 / size, forMs }, () => post(port, size)),
      ({ calls }) => calls * size,
    );
    return load.perSecond * size;
  };
  for (const name of names) await rate(name, 1, stage.warmUpMs);
  const figures: Figure[] = [];
  for (const [how, size] of [
    ['single', 1],
    ['in batches of 8', 8],
  ] as const) {
    const samples = await interleave(stage.rounds, names, (name) => rate(name, size));
    figures.push(
      figure(
        `First calls a second through tRPC over HTTP, ${how}`,
        samples,
        beats(samples, 3, ['DBOS']),
        beats(samples, 1, ['unprotected']),
      ),
    );
  }
  agent.destroy();
  return figures;
}
