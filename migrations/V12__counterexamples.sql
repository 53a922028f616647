alter table explanation
  add input        text, -- the counterexample's, if it is short. Null in rows from before V12
  add disagreement text; -- JSON: where the package's own programs were found to disagree
create index on explanation (basis, id) where input is not null;
create index on explanation (basis, id) where disagreement is not null;
