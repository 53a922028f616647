-- A try that is not a submission. Runs are deleted after a while.
create table run (
  id          bigint generated always as identity primary key,
  account_id  bigint      not null references account,
  revision_id bigint      not null references revision,
  created_at  timestamptz not null,
  language    text        not null,
  file_name   text        not null,
  source      bytea       not null,
  input       bytea, -- null for a run on the samples
  replayed    boolean     not null,
  status      text        not null,
  outcome     text -- JSON
);
create index on run (account_id, id);
create index on run (created_at);

-- A row for each submission or run whose author still waits for its first result.
create view awaited_work as
  select account_id from submission where status <> 'DONE' and verdict is null
  union all
  select account_id from run where status <> 'DONE';
