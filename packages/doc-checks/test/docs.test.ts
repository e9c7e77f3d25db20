import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { temporaryProject } from '@semel/harness';
import { describe, expect, test } from 'vitest';
import { brokenLinks, compileErrors } from '../src/page.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const list = (folder: string) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name));
const pages = ['.', 'docs', ...list('packages'), ...list('apps')].flatMap(list).filter((file) => file.endsWith('.md'));
const errors = await compileErrors(ROOT, pages);

describe.each(pages)('%s', (page) => {
  test('its code compiles', () => expect(errors.get(page)).toBe(''));
  test('its links resolve', () => expect(brokenLinks(join(ROOT, page))).toEqual([]));
});

test('the API reference names every public export', () => {
  const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');
  const exported = list('packages').flatMap((folder) => {
    const { private: isPrivate, exports = {} } = JSON.parse(read(folder, 'package.json'));
    const declared = isPrivate ? [] : Object.values<{ types: string }>(exports).map(({ types }) => read(folder, types));
    const lists = declared.flatMap((text) => [
      ...text.matchAll(/^export (?:type )?{([^}]*)}|^export (?:declare )?\w+ (\w+)/gm),
    ]);
    return lists.flatMap(([, names, name]) => (names ?? name)?.match(/\w+(?=\s*(?:,|$))/g) ?? []);
  });
  const named = new Set(
    read('docs/api.md')
      .match(/`[^`]*`/g)
      ?.join()
      .match(/\w+/g),
  );
  expect(exported).toEqual(expect.arrayContaining(['createSemel', 'SemelOptions', 'nodeListener', 'useIntent']));
  expect(exported.filter((name) => !named.has(name))).toEqual([]);
});

test('a wrong block and a dead link are found, with the line of the page', async () => {
  const fenced = (source: string) => `\`\`\`ts\n${source}\n\`\`\`\n`;
  const text = [
    '# The `one` heading\n',
    fenced('// one.ts\nexport const one = 1;'),
    fenced("import { one } from './one.js';\nconst text: string = one;"),
    '[a](#the-one-heading) [b](page.md#other) ![c](gone.png) [d](https://example.com)',
  ].join('');
  const { path } = temporaryProject(import.meta.url, { 'page.md': text });
  expect((await compileErrors(path, ['page.md'])).get('page.md')).toMatch(
    /^page\.md\/line-6\.ts\(8,7\): error TS2322.*\n$/,
  );
  expect(brokenLinks(join(path, 'page.md'))).toEqual(['page.md#other', 'gone.png']);
});
