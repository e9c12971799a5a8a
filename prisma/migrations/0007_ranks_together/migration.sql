-- Ranks that are wanted together read the unfolded changes once between them.

CREATE TYPE board_key AS (board text, score int, seniority bigint);

-- For each key, one more than the number of entries ahead of it, and null for a null key. Being
-- STABLE, it sees the snapshot of the query that calls it.
--
-- The plan may be made while board_changes is empty, and must still use its index. An index scan
-- also marks the folded changes as dead, so that the next rank skips them.
CREATE FUNCTION board_ranks(keys board_key[]) RETURNS int[] LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET jit = off AS $$
BEGIN
  RETURN ARRAY(
    WITH placed AS (
      -- Where the next bucket up begins. Above the top bucket there is only the highest possible key.
      SELECT key.*, coalesce(next.reach, 0) AS next_reach,
        coalesce(next.score, 2147483647) AS next_score, coalesce(next.seniority, 0) AS next_seniority
      FROM unnest(keys) WITH ORDINALITY key LEFT JOIN LATERAL (
        SELECT score, seniority, reach FROM board_buckets
        WHERE board = key.board AND (score, seniority) > (key.score, key.seniority)
        ORDER BY score, seniority LIMIT 1
      ) next ON true
    ), spanned AS (
      -- Going down a board, each key reads the changes from where the key before it stopped.
      SELECT *, lag(next_score, 1, 2147483647) OVER downward AS read_score,
        lag(next_seniority, 1, 0::bigint) OVER downward AS read_seniority
      FROM placed WINDOW downward AS (PARTITION BY board ORDER BY score DESC, seniority DESC)
    )
    SELECT CASE WHEN board IS NOT NULL THEN 1 + next_reach
      + sum((SELECT coalesce(sum(delta), 0) FROM board_changes
             WHERE board = my.board AND (score, seniority) >= (next_score, next_seniority)
               AND (score, seniority) < (read_score, read_seniority)))
          OVER (PARTITION BY board ORDER BY score DESC, seniority DESC)
      -- The entries between the key and that bucket, as three plain ranges. With a row comparison as
      -- its upper bound, Postgres would scan on to the end of next_score, through every tied entry.
      + (SELECT count(*) FROM board_entries
         WHERE board = my.board AND score = my.score AND seniority > my.seniority
           AND seniority < CASE WHEN next_score = my.score THEN next_seniority ELSE 0 END)
      + (SELECT count(*) FROM board_entries
         WHERE board = my.board AND score > my.score AND score < next_score)
      + (SELECT count(*) FROM board_entries
         WHERE board = my.board AND score = next_score AND seniority < next_seniority
           AND next_score > my.score)
      END::int
    FROM spanned my ORDER BY ordinality
  );
END $$;

CREATE OR REPLACE FUNCTION board_rank(my_board text, my_score int, my_seniority bigint) RETURNS int
LANGUAGE sql STABLE AS $$
  SELECT (board_ranks(ARRAY[(my_board, my_score, my_seniority)::board_key]))[1]
$$;

-- As in migration 0006, but for the ranks.
CREATE OR REPLACE FUNCTION count_runs(sent jsonb) RETURNS TABLE (run uuid, answer jsonb) LANGUAGE plpgsql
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
