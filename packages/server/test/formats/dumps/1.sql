CREATE SCHEMA semel;
CREATE FUNCTION semel.now() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$ select timestamptz '2026-01-01T00:00:00Z' $$;
CREATE FUNCTION semel.timeline() RETURNS text
    LANGUAGE plpgsql
    AS $$
declare
  place text := (select system_identifier from pg_control_system()) || ':' || 'semel.migrations'::regclass::oid;
begin
  return place || ':' || left(pg_walfile_name(pg_current_wal_lsn()), 8);
exception when object_not_in_prerequisite_state or feature_not_supported then
  -- A standby, or a service such as Aurora that does not show its write-ahead log.
  return place;
end
$$;
CREATE TABLE public.orders (
    id integer NOT NULL,
    customer text NOT NULL,
    quantity integer NOT NULL
);
CREATE SEQUENCE public.orders_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.orders_id_seq OWNED BY public.orders.id;
CREATE TABLE semel.audit (
    key text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    mutation text NOT NULL COLLATE pg_catalog."C",
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    action text NOT NULL,
    provider_key uuid,
    actor text NOT NULL,
    reason text NOT NULL
);
CREATE TABLE semel.effects (
    provider_key uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    mutation text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    instance text NOT NULL,
    step integer,
    state text NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    attempts_excused integer DEFAULT 0 NOT NULL,
    checks integer DEFAULT 0 NOT NULL,
    resend_barred boolean DEFAULT false NOT NULL,
    sensitive boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    doubt_since timestamp with time zone,
    call_ends_at timestamp with time zone,
    settled_at timestamp with time zone,
    payload text,
    outcome text,
    provider_reference text,
    review_reason text,
    error text,
    trace text
)
WITH (autovacuum_vacuum_scale_factor='0.02');
CREATE TABLE semel.horizons (
    mutation text NOT NULL COLLATE pg_catalog."C",
    horizon timestamp with time zone,
    result_ms bigint NOT NULL,
    summary_ms bigint
);
CREATE TABLE semel.installation (
    singleton boolean DEFAULT true NOT NULL,
    timeline text,
    restored_at timestamp with time zone,
    CONSTRAINT installation_singleton_check CHECK (singleton)
);
CREATE TABLE semel.migrations (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE semel.operations (
    accepted_at timestamp with time zone,
    settled_at timestamp with time zone,
    key text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    mutation text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL,
    digests bytea,
    reference text COLLATE pg_catalog."C",
    supersedes text COLLATE pg_catalog."C",
    result text
)
WITH (autovacuum_vacuum_scale_factor='0.02');
CREATE TABLE semel.runs (
    key text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    mutation text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    fence uuid NOT NULL,
    lease_until timestamp with time zone,
    running boolean NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    restored boolean DEFAULT false NOT NULL,
    input text NOT NULL,
    caller text NOT NULL,
    review_reason text,
    error text,
    trace text
)
WITH (fillfactor='70');
CREATE TABLE semel.steps (
    key text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    mutation text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    result text,
    recorded_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.orders ALTER COLUMN id SET DEFAULT nextval('public.orders_id_seq'::regclass);
INSERT INTO public.orders (id, customer, quantity) VALUES (1, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (2, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (3, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (4, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (5, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (6, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (7, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (9, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (10, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (11, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (12, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (13, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (14, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (15, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (16, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (18, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (19, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (20, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (21, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (22, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (23, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (24, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (25, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (26, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (27, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (28, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (29, 'ann', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (30, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (31, 'zoë', 1);
INSERT INTO public.orders (id, customer, quantity) VALUES (32, 'zoë', 1);
INSERT INTO semel.audit (key, scope, mutation, id, recorded_at, action, provider_key, actor, reason) VALUES ('sealed', 'ann', 'order', '7de7c15d-6c30-444b-bee7-5bb63ddd3a55', '2026-01-01 00:00:00+00', 'seal', NULL, 'support', 'Asked');
INSERT INTO semel.audit (key, scope, mutation, id, recorded_at, action, provider_key, actor, reason) VALUES ('sealed', 'zoë', 'order', 'bdb055cd-8771-41a1-b109-a8bf74e327e4', '2026-01-01 00:00:00+00', 'seal', NULL, 'support', 'Asked');
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('a4b345c3-7590-8808-8ec9-e45a6066732e', 'answer', 'ann', 'order', 'notify', '', NULL, 'succeeded', 2, 1, 0, 0, false, false, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, NULL, 'notify:née', NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('62699c2f-18f1-8fb1-8f21-caa7da4d13ce', 'answer', 'ann', 'pay', 'charge', 'charge', 1, 'succeeded', 1, 1, 0, 0, false, false, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, NULL, 'charge:née', NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('2d7bc967-2ce4-8bd6-8b49-79f2c81ad10b', 'refuse', 'ann', 'order', 'notify', '', NULL, 'refused', 2, 1, 0, 0, false, false, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, 'v1:{"note":"née"}', NULL, NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('87d77e52-2c27-8447-8540-1a1729543db6', 'refuse', 'ann', 'pay', 'charge', 'charge', 1, 'refused', 1, 1, 0, 0, false, false, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('3bef9593-422a-86c5-89b3-8100b16ae5b5', 'lose_answer', 'ann', 'order', 'notify', '', NULL, 'needs_review', 2, 1, 0, 0, false, false, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', NULL, 'v1:{"note":"née"}', NULL, NULL, 'outcome_unknown', 'v1:"Error: No answer to née"', NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('1f3d3470-3457-8fab-8856-4fc5d2b21f0c', 'lose_answer', 'ann', 'pay', 'charge', 'charge', 1, 'needs_review', 1, 1, 0, 0, false, false, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', NULL, 'v1:{"note":"née"}', NULL, NULL, 'outcome_unknown', 'v1:"Error: No answer to née"', NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('4a6c71fd-0295-8407-8c3f-d5ab027c8700', 'unknown', 'ann', 'order', 'notify', '', NULL, 'unknown', 2, 1, 0, 0, false, false, '2026-01-01 00:00:00+00', '2026-01-01 00:38:43.729+00', '2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', NULL, 'v1:{"note":"née"}', NULL, NULL, NULL, 'v1:"Error: No answer to née"', NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('49867114-09b7-8a9e-8da5-b0159c00c693', 'answer', 'zoë', 'order', 'notify', '', NULL, 'succeeded', 2, 1, 0, 0, false, true, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, NULL, 'e1:f69384cc:5Kspdn4r6gaTcsuiBUHpwuSFZ9CxkYO2/YJqBU7dEyb6MfpNWcSy', NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('18d8e8ca-d836-828e-89c6-035298c457de', 'answer', 'zoë', 'pay', 'charge', 'charge', 1, 'succeeded', 1, 1, 0, 0, false, true, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, NULL, 'e1:f69384cc:GrVN9saysdLHDPnC5a9N6o6pspxVj4QoiGMiHm5eoG9HFOpiuY5h', NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('187bd73d-5b10-8ff8-82b5-726b84404ec8', 'refuse', 'zoë', 'order', 'notify', '', NULL, 'refused', 2, 1, 0, 0, false, true, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, 'e1:f69384cc:pFFuslkC4n3zLugGxbK6d1LD1xfgbhLI4tShKcuG9TJTF/lwRpn5jhsrDGsufg==', NULL, NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('645c7126-efff-8b5b-86ef-fa4641c054e8', 'refuse', 'zoë', 'pay', 'charge', 'charge', 1, 'refused', 1, 1, 0, 0, false, true, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('7a249723-9c5a-8e39-85fd-b9626c41065e', 'lose_answer', 'zoë', 'order', 'notify', '', NULL, 'needs_review', 2, 1, 0, 0, false, true, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', NULL, 'e1:f69384cc:7SuG58lUvUbU7Q9Ks2yQ4GQI5wuF1jOqXiE2m9MK3gsKDC6IAV04Q5QZtY6X+Q==', NULL, NULL, 'outcome_unknown', 'e1:f69384cc:n2B0Rf7j5oEBJmh2Fk2FFIUKCTLB7vXDAd3DVDR5H0psoXOMK6Wstv4OFdAVmCy2HmBsXWstos7Y', NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('82a838bb-59a7-8e4d-8e7e-d77f6e80df19', 'lose_answer', 'zoë', 'pay', 'charge', 'charge', 1, 'needs_review', 1, 1, 0, 0, false, true, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', NULL, 'e1:f69384cc:ozdbR6AeS5fiyxO/Kr26K5RMExcDpFyazCT+sXPEA3TbmtKDVVQNvAxbbukSgg==', NULL, NULL, 'outcome_unknown', 'e1:f69384cc:Fi9alGabpJW3TuKAMvrAF3Tdwv5IWMDNHaVJ6GQJoOtawzj3JD3bzLNu5YQ4trGWiqcgS4AxjusV', NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('c4f89982-089f-8068-85b5-f0ebfc40bddc', 'unknown', 'zoë', 'order', 'notify', '', NULL, 'unknown', 2, 1, 0, 0, false, true, '2026-01-01 00:00:00+00', '2026-01-01 00:44:40.815+00', '2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', NULL, 'e1:f69384cc:pqcdMNgsO13dGrSZJg/HojZw/ARqNjSDOM4LgTViDYrF7ntHiANR1RHMiRvPWw==', NULL, NULL, NULL, 'e1:f69384cc:REQu2cDsGIklZDMrQ65m87S02IwPRj9L052G0Pj6DflqnFTt7Kiug/Uc8LMFEtmKW9VL/IlG1qnd', NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('ed86e87f-5fec-8dc7-834a-a6aff25a9985', 'sending', 'ann', 'order', 'notify', '', NULL, 'sending', 1, 1, 0, 0, false, false, '2026-01-01 00:00:00+00', '2026-01-01 00:00:35+00', '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', NULL, 'v1:{"note":"née"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('f8be7af0-42c5-853c-8449-cd24f21f9ecb', 'sending', 'zoë', 'order', 'notify', '', NULL, 'sending', 1, 1, 0, 0, false, true, '2026-01-01 00:00:00+00', '2026-01-01 00:00:35+00', '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', NULL, 'e1:f69384cc:OXiYGHBAgHkUfjobOPIqKFW9Ws8g00cZJ02e6po4UzuctZAOoVZ8EqncW48PzQ==', NULL, NULL, NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('34171315-a2ca-84eb-849b-312e13a2b5f7', 'pending', 'ann', 'order', 'notify', '', NULL, 'pending', 0, 0, 0, 0, false, false, '2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', NULL, NULL, NULL, 'v1:{"note":"née"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('da65e068-fc46-834f-84ea-7c05225617e7', 'charged', 'ann', 'pay', 'charge', 'charge', 1, 'succeeded', 1, 1, 0, 0, false, false, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, 'v1:{"note":"née"}', 'charge:née', NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('2941bfbd-a156-8f8c-86f8-e30e7ff3c4c1', 'pending', 'zoë', 'order', 'notify', '', NULL, 'pending', 0, 0, 0, 0, false, true, '2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', NULL, NULL, NULL, 'e1:f69384cc:i7xGE55Lfu7xjH90xAKS0t3yDjrgHhAR4XqNJ1qm340N8igdItunrIc+gHKmMg==', NULL, NULL, NULL, NULL, NULL);
INSERT INTO semel.effects (provider_key, key, scope, mutation, name, instance, step, state, revision, attempts, attempts_excused, checks, resend_barred, sensitive, created_at, due_at, doubt_since, call_ends_at, settled_at, payload, outcome, provider_reference, review_reason, error, trace) VALUES ('474c593f-36c9-825b-85ea-d6e37ae4d6c2', 'charged', 'zoë', 'pay', 'charge', 'charge', 1, 'succeeded', 1, 1, 0, 0, false, true, '2026-01-01 00:00:00+00', NULL, '2026-01-01 00:00:00+00', '2026-01-01 00:00:30+00', '2026-01-01 00:00:00+00', NULL, 'e1:f69384cc:gRwMn0NTmBuoHkznnyoVyFDHNe0/x5tUIdGRI5O1ryNhvuq3+EUtpc7v6ZifWA==', 'e1:f69384cc:GrVN9saysdLHDPnC5a9N6o6pspxVj4QoiGMiHm5eoG9HFOpiuY5h', NULL, NULL, NULL);
INSERT INTO semel.horizons (mutation, horizon, result_ms, summary_ms) VALUES ('pay', NULL, 604800000, 2592000000);
INSERT INTO semel.horizons (mutation, horizon, result_ms, summary_ms) VALUES ('order', '2025-11-01 01:20:01.536+00', 604800000, 2592000000);
INSERT INTO semel.horizons (mutation, horizon, result_ms, summary_ms) VALUES ('echo', NULL, 604800000, 34560000000);
INSERT INTO semel.installation (singleton, timeline, restored_at) VALUES (true, '7726245365492481741:141517:00000001', NULL);
INSERT INTO semel.migrations (version, applied_at) VALUES (1, '2027-01-02 17:06:16.19803+00');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES (NULL, NULL, 'tombstone', 'ann', 'order', 'forgotten', NULL, NULL, NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES (NULL, NULL, 'tombstone', 'zoë', 'order', 'forgotten', NULL, NULL, NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2025-12-20 00:00:00+00', '2025-12-20 00:00:00+00', 'summary', 'ann', 'order', 'succeeded', '\x0132cf9f34f911ec9b1b827aac1dccf04f024974d2edc8102491a87be96332a9285d3503f06581d9bcdff7447746ec280027c810a442a14d1cd283312225621927', 'order-5née', NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2025-12-20 00:00:00+00', '2025-12-20 00:00:00+00', 'summary', 'zoë', 'order', 'succeeded', '\x02f69384ccb667660ec7206603d702009d59294eeecc5492126bfac5674fa6047c5da2678a5a8554e9f5755b936fd33f83e9417ca4638e5b677dbb05f6c7baddc5aac1cc6f', 'e1:f69384cc:v1RI6JLQl9SATvZ/ui7ILHH2F+WPighRlO9ncwWpibHCE+lOlTj+', NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'values', 'ann', 'echo', 'succeeded', '\x01a7dde00e03cbb791a8bb7dda9e16551600f34835cb9d4bfb4c0cd9229c5c54ebe01a4462656aab3056bf3bb863ff0432f56d6090299b4ea7ea1cae0ff994322e', NULL, 'earlier', 'v1:{"text":"é\u0000\ud800😀","numbers":[0,-1.5,1e+21,{"$BigInt":"1180591620717411303424"}],"empty":[null,{"$Undefined":null},false,""],"date":{"$Date":0},"map":{"$Map":[["b",{"$Set":[2,1]}]]},"bytes":{"$Bytes":"AP8="},"$$Date":"imitates a tag"}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'result', 'ann', 'order', 'succeeded', '\x0132cf9f34f911ec9b1b827aac1dccf04f024974d2edc8102491a87be96332a9285d3503f06581d9bcdff7447746ec280027c810a442a14d1cd283312225621927', 'order-7née', NULL, 'v1:{"note":"née","orderId":"order-7"}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'failed', 'ann', 'order', 'failed', '\x01ebda87221f8216c90299e54b1a64517853db2c782f7f20ed852e296d78da43585e8f2d5fddf276a6ac88c33d9bc59f8b7dd91ef5fe7c5c50acc5c7b58adf92e1', NULL, NULL, 'v1:{"code":"REFUSED","details":{"note":"née"},"status":422}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'sealed', 'ann', 'order', 'sealed', NULL, NULL, NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'answer', 'ann', 'order', 'succeeded', '\x014ff4e77f7597eeadfdc4b06f06e511154bd7e623580e85236a5995858e49ff34383fde7a6c04309ce1b45ca77ac4cfc1e088e6225746691d9ad06119b2857ace', 'order-9née', NULL, 'v1:{"note":"née","orderId":"order-9"}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'answer', 'ann', 'pay', 'succeeded', '\x0132cf9f34f911ec9b1b827aac1dccf04f024974d2edc8102491a87be96332a9285d3503f06581d9bcdff7447746ec280027c810a442a14d1cd283312225621927', 'order-10née', NULL, 'v1:{"note":"née","orderId":"order-10"}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'refuse', 'ann', 'order', 'succeeded', '\x014ff4e77f7597eeadfdc4b06f06e511154bd7e623580e85236a5995858e49ff34383fde7a6c04309ce1b45ca77ac4cfc1e088e6225746691d9ad06119b2857ace', 'order-11née', NULL, 'v1:{"note":"née","orderId":"order-11"}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'refuse', 'ann', 'pay', 'failed', '\x0132cf9f34f911ec9b1b827aac1dccf04f024974d2edc8102491a87be96332a9285d3503f06581d9bcdff7447746ec280027c810a442a14d1cd283312225621927', NULL, NULL, 'v1:{"code":"REFUSED","details":{"note":"née"},"status":422}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'lose_answer', 'ann', 'order', 'succeeded', '\x014ff4e77f7597eeadfdc4b06f06e511154bd7e623580e85236a5995858e49ff34383fde7a6c04309ce1b45ca77ac4cfc1e088e6225746691d9ad06119b2857ace', 'order-13née', NULL, 'v1:{"note":"née","orderId":"order-13"}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', NULL, 'lose_answer', 'ann', 'pay', 'needs_review', '\x0132cf9f34f911ec9b1b827aac1dccf04f024974d2edc8102491a87be96332a9285d3503f06581d9bcdff7447746ec280027c810a442a14d1cd283312225621927', NULL, NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'unknown', 'ann', 'order', 'succeeded', '\x014ff4e77f7597eeadfdc4b06f06e511154bd7e623580e85236a5995858e49ff34383fde7a6c04309ce1b45ca77ac4cfc1e088e6225746691d9ad06119b2857ace', 'order-15née', NULL, 'v1:{"note":"née","orderId":"order-15"}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'values', 'zoë', 'echo', 'succeeded', '\x02f69384cc1995e1cfdbd1ca746a54b8054e8966b0b961e12191960b3be97e4bf16bf967ef190ea431a72cb060ec72587030de297a6fe6d3e16663998a7820d2fd18e80644', NULL, 'earlier', 'e1:f69384cc:bwwSTq4nlcdfHr0xogL9JuCnzx5A2RubFRp4u8z6lN6d2JCM0CDJ/OjCE1oNhBpViWc+KviK2dmxuYYcPw51NJVyRgW44XhiiiRB3lt6EO7eKq+pqj5T+HyPaw+lcGIPTBGOE4pmr2djhKBP0pnyKGM1OFLItg+ycMcPTy8+wBCSazKupuCCfFkN0CNI4CciRHZeBtwzqqU0eOBeZLIl7fp00gKKhtoZmwQ8eZTGRYTworpDxxXqotv/AV1X4yvQud1waxAY5+6e4zQoSphcDkafURGMkUmgdJHU1hKxYS4rINRyYxkruTQp4woUNje7LVK+FvXZU8H9DFX5RmYIHlmFh3hi3HyntPo6MwqEM25kGMI=');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'result', 'zoë', 'order', 'succeeded', '\x02f69384cca8a48df0508459b5e4800de495cddfc9b846885b063c9e6f453fb6a024a665c0becfd2478da47093051cf691e61bb0b567d314bfec38a736fbc0d7b5c085f5cc', 'e1:f69384cc:1KcZVPfdqHdOMlkWBhdix7rgMGRBMVHmA2lgkemugKCEHmDxnc4t4A==', NULL, 'e1:f69384cc:Mu5mrk9qpGXpLtR7sQYc4qdiMXx4vUS4ZN53sSYhtJXMB91llcEjnElPl4LIXrwvLz6FfJcaqjnInw38Nw4stBTVyQ==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'failed', 'zoë', 'order', 'failed', '\x02f69384cc7b02022838a75d8bd852fe08e3e4c5f811279d78850181bd5f1b7e48cede1b20ac09c87abf5cd2924c4953ccad38ad18392564d68fee661f01ef5d7fc80019f9', NULL, NULL, 'e1:f69384cc:ShxGgK3I0dgQwQmE7CGfQB/AdkPBbOPnWokk50whoD0453hHyUcQqUV0YJKRF+B+OTFkOa68PEm/tqUtZkYylYhqSLr0T1uZZ4sX/AfjnwIafK5Kwn5uEg==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'sealed', 'zoë', 'order', 'sealed', NULL, NULL, NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'answer', 'zoë', 'order', 'succeeded', '\x02f69384cc84c147ca2b0a06bf8880e08c4985bff8ff6fda2c03a984481bb63b3554bf7800b41ef86116005f8a002b9214d8f8689b1953e0cb10e11b0e85247596752bac5f', 'e1:f69384cc:Y+PyGgmwyiZPhie4zbiFlfVbNT0I0spUKnwfeT07uj4f5V54QDV5hg==', NULL, 'e1:f69384cc:0Qa/gAA8qwQfspo32FmFbagk8SMZsVO4KRLwDuAHZ58v6580gE1Vzqkj+S5fuDSWjtbejWNWdLwyJ+P9DpAO8H5mOQ==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'answer', 'zoë', 'pay', 'succeeded', '\x02f69384ccbc36f88a313745bb59e36122ce891902f97a852dca464f5c2b12f041af198e3fb5259879388afdcda3ebe7a956bc284aea532b3378d3bb809b714de8e3c770de', 'e1:f69384cc:daFdIfYRepXsRIX1g+k4nznWr9sEUA/aC6lbOR1h3ZNYUeWe1In/uw==', NULL, 'e1:f69384cc:Jt2NzNaGaBPFgffhVnvGafRmkAZAEKEtVflItLm4BhhZy+swvtIFOfpdig6YlCobO3w019d7IbJHZg1KYXHXPe0Zcw==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'refuse', 'zoë', 'order', 'succeeded', '\x02f69384cc520ab51f580e0cdbbba9727cb200c3fac37c4ae722ddf123c06ba796ec4623b21ad6dc04cf5319549ce6f05c147995243389147763bb01d84ded83e37c1d13c8', 'e1:f69384cc:42JEuYRo9r7kzuWXdqMRHdfj8yHIV/iyVz59YniR8BI2kpztj+5Nug==', NULL, 'e1:f69384cc:WwVseSWnb70tA+YYbhConB1xIVrZC9OaRAr+R1RlzkmsxiMU1yZkSJ94WkEs/+so+tOdzrenTwDK6RmdTjALkq3xvA==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'refuse', 'zoë', 'pay', 'failed', '\x02f69384cc9a715f7a06bc96e4cd42b5930eff26d803980579637e6409b91b6084e6f3ae50ebf6fa45f312c4c15a25e29f85e4abf5346f3c38d25f16416a2df54cece17af0', NULL, NULL, 'e1:f69384cc:WJ/XlP64qpoTwVJMqPWrqmX7zvcMIv80jdxuNgI0tgPd+WtdfSPVGIXxoi5ItDzViJKZUrYymcjCswJNnmorUwLMwAS0qA46OLy40ek/iXAq9EQydpW3LA==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'lose_answer', 'zoë', 'order', 'succeeded', '\x02f69384cc471f6eaabd69b0970be007f23d7f51723a9af52056f3a8dd1271d1a2ef884ef689491309ecd2fb8c80449a8bf71245e9a3a94664cf4f23ddea638e2b08a8c878', 'e1:f69384cc:nt21/XzOKwuCBkM2j9n0R6JkHDM3JjcT59eERSchrtyJ/XXpXqi/Dg==', NULL, 'e1:f69384cc:8r7NRh6+Rv0k56AgpRMlxAgFDF83C5gKPjMkUtHVdwdS2A4OCnt4DRtuyqiBgpgRKCh6nuix0MPnnelBzYH74np84A==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', NULL, 'lose_answer', 'zoë', 'pay', 'needs_review', '\x02f69384ccbd42a3c211901792ce6d36afd5c5a5773cd192f6c1ba4385c8ef5bac1490762b33c369622400daba6eca966e69f2b6f95e428066e4698095f47ab1c2e9249c91', NULL, NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'unknown', 'zoë', 'order', 'succeeded', '\x02f69384cc45a4440bcfe312ed3ec166c6762a038c7bf538f1ca1c6a8ecb2ea1572bc61b03c7c6c40b4dddabdcd57521cb16238c36f788e4bab0bd9851c8a1a74170ef8a87', 'e1:f69384cc:KvqGPF8N90LSYi/ZddCNhCdPm8SLsBfZcYpIUbSwWtorUXHPgorplA==', NULL, 'e1:f69384cc:7Z5Vx8n0rkQI8VHn3exUTZnB52n7VIlWAVMm2pCMuFZbgjSVVBdDrRf2QGDQubqI7aNAy6GQUGO5tBEf7mayzk0GTg==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'sending', 'ann', 'order', 'succeeded', '\x014ff4e77f7597eeadfdc4b06f06e511154bd7e623580e85236a5995858e49ff34383fde7a6c04309ce1b45ca77ac4cfc1e088e6225746691d9ad06119b2857ace', 'order-25née', NULL, 'v1:{"note":"née","orderId":"order-25"}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'sending', 'zoë', 'order', 'succeeded', '\x02f69384cc58ae0be2791392536a94d54534f93f946542959be573ebaef86eab92932479b255b25289783f785c258588125bfad45f7459ebed0877f086877b61a74e5a0d5b', 'e1:f69384cc:fNPPU3ZnerubWOhsp9Xh0gFw83tWKqf3w3bDe1AxB7gBhwjahAUzzw==', NULL, 'e1:f69384cc:DHla3PY6MNqmeVrSKHW4g5v/gHsAwPqgVPtLzWHMv87/7IosTSQ/bSPOtuYxl9mfmA17YKIZDEpT7ZKvYG4g7beMrg==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'pending', 'ann', 'order', 'succeeded', '\x014ff4e77f7597eeadfdc4b06f06e511154bd7e623580e85236a5995858e49ff34383fde7a6c04309ce1b45ca77ac4cfc1e088e6225746691d9ad06119b2857ace', 'order-27née', NULL, 'v1:{"note":"née","orderId":"order-27"}');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', NULL, 'reserved', 'ann', 'pay', 'processing', '\x0132cf9f34f911ec9b1b827aac1dccf04f024974d2edc8102491a87be96332a9285d3503f06581d9bcdff7447746ec280027c810a442a14d1cd283312225621927', NULL, NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', NULL, 'charged', 'ann', 'pay', 'processing', '\x0132cf9f34f911ec9b1b827aac1dccf04f024974d2edc8102491a87be96332a9285d3503f06581d9bcdff7447746ec280027c810a442a14d1cd283312225621927', NULL, NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', '2026-01-01 00:00:00+00', 'pending', 'zoë', 'order', 'succeeded', '\x02f69384cc7c076438152811bf7041702e2516846fac6a8abb998b6280d9520ee09536519f49ba635ee6b0b52a7493c0616132fee9f1fa192a9595d74abbb9852c1364ad76', 'e1:f69384cc:fA7c8T6Wd5hU75fb7egx9jIHs++pGXQ/eZRHDuN6Dx3iSzI6rIPGUQ==', NULL, 'e1:f69384cc:0T7udTyZUmwrfKE+tBaO4cHqSMFf4GIeadEvg6tXshrX5OV8ZXDaqMlL6FJGLvA2GJr41gbVLxi5BtuWK3Cjtczctg==');
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', NULL, 'reserved', 'zoë', 'pay', 'processing', '\x02f69384cc8f3b27e4a27396b6cf11744f0dfc8cec37d6af3e37d8c02c425e2e80e37cbadd93a189e6202ae329ce1245cfcf450aec49e42347f3dabd2b3d252b6d917cda9e', NULL, NULL, NULL);
INSERT INTO semel.operations (accepted_at, settled_at, key, scope, mutation, state, digests, reference, supersedes, result) VALUES ('2026-01-01 00:00:00+00', NULL, 'charged', 'zoë', 'pay', 'processing', '\x02f69384cc0c4aa279e6e2875e748086df1a344b14488b2fa87a2bdb85fb5b2e2165ba7cfab72bcf242033fe45fe24b8e8c051ea95e25b9f628198bf82639968738b3da6dc', NULL, NULL, NULL);
INSERT INTO semel.runs (key, scope, mutation, version, fence, lease_until, running, failures, restored, input, caller, review_reason, error, trace) VALUES ('lose_answer', 'ann', 'pay', 1, 'f29d7939-b59c-4f8d-a0ad-5adfff7b092b', NULL, false, 0, false, 'v1:{"note":"née"}', 'v1:{"user":"ann","address":"ann@caller.example"}', 'effect', NULL, NULL);
INSERT INTO semel.runs (key, scope, mutation, version, fence, lease_until, running, failures, restored, input, caller, review_reason, error, trace) VALUES ('lose_answer', 'zoë', 'pay', 1, 'edaed030-6cc0-43df-8e4a-2d2ba6d6a054', NULL, false, 0, false, 'e1:f69384cc:PduKyvfdzybBURwyJkMGC/ar0fYYG+3jIc+/4acouFBWpjpiHKfgpFGwm7bJSg==', 'e1:f69384cc:C+mVIX4OdGeFgc5HBuXzJKPu28NFUgahBXWB5jVG8kMYNzanfzdJqVE2ip4tfG13CiLqBSLgJ3RV7lk9f1G0IF0yAA+Pwht9NJt42c2S', 'effect', NULL, NULL);
INSERT INTO semel.runs (key, scope, mutation, version, fence, lease_until, running, failures, restored, input, caller, review_reason, error, trace) VALUES ('reserved', 'ann', 'pay', 1, 'd93df095-b363-4b33-b969-5d39d2808858', '2026-01-01 00:00:00.161+00', false, 0, false, 'v1:{"note":"née"}', 'v1:{"user":"ann","address":"ann@caller.example"}', NULL, 'v1:"Error: Interrupted"', NULL);
INSERT INTO semel.runs (key, scope, mutation, version, fence, lease_until, running, failures, restored, input, caller, review_reason, error, trace) VALUES ('charged', 'ann', 'pay', 1, 'ce781be8-c6dc-41e9-a0c5-af6a9326a4bd', '2026-01-01 00:00:00.173+00', false, 0, false, 'v1:{"note":"née"}', 'v1:{"user":"ann","address":"ann@caller.example"}', NULL, 'v1:"Error: Interrupted"', NULL);
INSERT INTO semel.runs (key, scope, mutation, version, fence, lease_until, running, failures, restored, input, caller, review_reason, error, trace) VALUES ('reserved', 'zoë', 'pay', 1, '9cc977a2-f745-4868-ad38-f7965f579d75', '2026-01-01 00:00:00.113+00', false, 0, false, 'e1:f69384cc:NXuNEppitl3MKCS496o40TExATUjVpsPPjmoSU+2uI8HHOsKB/d4u08lt2AgZg==', 'e1:f69384cc:Jha0Gf87MI1r3CeltraJny7OpSIEo11ZsQsKf83awsU1gjumW/WwYBPiqIyLo7qIS21cKQzCHjv5WDIS69kTsKUFCwIqlTyA0B9lq1Nv', NULL, 'e1:f69384cc:BVnketCZcuXRsrWcEwLYqwX7ivKZLsVcN8hmlqPo5tRnHApvyixCjn/HIsAyTCfVHEQ2', NULL);
INSERT INTO semel.runs (key, scope, mutation, version, fence, lease_until, running, failures, restored, input, caller, review_reason, error, trace) VALUES ('charged', 'zoë', 'pay', 1, '9a87a47e-f3d3-48fb-8517-e4441957054d', '2026-01-01 00:00:00.147+00', false, 0, false, 'e1:f69384cc:oee5wlqRDB1y9zz+vAD2KlNOqdjQDtur4nwmO49DLp3uvo5cWwKrf8kGQq0qbQ==', 'e1:f69384cc:1Qop3diRp+QzBDdpxjsE1udrp5ngB19+bfnuBmRpfpNtB6w5RKhAqZEgHOU0j3Yh6PIndFSjfb8YowaAWEnNSGRB2xaYgBQzj7IGrFL6', NULL, 'e1:f69384cc:ZC4pUcHLqNus6MtWytorjoDwGzUkw3eUgIjUzdql15s5CCMm+FnzbCat6iFYnoCiZfox', NULL);
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('answer', 'ann', 'pay', 1, 'charge', 'effect', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('answer', 'ann', 'pay', 0, 'reserve', 'transaction', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('refuse', 'ann', 'pay', 1, 'charge', 'effect', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('refuse', 'ann', 'pay', 0, 'reserve', 'transaction', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('lose_answer', 'ann', 'pay', 0, 'reserve', 'transaction', 'v1:{"orderId":"order-14","note":"née"}', '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('lose_answer', 'ann', 'pay', 1, 'charge', 'effect', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('answer', 'zoë', 'pay', 1, 'charge', 'effect', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('answer', 'zoë', 'pay', 0, 'reserve', 'transaction', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('refuse', 'zoë', 'pay', 1, 'charge', 'effect', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('refuse', 'zoë', 'pay', 0, 'reserve', 'transaction', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('lose_answer', 'zoë', 'pay', 0, 'reserve', 'transaction', 'e1:f69384cc:pXE3qPG9orcnlI3t2doM+aSiY+Q0QIrtw5EyEvQIG2FZgV6alQQUKHqQ4nipJG7cBzL9yAY9YPA35VE4luKu6PYBOw==', '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('lose_answer', 'zoë', 'pay', 1, 'charge', 'effect', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('reserved', 'ann', 'pay', 0, 'reserve', 'transaction', 'v1:{"orderId":"order-28","note":"née"}', '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('charged', 'ann', 'pay', 0, 'reserve', 'transaction', 'v1:{"orderId":"order-29","note":"née"}', '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('charged', 'ann', 'pay', 1, 'charge', 'effect', NULL, '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('reserved', 'zoë', 'pay', 0, 'reserve', 'transaction', 'e1:f69384cc:EjNAg2lRdD4ctlf3aVVlqhrU8QzFa1ljy7m2trn3Mm5MzLvDQRIFjnl2+v6NH1LhK7XShAVBZpA1cEfzkBONgo0O/g==', '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('charged', 'zoë', 'pay', 0, 'reserve', 'transaction', 'e1:f69384cc:jwUr1WWFHkJxzO9yLAezUgq4DTBxxYdAPKaFpj4eK3qFBWUX77WHXT8Gyg2QwwgxMah3eAMgiLxIuk07fnLEdr12gQ==', '2026-01-01 00:00:00+00');
INSERT INTO semel.steps (key, scope, mutation, "position", name, kind, result, recorded_at) VALUES ('charged', 'zoë', 'pay', 1, 'charge', 'effect', NULL, '2026-01-01 00:00:00+00');
SELECT pg_catalog.setval('public.orders_id_seq', 32, true);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY semel.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (key, scope, mutation, id);
ALTER TABLE ONLY semel.effects
    ADD CONSTRAINT effects_pkey PRIMARY KEY (provider_key, scope);
ALTER TABLE ONLY semel.horizons
    ADD CONSTRAINT horizons_pkey PRIMARY KEY (mutation);
ALTER TABLE ONLY semel.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (singleton);
ALTER TABLE ONLY semel.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY semel.operations
    ADD CONSTRAINT operations_pkey PRIMARY KEY (key, scope, mutation);
ALTER TABLE ONLY semel.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (key, scope, mutation);
ALTER TABLE ONLY semel.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (key, scope, mutation, "position");
CREATE INDEX effects_by_operation ON semel.effects USING btree (key, scope, mutation);
CREATE INDEX effects_unsettled ON semel.effects USING btree (due_at) WHERE (settled_at IS NULL);
CREATE INDEX operations_by_reference ON semel.operations USING btree (hashtext(reference)) WHERE (reference IS NOT NULL);
CREATE INDEX operations_by_scope ON semel.operations USING btree (scope) WHERE (accepted_at IS NOT NULL);
CREATE INDEX operations_by_state ON semel.operations USING btree (state, accepted_at) WHERE ((state <> 'succeeded'::text) AND (accepted_at IS NOT NULL));
CREATE INDEX operations_by_supersedes ON semel.operations USING btree (supersedes) WHERE (supersedes IS NOT NULL);
CREATE INDEX operations_by_time ON semel.operations USING btree (accepted_at) WHERE (accepted_at IS NOT NULL);
CREATE INDEX operations_to_purge ON semel.operations USING btree (mutation, num_nonnulls(result), settled_at) WHERE (settled_at IS NOT NULL);
