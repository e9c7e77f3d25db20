const CONTROL = String.raw`(begin|start\s+transaction|commit|end|abort|prepare\s+transaction|rollback(?!(\s+(work|transaction))?\s+to\b))\b`;
const STARTS_A_STATEMENT = new RegExp(String.raw`(^|;)\s*${CONTROL}`, 'i');
const MAY_HIDE_A_STATEMENT = /;|--|\/\*/;

const COMMENT_OR_QUOTED = new RegExp(
  [
    String.raw`--[^\r\n]*`,
    String.raw`/\*.*?\*/`,
    String.raw`\be'(?:[^'\\]+|\\.|'')*'?`,
    `'[^']*'`,
    '"[^"]*"',
    String.raw`(?<![\w$])(\$(?:[a-z_]\w*)?\$).*?\1`,
  ].join('|'),
  'gis',
);

/** Whether any statement in `text` begins or ends a transaction. It catches mistakes, and is no defence against the app. */
export function controlsTransaction(text: string): boolean {
  return STARTS_A_STATEMENT.test(MAY_HIDE_A_STATEMENT.test(text) ? text.replace(COMMENT_OR_QUOTED, ' ') : text);
}
