-- CreateEnum
CREATE TYPE "GameSource" AS ENUM ('built_in', 'upload', 'embed', 'feed');

-- CreateEnum
CREATE TYPE "GameEngine" AS ENUM ('html5', 'unity', 'godot');

-- CreateEnum
CREATE TYPE "FeedKind" AS ENUM ('GameDistribution', 'GameMonetize', 'GamePix');

-- CreateEnum
CREATE TYPE "FeedStatus" AS ENUM ('idle', 'queued', 'importing', 'failed');

-- CreateEnum
CREATE TYPE "MessageStatus" AS ENUM ('new', 'open', 'answered', 'closed');

-- CreateEnum
CREATE TYPE "Shelf" AS ENUM ('TopSellingCode', 'TopTrending', 'SpecialCode', 'Popular');

-- CreateEnum
CREATE TYPE "OrderStatus" AS ENUM ('open', 'processing', 'expired', 'failed', 'paid', 'disputed', 'charged_back', 'refunded');

-- CreateEnum
CREATE TYPE "ReversalKind" AS ENUM ('refunded', 'dispute_opened', 'dispute_dropped', 'dispute_lost');

-- CreateEnum
CREATE TYPE "StaffRole" AS ENUM ('admin', 'moderator');

-- AlterTable
ALTER TABLE "players" ADD COLUMN     "banned_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "games" ADD COLUMN     "edited" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "embed_url" TEXT,
ADD COLUMN     "engine" "GameEngine",
ADD COLUMN     "external_id" TEXT,
ADD COLUMN     "feed_id" INTEGER,
ADD COLUMN     "instructions" TEXT,
ADD COLUMN     "source" "GameSource" NOT NULL DEFAULT 'built_in',
ADD COLUMN     "upload_id" UUID,
ADD COLUMN     "upload_page" TEXT,
ADD COLUMN     "warnings" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "messages" ADD COLUMN     "status" "MessageStatus" NOT NULL DEFAULT 'new';

-- CreateTable
CREATE TABLE "catalogue_edition" (
    "stamp" UUID NOT NULL,

    CONSTRAINT "catalogue_edition_pkey" PRIMARY KEY ("stamp")
);

-- CreateTable
CREATE TABLE "feeds" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "kind" "FeedKind" NOT NULL,
    "url" TEXT,
    "file_key" TEXT,
    "category_map" JSONB NOT NULL DEFAULT '{}',
    "publish" BOOLEAN NOT NULL DEFAULT false,
    "refresh_hours" INTEGER,
    "status" "FeedStatus" NOT NULL DEFAULT 'idle',
    "error" TEXT,
    "report" JSONB,
    "touched_at" TIMESTAMPTZ(3),
    "imported_at" TIMESTAMPTZ(3),

    CONSTRAINT "feeds_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "replies" (
    "id" SERIAL NOT NULL,
    "message_id" INTEGER NOT NULL,
    "author" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "replies_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "products" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "image" TEXT NOT NULL,
    "shelf" "Shelf" NOT NULL,
    "price_minor" INTEGER NOT NULL,
    "discount_percent" INTEGER NOT NULL,
    "star" INTEGER NOT NULL,
    "hidden" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "products_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "archives" (
    "product_id" INTEGER NOT NULL,
    "file_key" TEXT NOT NULL,
    "uploaded" BOOLEAN NOT NULL,
    "version" TEXT NOT NULL,
    "released_at" TIMESTAMPTZ(3) NOT NULL,
    "bytes" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "files" TEXT[],
    "licence" TEXT NOT NULL,
    "screenshots" TEXT[],
    "unity_version" TEXT,

    CONSTRAINT "archives_pkey" PRIMARY KEY ("product_id")
);

-- CreateTable
CREATE TABLE "cart_items" (
    "player_id" UUID NOT NULL,
    "product_id" INTEGER NOT NULL,

    CONSTRAINT "cart_items_pkey" PRIMARY KEY ("player_id","product_id")
);

-- CreateTable
CREATE TABLE "orders" (
    "id" UUID NOT NULL,
    "player_id" UUID,
    "status" "OrderStatus" NOT NULL DEFAULT 'open',
    "total_minor" INTEGER NOT NULL,
    "currency" TEXT NOT NULL,
    "checkout_id" TEXT,
    "checkout_url" TEXT,
    "payment_intent" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "paid_at" TIMESTAMPTZ(3),

    CONSTRAINT "orders_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "order_items" (
    "order_id" UUID NOT NULL,
    "product_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "price_minor" INTEGER NOT NULL,

    CONSTRAINT "order_items_pkey" PRIMARY KEY ("order_id","product_id")
);

-- CreateTable
CREATE TABLE "reversals" (
    "payment_intent" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "kind" "ReversalKind" NOT NULL,

    CONSTRAINT "reversals_pkey" PRIMARY KEY ("payment_intent","subject","kind")
);

