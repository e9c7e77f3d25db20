import { closeAll, launchChromium, serve, temporaryFolder, temporaryProject } from '@semel/harness/parts';
import { memoryJournal } from '../../src/index.js';
import { folderJournal } from '../../src/node.js';
import { bundle } from './bundle.js';
import { timeJournal } from './journal-timing.js';

const ENTRY = `
import { indexedDbJournal } from '../../../../src/index.js';
import { timeJournal } from '../../journal-timing.js';
globalThis.measure = (waiting) => timeJournal(indexedDbJournal(), waiting);
`;

try {
  const [script] = await bundle(`${temporaryProject(import.meta.url, { 'entry.ts': ENTRY }).path}/entry.ts`);
  const page = await (await launchChromium()).newPage();
  await page.goto((await serve((_, response) => response.end('journals'))).url);
  await page.addScriptTag({ content: script?.code, type: 'module' });
  const rows = [];
  for (const waiting of [0, 10_000]) {
    rows.push(
      { journal: 'memory', ...(await timeJournal(memoryJournal(), waiting)) },
      { journal: 'folder', ...(await timeJournal(folderJournal(temporaryFolder().path), waiting)) },
      { journal: 'IndexedDB', ...(await page.evaluate<object>(`measure(${waiting})`)) },
    );
  }
  console.table(rows);
} finally {
  await closeAll();
}
