-- What years of use could make of the problem of one submission. Revision 2 is published, and has
-- the most tests. Revisions 3 to 52 were rejected, each with the longest input that can be typed.
with first as (
  select r.* from revision r join submission s on s.revision_id = r.id where s.id = :submission
), revised as (
  insert into revision (problem_id, number, status, author_id, created_at, title_en, title_ko,
    time_ms, memory_mib, output_mib, test_count, grading_key)
  select problem_id, n, case n when 2 then 'PUBLISHED' else 'REJECTED' end, author_id, now(),
    repeat('"', 200), repeat('한', 66), time_ms, memory_mib, output_mib,
    case n when 2 then 20000 else 0 end, case n when 2 then 'large' else '' end
  from first, generate_series(2, 52) n
  returning *
), large as (
  select * from revised where number = 2
), drafted as (
  insert into draft (revision_id, base_id, base_publications, change, checked, findings, examples,
    progress, previewed_up_to)
  select revised.id, first.id, 1,
    case revised.number when 2 then '{"kind":"add-tests"}'
      else '{"kind":"type-test","name":"long","input":"한' || repeat('\"', 1048000) || '"}' end,
    true,
    case revised.number when 2 then findings
      else '{"errors":[{"file":"","line":0,"message":{"key":"revision.given-up","arguments":[]}}],"warnings":[]}' end,
    examples, progress, 0
  from revised, first join draft on revision_id = first.id
), files as (
  insert into revision_file (revision_id, path, hash)
  select large.id, path, hash from large, first join revision_file on revision_id = first.id
), tests as (
  insert into revision_test (revision_id, number, name, sample, input, answer, checker_arguments)
  select large.id, n, n || '한' || repeat('"', 190), n <= 2000, input, answer, '[]'
  from large, generate_series(1, 20000) n,
    first join revision_test test on revision_id = first.id and test.number = 1
), published as (
  update problem set published_id = large.id from large where problem.id = large.problem_id
), publications as (
  insert into publication (revision_id) select id from large, generate_series(1, 50000)
), copies as (
  insert into problem (slug, published_id)
  select 'copy-' || lpad(n::text, 5, '0'), id from large, generate_series(1, 20000) n
  returning id
), copies_listed as (
  insert into revision (problem_id, number, status, created_at, title_en, title_ko, time_ms,
    memory_mib, output_mib, test_count, grading_key)
  select id, 1, 'PUBLISHED', now(), '', '', 1, 1, 1, 0, '' from copies
), judged as (
  update judgement set details = jsonb_set(details::jsonb, '{tests}', (
    select jsonb_agg(jsonb_set(details::jsonb #> '{tests,0}', '{number}', to_jsonb(n)))
    from generate_series(1, 20000) n))::text
  where submission_id = :submission
), sent as (
  insert into submission (account_id, problem_id, created_at, language, file_name, source, status,
    attempt, tests_done, revision_id, judgement_id, verdict)
  select account_id, problem_id, created_at, language, file_name, '', status, attempt, tests_done,
    revision_id, judgement_id, verdict
  from submission, generate_series(1, 60000) where id = :submission
  returning id
), changed as (
  insert into verdict_change (revision_id, submission_id, old_verdict, new_verdict, test_name)
  select large.id, sent.id, 'AC', 'WA', repeat('x', 200) from large, sent
)
select 1