-- CreateTable
CREATE TABLE "staff" (
    "id" SERIAL NOT NULL,
    "email" TEXT NOT NULL,
    "password_hash" TEXT NOT NULL,
    "role" "StaffRole" NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "staff_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "staff_logins" (
    "id" UUID NOT NULL,
    "staff_id" INTEGER NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "staff_logins_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tallies" (
    "day" DATE NOT NULL,
    "name" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("day","name")
);

-- CreateIndex
CREATE INDEX "replies_message_id_idx" ON "replies"("message_id");

-- CreateIndex
CREATE UNIQUE INDEX "products_slug_key" ON "products"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "orders_checkout_id_key" ON "orders"("checkout_id");

-- CreateIndex
CREATE UNIQUE INDEX "orders_payment_intent_key" ON "orders"("payment_intent");

-- CreateIndex
CREATE INDEX "orders_player_id_idx" ON "orders"("player_id");

-- CreateIndex
CREATE INDEX "orders_status_idx" ON "orders"("status");

-- CreateIndex
CREATE UNIQUE INDEX "staff_email_key" ON "staff"("email");

-- CreateIndex
CREATE INDEX "players_created_at_idx" ON "players"("created_at");

-- CreateIndex
CREATE UNIQUE INDEX "games_external_id_key" ON "games"("external_id");

-- CreateIndex
CREATE INDEX "games_plays_position_id_idx" ON "games"("plays" DESC, "position", "id");

-- CreateIndex
CREATE INDEX "games_recent_plays_position_id_idx" ON "games"("recent_plays" DESC, "position", "id");

-- CreateIndex
CREATE INDEX "games_rating_position_id_idx" ON "games"("rating" DESC, "position", "id");

-- CreateIndex
CREATE INDEX "games_feed_id_idx" ON "games"("feed_id");

-- AddForeignKey
ALTER TABLE "games" ADD CONSTRAINT "games_feed_id_fkey" FOREIGN KEY ("feed_id") REFERENCES "feeds"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "replies" ADD CONSTRAINT "replies_message_id_fkey" FOREIGN KEY ("message_id") REFERENCES "messages"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "archives" ADD CONSTRAINT "archives_product_id_fkey" FOREIGN KEY ("product_id") REFERENCES "products"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "cart_items" ADD CONSTRAINT "cart_items_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "cart_items" ADD CONSTRAINT "cart_items_product_id_fkey" FOREIGN KEY ("product_id") REFERENCES "products"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "orders" ADD CONSTRAINT "orders_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "order_items" ADD CONSTRAINT "order_items_order_id_fkey" FOREIGN KEY ("order_id") REFERENCES "orders"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "order_items" ADD CONSTRAINT "order_items_product_id_fkey" FOREIGN KEY ("product_id") REFERENCES "products"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "staff_logins" ADD CONSTRAINT "staff_logins_staff_id_fkey" FOREIGN KEY ("staff_id") REFERENCES "staff"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What must hold whatever the application does.

ALTER TABLE products ADD CONSTRAINT prices_make_sense
  CHECK (price_minor > 0 AND discount_percent BETWEEN 0 AND 99);

ALTER TABLE order_items ADD CONSTRAINT items_cost_something CHECK (price_minor > 0);

ALTER TABLE orders
  ADD CONSTRAINT orders_cost_something CHECK (total_minor > 0),
  ADD CONSTRAINT paid_orders_name_their_payment CHECK (
    (status IN ('paid', 'disputed', 'charged_back', 'refunded'))
    = (paid_at IS NOT NULL AND payment_intent IS NOT NULL)
  );

CREATE FUNCTION refuse_unrefund() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'A refunded order stays refunded';
END $$;

CREATE TRIGGER refunds_are_final BEFORE UPDATE ON orders
  FOR EACH ROW WHEN (OLD.status = 'refunded' AND NEW.status <> 'refunded')
  EXECUTE FUNCTION refuse_unrefund();

ALTER TABLE games ADD CONSTRAINT only_replayed_games_earn_coins
  CHECK (source = 'built_in' OR NOT earns_coins);

-- Each process holds an index of the catalogue, and reads this stamp to learn that it is stale.
-- The trigger runs before its statement, so that edits take this lock first and never deadlock.

INSERT INTO catalogue_edition (stamp) VALUES (gen_random_uuid());

CREATE FUNCTION renew_catalogue_edition() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE catalogue_edition SET stamp = gen_random_uuid();
  RETURN NULL;
END $$;

CREATE TRIGGER catalogue_changes_are_stamped
  BEFORE INSERT OR DELETE OR UPDATE OF slug, name, search_key, image, color, categories,
    earns_coins, position, editors_pick, hidden, installed, published_at, source
  ON games FOR EACH STATEMENT EXECUTE FUNCTION renew_catalogue_edition();
