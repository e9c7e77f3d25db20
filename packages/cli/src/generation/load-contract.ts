import { statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Contract, isContract, listMutations } from '@semel/contract';
import { CommandFailure, reasonOf } from '../failure.js';
import { createLoader } from '../loader.js';
import type { GenerationOptions } from './options.js';

export interface LoadedContract {
  readonly contract: Contract;
  readonly exportName: string;
  /** How a file in the output folder imports it. */
  readonly specifier: string;
}

function isPath(source: string): boolean {
  return source.startsWith('.') || isAbsolute(source) || statSync(source, { throwIfNoEntry: false }) !== undefined;
}

function importPath(from: string, file: string): string {
  const path = relative(resolve(from), file).replaceAll(sep, '/');
  return (path.startsWith('../') ? path : `./${path}`).replace(/\.([cm]?)tsx?$/, '.$1js');
}

async function importModule(source: string, out: string): Promise<{ exports: object; specifier: string }> {
  const jiti = createLoader();
  const local = isPath(source);
  const url = jiti.esmResolve(local ? resolve(source) : source, { try: true });
  if (!url?.startsWith('file:')) {
    throw new CommandFailure(
      'usage',
      `There is no file and no built package "${source}", as seen from ${process.cwd()}.`,
    );
  }
  const file = fileURLToPath(url);
  try {
    return { exports: await jiti.import<object>(file), specifier: local ? importPath(out, file) : source };
  } catch (error) {
    throw new CommandFailure('usage', `${source} cannot be loaded: ${reasonOf(error)}`);
  }
}

function chooseExport(exports: object, source: string, wanted: string | undefined): [string, Contract] {
  const contracts = Object.entries(exports).filter((entry): entry is [string, Contract] => isContract(entry[1]));
  const names = contracts.map(([name]) => name).join(', ');
  const candidates = contracts.filter(([name]) => wanted === undefined || name === wanted);
  const [chosen] = candidates;
  if (chosen && candidates.every(([, contract]) => contract === chosen[1])) return chosen;
  throw new CommandFailure(
    'usage',
    contracts.length === 0
      ? `${source} exports no contract. Export what defineContract({ … }) returns.`
      : `Say which contract of ${source} is meant, with --export and one of: ${names}.`,
  );
}

export async function loadContract(source: string, options: GenerationOptions): Promise<LoadedContract> {
  const { exports, specifier } = await importModule(source, options.out);
  const [exportName, contract] = chooseExport(exports, source, options.export);
  if (listMutations(contract).some(({ path }) => path.split('.')[0] === 'semel')) {
    throw new CommandFailure(
      'usage',
      `${source} has an entry named "semel", where lookup and seal are served. Rename it.`,
    );
  }
  return { contract, exportName, specifier };
}
