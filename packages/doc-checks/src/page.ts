import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { unescape as decodeUrl } from 'node:querystring';
import { typeErrors } from '@semel/harness/parts';
import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

const EXTENSIONS: Record<string, string | undefined> = { ts: 'ts', typescript: 'ts', tsx: 'tsx' };
const FILE_NAME_COMMENT = /^\/\/ *((?:[\w-]+\/)*[\w.-]+\.tsx?) *\n/;

const parse = (file: string) => new MarkdownIt({ html: true }).parse(readFileSync(file, 'utf8'), {});

/** A page's TypeScript blocks by file name. Each is padded, so that the compiler's line numbers are the page's. */
export function blocksOf(file: string): Map<string, string> {
  const blocks = new Map<string, string>();
  for (const { type, info, content, map } of parse(file)) {
    const extension = EXTENSIONS[info.trim().split(' ')[0]?.toLowerCase() ?? ''];
    if (type !== 'fence' || !extension || !map) continue;
    const line = map[0] + 1;
    const name = FILE_NAME_COMMENT.exec(content)?.[1] ?? `line-${line}.${extension}`;
    if (blocks.has(name)) throw new Error(`${file}:${line} is the second block named ${name}.`);
    blocks.set(name, '\n'.repeat(line) + content);
  }
  return blocks;
}

/** Compiles the blocks of all pages in one run, and gives each page's errors. */
export async function compileErrors(root: string, pages: readonly string[]): Promise<Map<string, string>> {
  const blocks = pages.flatMap((page) =>
    Array.from(blocksOf(join(root, page)), ([name, source]) => ({ page, file: `${page}/${name}`, source })),
  );
  const errors = await typeErrors(
    import.meta.url,
    Object.fromEntries(blocks.map(({ file, source }) => [file, source])),
  );
  const errorsOf = (page: string) =>
    blocks.flatMap((block) => (block.page === page ? errors[block.file] : [])).join('');
  return new Map(pages.map((page) => [page, errorsOf(page)]));
}

function anchorsOf(file: string): string[] {
  const slugger = new Slugger();
  const headings = parse(file).filter((_token, at, tokens) => tokens[at - 1]?.type === 'heading_open');
  return headings.map(({ children }) => slugger.slug((children ?? []).map(({ content }) => content).join('')));
}

/** The relative links and images of a page that lead to no file, or to no heading in it. */
export function brokenLinks(file: string): string[] {
  const inline = parse(file).flatMap(({ children }) => children ?? []);
  const links = inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
  return links.filter((link) => {
    if (URL.canParse(link)) return false;
    const [path, anchor] = link.split('#').map((part) => decodeUrl(part));
    const target = path ? join(dirname(file), path) : file;
    if (!existsSync(target)) return true;
    return !!anchor && extname(target) === '.md' && !anchorsOf(target).includes(anchor);
  });
}
