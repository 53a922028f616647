-- The nodes that judge. Each renews its row every few seconds, and removes it when it stops.
create table worker (
  id         text primary key,
  host       text        not null,
  slots      integer     not null,
  started_at timestamptz not null default now(),
  seen_at    timestamptz not null default now()
);
