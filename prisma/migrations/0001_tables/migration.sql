-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "Provider" AS ENUM ('google', 'facebook');

-- CreateEnum
CREATE TYPE "TokenPurpose" AS ENUM ('reset', 'verify', 'parent');

-- CreateEnum
CREATE TYPE "RunStatus" AS ENUM ('started', 'counted', 'voided');

-- CreateEnum
CREATE TYPE "CoinReason" AS ENUM ('run', 'referral', 'referrer', 'prize', 'adjustment', 'void');

-- CreateEnum
CREATE TYPE "AwardStatus" AS ENUM ('unclaimed', 'claimed', 'paid');

-- CreateEnum
CREATE TYPE "ArticleKind" AS ENUM ('blog', 'page');

-- CreateEnum
CREATE TYPE "MessageKind" AS ENUM ('contact', 'feedback', 'application');

-- CreateTable
CREATE TABLE "players" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "name_key" TEXT NOT NULL,
    "email" TEXT,
    "email_verified" BOOLEAN NOT NULL DEFAULT false,
    "pending_email" TEXT,
    "password_hash" TEXT,
    "phone" TEXT,
    "address" TEXT,
    "avatar" TEXT,
    "coins" INTEGER NOT NULL DEFAULT 0,
    "referral_code" TEXT NOT NULL,
    "referral_redeemed" BOOLEAN NOT NULL DEFAULT false,
    "unpaid_referrer_id" UUID,
    "parent_email" TEXT,
    "parent_confirmed_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "logins" (
    "id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "logins_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "identities" (
    "provider" "Provider" NOT NULL,
    "subject" TEXT NOT NULL,
    "player_id" UUID NOT NULL,

    CONSTRAINT "identities_pkey" PRIMARY KEY ("provider","subject")
);

-- CreateTable
CREATE TABLE "mail_tokens" (
    "hash" TEXT NOT NULL,
    "purpose" "TokenPurpose" NOT NULL,
    "player_id" UUID NOT NULL,
    "sent_to" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "mail_tokens_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "saves" (
    "player_id" UUID NOT NULL,
    "game_id" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "stars" INTEGER NOT NULL,
    "won" BOOLEAN NOT NULL,

    CONSTRAINT "saves_pkey" PRIMARY KEY ("player_id","game_id","level")
);

-- CreateTable
CREATE TABLE "games" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "aliases" TEXT[],
    "name" TEXT NOT NULL,
    "search_key" TEXT NOT NULL,
    "description" TEXT,
    "image" TEXT NOT NULL,
    "color" TEXT NOT NULL,
    "categories" TEXT[],
    "earns_coins" BOOLEAN NOT NULL,
    "position" INTEGER NOT NULL,
    "editors_pick" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "installed" BOOLEAN NOT NULL DEFAULT true,
    "published_at" TIMESTAMPTZ(3) NOT NULL,
    "plays" INTEGER NOT NULL DEFAULT 0,
    "recent_plays" INTEGER NOT NULL DEFAULT 0,
    "likes" INTEGER NOT NULL DEFAULT 0,
    "dislikes" INTEGER NOT NULL DEFAULT 0,
    "rating" DOUBLE PRECISION NOT NULL DEFAULT 0.5,

    CONSTRAINT "games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "play_marks" (
    "game_id" INTEGER NOT NULL,
    "day" DATE NOT NULL,
    "visitor" TEXT NOT NULL,

    CONSTRAINT "play_marks_pkey" PRIMARY KEY ("game_id","day","visitor")
);

-- CreateTable
CREATE TABLE "reactions" (
    "player_id" UUID NOT NULL,
    "game_id" INTEGER NOT NULL,
    "liked" BOOLEAN NOT NULL,

    CONSTRAINT "reactions_pkey" PRIMARY KEY ("player_id","game_id")
);

-- CreateTable
CREATE TABLE "favourites" (
    "player_id" UUID NOT NULL,
    "game_id" INTEGER NOT NULL,
    "added_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "favourites_pkey" PRIMARY KEY ("player_id","game_id")
);

