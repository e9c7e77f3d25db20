import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type PublishedPolicy, policyMarkdown, publishPolicy } from '@semel/contract';
import { CommandFailure } from '../failure.js';
import { parseBaseline } from './baseline.js';
import { clientSource } from './client-source.js';
import { loadContract } from './load-contract.js';
import type { GenerationOptions } from './options.js';
import { findOrphanings, type Orphaning } from './orphans.js';
import { readText } from './read-text.js';

const MARK = 'Written by `semel generate`.';
const NOTICE = `${MARK} Change the contract, not this file.`;

export interface Output {
  readonly path: string;
  readonly text: string;
  readonly state: 'current' | 'stale' | 'missing';
}

export interface Plan {
  readonly policy: PublishedPolicy;
  /** The policy comes first, so that an interrupted run never leaves a client without it. */
  readonly outputs: readonly Output[];
  readonly orphanings: readonly Orphaning[];
}

function markedOutput(path: string, text: string): Output {
  const found = readText(path);
  if (found === undefined) return { path, text, state: 'missing' };
  if (!found.includes(MARK)) {
    throw new CommandFailure('usage', `${path} was not written by semel generate. Move it, or choose another --out.`);
  }
  return { path, text, state: found.trim() === text.trim() ? 'current' : 'stale' };
}

/** What generating would write and what it would break. It changes nothing. */
export async function planGeneration(source: string, options: GenerationOptions): Promise<Plan> {
  const loaded = await loadContract(source, options);
  const policy = publishPolicy(loaded.contract);
  const others = [
    markedOutput(join(options.out, 'client.ts'), `// ${NOTICE}\n${clientSource(loaded, policy, options.name)}`),
    markedOutput(join(options.out, 'policy.md'), `<!-- ${NOTICE} -->\n\n${policyMarkdown(policy)}`),
  ];

  const json = { path: join(options.out, 'policy.json'), text: `${JSON.stringify(policy, null, 2)}\n` };
  const found = readText(json.path);
  if (found === undefined) {
    if (others.some(({ state }) => state !== 'missing')) {
      throw new CommandFailure(
        'refused',
        `${json.path} is missing, so a renamed mutation would go unnoticed. Restore it from version control. If no keys are stored yet, delete client.ts and policy.md too.`,
      );
    }
    return { policy, outputs: [{ ...json, state: 'missing' }, ...others], orphanings: [] };
  }
  const orphanings = findOrphanings(parseBaseline(found, json.path), policy);
  // Compared as data, so that a formatter may lay it out as it likes.
  const state = isDeepStrictEqual(JSON.parse(found), policy) ? 'current' : 'stale';
  return { policy, outputs: [{ ...json, state }, ...others], orphanings };
}
