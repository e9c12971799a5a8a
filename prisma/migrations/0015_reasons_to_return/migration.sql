-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "CoinReason" ADD VALUE 'achievement';
ALTER TYPE "CoinReason" ADD VALUE 'quest';
ALTER TYPE "CoinReason" ADD VALUE 'purchase';
ALTER TYPE "CoinReason" ADD VALUE 'refund';

-- AlterEnum
ALTER TYPE "MessageKind" ADD VALUE 'report';

-- CreateTable
CREATE TABLE "careers" (
    "player_id" UUID NOT NULL,
    "runs" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "days" INTEGER NOT NULL,
    "last_day" DATE NOT NULL,
    "week" JSONB NOT NULL,

    CONSTRAINT "careers_pkey" PRIMARY KEY ("player_id")
);

-- CreateTable
CREATE TABLE "game_progress" (
    "player_id" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "last_day" DATE,
    "nearest" JSONB NOT NULL,

    CONSTRAINT "game_progress_pkey" PRIMARY KEY ("player_id","game")
);

-- CreateTable
CREATE TABLE "badges" (
    "player_id" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "achievement" TEXT NOT NULL,
    "coins" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,
    "run_id" UUID,
    "earned_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "badges_pkey" PRIMARY KEY ("player_id","game","achievement")
);

-- CreateTable
CREATE TABLE "quests" (
    "id" SERIAL NOT NULL,
    "period" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "category" TEXT,
    "goal" INTEGER NOT NULL,
    "coins" INTEGER NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "quests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "quest_draws" (
    "span" TEXT NOT NULL,
    "quests" JSONB NOT NULL,

    CONSTRAINT "quest_draws_pkey" PRIMARY KEY ("span")
);

-- CreateTable
CREATE TABLE "quests_done" (
    "player_id" UUID NOT NULL,
    "span" TEXT NOT NULL,
    "quest_id" INTEGER NOT NULL,
    "coins" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,
    "run_id" UUID NOT NULL,
    "done_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "quests_done_pkey" PRIMARY KEY ("player_id","span","quest_id")
);

-- CreateTable
CREATE TABLE "look_offers" (
    "look_id" TEXT NOT NULL,
    "price" INTEGER NOT NULL,
    "on_sale" BOOLEAN NOT NULL,

    CONSTRAINT "look_offers_pkey" PRIMARY KEY ("look_id")
);

-- CreateTable
CREATE TABLE "owned_looks" (
    "player_id" UUID NOT NULL,
    "look_id" TEXT NOT NULL,
    "paid" INTEGER NOT NULL,
    "worn_as" TEXT,
    "bought_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "owned_looks_pkey" PRIMARY KEY ("player_id","look_id")
);

-- CreateTable
CREATE TABLE "friend_cards" (
    "player_id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "is_private" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "friend_cards_pkey" PRIMARY KEY ("player_id")
);

-- CreateTable
CREATE TABLE "friend_links" (
    "player_id" UUID NOT NULL,
    "other_id" UUID NOT NULL,
    "approved" BOOLEAN NOT NULL,
    "since" TIMESTAMPTZ(3),
    "asked_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "friend_links_pkey" PRIMARY KEY ("player_id","other_id")
);

-- CreateTable
CREATE TABLE "blocks" (
    "player_id" UUID NOT NULL,
    "other_id" UUID NOT NULL,

    CONSTRAINT "blocks_pkey" PRIMARY KEY ("player_id","other_id")
);

-- CreateTable
CREATE TABLE "presences" (
    "player_id" UUID NOT NULL,
    "seen_at" TIMESTAMPTZ(3) NOT NULL,
    "cohort_day" DATE,

    CONSTRAINT "presences_pkey" PRIMARY KEY ("player_id")
);

