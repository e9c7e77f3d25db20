import { describeDrivers } from '@semel/harness';
import { expect, test } from 'vitest';
import { refusal } from '../support/app.js';
import { type SceneOptions, scenesOn } from './rig/scene.js';
import { checkoutOf } from './rig/shop.js';

describeDrivers('a deploy in the middle of a checkout', (driver) => {
  const open = scenesOn(driver);

  async function afterLostAnswer(version = 1) {
    const scene = await open({ version, recovery: 'deduplicated', faults: ['lose-answer'] });
    await refusal(scene.checkout());
    return scene;
  }

  test.each<[string, SceneOptions]>([
    ['renames a step', { handler: (charge) => checkoutOf(charge, 'pay') }],
    [
      'drops a step',
      {
        handler:
          () =>
          ({ step }) =>
            step.transaction('reserve', () => 'free'),
      },
    ],
    [
      'changes the kind of a step',
      {
        handler:
          (charge) =>
          async ({ step, input }) =>
            `${await step.effect('reserve', charge, input)}`,
      },
    ],
    ['raises the version', { version: 2 }],
  ])('that %s leaves it for a person, with one charge', async (_, changes) => {
    const scene = await afterLostAnswer();
    const deployed = scene.deploy(changes);
    await scene.workFor(2, deployed);
    expect(await refusal(deployed.checkout())).toMatchObject({ code: 'NEEDS_REVIEW' });
    expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
    expect(await scene.rows()).toEqual(['reserve']);
  });

  test('that resumes the old version finishes it', async () => {
    const scene = await afterLostAnswer();
    await scene.workFor(1, scene.deploy({ version: 2, resumes: [1] }));
    expect(await scene.checkout()).toBe('paid');
    expect(await scene.provider.counts()).toEqual({ calls: 2, charges: 1 });
  });

  test('that is still rolling out leaves a newer operation to a newer server', async () => {
    const scene = await afterLostAnswer(2);
    await scene.workFor(1, scene.deploy({ version: 1 }));
    expect(await scene.lookup('checkout')).toMatchObject({ status: 'in_progress' });
    await scene.workFor(1);
    expect(await scene.checkout()).toBe('paid');
  });

  test('that was rolled back hands a newer operation to a person in the end', async () => {
    const scene = await afterLostAnswer(2);
    await scene.workFor(30, scene.deploy({ version: 1 }));
    expect(await scene.lookup('checkout')).toMatchObject({ status: 'needs_review' });
    expect(await scene.provider.counts()).toEqual({ calls: 1, charges: 1 });
  });
});
