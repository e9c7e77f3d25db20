export { sharedConfig as default } from './packages/harness/dist/testing/config.js';
