-- How a revision came about.
create table draft (
  revision_id       bigint primary key references revision,
  base_id           bigint references revision, -- what was published when it began
  base_publications integer not null,
  change            text    not null, -- JSON
  checked           boolean not null,
  findings          text    not null, -- JSON
  examples          text    not null, -- JSON
  progress          text    not null, -- JSON
  previewed_up_to   bigint  not null  -- a submission's id
);

-- Files as they were sent. They are kept until their revision is published or rejected.
create table upload (
  revision_id bigint           not null references revision,
  number      integer          not null,
  name        text             not null,
  hash        text collate "C" not null references blob,
  primary key (revision_id, number)
);
create index on upload (hash);

create table verdict_change (
  revision_id   bigint  not null references revision,
  submission_id bigint  not null references submission,
  old_verdict   text    not null,
  new_verdict   text    not null,
  test_name     text    not null, -- the test that now fails, else the one that failed
  primary key (revision_id, submission_id)
);

create table publication (
  id          bigint generated always as identity primary key,
  revision_id bigint      not null references revision,
  account_id  bigint references account, -- null for a bundled problem
  created_at  timestamptz not null default now()
);
create index on publication (revision_id);
