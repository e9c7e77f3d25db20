packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild

catalog:
  "@electric-sql/pglite": ^0.6.4
  "@opentelemetry/api": ^1.9.0
  "@standard-schema/spec": ^1.1.0
  "@tanstack/react-query": 5.109.0
  "@trpc/client": 11.25.2
  "@trpc/server": 11.25.2
  "@trpc/tanstack-react-query": 11.25.2
  "@types/pg": ^8.15.0
  "@types/react": ^19.2.0
  "@types/react-dom": ^19.2.0
  "@vitejs/plugin-react": 6.4.0
  drizzle-kit: 0.31.11
  drizzle-orm: 0.45.4
  pg: ^8.23.1
  playwright-core: 1.66.1
  postgres: ^4.4.0
  react: 19.3.1
  react-dom: 19.3.1
  superjson: 2.2.7
  vite: 8.4.6
  zod: 4.6.7
