-- CreateEnum
CREATE TYPE "MatchStatus" AS ENUM ('open', 'playing', 'over');

-- CreateEnum
CREATE TYPE "MatchOrigin" AS ENUM ('invitation', 'quick', 'rematch');

-- CreateEnum
CREATE TYPE "RaceStatus" AS ENUM ('open', 'racing', 'over');

-- CreateTable
CREATE TABLE "uptime" (
    "id" INTEGER NOT NULL,
    "beat_at" TIMESTAMPTZ(3) NOT NULL,
    "down_ms" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "uptime_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "matches" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "game_id" INTEGER NOT NULL,
    "origin" "MatchOrigin" NOT NULL,
    "rules_version" INTEGER NOT NULL,
    "size" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "options" JSONB NOT NULL,
    "clock" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "status" "MatchStatus" NOT NULL,
    "revision" INTEGER NOT NULL,
    "move_count" INTEGER NOT NULL,
    "position" JSON NOT NULL,
    "manners" JSON NOT NULL,
    "ending" TEXT,
    "rematch_id" UUID,
    "wake_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),

    CONSTRAINT "matches_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "match_seats" (
    "match_id" UUID NOT NULL,
    "seat" INTEGER NOT NULL,
    "token" TEXT,
    "player_id" UUID,
    "nickname" TEXT NOT NULL,
    "computer" TEXT,
    "departure" TEXT,
    "place" INTEGER,
    "rating" INTEGER,
    "rating_change" INTEGER,

    CONSTRAINT "match_seats_pkey" PRIMARY KEY ("match_id","seat")
);

-- CreateTable
CREATE TABLE "match_moves" (
    "match_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "moves_seen" INTEGER NOT NULL,
    "move" JSONB NOT NULL,
    "aftermath" JSON,

    CONSTRAINT "match_moves_pkey" PRIMARY KEY ("match_id","number")
);

-- CreateTable
CREATE TABLE "ratings" (
    "player_id" UUID NOT NULL,
    "game_id" INTEGER NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "rating" INTEGER NOT NULL,
    "matches" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,

    CONSTRAINT "ratings_pkey" PRIMARY KEY ("player_id","game_id")
);

-- CreateTable
CREATE TABLE "races" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "game_id" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "options" JSONB NOT NULL,
    "minutes" INTEGER NOT NULL,
    "status" "RaceStatus" NOT NULL DEFAULT 'open',
    "round" INTEGER NOT NULL DEFAULT 0,
    "seed" INTEGER NOT NULL DEFAULT 0,
    "rules_version" INTEGER NOT NULL DEFAULT 0,
    "starts_at" TIMESTAMPTZ(3),
    "ends_at" TIMESTAMPTZ(3),
    "changed_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "races_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "racers" (
    "race_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "token" TEXT NOT NULL,
    "player_id" UUID,
    "nickname" TEXT NOT NULL,
    "heard_at" TIMESTAMPTZ(3) NOT NULL,
    "score" INTEGER NOT NULL DEFAULT 0,
    "won" BOOLEAN NOT NULL DEFAULT false,
    "took_ms" INTEGER,
    "points" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "racers_pkey" PRIMARY KEY ("race_id","number")
);

-- CreateTable
CREATE TABLE "challenge_links" (
    "id" UUID NOT NULL,
    "game_id" INTEGER NOT NULL,
    "rules_version" INTEGER NOT NULL,
    "seed" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "options" JSONB NOT NULL,
    "casual" BOOLEAN NOT NULL,
    "ghost" BYTEA,
    "ghost_ticks" INTEGER NOT NULL,
    "opens_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "challenge_links_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "challenge_attempts" (
    "challenge_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "token" TEXT NOT NULL,
    "player_id" UUID,
    "nickname" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "challenge_attempts_pkey" PRIMARY KEY ("challenge_id","number")
);

-- CreateIndex
CREATE INDEX "matches_code_idx" ON "matches"("code");

-- CreateIndex
CREATE INDEX "matches_status_origin_game_id_idx" ON "matches"("status", "origin", "game_id");

-- CreateIndex
CREATE INDEX "matches_wake_at_idx" ON "matches"("wake_at");

-- CreateIndex
CREATE INDEX "match_seats_player_id_idx" ON "match_seats"("player_id");

-- CreateIndex
CREATE INDEX "match_seats_token_idx" ON "match_seats"("token");

-- CreateIndex
CREATE INDEX "ratings_game_id_rating_idx" ON "ratings"("game_id", "rating" DESC);

-- CreateIndex
CREATE INDEX "races_code_idx" ON "races"("code");

-- CreateIndex
CREATE INDEX "racers_player_id_idx" ON "racers"("player_id");

-- CreateIndex
CREATE INDEX "challenge_links_created_at_idx" ON "challenge_links"("created_at");

-- CreateIndex
CREATE INDEX "challenge_attempts_player_id_idx" ON "challenge_attempts"("player_id");

-- CreateIndex
CREATE INDEX "challenge_attempts_token_idx" ON "challenge_attempts"("token");

-- AddForeignKey
ALTER TABLE "matches" ADD CONSTRAINT "matches_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "match_seats" ADD CONSTRAINT "match_seats_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "matches"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "match_seats" ADD CONSTRAINT "match_seats_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "match_moves" ADD CONSTRAINT "match_moves_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "matches"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "races" ADD CONSTRAINT "races_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "racers" ADD CONSTRAINT "racers_race_id_fkey" FOREIGN KEY ("race_id") REFERENCES "races"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "racers" ADD CONSTRAINT "racers_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge_links" ADD CONSTRAINT "challenge_links_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge_attempts" ADD CONSTRAINT "challenge_attempts_challenge_id_fkey" FOREIGN KEY ("challenge_id") REFERENCES "challenge_links"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge_attempts" ADD CONSTRAINT "challenge_attempts_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
