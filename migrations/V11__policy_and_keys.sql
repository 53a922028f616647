-- What learners get of a problem is no part of any revision.
alter table problem
  add visible       boolean not null default true,
  add explanations  boolean not null default true,
  add answers       boolean not null default true,
  add last_shown_id bigint references revision; -- what was published when it was hidden

update problem set visible = revision.visible, explanations = revision.explained
from revision where revision.id = published_id;

update problem set last_shown_id = (
  select revision.id from publication join revision on revision.id = revision_id
  where problem_id = problem.id and revision.visible order by publication.id desc limit 1)
where not visible;

alter table revision drop visible, drop explained;

-- KeyUpgrade works these out at the next start, wherever checker_key is empty.
alter table revision
  add checker_key   text not null default '',
  add explainer_key text not null default '';

-- An object has room for a version.
update draft set examples = '{"examples":' || examples || '}';
