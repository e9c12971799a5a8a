-- Ranks that are wanted together read the unfolded changes once between them.

-- One index serves as the key and finds a board's changes.
ALTER TABLE "board_changes" DROP CONSTRAINT "board_changes_pkey",
  ADD CONSTRAINT "board_changes_pkey" PRIMARY KEY ("board", "score", "seniority", "id");
DROP INDEX "board_changes_board_score_seniority_idx";

DROP FUNCTION note_board_change CASCADE;

CREATE FUNCTION note_board_changes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO board_changes (board, score, seniority, delta)
    SELECT board, score, seniority, -1 FROM went;
  END IF;
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO board_changes (board, score, seniority, delta)
    SELECT board, score, seniority, 1 FROM came;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER new_entries_are_noted AFTER INSERT ON board_entries
  REFERENCING NEW TABLE AS came EXECUTE FUNCTION note_board_changes();
CREATE TRIGGER moved_entries_are_noted AFTER UPDATE ON board_entries
  REFERENCING OLD TABLE AS went NEW TABLE AS came EXECUTE FUNCTION note_board_changes();
CREATE TRIGGER deleted_entries_are_noted AFTER DELETE ON board_entries
  REFERENCING OLD TABLE AS went EXECUTE FUNCTION note_board_changes();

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

-- Its plan must use the index too.
ALTER FUNCTION board_size SET enable_seqscan = off SET enable_bitmapscan = off
  SET plan_cache_mode = force_generic_plan;

-- A board's rows take their names from this, without reading the players.
CREATE INDEX "players_id_name_avatar_idx" ON "players"("id", "name", "avatar");
