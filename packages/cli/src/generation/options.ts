import { type Command, InvalidArgumentError } from 'commander';

export interface GenerationOptions {
  readonly out: string;
  /** In PascalCase. */
  readonly name: string;
  readonly export?: string;
}

function parseName(text: string): string {
  const words = text.split(/[\s_-]+/).filter(Boolean);
  const name = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join('');
  if (!/^\p{ID_Start}\p{ID_Continue}*$/u.test(name)) {
    throw new InvalidArgumentError('Use letters and digits, starting with a letter, such as shop or back-office.');
  }
  return name;
}

/** What `generate` and `check` share, so that one command line serves both. */
export function withGenerationOptions(command: Command): Command {
  return command
    .argument('<contract>', 'the file or package that exports the contract')
    .requiredOption('-o, --out <folder>', 'the folder of client.ts, policy.json and policy.md')
    .option('--name <name>', 'names the client: shop gives createShopClient', parseName, 'Api')
    .option('--export <name>', 'which export, if there are several contracts');
}
