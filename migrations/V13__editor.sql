alter table revision
  add tags       text[]  not null default '{}',
  add difficulty integer not null default 0; -- 0 where none is given

-- A problem's working copy: each part in which it differs from what is published.
create table edit (
  id         bigint generated always as identity, -- orders new tests
  problem_id bigint not null references problem,
  part       text   not null,
  hash       text collate "C" references blob,    -- null where the part is removed
  base       text collate "C",                    -- the published hash when it was first edited
  primary key (problem_id, part)
);
create index on edit (hash);

-- Blobs that nothing else needs, but that a page or a job may still be reading.
create table held_blob (
  hash  text collate "C" primary key references blob,
  until timestamptz not null
);
create index on held_blob (until);

-- The latest job of each kind on a working copy.
create table editor_job (
  id         bigint generated always as identity primary key,
  problem_id bigint  not null references problem,
  kind       text    not null,
  owner      bigint  not null, -- an account's id, or 0 for a job that all its editors share
  request    text    not null, -- JSON
  progress   text,             -- JSON
  result     text,             -- JSON
  failure    text,             -- JSON
  finished   boolean not null default false,
  unique (problem_id, kind, owner)
);

-- Bundled problems that an admin has deleted, and that no start brings back.
create table deleted_bundle (slug text collate "C" primary key);
