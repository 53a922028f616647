-- One search for an input that a submission fails. That of an accepted one is for admins only.
create table explanation (
  id            bigint generated always as identity primary key,
  submission_id bigint not null references submission,
  verdict       text   not null, -- the submission's
  basis         text   not null, -- equal for revisions on which the same inputs fail a program
  revision_id   bigint not null references revision,
  program       bytea  not null, -- equal for equal sources in one language
  status        text   not null,
  mistake       text,            -- the id of the wrong rule that was named
  details       text,            -- JSON
  unique (submission_id, verdict, basis)
);
create index on explanation (program);
create index on explanation (submission_id) where status = 'SEARCHING' and verdict <> 'AC';

-- A result that takes a box to work out, kept for as long as its key describes what is asked.
create table study (
  id            bigint generated always as identity primary key,
  kind          text        not null,
  key           text        not null,
  revision_id   bigint      not null references revision,
  submission_id bigint references submission,
  ordered_at    timestamptz not null default now(),
  result        text, -- JSON
  failure       text, -- JSON
  unique (kind, key)
);

create table queue_explanations (like queue_submissions including all);
create table queue_surveys (like queue_submissions including all);
