import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

/** What Vite would ship to a browser for one entry file. */
export async function bundle(entry: string | URL, external: RegExp[] = []): Promise<Rolldown.OutputChunk[]> {
  const input = entry instanceof URL ? fileURLToPath(entry) : entry;
  const rolldownOptions = { input, external };
  const result = await build({ configFile: false, logLevel: 'error', build: { write: false, rolldownOptions } });
  return (result as Rolldown.RolldownOutput).output.filter((part) => part.type === 'chunk');
}
