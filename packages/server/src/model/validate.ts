import { type InputIssue, type Schema, SemelError } from '@semel/contract';
import type { StandardSchemaV1 } from '@standard-schema/spec';

const MAX_ISSUES = 20;
const MAX_ISSUE_LENGTH = 300;

/** Without a schema there is no value. */
export function validate(schema: Schema | undefined, value: unknown): ReturnType<Schema['~standard']['validate']> {
  return schema ? schema['~standard'].validate(value) : { value: undefined };
}

export function listIssues(issues: readonly StandardSchemaV1.Issue[]): InputIssue[] {
  return Array.from(issues.slice(0, MAX_ISSUES), (issue) => ({
    message: issue.message.slice(0, MAX_ISSUE_LENGTH),
    path: Array.from(issue.path ?? [], (part) => {
      const key = typeof part === 'object' ? part.key : part;
      return typeof key === 'number' ? key : String(key).slice(0, MAX_ISSUE_LENGTH);
    }),
  }));
}

export function describeIssues(issues: readonly InputIssue[]): string {
  return issues.map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message)).join('; ');
}

/** Parses a value that the server made. The issues may quote it, so only their paths are in the message. */
export async function parseOwn(schema: Schema | undefined, value: unknown, subject: string): Promise<unknown> {
  const parsed = await validate(schema, value);
  if (!parsed.issues) return parsed.value;
  const issues = listIssues(parsed.issues);
  const places = issues.flatMap(({ path }) => (path.length > 0 ? [path.join('.')] : []));
  const message = `${subject} does not match its schema${places.length > 0 ? ` at ${places.join(', ')}` : ''}.`;
  throw new SemelError('RESULT_INVALID', message, {}, new TypeError(describeIssues(issues)));
}
