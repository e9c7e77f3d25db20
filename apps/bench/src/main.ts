import { writeFile } from 'node:fs/promises';
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { closeAll } from '@semel/harness/parts';
import { checkouts, duplicates, firstCalls, memory, replays, roundTrips } from './measures/calls.js';
import { digests } from './measures/digest.js';
import { overHttp } from './measures/http.js';
import { interfaces } from './measures/interfaces.js';
import { journals } from './measures/journals.js';
import { outbox } from './measures/outbox.js';
import { largeTable, purging } from './measures/storage.js';
import { tooling } from './measures/tooling.js';
import type { Figure } from './rig/figure.js';
import { asChart, asText, CAVEAT } from './rig/report.js';
import { Stage } from './rig/stage.js';

const MEASURES = {
  trips: roundTrips,
  calls: firstCalls,
  http: overHttp,
  replays,
  duplicates,
  checkout: checkouts,
  outbox,
  digest: digests,
  tooling,
  interfaces,
  journals,
  purge: purging,
  table: largeTable,
  memory,
};
type Measure = keyof typeof MEASURES;

const QUICK: Measure[] = ['trips', 'calls', 'http', 'replays', 'duplicates', 'checkout', 'digest'];
const CHARTED = /^(Round trips|First calls a second, 16|Replays)/;
const USAGE = `npm run bench -- [--quick] [--json] [--only ${Object.keys(MEASURES).join(',')}] [--chart file.svg]`;

function readOptions() {
  const flag = { type: 'boolean', default: false } as const;
  const { values } = parseArgs({
    options: { quick: flag, json: flag, help: flag, only: { type: 'string' }, chart: { type: 'string' } },
  });
  const measures = values.only?.split(',') ?? (values.quick ? QUICK : Object.keys(MEASURES));
  const unknown = measures.find((name) => !Object.hasOwn(MEASURES, name));
  if (!values.help && unknown === undefined) return { ...values, measures: measures as Measure[] };
  console.error(values.help ? USAGE : `There is no measure "${unknown}".\n${USAGE}`);
  process.exit(values.help ? 0 : 2);
}

const options = readOptions();
try {
  const stage = await Stage.open(options.quick);
  const [server] = await (await stage.shopDatabase()).query('show server_version');
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}, PostgreSQL ${server?.server_version}`;
  const log = options.json ? console.error : console.log;
  log(`${machine}\n${CAVEAT}\n`);
  const figures: Figure[] = [];
  for (const name of options.measures) {
    for (const figure of await MEASURES[name](stage)) {
      figures.push(figure);
      log(asText(figure));
    }
  }
  if (options.json) console.log(JSON.stringify({ machine, figures }, null, 2));
  if (options.chart) await writeFile(options.chart, asChart(figures.filter(({ title }) => CHARTED.test(title))));
} finally {
  await closeAll();
}
