-- Exact ranks without counting the whole board.
--
-- A board is cut into buckets of about 150 entries, each of which knows its size. Writers
-- never touch a bucket, so they never wait for each other: they only note what came and went in
-- board_changes, and a background task folds those notes into the sizes. In any snapshot,
--
--   entries in a bucket's range = the bucket's size + the changes in that range
--
-- so ranks are exact however long ago the last fold was.

CREATE FUNCTION note_board_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO board_changes (board, score, seniority, delta)
    VALUES (OLD.board, OLD.score, OLD.seniority, -1);
  END IF;
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO board_changes (board, score, seniority, delta)
    VALUES (NEW.board, NEW.score, NEW.seniority, 1);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER board_changes_are_noted AFTER INSERT OR UPDATE OR DELETE ON board_entries
  FOR EACH ROW EXECUTE FUNCTION note_board_change();

-- One more than the number of entries ahead of (my_score, my_seniority). Being STABLE, it sees
-- the snapshot of the query that calls it.
CREATE FUNCTION board_rank(my_board text, my_score int, my_seniority bigint) RETURNS int
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  -- Where the next bucket up begins. Above the top bucket there is only the highest possible key.
  next_score int := 2147483647;
  next_seniority bigint := 0;
  next_bucket record;
BEGIN
  SELECT score, seniority INTO next_bucket FROM board_buckets
  WHERE board = my_board AND (score, seniority) > (my_score, my_seniority)
  ORDER BY score, seniority LIMIT 1;
  IF FOUND THEN
    next_score := next_bucket.score;
    next_seniority := next_bucket.seniority;
  END IF;

  RETURN 1
    + (SELECT coalesce(sum(size), 0) FROM board_buckets
       WHERE board = my_board AND (score, seniority) >= (next_score, next_seniority))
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

CREATE FUNCTION board_size(my_board text) RETURNS int LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT coalesce(sum(size), 0) FROM board_buckets WHERE board = my_board)
    + (SELECT coalesce(sum(delta), 0) FROM board_changes WHERE board = my_board);
END $$;