-- CreateTable
CREATE TABLE "banners" (
    "id" SERIAL NOT NULL,
    "src" TEXT NOT NULL,
    "alt" TEXT NOT NULL,
    "link" TEXT NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "banners_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "app_games" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "image" TEXT,
    "web" TEXT,
    "google_link" TEXT,
    "apple_link" TEXT,

    CONSTRAINT "app_games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "runs" (
    "id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "game_id" INTEGER NOT NULL,
    "rules_version" INTEGER NOT NULL,
    "seed" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "options" JSONB NOT NULL,
    "event_id" INTEGER,
    "challenge_day" DATE,
    "sealed_until" TIMESTAMPTZ(3),
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "status" "RunStatus" NOT NULL DEFAULT 'started',
    "refusals" INTEGER NOT NULL DEFAULT 0,
    "fault" TEXT,
    "finished_at" TIMESTAMPTZ(3),
    "arrival" BIGINT,
    "score" INTEGER NOT NULL DEFAULT 0,
    "receipt" JSONB,

    CONSTRAINT "runs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "recordings" (
    "run_id" UUID NOT NULL,
    "ticks" INTEGER NOT NULL,
    "log" BYTEA NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "recordings_pkey" PRIMARY KEY ("run_id")
);

-- CreateTable
CREATE TABLE "ledger" (
    "id" BIGSERIAL NOT NULL,
    "player_id" UUID NOT NULL,
    "amount" INTEGER NOT NULL,
    "reason" "CoinReason" NOT NULL,
    "subject" TEXT,
    "note" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "counts_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ledger_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "bests" (
    "player_id" UUID NOT NULL,
    "board" TEXT NOT NULL,
    "level" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "arrival" BIGINT NOT NULL,
    "run_id" UUID NOT NULL,

    CONSTRAINT "bests_pkey" PRIMARY KEY ("player_id","board","level")
);

-- CreateTable
CREATE TABLE "board_entries" (
    "player_id" UUID NOT NULL,
    "board" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "seniority" BIGINT NOT NULL,
    "run_id" UUID,

    CONSTRAINT "board_entries_pkey" PRIMARY KEY ("player_id","board")
);

-- CreateTable
CREATE TABLE "board_buckets" (
    "board" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "seniority" BIGINT NOT NULL,
    "size" INTEGER NOT NULL,

    CONSTRAINT "board_buckets_pkey" PRIMARY KEY ("board","score","seniority")
);

-- CreateTable
CREATE TABLE "board_changes" (
    "id" BIGSERIAL NOT NULL,
    "board" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "seniority" BIGINT NOT NULL,
    "delta" INTEGER NOT NULL,

    CONSTRAINT "board_changes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "challenges" (
    "day" DATE NOT NULL,
    "game_id" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "options" JSONB NOT NULL,
    "seed" INTEGER NOT NULL,

    CONSTRAINT "challenges_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "events" (
    "id" SERIAL NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "rules" TEXT[],
    "game_id" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "options" JSONB NOT NULL,
    "seed" INTEGER NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,
    "review_hours" INTEGER NOT NULL,
    "closed_at" TIMESTAMPTZ(3),
    "final_at" TIMESTAMPTZ(3),

    CONSTRAINT "events_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "prizes" (
    "event_id" INTEGER NOT NULL,
    "rank" INTEGER NOT NULL,
    "coins" INTEGER NOT NULL,
    "item" TEXT,

    CONSTRAINT "prizes_pkey" PRIMARY KEY ("event_id","rank")
);

-- CreateTable
CREATE TABLE "entrants" (
    "event_id" INTEGER NOT NULL,
    "player_id" UUID NOT NULL,
    "joined_at" TIMESTAMPTZ(3) NOT NULL,
    "disqualified" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "entrants_pkey" PRIMARY KEY ("event_id","player_id")
);

-- CreateTable
CREATE TABLE "awards" (
    "event_id" INTEGER NOT NULL,
    "rank" INTEGER NOT NULL,
    "player_id" UUID NOT NULL,
    "score" INTEGER NOT NULL,
    "status" "AwardStatus" NOT NULL DEFAULT 'unclaimed',
    "claim_details" TEXT,
    "seen" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "awards_pkey" PRIMARY KEY ("event_id","rank")
);

-- CreateTable
CREATE TABLE "articles" (
    "slug" TEXT NOT NULL,
    "kind" "ArticleKind" NOT NULL,
    "title" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "markdown" TEXT NOT NULL,
    "game_slug" TEXT,
    "published_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "articles_pkey" PRIMARY KEY ("slug")
);

-- CreateTable
CREATE TABLE "openings" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT,
    "description" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "openings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "messages" (
    "id" SERIAL NOT NULL,
    "kind" "MessageKind" NOT NULL,
    "player_id" UUID,
    "name" TEXT,
    "email" TEXT,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "details" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "subscribers" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "requested_at" TIMESTAMPTZ(3) NOT NULL,
    "confirmed_at" TIMESTAMPTZ(3),

    CONSTRAINT "subscribers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "visits" (
    "device_id" UUID NOT NULL,
    "ad_id" TEXT NOT NULL,
    "job_role" TEXT NOT NULL,
    "country" TEXT NOT NULL,
    "time_zone" TEXT NOT NULL,
    "platform" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "visits_pkey" PRIMARY KEY ("device_id","ad_id")
);

