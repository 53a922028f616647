-- A rejudge outdates every earlier judgement of its submission, whatever tests that was made on.
alter table submission add first_valid_judgement_id bigint not null default 0;

-- Only a rejudge rules twice in a row on the same tests.
update submission set first_valid_judgement_id = rejudged.judgement_id
from (
  select submission_id, max(judgement_id) as judgement_id from (
    select r.submission_id, r.judgement_id,
      j.grading_key = lag(j.grading_key) over (partition by r.submission_id order by r.id) as again
    from ruling r join judgement j on j.id = r.judgement_id
  ) rulings where again group by submission_id
) rejudged
where id = rejudged.submission_id;