-- CreateTable
CREATE TABLE "notices" (
    "id" SERIAL NOT NULL,
    "player_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "sender_id" UUID,
    "text" TEXT NOT NULL,
    "link" TEXT NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "notices_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "push_targets" (
    "login_id" UUID NOT NULL,
    "endpoint" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,

    CONSTRAINT "push_targets_pkey" PRIMARY KEY ("login_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "owned_looks_player_id_worn_as_key" ON "owned_looks"("player_id", "worn_as");

-- CreateIndex
CREATE UNIQUE INDEX "friend_cards_code_key" ON "friend_cards"("code");

-- CreateIndex
CREATE INDEX "friend_links_other_id_idx" ON "friend_links"("other_id");

-- CreateIndex
CREATE INDEX "friend_links_player_id_since_other_id_idx" ON "friend_links"("player_id", "since", "other_id");

-- CreateIndex
CREATE INDEX "blocks_other_id_idx" ON "blocks"("other_id");

-- CreateIndex
CREATE INDEX "notices_sender_id_idx" ON "notices"("sender_id");

-- CreateIndex
CREATE UNIQUE INDEX "notices_player_id_kind_subject_key" ON "notices"("player_id", "kind", "subject");

-- CreateIndex
CREATE UNIQUE INDEX "push_targets_endpoint_key" ON "push_targets"("endpoint");

-- AddForeignKey
ALTER TABLE "careers" ADD CONSTRAINT "careers_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "game_progress" ADD CONSTRAINT "game_progress_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "badges" ADD CONSTRAINT "badges_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "quests_done" ADD CONSTRAINT "quests_done_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "owned_looks" ADD CONSTRAINT "owned_looks_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "friend_cards" ADD CONSTRAINT "friend_cards_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "friend_links" ADD CONSTRAINT "friend_links_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "friend_links" ADD CONSTRAINT "friend_links_other_id_fkey" FOREIGN KEY ("other_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_other_id_fkey" FOREIGN KEY ("other_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "presences" ADD CONSTRAINT "presences_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notices" ADD CONSTRAINT "notices_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notices" ADD CONSTRAINT "notices_sender_id_fkey" FOREIGN KEY ("sender_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "push_targets" ADD CONSTRAINT "push_targets_login_id_fkey" FOREIGN KEY ("login_id") REFERENCES "logins"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "messages" ADD COLUMN "reported_id" UUID;
CREATE INDEX "messages_reported_id_idx" ON "messages"("reported_id");
ALTER TABLE "messages" ADD CONSTRAINT "messages_reported_id_fkey" FOREIGN KEY ("reported_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- As text, since a transaction may not name the values that it has just added to a type.
ALTER TABLE ledger DROP CONSTRAINT only_staff_take_coins_away,
  ADD CONSTRAINT only_staff_and_purchases_take_coins_away CHECK (
    CASE reason::text WHEN 'adjustment' THEN amount <> 0
      WHEN 'void' THEN amount < 0 WHEN 'purchase' THEN amount < 0 ELSE amount > 0 END);

ALTER TABLE look_offers ADD CONSTRAINT looks_have_a_price CHECK (price > 0);
ALTER TABLE friend_links ADD CONSTRAINT nobody_is_her_own_friend CHECK (player_id <> other_id);

-- Runs from before this migration count towards the achievements across the site. Whether they were
-- won was not kept.
INSERT INTO careers (player_id, runs, wins, days, last_day, week)
SELECT player_id, count(*), 0, count(DISTINCT (finished_at AT TIME ZONE 'UTC')::date),
  max((finished_at AT TIME ZONE 'UTC')::date), '[]'
FROM runs WHERE status = 'counted' AND finished_at IS NOT NULL GROUP BY player_id;

INSERT INTO game_progress (player_id, game, last_day, nearest)
SELECT player_id, slug, max((finished_at AT TIME ZONE 'UTC')::date), '{}'
FROM runs JOIN games ON games.id = game_id WHERE status = 'counted' GROUP BY player_id, slug;
