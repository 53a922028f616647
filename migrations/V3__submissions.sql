create table submission (
  id           bigint generated always as identity primary key,
  account_id   bigint      not null references account,
  problem_id   bigint      not null references problem,
  created_at   timestamptz not null,
  language     text        not null,
  file_name    text        not null,
  source       bytea       not null,
  status       text        not null,
  attempt      integer     not null, -- only the latest attempt may store its judgement
  tests_done   integer     not null,
  -- These three repeat the latest ruling, for the lists.
  revision_id  bigint      not null references revision,
  judgement_id bigint,
  verdict      text
);
-- One for each choice of filters on a list.
create index on submission (account_id, id);
create index on submission (account_id, verdict, id);
create index on submission (account_id, problem_id, id);
create index on submission (account_id, problem_id, verdict, id);
create index on submission (problem_id, id);
create index on submission (problem_id, verdict, id);
create index on submission (verdict, id);

create index on submission (account_id) where status <> 'DONE';

-- Never changed. One that was made for a preview counts only once a ruling adopts it.
create table judgement (
  id            bigint generated always as identity primary key,
  submission_id bigint      not null references submission,
  revision_id   bigint      not null references revision,
  grading_key   text        not null,
  created_at    timestamptz not null default now(),
  toolchain     text        not null,
  verdict       text        not null,
  time_ms       integer     not null,
  memory_kib    bigint      not null,
  details       text        not null -- JSON
);
create index on judgement (submission_id);
alter table submission add foreign key (judgement_id) references judgement;

-- Each time that a judgement became a submission's verdict.
create table ruling (
  id            bigint generated always as identity primary key,
  submission_id bigint      not null references submission,
  judgement_id  bigint      not null references judgement,
  revision_id   bigint      not null references revision,
  created_at    timestamptz not null default now()
);
create index on ruling (submission_id, id);

-- db-scheduler's table, once for each lane.
create table queue_submissions (
  task_name            text        not null,
  task_instance        text        not null,
  task_data            bytea,
  execution_time       timestamptz not null,
  picked               boolean     not null,
  picked_by            text,
  last_success         timestamptz,
  last_failure         timestamptz,
  consecutive_failures integer,
  last_heartbeat       timestamptz,
  version              bigint      not null,
  priority             smallint,
  primary key (task_name, task_instance)
);
create index on queue_submissions (priority desc, execution_time);
create index on queue_submissions (last_heartbeat);
create table queue_upkeep (like queue_submissions including all);
