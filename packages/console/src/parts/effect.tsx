import { type EffectDetail, effectLabel, type OperationKey } from '@semel/server';
import type { FC } from 'hono/jsx';
import { Choices } from './choice.js';
import { Badge, Block, Code, Fact, Text, Time } from './text.js';

export const Effect: FC<{ operation: OperationKey; effect: EffectDetail; mayAct: boolean }> = ({
  operation,
  effect,
  mayAct,
}) => (
  <article class="effect">
    <h3>
      <Text of={effectLabel(effect)} /> <Badge of={effect.state} />
    </h3>
    {effect.whyHeld && <p>{effect.whyHeld}</p>}
    {effect.state === 'replaced' && <p>It was sent again as a new effect. Whether this one happened stays unknown.</p>}
    <dl class="facts">
      <Fact name="Provider key">
        <Code of={effect.providerKey} />
      </Fact>
      <Fact name="Provider's reference">
        <Code of={effect.providerReference} />
      </Fact>
      <Fact name="Attempts">{effect.attempts}</Fact>
      {effect.dueAt !== null && (
        <Fact name="Next due">
          <Time of={effect.dueAt} />
        </Fact>
      )}
    </dl>
    <Block title="Last error" of={effect.error} />
    <Block title="Payload" of={effect.payload} />
    {!effect.defined && effect.settledAt === null && (
      <p class="soft">
        This console does not have the effect's definition, so it cannot act on it. Start it with --app.
      </p>
    )}
    <Choices
      operation={operation}
      actions={mayAct ? effect.actions.map(({ action }) => action) : []}
      seen={{ effect: effect.providerKey, revision: effect.revision }}
    />
  </article>
);
