-- A board's entries, and the bests that they add up. Whoever calls these holds the players' locks.
-- Starting a statement costs Postgres more than a row does, so each takes any number of players.

-- Among equal scores the quicker comes first, and then the earlier. Both go into one number, which
-- stays exact in JavaScript. With no time, or over 25 hours, it is just minus the arrival.
CREATE OR REPLACE FUNCTION tiebreak_of(tenths bigint, arrival bigint) RETURNS bigint
LANGUAGE sql IMMUTABLE AS $$
  SELECT greatest(0, 900000 - tenths) * 10000000000 - arrival
$$;

CREATE OR REPLACE FUNCTION tenths_in(tiebreak bigint) RETURNS int LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN tiebreak > 0 THEN 899999 - tiebreak / 10000000000 END::int
$$;

CREATE OR REPLACE FUNCTION arrival_in(tiebreak bigint) RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
  SELECT (10000000000 - tiebreak % 10000000000) % 10000000000
$$;

-- The one way onto a board. A banned player gets no entries.
CREATE OR REPLACE FUNCTION put_entries(entries board_entries[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO board_entries SELECT * FROM unnest(entries)
  WHERE score > 0 AND (SELECT banned_at IS NULL FROM players WHERE id = player_id)
  ON CONFLICT (player_id, board) DO UPDATE
    SET score = excluded.score, tiebreak = excluded.tiebreak, run_id = excluded.run_id;
END $$;

-- Writes entries afresh from their players' bests. A sum was reached when its last part was.
CREATE OR REPLACE FUNCTION sum_bests(wanted player_board[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM put_entries(ARRAY(
    SELECT (
      SELECT (entry.player_id, entry.board, sum(score),
        tiebreak_of(CASE WHEN every(tenths IS NOT NULL) THEN sum(tenths) END, max(arrival)),
        (array_agg(run_id ORDER BY score DESC, arrival))[1])::board_entries
      FROM bests WHERE player_id = entry.player_id AND board = entry.board)
    FROM unnest(wanted) entry));
END $$;

-- Keeps each offer that beats its player's old best: by a higher score, or the same in less time.
CREATE OR REPLACE FUNCTION offer_bests(offers bests[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  improved player_board[];
BEGIN
  WITH written AS (
    INSERT INTO bests
    SELECT DISTINCT ON (player_id, board, level) * FROM unnest(offers) WHERE score > 0
    ORDER BY player_id, board, level, score DESC, tiebreak_of(tenths, arrival) DESC
    ON CONFLICT (player_id, board, level) DO UPDATE
      SET score = excluded.score, tenths = excluded.tenths, run_id = excluded.run_id,
        -- Doing the same again more quickly never costs a place.
        arrival = CASE WHEN excluded.score = bests.score THEN bests.arrival ELSE excluded.arrival END
      WHERE (excluded.score, tiebreak_of(excluded.tenths, excluded.arrival))
        > (bests.score, tiebreak_of(bests.tenths, bests.arrival))
    RETURNING player_id, board
  )
  SELECT array_agg(DISTINCT (player_id, board)::player_board) INTO improved FROM written;
  IF improved IS NOT NULL THEN PERFORM sum_bests(improved); END IF;
END $$;
