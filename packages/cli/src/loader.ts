import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type * as jiti from 'jiti';

/** Gives what imports the user's own modules, TypeScript included, as seen from the working folder. */
export function createLoader(): jiti.Jiti {
  // Importing it would have Node scan its whole bundle for exports first.
  const { createJiti }: typeof jiti = createRequire(import.meta.url)('jiti');
  // Compiling takes most of a run, so it is cached by content in node_modules. Without that folder jiti would use the
  // system's temporary one, where other users can write.
  const fsCache = existsSync('node_modules');
  return createJiti(resolve('package.json'), { fsCache, interopDefault: false, tsconfigPaths: true });
}
