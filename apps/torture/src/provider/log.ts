import { readFileSync } from 'node:fs';
import type { ProviderCall } from '../checker/history.js';

export function readLog(path: string): ProviderCall[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.slice(0, -1).map((line) => JSON.parse(line));
}
