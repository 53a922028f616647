-- Empty for a problem that is passed or failed as a whole, so no stored grading key changes.
alter table revision add scoring_key text not null default '';

alter table judgement
  add score     double precision, -- null on a problem that has no scores
  add max_score double precision, -- null also where there is no most
  add minimised boolean not null default false,
  add shortfall text; -- the first failure of a program that a package's grading accepts in part

-- A partly accepted program has not solved its problem, and gets an explanation.
alter table submission add shortfall text;
alter table submission add strict_verdict text generated always as (coalesce(shortfall, verdict)) stored;
drop index submission_progress;
create index submission_progress on submission (account_id, problem_id, coalesce(strict_verdict = 'AC', false), id);

-- Null where neither judgement has a score.
alter table verdict_change
  add old_score double precision,
  add new_score double precision;

-- The problems that came in one upload.
create table import_batch (
  id        bigint generated always as identity primary key,
  file_name text not null
);
create table import_item (
  revision_id bigint primary key references revision on delete cascade,
  batch_id    bigint not null references import_batch,
  name        text   not null
);
create index on import_item (batch_id, revision_id);

alter table installation add testlib text collate "C" references blob;
