// Preloaded into the shop. It reports every boundary that the server passes, and dies at the one that DIE_AT names.
import { subscribe } from 'node:diagnostics_channel';

subscribe('semel:boundary', ({ point, mutation, step, effect }) => {
  const name = [mutation, point, step ?? effect].filter(Boolean).join(' ');
  if (name === process.env.DIE_AT) process.kill(process.pid, 'SIGKILL');
  else process.send(name);
});
