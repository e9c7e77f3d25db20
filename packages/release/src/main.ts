import { assembleRoot, syncRootManifest } from './root-package.js';
import { lintTarball, packTarballs } from './tarballs.js';
import { buildPublicPackages, ROOT, run } from './workspace.js';

const TASKS: Record<string, () => unknown> = {
  pack() {
    buildPublicPackages();
    console.log(packTarballs().join('\n'));
  },
  assemble() {
    buildPublicPackages();
    assembleRoot();
  },
  sync() {
    syncRootManifest();
    run(ROOT, 'biome', 'format', '--write', 'package.json');
    run(ROOT, 'pnpm', 'install', '--no-frozen-lockfile');
  },
  async verify() {
    buildPublicPackages();
    // These import the harness, which has only now been built.
    const { closeAll } = await import('@semel/harness/parts');
    const { tryGitUrl, tryTarballs } = await import('./trial-install.js');
    const tarballs = packTarballs();
    tarballs.forEach(lintTarball);
    tryTarballs(tarballs);
    tryGitUrl();
    await closeAll();
    console.log('Semel installs and runs from its tarballs and from a git URL.');
  },
};

const [, , name = ''] = process.argv;
if (Object.hasOwn(TASKS, name)) await TASKS[name]?.();
else {
  console.error(`Usage: npm run packages ${Object.keys(TASKS).join('|')}`);
  process.exitCode = 2;
}
