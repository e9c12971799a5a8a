-- The ledger, and the coin boards that follow it. Whoever calls these holds the players' locks.
-- `boards` lists the coin boards that cover a time, each with the `start` and `end` of its period.

-- A balance is the sum of its ledger: entries move it, and cannot be rewritten.
CREATE OR REPLACE FUNCTION move_balance() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE players SET coins = coins + NEW.amount WHERE id = NEW.player_id;
  RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The ledger is never rewritten: add an entry instead';
END $$;

-- The boards rank coins earned, so that spending never costs a place.
CREATE OR REPLACE FUNCTION is_spending(reason "CoinReason") RETURNS boolean LANGUAGE sql STABLE AS $$
  SELECT reason::text IN ('purchase', 'refund')
$$;

-- What counts against the daily cap: runs only, voided ones included.
CREATE OR REPLACE FUNCTION earned_on(me uuid, day_start timestamptz) RETURNS int LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (
    SELECT coalesce(sum(amount), 0) FROM ledger
    WHERE player_id = me AND reason::text = 'run' -- As text, so that the index by time is used.
      AND counts_at >= day_start AND counts_at < day_start + interval '24 hours'
  );
END $$;

-- Writes a player's entries afresh from her whole ledger, which only acts of staff call for. She
-- reached her sum with the last posting that still stands, so a void gives back her old place.
CREATE OR REPLACE FUNCTION recount_coins(me uuid, boards jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM board_entries
  WHERE player_id = me AND board IN (SELECT jsonb_array_elements(boards)->>'board');
  PERFORM put_entries(ARRAY(
    WITH mine AS (SELECT * FROM ledger WHERE player_id = me AND NOT is_spending(reason))
    SELECT (me, board, sum(amount), -coalesce(max(id) FILTER (
      WHERE subject IS NULL OR subject NOT IN (SELECT subject FROM mine WHERE reason = 'void')
    ), max(id)), NULL)::board_entries
    FROM jsonb_to_recordset(boards) AS period (board text, start timestamptz, "end" timestamptz)
    JOIN mine ON counts_at >= period.start AND counts_at < period."end"
    GROUP BY board));
END $$;

-- The one way to move coins: a list of `Posting` (coins/ledger.ts). A player's are all gains at
-- one time, or else she has only one.
-- A gain is added to her entries, so its cost does not grow with her history.
CREATE OR REPLACE FUNCTION post_coins(postings jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  gains board_entries[];
BEGIN
  WITH posting AS (
    SELECT * FROM jsonb_to_recordset(postings) AS (
      "playerId" uuid, amount int, reason "CoinReason", subject text, note text,
      "createdAt" timestamptz, "countsAt" timestamptz, boards jsonb)
  ), line AS (
    INSERT INTO ledger (player_id, amount, reason, subject, note, created_at, counts_at)
    SELECT "playerId", amount, reason, subject, note, "createdAt", "countsAt" FROM posting
    RETURNING id, player_id, amount, reason
  ), gain AS (
    SELECT player_id, sum(amount) AS amount, max(id) AS id FROM line
    WHERE amount > 0 AND NOT is_spending(reason) GROUP BY player_id
  )
  SELECT array_agg((gain.player_id, period.board, gain.amount + coalesce(
    (SELECT score FROM board_entries WHERE player_id = gain.player_id AND board = period.board),
    -- With no entry, the period so far holds no coins for her, or a loss.
    (SELECT sum(amount) FROM ledger WHERE player_id = gain.player_id AND NOT is_spending(reason)
       AND counts_at >= period.start AND counts_at < period."end"),
    0), -gain.id, NULL)::board_entries)
  INTO gains
  FROM gain, jsonb_to_recordset((SELECT boards FROM posting WHERE "playerId" = gain.player_id LIMIT 1))
    AS period (board text, start timestamptz, "end" timestamptz);

  PERFORM put_entries(gains);
  PERFORM recount_coins("playerId", boards)
  FROM jsonb_to_recordset(postings) AS ("playerId" uuid, amount int, reason "CoinReason", boards jsonb)
  WHERE amount < 0 AND NOT is_spending(reason);
END $$;
