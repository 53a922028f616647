create table course (
  id         bigint generated always as identity primary key,
  slug       text collate "C" not null unique,
  title      text             not null,
  time_zone  text             not null,
  archived   boolean          not null default false,
  earlier_id bigint references course -- the term that it was copied from
);

-- A row outlasts its member's removal, so that adding them again brings their work back.
create table membership (
  course_id      bigint      not null references course,
  account_id     bigint      not null references account on delete cascade,
  role           text,                 -- null once they are removed
  section        text        not null,
  name           text        not null, -- from the course's roster, or empty
  joined_at      timestamptz not null,
  earlier_spells tstzrange[] not null default '{}',
  primary key (course_id, account_id)
);
create index on membership (account_id);

alter table account add roster_course_id bigint references course; -- whose roster made it

create table join_link (
  code      text primary key,
  course_id bigint not null references course,
  section   text   not null,
  unique (course_id, section)
);

-- The terms of a course own their problems together.
create table course_problem (
  course_id  bigint not null references course,
  problem_id bigint not null references problem on delete cascade,
  primary key (course_id, problem_id)
);
create index on course_problem (problem_id);

create table course_event (
  id         bigint generated always as identity primary key,
  course_id  bigint      not null references course,
  created_at timestamptz not null,
  author     text        not null, -- a username, which outlasts its account
  message    text        not null  -- JSON
);
create index on course_event (course_id, id);

create table assignment (
  id           bigint generated always as identity primary key,
  course_id    bigint           not null references course,
  slug         text collate "C" not null,
  title        text             not null,
  description  text             not null,
  opens_at     timestamptz      not null,
  due_at       timestamptz      not null,
  late_until   timestamptz,
  late_penalty double precision not null, -- in percent, for each day begun
  counts       text             not null,
  languages    text[]           not null, -- empty for all
  weight       double precision not null,
  finalised    boolean          not null default false,
  unique (course_id, slug)
);

create table assignment_problem (
  assignment_id bigint           not null references assignment on delete cascade,
  problem_id    bigint           not null references problem,
  place         integer          not null,
  points        double precision not null,
  primary key (assignment_id, problem_id)
);
create index on assignment_problem (problem_id);

-- In these two, a null leaves the time as it would be without the row.
create table section_time (
  assignment_id bigint not null references assignment on delete cascade,
  section       text   not null,
  opens_at      timestamptz,
  due_at        timestamptz,
  primary key (assignment_id, section)
);

create table extension (
  assignment_id bigint      not null references assignment on delete cascade,
  account_id    bigint      not null references account on delete cascade,
  opens_at      timestamptz,
  due_at        timestamptz not null,
  primary key (assignment_id, account_id)
);

create table score_override (
  assignment_id bigint           not null references assignment on delete cascade,
  account_id    bigint           not null references account on delete cascade,
  problem_id    bigint           not null references problem on delete cascade,
  score         double precision not null,
  reason        text             not null,
  author        text             not null,
  primary key (assignment_id, account_id, problem_id)
);

-- What was worked out when the assignment was finalised.
create table final_score (
  assignment_id bigint           not null references assignment on delete cascade,
  account_id    bigint           not null references account,
  problem_id    bigint           not null references problem,
  submission_id bigint           not null references submission,
  score         double precision not null,
  late_days     integer          not null,
  attempts      integer          not null,
  solved        boolean          not null,
  primary key (assignment_id, account_id, problem_id)
);
create index on final_score (submission_id);

create table code_comment (
  id            bigint generated always as identity primary key,
  course_id     bigint      not null references course,
  submission_id bigint      not null references submission,
  line          integer     not null,
  text          text        not null,
  author        text        not null,
  created_at    timestamptz not null
);
create index on code_comment (submission_id);

-- The latest search for copied work, for each choice of earlier terms.
create table comparison (
  id             bigint generated always as identity primary key,
  assignment_id  bigint      not null references assignment on delete cascade,
  earlier_terms  bigint[]    not null,
  submissions    bigint[]    not null,
  earlier        bigint[]    not null, -- the submissions of those terms
  key            text        not null, -- equal for as long as the result would be
  ordered_at     timestamptz not null default now(),
  finished       boolean     not null default false,
  failed         boolean     not null default false,
  unique (assignment_id, earlier_terms)
);

create table similar_pair (
  comparison_id bigint           not null references comparison on delete cascade,
  first_id      bigint           not null references submission,
  second_id     bigint           not null references submission,
  similarity    double precision not null,
  passages      integer[]        not null, -- four lines each: the start and the end in either source
  primary key (comparison_id, first_id, second_id)
);

-- Scores are read from this index alone, since a row of the table has its source in it.
drop index submission_account_id_problem_id_id_idx;
create index on submission (account_id, problem_id, id) include (created_at, language, status, verdict, judgement_id);

-- A learner's times are their extension's, else their section's, else the assignment's.
create view learner_time as
  select a.id as assignment_id, a.course_id, m.account_id, m.section, m.joined_at, m.earlier_spells, a.languages,
    coalesce(e.opens_at, t.opens_at, a.opens_at) as opens_at,
    coalesce(e.due_at, t.due_at, a.due_at) as due_at,
    greatest(coalesce(e.due_at, t.due_at, a.due_at), a.late_until) as closes_at
  from assignment a
    join membership m on m.course_id = a.course_id and m.role = 'LEARNER'
    left join section_time t on t.assignment_id = a.id and t.section = m.section
    left join extension e on e.assignment_id = a.id and e.account_id = m.account_id;

-- The one rule for what counts: who sent it, to which problem, when, and in which language.
create view counted_submission as
  select w.assignment_id, w.course_id, w.section, w.account_id, p.problem_id,
    s.id, s.created_at, s.status, s.verdict, s.judgement_id,
    greatest(0, ceil(date_part('epoch', s.created_at - w.due_at) / 86400))::integer as late_days
  from learner_time w
    join assignment_problem p using (assignment_id)
    join submission s on s.account_id = w.account_id and s.problem_id = p.problem_id
  where s.created_at between w.opens_at and w.closes_at
    and (s.created_at >= w.joined_at or s.created_at <@ any (w.earlier_spells))
    and (w.languages = '{}' or s.language = any (w.languages));
