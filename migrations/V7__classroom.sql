alter table installation
  add sign_up         text not null default 'OPEN',
  add invitation_code text not null default '';

alter table account
  add display_name text    not null default '',
  add section      text    not null default '',
  add disabled     boolean not null default false;

alter table token add name text not null default '';

-- The last entry for an account and a problem is its cell of the progress table: the latest
-- accepted submission, else the latest of all.
create index submission_progress on submission (account_id, problem_id, coalesce(verdict = 'AC', false), id);