-- CreateTable
CREATE TABLE "throttles" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resets_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "throttles_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "seeds" (
    "name" TEXT NOT NULL,

    CONSTRAINT "seeds_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "audit_log" (
    "id" SERIAL NOT NULL,
    "actor" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "audit_log_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "players_name_key_key" ON "players"("name_key");

-- CreateIndex
CREATE UNIQUE INDEX "players_email_key" ON "players"("email");

-- CreateIndex
CREATE UNIQUE INDEX "players_referral_code_key" ON "players"("referral_code");

-- CreateIndex
CREATE INDEX "players_parent_email_idx" ON "players"("parent_email");

-- CreateIndex
CREATE INDEX "players_unpaid_referrer_id_idx" ON "players"("unpaid_referrer_id");

-- CreateIndex
CREATE INDEX "logins_player_id_idx" ON "logins"("player_id");

-- CreateIndex
CREATE INDEX "identities_player_id_idx" ON "identities"("player_id");

-- CreateIndex
CREATE INDEX "mail_tokens_player_id_idx" ON "mail_tokens"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "games_slug_key" ON "games"("slug");

-- CreateIndex
CREATE INDEX "games_position_id_idx" ON "games"("position", "id");

-- CreateIndex
CREATE INDEX "games_aliases_idx" ON "games" USING GIN ("aliases");

-- CreateIndex
CREATE INDEX "runs_player_id_finished_at_idx" ON "runs"("player_id", "finished_at");

-- CreateIndex
CREATE INDEX "recordings_hash_idx" ON "recordings"("hash");

-- CreateIndex
CREATE INDEX "ledger_player_id_counts_at_idx" ON "ledger"("player_id", "counts_at");

-- CreateIndex
CREATE UNIQUE INDEX "ledger_player_id_reason_subject_key" ON "ledger"("player_id", "reason", "subject");

-- CreateIndex
CREATE INDEX "bests_run_id_idx" ON "bests"("run_id");

-- CreateIndex
CREATE UNIQUE INDEX "board_entries_board_score_seniority_key" ON "board_entries"("board", "score", "seniority");

-- CreateIndex
CREATE INDEX "board_changes_board_score_seniority_idx" ON "board_changes"("board", "score", "seniority");

-- CreateIndex
CREATE INDEX "entrants_player_id_idx" ON "entrants"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "awards_player_id_event_id_key" ON "awards"("player_id", "event_id");

-- CreateIndex
CREATE INDEX "messages_player_id_idx" ON "messages"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "subscribers_email_key" ON "subscribers"("email");

-- AddForeignKey
ALTER TABLE "players" ADD CONSTRAINT "players_unpaid_referrer_id_fkey" FOREIGN KEY ("unpaid_referrer_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "logins" ADD CONSTRAINT "logins_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "identities" ADD CONSTRAINT "identities_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mail_tokens" ADD CONSTRAINT "mail_tokens_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "saves" ADD CONSTRAINT "saves_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "saves" ADD CONSTRAINT "saves_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "play_marks" ADD CONSTRAINT "play_marks_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reactions" ADD CONSTRAINT "reactions_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reactions" ADD CONSTRAINT "reactions_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "favourites" ADD CONSTRAINT "favourites_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "favourites" ADD CONSTRAINT "favourites_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_event_id_fkey" FOREIGN KEY ("event_id") REFERENCES "events"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_challenge_day_fkey" FOREIGN KEY ("challenge_day") REFERENCES "challenges"("day") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "recordings" ADD CONSTRAINT "recordings_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "bests" ADD CONSTRAINT "bests_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "bests" ADD CONSTRAINT "bests_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "board_entries" ADD CONSTRAINT "board_entries_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "events" ADD CONSTRAINT "events_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "prizes" ADD CONSTRAINT "prizes_event_id_fkey" FOREIGN KEY ("event_id") REFERENCES "events"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_event_id_fkey" FOREIGN KEY ("event_id") REFERENCES "events"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "awards" ADD CONSTRAINT "awards_event_id_rank_fkey" FOREIGN KEY ("event_id", "rank") REFERENCES "prizes"("event_id", "rank") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "awards" ADD CONSTRAINT "awards_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "messages" ADD CONSTRAINT "messages_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
