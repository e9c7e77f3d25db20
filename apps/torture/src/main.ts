import { randomInt } from 'node:crypto';
import { closeAll } from '@semel/harness/parts';
import { Command, InvalidArgumentError, Option } from 'commander';
import { describeFailure, describeRun } from './report.js';
import { VARIANTS } from './rig/database.js';
import { type Plan, torture } from './run.js';

const MINUTES_TO_SETTLE = 10;

function wholeNumber(text: string): number {
  const number = Number(text.replace(/[,_]/g, ''));
  if (Number.isSafeInteger(number) && number > 0) return number;
  throw new InvalidArgumentError('Use a whole number above 0.');
}

const plan = new Command('torture')
  .description('Runs Semel under random faults on clusters of its own, and checks its promises from outside.')
  .addOption(new Option('--variant <name>', 'what the app connects to').choices(VARIANTS).default('single'))
  .option('--seed <number>', 'decides the intents and the faults', wholeNumber, randomInt(1, 2 ** 31))
  .option('--intents <number>', 'at least this many', wholeNumber, 100_000)
  .option('--faults <number>', 'at least this many, of processes and the database', wholeNumber, 500)
  .option('--clients <number>', 'the most devices that are busy at once', wholeNumber, 400)
  .option('--minutes <number>', 'the load stops then, and a run that is short fails', wholeNumber, 30)
  .parse()
  .opts<Plan>();

async function finish(text: unknown, hasFailed: boolean): Promise<never> {
  console.log(text);
  await closeAll();
  process.exit(hasFailed ? 1 : 0);
}

console.log(`Running --variant ${plan.variant} --seed ${plan.seed}`);
setTimeout(() => finish('FAILED: the run did not come to an end.', true), (plan.minutes + MINUTES_TO_SETTLE) * 60_000);
await torture(plan, (intents, faults) => console.log(`${intents} intents, ${faults} faults`)).then(
  (run) => finish(describeRun(run), describeFailure(run) !== ''),
  (error) => finish(error, true),
);
