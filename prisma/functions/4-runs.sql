-- What verifying and recording some runs read and write. These decide nothing: features/play/runs does.
--
-- Every row is found by its key. The settings keep to that even if the plans are made while a table
-- is still empty.

-- For each `Search` (runs/copies.ts), the other players' bests that a run is compared with. A near
-- copy scores much as its original did, and a leader's is the one worth making. They come as one
-- text, "id trace,id trace", since a row or JSON for each would cost more than finding them.
CREATE OR REPLACE FUNCTION rival_traces(searches jsonb) RETURNS SETOF text LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
BEGIN
  RETURN QUERY SELECT (
    SELECT string_agg(concat_ws(' ', run_id, trace), ',') FROM recordings WHERE run_id = ANY (ARRAY(
      SELECT run_id FROM unnest(boards) name, LATERAL (
        (SELECT run_id, player_id FROM bests WHERE board = name AND level = mine.level
         ORDER BY score DESC LIMIT 5)
        UNION ALL
        (SELECT run_id, player_id FROM bests WHERE board = name AND level = mine.level
           AND score >= mine.score ORDER BY score LIMIT 3)
        UNION ALL
        (SELECT run_id, player_id FROM bests WHERE board = name AND level = mine.level
           AND score < mine.score ORDER BY score DESC LIMIT 3)
      ) best WHERE player_id <> "playerId")))
  FROM ROWS FROM (
    jsonb_to_recordset(searches) AS (boards text[], level int, score int, "playerId" uuid)
  ) WITH ORDINALITY mine ORDER BY ordinality;
END $$;

-- Locks the runs' players, and then reads what the decision needs. Unless `patient`, it leaves out
-- a run whose player another transaction holds.
CREATE OR REPLACE FUNCTION hold_runs(sent jsonb, patient boolean) RETURNS SETOF jsonb LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
DECLARE
  wanted uuid[] := ARRAY(SELECT (jsonb_array_elements(sent)->>'player')::uuid);
  held uuid[];
BEGIN
  IF patient THEN PERFORM FROM players WHERE id = ANY (wanted) ORDER BY id FOR NO KEY UPDATE; END IF;
  held := ARRAY(SELECT id FROM players WHERE id = ANY (wanted) FOR NO KEY UPDATE SKIP LOCKED);

  RETURN QUERY SELECT jsonb_build_object(
    'id', runs.id,
    'receipt', runs.receipt,
    'pace', (SELECT jsonb_build_object('busy', busy, 'paidUntil', paid_until)
             FROM paces WHERE player_id = player),
    'earnedToday', earned_on(player, day),
    'twin', (SELECT jsonb_build_object('id', other.id, 'seed', other.seed)
             -- OFFSET 0 keeps the planner to the hash's index.
             FROM (SELECT run_id FROM recordings WHERE hash = run.hash OFFSET 0) same
             JOIN runs other ON other.id = same.run_id WHERE other.player_id <> player
               AND other.status IN ('counted', 'voided') LIMIT 1),
    'isRepeat', shared AND EXISTS (
      SELECT FROM ledger WHERE player_id = player AND counts_at >= day AND run.hash = CASE
        WHEN reason = 'run' THEN (SELECT hash FROM recordings WHERE run_id = subject::uuid) END))
  FROM jsonb_to_recordset(sent) AS run (id uuid, player uuid, day timestamptz, hash text, shared boolean)
  JOIN runs ON runs.id = run.id WHERE player = ANY (held);
END $$;

-- Writes the runs, one at most for each player, with their bests and coins. Returns their receipts.
CREATE OR REPLACE FUNCTION record_runs(sent jsonb, postings jsonb)
RETURNS TABLE (run uuid, answer jsonb) LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
DECLARE
  records run_record[];
  ranks int[];
BEGIN
  records := ARRAY(
    SELECT jsonb_populate_record(NULL::run_record, each || jsonb_build_object('arrival', nextval('run_arrivals')))
    FROM jsonb_array_elements(sent) each);

  INSERT INTO recordings (run_id, ticks, log, hash, trace)
  SELECT id, ticks, decode(log, 'base64'), hash, trace FROM unnest(records) WHERE log IS NOT NULL;
  INSERT INTO paces (player_id, busy, paid_until)
  SELECT player_id, busy, paid_until FROM unnest(records)
  ON CONFLICT (player_id) DO UPDATE SET busy = excluded.busy, paid_until = excluded.paid_until;

  PERFORM offer_bests(ARRAY(
    SELECT (player_id, board, level, score, arrival, id, tenths)::bests
    FROM unnest(records), unnest(boards) board));
  PERFORM post_coins(postings);

  -- The first of a run's boards is the one that it was played for.
  ranks := board_ranks(ARRAY(
    SELECT (SELECT (board, score, tiebreak)::board_key FROM board_entries
            WHERE player_id = record.player_id AND board = boards[1])
    FROM unnest(records) WITH ORDINALITY record ORDER BY ordinality));

  RETURN QUERY
  UPDATE runs SET status = record.status, score = record.score, tenths = record.tenths,
    finished_at = record.finished_at, arrival = record.arrival,
    event_id = record.event_id, challenge_day = record.challenge_day,
    receipt = record.receipt || jsonb_build_object(
      'rank', ranks[ordinality],
      'total_coin', (SELECT coins FROM players WHERE id = record.player_id))
  FROM unnest(records) WITH ORDINALITY record WHERE runs.id = record.id
  RETURNING runs.id, runs.receipt;
END $$;
