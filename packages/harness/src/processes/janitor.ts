import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';

// A process of its own. Its input ends when the test process dies, however that happens.
export interface Leftovers {
  readonly processes: [pid: number, signal: NodeJS.Signals][];
  readonly folders: string[];
}

let leftovers: Leftovers = { processes: [], folders: [] };
for await (const line of createInterface({ input: process.stdin })) leftovers = JSON.parse(line);

for (const [pid, signal] of leftovers.processes) {
  try {
    process.kill(pid, signal);
  } catch {
    // It ended together with its parent.
  }
}
for (const folder of leftovers.folders) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
