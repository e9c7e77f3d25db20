import {
  type Child,
  type Cluster,
  createDatabase,
  findProgram,
  freePort,
  startCluster,
  startProgram,
  startScript,
  type TestDatabase,
} from '@semel/harness/parts';
import type { ContenderCommands } from '../contenders/process.js';
import type { Name } from '../contenders/roster.js';
import { CREATE_TABLES } from '../work/shop.js';
import { type Remote, remote } from './commands.js';

/** A contender's process, on a database of its own. */
export interface Entrant {
  readonly name: Name;
  readonly database: TestDatabase;
  readonly child: Child;
  readonly ask: Remote<ContenderCommands>;
  readonly checked: Checked;
}

/** Runs `work`, and throws unless it added as many `rows` as `expected` says. They are orders unless it is told otherwise. */
type Checked = <T>(work: () => Promise<T>, expected: (result: T) => number, rows?: string) => Promise<T>;

export function checkedOn({ query }: TestDatabase, name: string): Checked {
  return async (work, expected, rows = 'orders') => {
    const count = async () => Number((await query(`select count(*)::int as count from ${rows}`))[0]?.count);
    const before = await count();
    const result = await work();
    const made = (await count()) - before;
    if (made !== expected(result)) throw new Error(`${name} added ${made} to ${rows}, not ${expected(result)}.`);
    return result;
  };
}

/** The servers that all measures share, and how long each is given. */
export class Stage {
  readonly cluster: Cluster;
  readonly redis: string;
  readonly quick: boolean;
  readonly #entrants = new Map<Name, Promise<Entrant>>();

  private constructor(cluster: Cluster, redis: string, quick: boolean) {
    this.cluster = cluster;
    this.redis = redis;
    this.quick = quick;
  }

  static async open(quick: boolean): Promise<Stage> {
    const program = findProgram('redis-server');
    if (!program) throw new Error('Two of the peers need Redis. Install it (apt install redis-server).');
    const port = await freePort();
    const redis = startProgram(program, { args: ['--port', `${port}`, '--bind', '127.0.0.1', '--save', ''] });
    await redis.printed(/Ready to accept connections/);
    const cluster = await startCluster({
      settings: { shared_buffers: '1GB', max_wal_size: '8GB', max_connections: 400 },
    });
    return new Stage(cluster, `redis://127.0.0.1:${port}`, quick);
  }

  get rounds(): number {
    return this.quick ? 2 : 9;
  }

  get roundMs(): number {
    return this.quick ? 250 : 1000;
  }

  get warmUpMs(): number {
    return this.quick ? 400 : 6000;
  }

  async shopDatabase(): Promise<TestDatabase> {
    const database = await createDatabase(this.cluster);
    for (const text of CREATE_TABLES) await database.query(text);
    return database;
  }

  /** The shared process of a contender, warmed up. */
  entrant(name: Name): Promise<Entrant> {
    const started = this.#entrants.get(name) ?? this.start(name).then(async (entrant) => this.warm(entrant));
    this.#entrants.set(name, started);
    return started;
  }

  async warm(entrant: Entrant): Promise<Entrant> {
    await entrant.ask('order', { atOnce: 16, forMs: this.warmUpMs });
    return entrant;
  }

  /** A new process. `route` can put something between it and each of its servers. */
  async start(name: Name, route = async (url: string) => url): Promise<Entrant> {
    const database = await this.shopDatabase();
    const args = [name, await route(database.url), await route(this.redis)];
    const child = startScript(new URL('../contenders/process.js', import.meta.url), {
      args,
      env: { NODE_OPTIONS: '--expose-gc', NODE_ENV: 'production' },
    });
    return { name, database, child, ask: await remote<ContenderCommands>(child), checked: checkedOn(database, name) };
  }
}
