import { type Driver, startScript } from '@semel/harness';
import { beforeAll, beforeEach, onTestFinished } from 'vitest';
import type { WorkerOptions } from '../../../src/index.js';
import { type MigratedDatabase, openMigrated } from '../../support/database.js';
import type { Place } from './boundaries.js';
import { type Fault, openAccount } from './provider.js';
import { type ShopOptions, type ShopSettings, shopOn, type Use } from './shop.js';

export interface Script {
  readonly url: string;
  readonly settings: ShopSettings;
  readonly use: Use;
  readonly place: Place;
  readonly signal: 'SIGKILL' | 'SIGSTOP';
}

type Settings = Omit<ShopSettings, 'providerUrl'>;
export type SceneOptions = Settings & ShopOptions & { readonly faults?: Fault[] };

/** A shop on `database`, with its own account at the provider. */
export async function sceneOn(database: MigratedDatabase, { faults = [], ...options }: SceneOptions = {}) {
  const provider = await openAccount(...faults);
  const settings = { ...options, providerUrl: provider.url };
  const shop = shopOn(database.db, settings);
  return {
    ...shop,
    database,
    provider,
    /** Another server of the same shop. */
    deploy: (changes: SceneOptions = {}, { db }: Pick<MigratedDatabase, 'db'> = database) =>
      shopOn(db, { ...settings, ...changes }),
    effectStates: async (use: Use, key?: string) => (await shop.lookup(use, key)).effects.map(({ state }) => state),
    rows: async () =>
      (await database.query<{ customer: string }>('select customer from orders order by id')).map(
        (row) => row.customer,
      ),

    /** Lets leases, backoffs and settling times pass, and does the work that falls due. */
    async workFor(hours: number, worker = shop) {
      for (let hour = 0; hour < hours; hour++) {
        await database.advance('1h');
        await worker.drain();
      }
    },

    startWorker(workerOptions?: WorkerOptions, { semel } = shop) {
      const worker = semel.worker({ purgeEvery: 'never', pollEvery: '20ms', ...workerOptions });
      onTestFinished(() => worker.stop({ grace: '1ms' }));
      return worker;
    },

    /** Makes the call in another process, and waits until that has stopped or killed itself at `place`. */
    async interrupt(use: Use, place: Place, signal: Script['signal'], changes?: Settings) {
      const script: Script = { url: database.url as string, settings: { ...settings, ...changes }, use, place, signal };
      const child = startScript(new URL('./shop-process.ts', import.meta.url), { args: [JSON.stringify(script)] });
      onTestFinished(() => child.close());
      await child.message();
      if (signal === 'SIGKILL') await child.exited;
      return {
        thaw() {
          child.signal('SIGCONT');
          return child.message<{ answer: unknown; reported: string[] }>();
        },
      };
    },
  };
}

export type Scene = Awaited<ReturnType<typeof sceneOn>>;

/** For a suite whose tests each start on an empty database. */
export function scenesOn(driver: Driver) {
  let database: MigratedDatabase;
  beforeAll(async () => {
    database = await openMigrated(driver);
    return () => database.close();
  });
  beforeEach(() => database.reset());
  return (options?: SceneOptions) => sceneOn(database, options);
}
