-- The nodes that judge. Each renews its row every few seconds, and removes it when it stops.
create table worker (
  id         text primary key,
  host       text        not null,
  slots      integer     not null, -- 0 while its sandbox does not work
  sandbox    text        not null, -- JSON
  started_at timestamptz not null default now(),
  seen_at    timestamptz not null default now()
);
