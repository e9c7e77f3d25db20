import { fileURLToPath } from 'node:url';
import { memoryJournal } from '@semel/client';
import { folderJournal } from '@semel/client/node';
import { launchChromium, serve, temporaryFolder } from '@semel/harness/parts';
import { build, type Rolldown } from 'vite';
import { type Figure, figure, type Samples } from '../rig/figure.js';
import type { Stage } from '../rig/stage.js';
import { timeJournal } from '../work/journal.js';

async function pageScript(): Promise<string> {
  const rolldownOptions = { input: fileURLToPath(new URL('../work/journal-page.js', import.meta.url)) };
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, rolldownOptions } });
  return (built as Rolldown.RolldownOutput).output[0].code;
}

/** One round each, since filling a journal takes far longer than what is timed. */
export async function journals(stage: Stage): Promise<Figure[]> {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto((await serve((_, response) => response.end('journals'))).url);
  await page.addScriptTag({ content: await pageScript(), type: 'module' });
  const timers: Record<string, (waiting: number) => ReturnType<typeof timeJournal>> = {
    memory: (waiting) => timeJournal(memoryJournal(), waiting),
    folder: (waiting) => timeJournal(folderJournal(temporaryFolder().path), waiting),
    IndexedDB: (waiting) => page.evaluate(`timeIndexedDb(${waiting})`),
  };
  const entries = stage.quick ? 500 : 10_000;
  const samples: Samples = {};
  for (const [name, time] of Object.entries(timers)) {
    samples[`${name}: a call, empty`] = [(await time(0)).callMs];
    const { openMs, callMs } = await time(entries);
    samples[`${name}: a call, full`] = [callMs];
    samples[`${name}: start, full`] = [openMs];
  }
  await browser.close();
  return [figure(`Milliseconds with a journal of ${entries.toLocaleString('en-US')} unknown intents`, samples)];
}
