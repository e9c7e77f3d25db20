import { Command, CommanderError } from 'commander';
import { addCheck } from './commands/check.js';
import { addConsole } from './commands/console.js';
import { addDoctor } from './commands/doctor.js';
import { addErase } from './commands/erase.js';
import { addGenerate } from './commands/generate.js';
import { addInspect } from './commands/inspect.js';
import { addList } from './commands/list.js';
import { addMarkRestored } from './commands/mark-restored.js';
import { addMigrate } from './commands/migrate.js';
import { addPurge } from './commands/purge.js';
import { addResolve } from './commands/resolve.js';
import { addReview } from './commands/review.js';
import { addStats } from './commands/stats.js';
import { addWorker } from './commands/worker.js';
import { CommandFailure, EXIT, missingSibling, reasonOf } from './failure.js';
import { complain } from './terminal.js';

// A command imports what it needs inside its action, so that no other command waits for it.
const COMMANDS = [
  addGenerate,
  addCheck,
  addMigrate,
  addList,
  addInspect,
  addReview,
  addResolve,
  addStats,
  addDoctor,
  addWorker,
  addConsole,
  addPurge,
  addErase,
  addMarkRestored,
];

const program = new Command('semel')
  .description('Generates clients from a Semel contract and looks after the tables behind it.')
  .showHelpAfterError('Add --help for the usage.')
  .addHelpText(
    'afterAll',
    `\nExit codes: 0 done, ${EXIT.refused} refused or out of date, ${EXIT.usage} bad usage or input, ${EXIT.database} database error, ${EXIT.unexpected} anything else.`,
  )
  .exitOverride();
for (const add of COMMANDS) add(program);

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : EXIT.unexpected),
);

try {
  await program.parseAsync();
} catch (thrown) {
  const error = missingSibling(thrown) ?? thrown;
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  else {
    complain(reasonOf(error));
    process.exitCode = error instanceof CommandFailure ? error.exitCode : EXIT.unexpected;
  }
}
// A contract may import a module that opens a pool or starts a timer, which would keep this process alive.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
