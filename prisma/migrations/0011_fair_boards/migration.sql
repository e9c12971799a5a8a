-- The functions that replace these are in prisma/functions, which is installed after the migrations.
DROP FUNCTION count_runs, sum_ledgers;
DROP TYPE verified_run, player_periods;

ALTER TYPE "RunStatus" ADD VALUE 'unranked';

ALTER TABLE "runs" ADD COLUMN "tenths" INTEGER,
  ADD COLUMN "practice" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "recordings" ADD COLUMN "trace" TEXT;

ALTER TABLE "bests" ADD COLUMN "tenths" INTEGER;
CREATE INDEX "bests_level_board_score_idx" ON "bests"("level", "board", "score");

-- An event that was announced earlier keeps the terms that it was announced with.
ALTER TABLE "events" ADD COLUMN "first_try_only" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "ties_by_time" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "rules_version" INTEGER NOT NULL DEFAULT 1,
  ADD COLUMN "ended_by_update" BOOLEAN NOT NULL DEFAULT false;
UPDATE events SET rules_version = played.version
FROM (SELECT event_id, min(rules_version) AS version FROM runs GROUP BY event_id) played
WHERE id = played.event_id;

CREATE TABLE "paces" (
    "player_id" UUID NOT NULL,
    "busy" JSONB NOT NULL,
    "paid_until" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "paces_pkey" PRIMARY KEY ("player_id")
) WITH (fillfactor = 80);
ALTER TABLE "paces" ADD CONSTRAINT "paces_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "first_tries" (
    "player_id" UUID NOT NULL,
    "board" TEXT NOT NULL,
    "run_id" UUID NOT NULL,

    CONSTRAINT "first_tries_pkey" PRIMARY KEY ("player_id", "board")
);
ALTER TABLE "first_tries" ADD CONSTRAINT "first_tries_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TYPE "SuspicionKind" AS ENUM ('copy', 'near_copy', 'too_quick', 'reported_copy', 'reported_program', 'reported_name');

CREATE TABLE "suspicions" (
    "id" SERIAL NOT NULL,
    "run_id" UUID NOT NULL,
    "kind" "SuspicionKind" NOT NULL,
    "original_id" UUID,
    "reporter_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "settled_at" TIMESTAMPTZ(3),

    CONSTRAINT "suspicions_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "suspicions_run_id_reporter_id_key" ON "suspicions"("run_id", "reporter_id");
CREATE INDEX "suspicions_settled_at_idx" ON "suspicions"("settled_at");
CREATE INDEX "suspicions_original_id_idx" ON "suspicions"("original_id");
CREATE INDEX "suspicions_reporter_id_idx" ON "suspicions"("reporter_id");
ALTER TABLE "suspicions" ADD CONSTRAINT "suspicions_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "suspicions" ADD CONSTRAINT "suspicions_original_id_fkey" FOREIGN KEY ("original_id") REFERENCES "runs"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "suspicions" ADD CONSTRAINT "suspicions_reporter_id_fkey" FOREIGN KEY ("reporter_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

CREATE TYPE run_record AS (
  id uuid, player_id uuid, status "RunStatus", level int, score int, tenths int,
  finished_at timestamptz, arrival bigint, event_id int, challenge_day date, boards text[],
  ticks int, log text, hash text, trace text, busy jsonb, paid_until float8, receipt jsonb
);
