alter table assignment
  add kind               text    not null default 'HOMEWORK',
  add lockdown           boolean not null default false,
  add networks           text[]  not null default '{}', -- empty for all
  add gives_explanations boolean not null default true,
  add gives_answers      boolean not null default true,
  add freeze_at          timestamptz,
  add public_scoreboard  boolean not null default false,
  add released           boolean not null default false,
  add created_at         timestamptz not null default now();

-- From the first opening to the last end, of anyone who sits it or could join.
create view assignment_span as
  select a.id as assignment_id,
    least(a.opens_at, t.opens_at, e.opens_at) as first_opening,
    greatest(a.due_at, a.late_until, t.due_at, e.due_at) as last_end
  from assignment a,
    lateral (select min(opens_at) as opens_at, max(due_at) as due_at from section_time where assignment_id = a.id) t,
    lateral (
      select min(opens_at) as opens_at, max(due_at) as due_at from extension join membership using (account_id)
      where assignment_id = a.id and course_id = a.course_id and role = 'LEARNER') e;

create table exam_draft (
  assignment_id bigint      not null references assignment on delete cascade,
  account_id    bigint      not null references account on delete cascade,
  problem_id    bigint      not null references problem on delete cascade,
  language      text        not null,
  code          text        not null,
  input         text        not null,
  writer        text        not null, -- the browser that sent it
  edited_at     bigint      not null, -- by that browser's clock
  saved_at      timestamptz not null,
  primary key (account_id, problem_id, assignment_id)
);
create index on exam_draft (assignment_id);

-- Each sign-in and address from which a candidate has been seen.
create table presence (
  assignment_id bigint      not null references assignment on delete cascade,
  account_id    bigint      not null references account on delete cascade,
  sign_in       bigint      not null, -- a browser's token, which it outlasts; 0 for the API
  address       text        not null,
  browser       boolean     not null,
  first_seen    timestamptz not null,
  last_seen     timestamptz not null,
  primary key (assignment_id, account_id, sign_in, address)
);

-- The rows of a frozen scoreboard that staff have uncovered.
create table revealed_row (
  id            bigint generated always as identity,
  assignment_id bigint not null references assignment on delete cascade,
  account_id    bigint not null references account on delete cascade,
  primary key (assignment_id, account_id)
);

-- A question with its answer. An announcement is an answer to all, with no question.
create table clarification (
  id            bigint generated always as identity primary key,
  assignment_id bigint      not null references assignment on delete cascade,
  problem_id    bigint      references problem on delete set null,
  asker_id      bigint      references account on delete set null,
  question      text        not null,
  created_at    timestamptz not null,
  answer        text        not null default '',
  answerer      text        not null default '', -- a username, which outlasts its account
  answered_at   timestamptz,
  audience      text        not null default 'ASKER'
);
create index on clarification (assignment_id, id);

create table clarification_read (
  clarification_id bigint not null references clarification on delete cascade,
  account_id       bigint not null references account on delete cascade,
  primary key (clarification_id, account_id)
);
