import { EVERYONE, type Name, PEERS, REDIS_PEERS } from '../contenders/roster.js';
import { DelayProxy } from '../rig/delay-proxy.js';
import { atLeast, atMost, beats, type Figure, figure, interleave, ratio, type Samples } from '../rig/figure.js';
import type { Entrant, Stage } from '../rig/stage.js';

async function rate(stage: Stage, name: Name, command: 'order' | 'checkout', forMs = stage.roundMs): Promise<number> {
  const { ask, checked } = await stage.entrant(name);
  const load = await checked(
    () => ask(command, { atOnce: 16, forMs }),
    ({ calls }) => calls,
    command === 'checkout' ? 'orders where paid is not null' : 'orders',
  );
  return load.perSecond;
}

export async function firstCalls(stage: Stage): Promise<Figure[]> {
  const samples = await interleave(stage.rounds, EVERYONE, (name) => rate(stage, name, 'order'));
  return [
    figure(
      'First calls a second, 16 at once, in process',
      samples,
      beats(samples, 6, ['DBOS']),
      beats(samples, 2, ['hand-written']),
      beats(samples, 1.2, REDIS_PEERS, 'the best Redis peer'),
      beats(samples, 1, ['unprotected']),
    ),
  ];
}

export async function checkouts(stage: Stage): Promise<Figure[]> {
  const names: Name[] = ['Semel', 'DBOS'];
  for (const name of names) await rate(stage, name, 'checkout', stage.warmUpMs);
  const samples = await interleave(stage.rounds, names, (name) => rate(stage, name, 'checkout'));
  return [figure('Three-step checkouts a second', samples, beats(samples, 2, ['DBOS']))];
}

export async function replays(stage: Stage): Promise<Figure[]> {
  const names: Name[] = ['Semel', ...PEERS];
  const plan = { atOnce: 16, forMs: stage.roundMs };
  for (const name of names) {
    const { ask } = await stage.entrant(name);
    await ask('settle', { atOnce: 16, calls: (name === 'Semel' ? 5000 : 1000) / (stage.quick ? 10 : 1) });
    await ask('replay', plan);
  }
  const elsewhere = 'Semel, on another server';
  const samples = await interleave(stage.rounds, [...names, elsewhere], async (name) => {
    const { ask, checked } = await stage.entrant(name === elsewhere ? 'Semel' : name);
    return (
      await checked(
        () => ask(name === elsewhere ? 'replayElsewhere' : 'replay', plan),
        () => 0,
      )
    ).perSecond;
  });
  return [figure('Replays a second', samples, beats(samples, 10, ['DBOS']))];
}

export async function roundTrips(stage: Stage): Promise<Figure[]> {
  const calls = stage.quick ? 5 : 30;
  const proxy = new DelayProxy(2);
  const trips: Samples = {};
  const entrants = new Map(
    await Promise.all(
      EVERYONE.map(async (name) => [name, await stage.start(name, (url) => proxy.inFrontOf(url))] as const),
    ),
  );
  for (const { ask } of entrants.values()) await ask('order', { atOnce: 16, forMs: stage.warmUpMs / 2 });
  const latencies = await interleave(stage.rounds, EVERYONE, async (name) => {
    // The others are stopped meanwhile, so that no background polling of theirs is counted.
    for (const other of entrants.values()) other.child.signal(other.name === name ? 'SIGCONT' : 'SIGSTOP');
    const before = proxy.roundTrips;
    const { ask, checked } = entrants.get(name) as Entrant;
    const load = await checked(
      () => ask('order', { atOnce: 1, calls }),
      () => calls,
    );
    trips[name] = [...(trips[name] ?? []), (proxy.roundTrips - before) / calls];
    return load.p50Ms;
  });
  for (const { child } of entrants.values()) await child.close();
  return [
    figure('Round trips of a first call', trips, atMost(4, '', Math.max(...(trips.Semel ?? [])))),
    figure(
      'Latency in ms, with 2 ms added to each round trip',
      latencies,
      atLeast(1.9, '× faster than the best peer', Math.min(...PEERS.map((peer) => ratio(latencies, peer, 'Semel')))),
    ),
  ];
}

export async function duplicates(stage: Stage): Promise<Figure[]> {
  const { ask, checked } = await stage.entrant('Semel');
  const forMs = stage.quick ? 300 : 1000;
  const storms = { 'no duplicates': undefined, 'over a second': forMs, 'in one instant': 0 };
  const longest: Samples = {};
  const samples = await interleave(stage.rounds, Object.keys(storms) as (keyof typeof storms)[], async (name) => {
    const spread = storms[name];
    const both = () =>
      Promise.all([
        ask('order', { atOnce: 16, forMs }),
        spread === undefined || ask('storm', { duplicates: 1000, forMs: spread }),
      ]);
    const [others] = await checked(both, ([load]) => load.calls + (spread === undefined ? 0 : 1));
    // One stall holds up only the 16 calls that are under way, which is too few for a p99 to show.
    longest[name] = [...(longest[name] ?? []), others.longestMs];
    return others.p99Ms;
  });
  const verdicts = ['over a second', 'in one instant'].map((name) =>
    atMost(2, `×, ${name}`, ratio(samples, name, 'no duplicates')),
  );
  return [
    figure("Other keys' p99 in ms, beside 1,000 duplicates of one key", samples, ...verdicts),
    figure("Other keys' longest call in ms, in the same rounds", longest),
  ];
}

export async function memory(stage: Stage): Promise<Figure[]> {
  const { ask, checked } = await stage.entrant('Semel');
  const tenth = stage.quick ? 2000 : 100_000;
  const heapMb: number[] = [];
  for (let part = 0; part < 10; part++) {
    await checked(
      () => ask('settle', { atOnce: 16, calls: tenth / 2 }),
      ({ calls }) => calls,
    );
    await checked(
      () => ask('replay', { atOnce: 16, calls: tenth / 2 }),
      () => 0,
    );
    heapMb.push((await ask('heapBytes')) / 2 ** 20);
  }
  const [first = 0, last = 0] = [heapMb[0], heapMb.at(-1)];
  const title = `Heap in MB over ${(tenth * 10).toLocaleString('en-US')} calls, half of them replays`;
  return [figure(title, { 'after each tenth': heapMb }, atMost(1.1, '× the first tenth', last / first))];
}
