import { fileURLToPath } from 'node:url';
import type { ViteUserConfig } from 'vitest/config';
import { tallyReporter } from './tally.js';

/** Time limits only end a hang, so they leave room for a loaded machine. */
export const sharedConfig: ViteUserConfig = {
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', '**/.scratch/**'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
    setupFiles: [fileURLToPath(new URL('./setup.js', import.meta.url))],
    reporters: ['default', tallyReporter],
    // Built siblings are loaded by Node itself, as a user's would be.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
  },
};
