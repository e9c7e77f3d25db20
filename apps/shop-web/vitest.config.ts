// Without this file Vitest would take vite.config.ts.
export { sharedConfig as default } from '@semel/harness/config';
