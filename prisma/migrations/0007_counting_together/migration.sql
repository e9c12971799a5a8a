-- Runs that are verified together are counted together. Starting a statement costs Postgres more
-- than one of its rows, so each step below is one statement for any number of players.

DROP FUNCTION count_run, offer_best, sum_bests, sum_ledger;

-- Whoever calls the next three holds the players' locks. A banned player gets no entries.

CREATE TYPE player_board AS (player_id uuid, board text);

-- Writes entries afresh from their players' bests. A sum was reached when its last part was.
CREATE FUNCTION sum_bests(wanted player_board[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO board_entries (player_id, board, score, seniority, run_id)
  SELECT player_id, board, total, -reached, best_run
  FROM unnest(wanted) entry, LATERAL (
    SELECT sum(score) AS total, max(arrival) AS reached,
      (array_agg(run_id ORDER BY score DESC, arrival))[1] AS best_run
    FROM bests WHERE player_id = entry.player_id AND board = entry.board
  ) sums
  WHERE total IS NOT NULL AND (SELECT banned_at IS NULL FROM players WHERE id = player_id)
  ON CONFLICT (player_id, board) DO UPDATE
    SET score = excluded.score, seniority = excluded.seniority, run_id = excluded.run_id;
END $$;

-- Keeps each offer that beats its player's old best. Equalling is not enough.
CREATE FUNCTION offer_bests(offers bests[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  improved player_board[];
BEGIN
  WITH written AS (
    INSERT INTO bests SELECT * FROM unnest(offers)
    ON CONFLICT (player_id, board, level) DO UPDATE
      SET score = excluded.score, arrival = excluded.arrival, run_id = excluded.run_id
      WHERE excluded.score > bests.score
    RETURNING player_id, board
  )
  SELECT array_agg((player_id, board)::player_board) INTO improved FROM written;
  IF improved IS NOT NULL THEN PERFORM sum_bests(improved); END IF;
END $$;

-- `boards` is a list of coin boards, each with the `start` and `end` of its period.
CREATE TYPE player_periods AS (player_id uuid, boards jsonb);

-- Writes entries afresh from their players' ledgers. A player reached her sum with the last posting
-- that still stands, so a void gives back her old place among equals.
CREATE FUNCTION sum_ledgers(wanted player_periods[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  WITH sums AS (
    SELECT player_id, mine.* FROM unnest(wanted) player, LATERAL (
      WITH postings AS (SELECT * FROM ledger WHERE player_id = player.player_id)
      SELECT board, sum(amount) AS score, coalesce(max(id) FILTER (
        WHERE subject IS NULL OR subject NOT IN (SELECT subject FROM postings WHERE reason = 'void')
      ), max(id)) AS arrival
      FROM jsonb_to_recordset(boards) AS period (board text, start timestamptz, "end" timestamptz)
      JOIN postings ON counts_at >= period.start AND counts_at < period."end"
      GROUP BY board
    ) mine
    WHERE (SELECT banned_at IS NULL FROM players WHERE id = player_id)
  ), emptied AS (
    DELETE FROM board_entries entry USING sums
    WHERE sums.score <= 0 AND (entry.player_id, entry.board) = (sums.player_id, sums.board)
  )
  INSERT INTO board_entries (player_id, board, score, seniority)
  SELECT player_id, board, score, -arrival FROM sums WHERE score > 0
  ON CONFLICT (player_id, board) DO UPDATE
    SET score = excluded.score, seniority = excluded.seniority;
END $$;

-- apps/api/src/features/runs/count.ts fills in all but the last two.
CREATE TYPE verified_run AS (
  id uuid, player_id uuid, level int, score int, finished_at timestamptz,
  ticks int, log_base64 text, hash text,
  mode text, event_id int, challenge_day date, boards text[], ranked_board text,
  coins_due int, daily_cap int, day_start timestamptz, coin_boards jsonb,
  game_name text, note text, note_if_capped text,
  arrival bigint, paid int
);

-- Writes each run's score, bests, coins and receipt, and returns the receipts. A run that is already
-- counted gets its first one. This waits for no player's lock: a run is left out, with no receipt,
-- if another transaction holds its player, if it is her second in the list, or if it is gone.
--
-- Every row is found by its key. The settings keep to that even if the plans are made while a table
-- is still empty.
CREATE FUNCTION count_runs(sent jsonb) RETURNS TABLE (run uuid, answer jsonb) LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
DECLARE
  offered verified_run;
  stage "RunStatus";
  held uuid[] := '{}';
  fresh verified_run[] := '{}';
  ranks int[];
BEGIN
  FOR offered IN SELECT * FROM jsonb_populate_recordset(NULL::verified_run, sent) LOOP
    PERFORM FROM players WHERE id = offered.player_id FOR NO KEY UPDATE SKIP LOCKED;
    CONTINUE WHEN NOT FOUND OR offered.player_id = ANY (held);
    held := held || offered.player_id;

    SELECT id, receipt, status INTO run, answer, stage FROM runs WHERE id = offered.id;
    IF stage <> 'started' THEN RETURN NEXT; END IF;
    CONTINUE WHEN stage IS DISTINCT FROM 'started';

    offered.arrival := nextval('run_arrivals');
    offered.paid := greatest(0, least(offered.coins_due,
      offered.daily_cap - earned_on(offered.player_id, offered.day_start)));
    fresh := fresh || offered;
  END LOOP;

  INSERT INTO recordings (run_id, ticks, log, hash)
  SELECT id, ticks, decode(log_base64, 'base64'), hash FROM unnest(fresh) WHERE score > 0;
  PERFORM offer_bests(ARRAY(
    SELECT (player_id, board, level, score, arrival, id)::bests
    FROM unnest(fresh), unnest(boards) board WHERE score > 0));

  INSERT INTO ledger (player_id, amount, reason, subject, note, created_at, counts_at)
  SELECT player_id, paid, 'run', id, game_name, finished_at, finished_at
  FROM unnest(fresh) WHERE paid > 0;
  PERFORM sum_ledgers(ARRAY(
    SELECT (player_id, coin_boards)::player_periods FROM unnest(fresh) WHERE paid > 0));

  ranks := board_ranks(ARRAY(
    SELECT (SELECT (board, score, seniority)::board_key FROM board_entries
            WHERE player_id = counted.player_id AND board = ranked_board)
    FROM unnest(fresh) WITH ORDINALITY counted ORDER BY ordinality));

  RETURN QUERY
  UPDATE runs SET status = 'counted', score = counted.score, finished_at = counted.finished_at,
    arrival = counted.arrival, event_id = counted.event_id, challenge_day = counted.challenge_day,
    receipt = jsonb_build_object(
      'score', counted.score,
      'coins_awarded', paid,
      'total_coin', (SELECT coins FROM players WHERE id = counted.player_id),
      'rank', ranks[ordinality],
      'mode', mode,
      'note', CASE WHEN paid < coins_due THEN note_if_capped ELSE note END
    )
  FROM unnest(fresh) WITH ORDINALITY counted WHERE runs.id = counted.id
  RETURNING runs.id, receipt;
END $$;

-- With room on its page, a new balance is written without touching the indexes of players.
ALTER TABLE players SET (fillfactor = 95);
