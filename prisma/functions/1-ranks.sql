-- Exact ranks without counting the whole board.
--
-- A board is cut into buckets of about 150 entries. Each knows its size, and its running total: how many
-- entries lie in it and above it. Writers never touch a bucket, so they never wait for each other.
-- They only note what came and went in board_changes, and boards/buckets.ts folds those notes into
-- the sizes. In any snapshot,
--
--   entries in a bucket's range = the bucket's size + the changes in that range
--
-- so ranks are exact however long ago the last fold was.

CREATE OR REPLACE FUNCTION note_board_changes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO board_changes (board, score, tiebreak, delta)
    SELECT board, score, tiebreak, -1 FROM went;
  END IF;
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO board_changes (board, score, tiebreak, delta)
    SELECT board, score, tiebreak, 1 FROM came;
  END IF;
  RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION sum_buckets(my_board text) RETURNS void LANGUAGE sql AS $$
  UPDATE board_buckets bucket SET running_total = summed.running_total
  FROM (
    SELECT score, tiebreak, sum(size) OVER (ORDER BY score DESC, tiebreak DESC) AS running_total
    FROM board_buckets WHERE board = my_board
  ) summed
  WHERE board = my_board AND bucket.score = summed.score AND bucket.tiebreak = summed.tiebreak
    AND bucket.running_total <> summed.running_total
$$;

-- For each key, one more than the number of entries ahead of it, and null for a null key. Being
-- STABLE, it sees the snapshot of the query that calls it.
--
-- The plan may be made while board_changes is empty, and must still use its index. An index scan
-- also marks the folded changes as dead, so that the next rank skips them.
CREATE OR REPLACE FUNCTION board_ranks(keys board_key[]) RETURNS int[] LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET jit = off AS $$
BEGIN
  RETURN ARRAY(
    WITH placed AS (
      -- Where the next bucket up begins. Above the top bucket there is only the highest possible key.
      SELECT key.*, coalesce(next.running_total, 0) AS next_total,
        coalesce(next.score, 2147483647) AS next_score, coalesce(next.tiebreak, 0) AS next_tiebreak
      FROM unnest(keys) WITH ORDINALITY key LEFT JOIN LATERAL (
        SELECT score, tiebreak, running_total FROM board_buckets
        WHERE board = key.board AND (score, tiebreak) > (key.score, key.tiebreak)
        ORDER BY score, tiebreak LIMIT 1
      ) next ON true
    ), spanned AS (
      -- Going down a board, each key reads the changes from where the key before it stopped.
      SELECT *, lag(next_score, 1, 2147483647) OVER downward AS read_score,
        lag(next_tiebreak, 1, 0::bigint) OVER downward AS read_tiebreak
      FROM placed WINDOW downward AS (PARTITION BY board ORDER BY score DESC, tiebreak DESC)
    )
    SELECT CASE WHEN board IS NOT NULL THEN 1 + next_total
      + sum((SELECT coalesce(sum(delta), 0) FROM board_changes
             WHERE board = my.board AND (score, tiebreak) >= (next_score, next_tiebreak)
               AND (score, tiebreak) < (read_score, read_tiebreak)))
          OVER (PARTITION BY board ORDER BY score DESC, tiebreak DESC)
      -- The entries between the key and that bucket, as three plain ranges. With a row comparison as
      -- its upper bound, Postgres would scan on to the end of next_score, through every tied entry.
      + (SELECT count(*) FROM board_entries
         WHERE board = my.board AND score = my.score AND tiebreak > my.tiebreak
           AND tiebreak < CASE WHEN next_score = my.score THEN next_tiebreak ELSE 1e18::bigint END)
      + (SELECT count(*) FROM board_entries
         WHERE board = my.board AND score > my.score AND score < next_score)
      + (SELECT count(*) FROM board_entries
         WHERE board = my.board AND score = next_score AND tiebreak < next_tiebreak
           AND next_score > my.score)
      END::int
    FROM spanned my ORDER BY ordinality
  );
END $$;

CREATE OR REPLACE FUNCTION board_rank(my_board text, my_score int, my_tiebreak bigint) RETURNS int
LANGUAGE sql STABLE AS $$
  SELECT (board_ranks(ARRAY[(my_board, my_score, my_tiebreak)::board_key]))[1]
$$;

CREATE OR REPLACE FUNCTION board_size(my_board text) RETURNS int LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
BEGIN
  RETURN (SELECT coalesce(sum(delta), 0) FROM board_changes WHERE board = my_board) + coalesce(
    (SELECT running_total FROM board_buckets WHERE board = my_board ORDER BY score, tiebreak LIMIT 1), 0);
END $$;
