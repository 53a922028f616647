create table blob (
  hash text collate "C" primary key, -- SHA-256, in hex
  size bigint not null
);

create table blob_chunk (
  hash   text collate "C" not null references blob on delete cascade,
  number integer          not null,
  bytes  bytea            not null,
  primary key (hash, number)
);
-- Compressing would take longer than all the rest of an upload.
alter table blob_chunk alter bytes set storage external;

-- The foreign keys know who uses a blob, so each column that refers to one needs an index.
create function release_blobs(hashes text[]) returns void language plpgsql as $$
declare
  candidate text;
begin
  for candidate in select distinct unnest(hashes) order by 1 loop
    begin
      delete from blob where hash = candidate;
    exception when foreign_key_violation then
      null;
    end;
  end loop;
end $$;

create table problem (
  id           bigint generated always as identity primary key,
  slug         text collate "C" not null unique,
  published_id bigint,
  publications integer          not null default 0
);

-- The columns from title_en on are written once, when the revision has passed its check.
create table revision (
  id          bigint generated always as identity primary key,
  problem_id  bigint      not null references problem,
  number      integer     not null,
  status      text        not null,
  author_id   bigint references account, -- null for a bundled problem
  created_at  timestamptz not null,
  title_en    text        not null,
  title_ko    text        not null,
  time_ms     integer     not null,
  memory_mib  integer     not null,
  output_mib  integer     not null,
  visible     boolean     not null,
  explained   boolean     not null,
  test_count  integer     not null,
  grading_key text        not null, -- equal for revisions that give every program the same result
  unique (problem_id, number)
);
alter table problem add foreign key (published_id) references revision;

-- The package without its data folder: statements, engine, checker, examples.
create table revision_file (
  revision_id bigint           not null references revision,
  path        text             not null,
  hash        text collate "C" not null references blob,
  primary key (revision_id, path)
);
create index on revision_file (hash);

create table revision_test (
  revision_id       bigint           not null references revision,
  number            integer          not null,
  name              text             not null,
  sample            boolean          not null,
  input             text collate "C" not null references blob,
  answer            text collate "C" not null references blob,
  checker_arguments text             not null, -- JSON
  primary key (revision_id, number)
);
create index on revision_test (input);
create index on revision_test (answer);
