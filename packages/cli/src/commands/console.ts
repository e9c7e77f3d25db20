import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { CommandFailure, reasonOf } from '../failure.js';
import { actorOf, actorOption, wholeNumber } from '../operate/arguments.js';
import { type SourceOptions, withSemel, withSourceOptions } from '../operate/connect.js';
import { stopSignal } from '../operate/stop.js';
import { say } from '../terminal.js';

interface ConsoleOptions extends SourceOptions {
  readonly port: number;
  readonly actor?: string;
  readonly payloads?: boolean;
  readonly readOnly?: boolean;
}

async function serve(options: ConsoleOptions): Promise<void> {
  const [{ createConsole, tokenAccess }, { nodeListener }] = await Promise.all([
    import('@semel/console'),
    import('@semel/console/node'),
  ]);
  await withSemel(options, async (semel, name) => {
    const mayAct = options.app !== undefined && !options.readOnly;
    const { token, authorize } = tokenAccess({ actor: actorOf(options), mayAct, maySeePayloads: options.payloads });
    const server = createServer(nodeListener(createConsole({ semel, authorize })));
    try {
      await once(server.listen(options.port, '127.0.0.1'), 'listening');
    } catch (error) {
      throw new CommandFailure('usage', `${reasonOf(error)}. Choose another --port.`);
    }
    const stopped = once(stopSignal(), 'abort');
    say(`The console for ${name} is at http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`);
    if (options.app === undefined)
      say("It is read-only. To act, pass --app: actions need the app's effect definitions.");
    await stopped;
    server.close();
  });
}

export function addConsole(program: Command): void {
  withSourceOptions(program.command('console'))
    .description("serve the operator's console on loopback, behind a token")
    .option('--port <port>', '0 takes any that is free', wholeNumber, 0)
    .addOption(actorOption())
    .option('--payloads', 'also show results, inputs and payloads')
    .option('--read-only', 'offer no actions, even with --app')
    .action(serve);
}
