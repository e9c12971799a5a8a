-- Each bucket also knows how many entries lie in it and above it, so a rank adds up no buckets.

ALTER TABLE "board_buckets" ADD COLUMN "reach" INTEGER NOT NULL DEFAULT 0;

CREATE FUNCTION sum_buckets(my_board text) RETURNS void LANGUAGE sql AS $$
  UPDATE board_buckets bucket SET reach = summed.reach
  FROM (
    SELECT score, seniority, sum(size) OVER (ORDER BY score DESC, seniority DESC) AS reach
    FROM board_buckets WHERE board = my_board
  ) summed
  WHERE board = my_board AND bucket.score = summed.score AND bucket.seniority = summed.seniority
    AND bucket.reach <> summed.reach
$$;

SELECT count(*) FROM (SELECT DISTINCT board FROM board_buckets) boards, sum_buckets(board);

CREATE OR REPLACE FUNCTION board_rank(my_board text, my_score int, my_seniority bigint) RETURNS int
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  -- Where the next bucket up begins. Above the top bucket there is only the highest possible key.
  next_score int := 2147483647;
  next_seniority bigint := 0;
  next_reach int := 0;
  next_bucket record;
BEGIN
  SELECT score, seniority, reach INTO next_bucket FROM board_buckets
  WHERE board = my_board AND (score, seniority) > (my_score, my_seniority)
  ORDER BY score, seniority LIMIT 1;
  IF FOUND THEN
    next_score := next_bucket.score;
    next_seniority := next_bucket.seniority;
    next_reach := next_bucket.reach;
  END IF;

  RETURN 1 + next_reach
    + (SELECT coalesce(sum(delta), 0) FROM board_changes
       WHERE board = my_board AND (score, seniority) >= (next_score, next_seniority))
    -- The entries between me and that bucket, as three plain ranges. With a row comparison as its
    -- upper bound, Postgres would scan on to the end of next_score, through every tied entry.
    + (SELECT count(*) FROM board_entries
       WHERE board = my_board AND score = my_score AND seniority > my_seniority
         AND seniority < CASE WHEN next_score = my_score THEN next_seniority ELSE 0 END)
    + (SELECT count(*) FROM board_entries
       WHERE board = my_board AND score > my_score AND score < next_score)
    + (SELECT count(*) FROM board_entries
       WHERE board = my_board AND score = next_score AND seniority < next_seniority
         AND next_score > my_score);
END $$;

CREATE OR REPLACE FUNCTION board_size(my_board text) RETURNS int LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT coalesce(sum(delta), 0) FROM board_changes WHERE board = my_board) + coalesce(
    (SELECT reach FROM board_buckets WHERE board = my_board ORDER BY score, seniority LIMIT 1), 0);
END $$;

-- The steps of counting a run are functions, so that the whole of it is one trip to the database.
-- Whoever calls the first four holds the player's lock. A banned player gets no entries.

