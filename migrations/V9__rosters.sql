alter table installation add site_address text not null default '';

-- display_name is its owner's to change. Staff see listed_name.
alter table account
  add roster_name     text    not null default '',
  add self_registered boolean not null default false;
alter table account
  add listed_name text generated always as (coalesce(nullif(roster_name, ''), display_name)) stored;

-- Of the accounts that exist, a roster made those that came in one transaction, and those that
-- still have a generated password, which is hashed at cost 4. Only staff can set a section.
update account set self_registered = password_hash not like '$2_$04$%'
where created_at in (select created_at from account group by created_at having count(*) = 1);
update account set roster_name = display_name where not self_registered or section <> '';

-- New passwords and tokens, encrypted so that only the sign-in that made them can see them again.
create table handout (
  id         bigint generated always as identity primary key,
  token_id   bigint      not null references token on delete cascade,
  subject    text        not null,
  nonce      bytea       not null,
  sealed     bytea       not null,
  expires_at timestamptz not null
);
create index on handout (token_id);
create index on handout (expires_at);
