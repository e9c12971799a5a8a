-- What achievements, quests and friends read and write as runs are recorded. These decide nothing:
-- features/play/progress does. Whoever calls them holds the players' locks.

-- A `Standing` (progress/standing.ts) for each player, game and the spans of a day and its week.
CREATE OR REPLACE FUNCTION read_standings(wanted jsonb) RETURNS SETOF json LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
BEGIN
  RETURN QUERY SELECT json_build_object(
    'career', (SELECT json_build_object('runs', runs, 'wins', wins, 'days', days, 'lastDay', last_day,
                 'week', week) FROM careers WHERE player_id = player),
    'gamesPlayed', (SELECT count(last_day) FROM game_progress WHERE player_id = player),
    'questCount', (SELECT count(*) FROM quests_done WHERE player_id = player),
    'inGame', (SELECT json_build_object('lastDay', last_day, 'nearest', nearest)
               FROM game_progress WHERE player_id = player AND game = slug),
    -- One that came unpaid from her device is still to be paid for.
    'badges', ARRAY(SELECT game || '/' || achievement FROM badges
                    WHERE player_id = player AND game IN (slug, '') AND (run_id IS NOT NULL OR coins > 0)),
    'questsDone', ARRAY(SELECT span || '/' || quest_id FROM quests_done
                        WHERE player_id = player AND span = ANY (spans)))
  FROM ROWS FROM (jsonb_to_recordset(wanted) AS (player uuid, slug text, spans text[])) WITH ORDINALITY
  ORDER BY ordinality;
END $$;

-- Each list holds rows of its table.
CREATE OR REPLACE FUNCTION write_progress(changes jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO careers SELECT * FROM jsonb_populate_recordset(NULL::careers, changes->'careers')
  ON CONFLICT (player_id) DO UPDATE SET runs = excluded.runs, wins = excluded.wins,
    days = excluded.days, last_day = excluded.last_day, week = excluded.week;
  INSERT INTO game_progress SELECT * FROM jsonb_populate_recordset(NULL::game_progress, changes->'games')
  ON CONFLICT (player_id, game) DO UPDATE SET last_day = excluded.last_day, nearest = excluded.nearest;
  INSERT INTO badges SELECT * FROM jsonb_populate_recordset(NULL::badges, changes->'badges')
  ON CONFLICT (player_id, game, achievement) DO UPDATE SET coins = excluded.coins, run_id = excluded.run_id;
  INSERT INTO quests_done SELECT * FROM jsonb_populate_recordset(NULL::quests_done, changes->'quests');
END $$;

-- The friends whom some runs are about to pass on their games' all-time boards.
CREATE OR REPLACE FUNCTION friends_passed(sent jsonb) RETURNS TABLE (nth int, friend uuid)
LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
BEGIN
  RETURN QUERY SELECT run.ordinality::int, other_id
  FROM ROWS FROM (jsonb_to_recordset(sent) AS (player uuid, board text, level int, score int))
    WITH ORDINALITY run
  JOIN friend_links link ON link.player_id = player AND since IS NOT NULL
  JOIN board_entries theirs ON theirs.player_id = other_id AND theirs.board = run.board
  WHERE theirs.score - coalesce((SELECT score FROM board_entries WHERE player_id = player AND board = run.board), 0)
    BETWEEN 0 AND run.score - 1 - coalesce(
      (SELECT score FROM bests WHERE player_id = player AND board = run.board AND level = run.level), 0);
END $$;
