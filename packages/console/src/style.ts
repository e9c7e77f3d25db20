import { hash } from 'node:crypto';

// A state's class sets --tone, and whatever shows that state takes its colour from there.
const TONES = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f4f5f7, #12151b); --card: light-dark(#fff, #1b2029); --line: light-dark(#dfe3e9, #323a48);
  --ink: light-dark(#1a202b, #e6e9ef); --soft: light-dark(#596273, #a0aabb); --blue: light-dark(#1d5bc4, #82b1ff);
  --green: light-dark(#17754f, #5ecb9b); --amber: light-dark(#9a5700, #f2b654); --red: light-dark(#b8261d, #ff8d85);
  --tone: var(--soft);
}
.succeeded, .committed, .ok { --tone: var(--green); }
.failed, .refused { --tone: light-dark(#7a48b8, #c3a1f5); }
.in_progress, .pending, .sending, .retry, .ask_provider, .resume, .age-1, .age-2 { --tone: var(--blue); }
.needs_review, .unknown, .warning, .not_seen, .too_old, .age-3, .age-4 { --tone: var(--amber); }
.problem, .send_as_new_effect, .age-5 { --tone: var(--red); }
.badge, .notice, .choice { background: color-mix(in srgb, var(--tone) 9%, var(--card)); }`;

const PAGE = `
* { box-sizing: border-box; }
body { margin: 0; font: 15px/1.5 Inter, system-ui, sans-serif; color: var(--ink); background: var(--page); }
h1, h2, h3, p, dl, dd, ol, ul, figure, pre { margin: 0; padding: 0; }
h1 { font-size: 1.5rem; line-height: 1.25; letter-spacing: -.02em; }
h2, h3 { font-size: 1rem; }
h1, h2, h3, b, strong { font-weight: 600; }
a { color: var(--blue); text-underline-offset: .2em; }
small { display: block; font-size: .82rem; font-weight: 400; }
small, .soft, .empty, footer, dt, th, figcaption { color: var(--soft); }
code, pre, kbd, textarea { font: .82rem/1.5 ui-monospace, "DejaVu Sans Mono", monospace; }
bdi { overflow-wrap: anywhere; }
mark { margin: 0 1px; padding: 0 .2em; border-radius: 3px; font-size: .75em; }
time { white-space: nowrap; font-variant-numeric: tabular-nums; }
:focus-visible { outline: 3px solid var(--blue); outline-offset: 2px; }
.skip { position: absolute; top: -4rem; padding: .6rem 1rem; background: var(--card); }
.skip:focus { top: 0; }
header { display: flex; flex-wrap: wrap; gap: 0 2rem; align-items: center; min-height: 3.25rem;
  padding: 0 max(1.25rem, 50% - 37.75rem); color: #c5ccd9; background: #1a202b; }
header nav { display: flex; gap: 1.4rem; }
header nav a { padding: .85rem 0 .7rem; border-bottom: 3px solid transparent; color: inherit; text-decoration: none; }
header nav a:hover, header nav a[aria-current], .brand { color: #fff; }
header nav a[aria-current] { border-color: #5ecb9b; }
header :focus-visible { outline-color: #fff; outline-offset: -2px; }
.brand { font-size: 1.15rem; }
.operator { margin-left: auto; font-size: .88rem; }
main, footer { max-width: 78rem; margin: auto; padding: 1.5rem 1.25rem; }
footer { padding-top: 0; font-size: .82rem; }
main, .card, .effect { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; align-content: start; }
.card, .identities > div { padding: 1.1rem 1.25rem; border: 1px solid var(--line); border-radius: .7rem; background: var(--card); }
.narrow { width: 100%; max-width: 44rem; margin: auto; }
.heading, .buttons { display: flex; flex-wrap: wrap; gap: .75rem; align-items: center; }
.heading { justify-content: space-between; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1rem; }
.notice { padding: .7rem 1rem; border-left: 4px solid var(--tone); border-radius: .4rem; }
.badge { padding: .15rem .6rem; border-radius: 1rem; font-size: .8rem; font-weight: 600; letter-spacing: 0;
  vertical-align: middle; white-space: nowrap; color: var(--tone); }
table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th { font-size: .8rem; font-weight: 500; text-align: left; }
th, td { padding: .5rem 1rem .5rem 0; vertical-align: top; }
td small { white-space: nowrap; }
td small bdi { white-space: normal; }
td { border-top: 1px solid var(--line); }
td code { display: inline-block; max-width: 20rem; vertical-align: top; line-height: 1.65; }
td code bdi { overflow-wrap: break-word; }
td a code { text-decoration: underline; }`;

const FORMS = `
label { display: grid; gap: .25rem; align-content: end; font-size: .88rem; font-weight: 500; }
input, select, textarea, button, .button { min-height: 2.6rem; padding: .5rem .8rem; border: 1px solid light-dark(#8a93a3, #6a7588);
  border-radius: .45rem; color: var(--ink); background: var(--card); }
input, select, button { font: inherit; }
input, select, textarea { width: 100%; min-width: 0; font-weight: 400; }
button, .button { justify-self: start; font-weight: 600; text-decoration: none; cursor: pointer; }
button { border-color: transparent; color: var(--card); background: var(--blue); }
.send_as_new_effect button { background: var(--red); }
.quick { flex: 0 1 30rem; }
.search { display: flex; gap: .5rem; }
.fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr)); gap: .75rem; align-items: end; }
.confirm { display: flex; gap: .6rem; align-items: center; font-size: 1rem; color: var(--red); }
.confirm input { width: 1.3rem; accent-color: var(--red); }
.choices { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(13.5rem, 100%), 1fr)); gap: .6rem; }
.choice { padding: .7rem .85rem; border: 1px solid var(--tone); border-radius: .55rem; color: var(--ink); text-decoration: none; }
.choice:hover { box-shadow: 0 0 0 1px var(--tone); }
.choice strong { font-size: .92rem; }
.choice.retry strong { color: var(--tone); }
.choice.retry strong::before { content: "↻ " / ""; }
.choice.send_as_new_effect, .decision.send_as_new_effect { border: 2px dashed var(--tone); }
.choice.send_as_new_effect strong { color: var(--tone); }
.choice.send_as_new_effect strong::before { content: "⚠ " / ""; }`;

const OPERATION = `
dt, figcaption { font-size: .82rem; }
.identities { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr)); gap: 1rem; }
.identities dt { margin-bottom: .5rem; font-size: 1rem; font-weight: 600; color: var(--ink); }
.identities p { font-size: .88rem; }
.facts { display: flex; flex-wrap: wrap; gap: .6rem 2.5rem; }
.effect { gap: .75rem; padding-top: 1rem; border-top: 1px solid var(--line); }
pre { padding: .6rem .8rem; border-radius: .4rem; white-space: pre-wrap; background: var(--page); }
.history { margin-left: .3rem; border-left: 2px solid var(--line); list-style: none; font-size: .9rem; }
.history li { position: relative; display: flex; flex-wrap: wrap; gap: 0 1rem; padding: .25rem 0 .25rem 1rem; }
.history li::before { content: ""; position: absolute; top: .7rem; left: -5px; width: 8px; height: 8px; border-radius: 50%; background: var(--soft); }
.history time { color: var(--soft); }`;

const CHARTS = `
.periods { display: flex; padding: 3px; border-radius: .5rem; background: var(--page); }
.periods a { padding: .3rem .8rem; border-radius: .35rem; color: var(--soft); text-decoration: none; }
.periods [aria-current] { font-weight: 600; color: var(--ink); background: var(--card); box-shadow: 0 0 0 1px var(--line); }
.totals { display: grid; grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)); gap: .75rem; }
.totals a { padding-left: .75rem; border-left: 4px solid var(--tone); color: var(--soft); text-decoration: none; }
.totals a:hover { text-decoration: underline; }
.totals b { display: block; font-size: 1.5rem; line-height: 1.2; color: var(--ink); }
rect { fill: var(--tone); }
.columns { width: calc(100% - 2.75rem); height: 13rem; margin: .75rem 0 1.5rem 2.75rem; overflow: visible; }
.columns line { stroke: var(--line); }
.columns text { font-size: .75rem; fill: var(--soft); }
.columns a:hover { opacity: .7; }
.bars li { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr) 4rem; gap: .5rem; align-items: center; padding: .2rem 0; font-size: .9rem; }
.bars svg { width: 100%; height: .9rem; border-radius: 3px; background: var(--page); }
.bars b { text-align: right; }`;

const NARROW = `
@media (max-width: 56rem) {
  header { padding: .6rem .75rem 0; }
  header nav { order: 1; width: 100%; gap: 0; justify-content: space-between; }
  main, footer { padding: 1rem .75rem; }
  .card, .identities > div { padding: .9rem; }
  .quick { flex-grow: 1; }
  thead { position: absolute; clip-path: inset(50%); width: 1px; overflow: hidden; }
  table, tbody, tr { display: block; }
  tr { padding: .6rem 0; border-top: 1px solid var(--line); }
  td { display: grid; grid-template-columns: 5rem minmax(0, 1fr); padding: .12rem 0; border: 0; }
  td code { max-width: 100%; }
  td::before { content: attr(data-column); font-size: .8rem; line-height: 1.7; color: var(--soft); }
}`;

export const STYLE: string = [TONES, PAGE, FORMS, OPERATION, CHARTS, NARROW].join('');

/** The one style that the content security policy lets through. */
export const STYLE_HASH: string = `'sha256-${hash('sha256', STYLE, 'base64')}'`;
