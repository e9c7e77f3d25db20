import {
  type BuildQueryConfig,
  Column,
  Name,
  Param,
  type Query,
  SQL,
  type SQLChunk,
  StringChunk,
  Table,
} from 'drizzle-orm';
import type { PgDialect } from 'drizzle-orm/pg-core';

function isPrimitive(value: unknown): boolean {
  return Object(value) !== value;
}

/** An `inlineParams()` changes how all below it is written, so such a part is left to Drizzle whole. */
function isPlainSql(chunk: unknown): chunk is SQL {
  return chunk instanceof SQL && Reflect.get(chunk, 'shouldInlineParams') === false;
}

/**
 * A dialect that writes the same query as `dialect`, in less time. Drizzle spends most of a short query on asking each
 * of its hundred or so chunks what it is. Here text, names and simple values are written directly, and Drizzle is
 * asked only about the rest.
 */
export function quickDialect(dialect: PgDialect): PgDialect {
  const { escapeName, escapeParam, escapeString } = dialect;
  const config: BuildQueryConfig = { casing: Reflect.get(dialect, 'casing'), escapeName, escapeParam, escapeString };
  const names = new WeakMap<Column | Table, string>();

  function nameOf(entity: Column | Table): string {
    let name = names.get(entity);
    if (name === undefined) {
      name = new SQL([entity]).toQuery(config).sql;
      names.set(entity, name);
    }
    return name;
  }

  function byDrizzle(chunk: SQLChunk, params: unknown[]): string {
    const part = new SQL([chunk]).toQuery({ ...config, paramStartIndex: { value: params.length } });
    for (const param of part.params) params.push(param);
    return part.sql;
  }

  function parameter(value: unknown, params: unknown[]): string {
    return escapeParam(params.push(value) - 1);
  }

  function write(chunk: SQLChunk, params: unknown[]): string {
    if (chunk instanceof StringChunk) return chunk.value.length === 1 ? (chunk.value[0] ?? '') : chunk.value.join('');
    if (isPlainSql(chunk)) {
      let text = '';
      for (const part of chunk.queryChunks) text += write(part, params);
      return text;
    }
    if (chunk === undefined) return '';
    if (chunk instanceof Name) return escapeName(chunk.value);
    if (chunk instanceof Column || chunk instanceof Table) return nameOf(chunk);
    if (Array.isArray(chunk)) return `(${Array.from(chunk, (item) => write(item, params)).join(', ')})`;
    if (chunk instanceof Param && isPrimitive(chunk.value)) {
      const mapped = chunk.value === null ? null : chunk.encoder.mapToDriverValue(chunk.value);
      return isPrimitive(mapped) ? parameter(mapped, params) : byDrizzle(new Param(mapped), params);
    }
    return isPrimitive(chunk) ? parameter(chunk, params) : byDrizzle(chunk, params);
  }

  function sqlToQuery(query: SQL, source?: 'indexes'): Query {
    if (source) return dialect.sqlToQuery(query, source);
    const params: unknown[] = [];
    return { sql: write(query, params), params };
  }

  return Object.assign(Object.create(dialect), { sqlToQuery });
}
