import { ACTION_WORDING, effectLabel, type OfferedAction } from '@semel/server';
import type { FC } from 'hono/jsx';
import type { Operator } from '../access.js';
import type { Decision, Form } from '../decision.js';
import { operationLink } from '../links.js';
import { Layout } from '../parts/layout.js';
import { Code, Fact, Text } from '../parts/text.js';

const ValueField: FC<{ offer: OfferedAction; form: Form }> = ({ offer: { action, value }, form }) =>
  value && (
    <label>
      {action === 'record_happened' ? "The provider's answer" : "The refusal's details"}, as JSON
      <small>{value.required ? 'The operation goes on with this value.' : 'It may be left empty.'}</small>
      <textarea name="value" rows={3} spellcheck={false} required={value.required} placeholder={value.template ?? ''}>
        {form.value ?? (value.required ? value.template : '')}
      </textarea>
    </label>
  );

const ClosingFields: FC<{ form: Form }> = ({ form }) => (
  <div class="fields">
    <label>
      Close it as
      <select name="state" required>
        {['', 'succeeded', 'failed'].map((state) => (
          <option selected={state === form.state}>{state}</option>
        ))}
      </select>
    </label>
    <label>
      Reference, if it made something <input name="reference" value={form.reference} />
    </label>
  </div>
);

interface DecisionProps {
  readonly operator: Operator;
  readonly decision: Decision;
  readonly form: Form;
  readonly problem?: string;
}

export const DecisionPage: FC<DecisionProps> = ({
  operator,
  decision: { operation, action, effect, offer },
  form,
  problem,
}) => {
  const { title, consequence } = ACTION_WORDING[action];
  const isSecond = action === 'send_as_new_effect';
  return (
    <Layout title={title} operator={operator}>
      <form method="post" class={`card narrow decision ${action}`}>
        <h1>{title}</h1>
        <p class="notice">{consequence}</p>
        <dl class="facts">
          <Fact name="Mutation">
            <Code of={operation.mutation} />
          </Fact>
          <Fact name="Scope">
            <Code of={operation.scope} />
          </Fact>
          <Fact name="Key">
            <Code of={operation.key} />
          </Fact>
          {effect && (
            <Fact name="Effect and provider key">
              <Text of={effectLabel(effect)} /> <Code of={effect.providerKey} />
            </Fact>
          )}
        </dl>
        {problem && (
          <p class="notice problem" role="alert">
            <Text of={problem} /> Nothing was done.
          </p>
        )}
        {offer && <ValueField offer={offer} form={form} />}
        {action === 'close' && <ClosingFields form={form} />}
        <label>
          Reason
          <small>
            It goes into the audit trail with your name, <Text of={operator.actor} />.
          </small>
          <input name="reason" value={form.reason} maxlength={2000} required />
        </label>
        {isSecond && (
          <label class="confirm">
            <input type="checkbox" name="confirmed" value="yes" required /> I accept that it may happen twice.
          </label>
        )}
        <div class="buttons">
          <button type="submit">{title}</button>
          <a class="button" href={operationLink(operation)}>
            Cancel
          </a>
        </div>
      </form>
    </Layout>
  );
};
