import { ACTION_WORDING, effectLabel, type OperationDetail, type OperationSummary } from '@semel/server';
import type { FC } from 'hono/jsx';
import type { Operator } from '../access.js';
import { link, operationLink } from '../links.js';
import { Choices } from '../parts/choice.js';
import { Effect } from '../parts/effect.js';
import { Card, Layout, Table } from '../parts/layout.js';
import { Badge, Block, Code, Fact, Text, Time } from '../parts/text.js';

type Part = FC<{ operation: OperationDetail }>;

const Related: FC<{ operations: readonly OperationSummary[] }> = ({ operations }) => (
  <>
    {operations.map((other) => (
      <p>
        <a href={operationLink(other)}>
          <Code of={other.key} />
        </a>{' '}
        <Badge of={other.status} />
      </p>
    ))}
  </>
);

const Identities: Part = ({ operation }) => {
  const { key, scope, operationId, reference, supersedes, superseded, supersededBy, stage } = operation;
  return (
    <dl class="identities">
      <Fact name="Key" hint="recognises the attempts of one intent">
        <Code of={key} />
        <p>
          in the scope{' '}
          <a href={link('search', { scope })}>
            <Code of={scope} />
          </a>
        </p>
      </Fact>
      <Fact name="Operation" hint="its id in traces and logs">
        <Code of={operationId} />
      </Fact>
      <Fact name="Reference" hint="what the operation made">
        {stage === 'unsettled' && <span class="soft">none until it settles</span>}
        {operation.status === 'too_old' ? (
          <span class="soft">forgotten</span>
        ) : (
          stage !== 'unsettled' && <Code of={reference} />
        )}
      </Fact>
      <Fact name="Superseding intent" hint="a later decision, with its own key">
        {supersededBy.length > 0 ? <Related operations={supersededBy} /> : <Code of={null} />}
        {supersedes && (
          <>
            <small>This one supersedes</small>
            {superseded.length > 0 ? (
              <Related operations={superseded} />
            ) : (
              <p>
                <Code of={supersedes} />, which has no record
              </p>
            )}
          </>
        )}
      </Fact>
    </dl>
  );
};

const Audit: Part = ({ operation: { audit, effects } }) => (
  <Card title="Audit trail">
    <Table
      columns={['When', 'Who', 'What', 'Why']}
      rows={audit.map(({ at, actor, action, providerKey, reason }) => [
        <Time of={at} />,
        <Text of={actor} />,
        <>
          {ACTION_WORDING[action].title}
          {effects.map(
            (effect) =>
              effect.providerKey === providerKey && (
                <small>
                  <Text of={effectLabel(effect)} />
                </small>
              ),
          )}
        </>,
        <Text of={reason} />,
      ])}
      empty="Nobody has acted on it."
    />
  </Card>
);

const Steps: Part = ({ operation: { steps } }) => (
  <Card title="Steps">
    <Table
      columns={['Step', 'Kind', 'State']}
      rows={steps.map(({ name, kind, state }) => [<Code of={name} />, kind, <Badge of={state} />])}
      empty="None are recorded."
    />
  </Card>
);

const History: Part = ({ operation: { history } }) => (
  <Card title="History">
    <ol class="history">
      {history.map(({ at, event }) => (
        <li>
          <Time of={at} /> <Text of={event} />
        </li>
      ))}
    </ol>
  </Card>
);

const Payloads: Part = ({ operation: { result, run, steps } }) => (
  <Card title="Payloads">
    <Block title="Input" of={run?.payload} />
    {steps.map(({ name, payload }, at) => (
      <Block title={`Result of step ${at + 1}, ${name}`} of={payload} />
    ))}
    <Block title="Result" of={result} />
    {!result && !run && <p class="empty">No result is kept.</p>}
  </Card>
);

export const OperationPage: FC<{ operator: Operator; operation: OperationDetail; acted: boolean }> = ({
  operator,
  operation,
  acted,
}) => {
  const { status, run, effects, history } = operation;
  const mayAct = operator.mayAct === true;
  const lastAction = operation.audit.at(-1);
  return (
    <Layout title="Operation" operator={operator}>
      <div class="heading">
        <h1>
          <Text of={operation.mutation} /> <Badge of={status} />
        </h1>
        <a class="button" href={operationLink(operation)}>
          Refresh
        </a>
      </div>
      {acted && lastAction && (
        <p class="notice ok" role="status">
          Done: {ACTION_WORDING[lastAction.action].title}.
        </p>
      )}
      <p class={`notice ${status}`}>
        <Text of={operation.meaning} /> {operation.hasOpenEffects && !run && 'One of its effects has not settled.'}
      </p>
      <Identities operation={operation} />
      {mayAct && status === 'not_seen' && <Choices operation={operation} actions={['seal']} seen={{}} />}
      {run && (run.error || run.actions.length > 0) && (
        <Card title={`Handler, version ${run.version}`}>
          {run.whyHeld && <p>{run.whyHeld}</p>}
          <Block title="Last error" of={run.error} />
          <Choices operation={operation} actions={mayAct ? run.actions : []} seen={{ revision: run.revision }} />
        </Card>
      )}
      {effects.length > 0 && (
        <Card title="Effects">
          {effects.map((effect) => (
            <Effect operation={operation} effect={effect} mayAct={mayAct} />
          ))}
        </Card>
      )}
      {history.length > 0 && (
        <>
          <div class="pair">
            <History operation={operation} />
            {(run || operation.steps.length > 0) && <Steps operation={operation} />}
          </div>
          <Audit operation={operation} />
          {operator.maySeePayloads === true && <Payloads operation={operation} />}
        </>
      )}
    </Layout>
  );
};