-- Writes a player's entries afresh from her bests. A sum was reached when its last part was.
CREATE FUNCTION sum_bests(me uuid, boards text[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO board_entries (player_id, board, score, seniority, run_id)
  SELECT me, board, sum(score), -max(arrival), (array_agg(run_id ORDER BY score DESC, arrival))[1]
  FROM bests
  WHERE player_id = me AND board = ANY (boards)
    AND (SELECT banned_at IS NULL FROM players WHERE id = me)
  GROUP BY board
  ON CONFLICT (player_id, board) DO UPDATE
    SET score = excluded.score, seniority = excluded.seniority, run_id = excluded.run_id;
END $$;

-- Makes a run its player's best on each board where it beats the old one. Equalling is not enough.
CREATE FUNCTION offer_best(run runs, boards text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  improved text[];
BEGIN
  WITH written AS (
    INSERT INTO bests (player_id, board, level, score, arrival, run_id)
    SELECT run.player_id, unnest(boards), run.level, run.score, run.arrival, run.id
    ON CONFLICT (player_id, board, level) DO UPDATE
      SET score = excluded.score, arrival = excluded.arrival, run_id = excluded.run_id
      WHERE excluded.score > bests.score
    RETURNING board
  )
  SELECT array_agg(board) INTO improved FROM written;
  IF improved IS NOT NULL THEN PERFORM sum_bests(run.player_id, improved); END IF;
END $$;

-- Writes a player's entries afresh on some coin boards, each given with its span. She reached her
-- sum with the last posting that still stands, so a void gives back her old place among equals.
CREATE FUNCTION sum_ledger(me uuid, periods jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  WITH mine AS (
    SELECT * FROM ledger WHERE player_id = me
  ), sums AS (
    SELECT board, sum(amount) AS score, max(id) FILTER (
      WHERE subject IS NULL OR subject NOT IN (SELECT subject FROM mine WHERE reason = 'void')
    ) AS arrival, max(id) AS latest
    FROM jsonb_to_recordset(periods) AS period (board text, start timestamptz, "end" timestamptz)
    JOIN mine ON counts_at >= period.start AND counts_at < period."end"
    GROUP BY board
  ), emptied AS (
    DELETE FROM board_entries
    WHERE player_id = me AND board IN (SELECT board FROM sums WHERE score <= 0)
  )
  INSERT INTO board_entries (player_id, board, score, seniority)
  SELECT me, board, score, -coalesce(arrival, latest) FROM sums
  WHERE score > 0 AND (SELECT banned_at IS NULL FROM players WHERE id = me)
  ON CONFLICT (player_id, board) DO UPDATE
    SET score = excluded.score, seniority = excluded.seniority;
END $$;

-- What counts against the daily cap: runs only, voided ones included.
CREATE FUNCTION earned_on(me uuid, day_start timestamptz) RETURNS int LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (
    SELECT coalesce(sum(amount), 0) FROM ledger
    WHERE player_id = me AND reason = 'run'
      AND counts_at >= day_start AND counts_at < day_start + interval '24 hours'
  );
END $$;

-- Writes a verified run's score, bests, coins and receipt, and returns the receipt. A run that is
-- already counted gets its first one, and a run that is gone gets null.
-- apps/api/src/features/runs/count.ts describes `facts`.
CREATE FUNCTION count_run(me uuid, my_run uuid, facts jsonb, moves bytea) RETURNS jsonb
LANGUAGE plpgsql AS $$
DECLARE
  due int := facts->'coinsDue';
  paid int := 0;
  balance int;
  run runs;
  answer jsonb;
BEGIN
  SELECT coins INTO balance FROM players WHERE id = me FOR NO KEY UPDATE;
  SELECT * INTO run FROM runs WHERE id = my_run;
  IF run.status IS DISTINCT FROM 'started' THEN RETURN run.receipt; END IF;
  run.score := facts->'score';
  run.finished_at := facts->>'arrivedAt';
  run.arrival := nextval('run_arrivals');

  IF run.score > 0 THEN
    INSERT INTO recordings (run_id, ticks, log, hash)
    VALUES (my_run, (facts->'ticks')::int, moves, facts->>'hash');
    PERFORM offer_best(run, ARRAY(SELECT jsonb_array_elements_text(facts->'boards')));
  END IF;

  IF due > 0 THEN
    paid := (facts->'dailyCap')::int - earned_on(me, (facts->>'dayStart')::timestamptz);
    paid := greatest(0, least(due, paid));
  END IF;
  IF paid > 0 THEN
    INSERT INTO ledger (player_id, amount, reason, subject, note, created_at, counts_at)
    VALUES (me, paid, 'run', my_run, facts->>'gameName', run.finished_at, run.finished_at);
    PERFORM sum_ledger(me, facts->'coinBoards');
  END IF;

  answer := jsonb_build_object(
    'score', run.score,
    'coins_awarded', paid,
    'total_coin', balance + paid,
    'rank', (SELECT board_rank(board, score, seniority) FROM board_entries
             WHERE player_id = me AND board = facts->>'rankedBoard'),
    'mode', facts->'mode',
    'note', CASE WHEN paid < due THEN facts->'noteIfCapped' ELSE facts->'note' END
  );
  UPDATE runs SET status = 'counted', score = run.score, finished_at = run.finished_at,
    arrival = run.arrival, receipt = answer, event_id = (facts->>'eventId')::int,
    challenge_day = (facts->>'challengeDay')::date
  WHERE id = my_run;
  RETURN answer;
END $$;
