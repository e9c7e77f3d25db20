import { Readable } from 'node:stream';

// Loaded before the command: it finds a terminal, at which someone types TYPED.
Object.defineProperty(process, 'stdin', { value: Object.assign(Readable.from([process.env.TYPED]), { isTTY: true }) });
process.stderr.isTTY = true;
