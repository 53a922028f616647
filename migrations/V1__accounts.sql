-- One row. Its id tells this installation from others on the same host.
create table installation (id text primary key);
insert into installation values (left(md5(random()::text), 8));

create table account (
  id            bigint generated always as identity primary key,
  username      text        not null,
  password_hash text        not null,
  admin         boolean     not null,
  created_at    timestamptz not null default now()
);
create unique index account_username on account (lower(username));

create table token (
  id         bigint generated always as identity primary key,
  account_id bigint      not null references account,
  hash       text        not null unique,
  kind       text        not null,
  created_at timestamptz not null default now(),
  expires_at timestamptz
);
create index on token (account_id);
