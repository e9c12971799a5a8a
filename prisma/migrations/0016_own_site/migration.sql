-- CreateEnum
CREATE TYPE "NewsletterStatus" AS ENUM ('draft', 'sending', 'stopped', 'sent');

-- AlterTable
ALTER TABLE "games" ADD COLUMN     "barred" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "embeddable" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "design" (
    "name" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "design_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "site_changes" (
    "id" SERIAL NOT NULL,
    "actor" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "patches" JSONB NOT NULL,
    "undone" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "site_changes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "game_reports" (
    "game_id" INTEGER NOT NULL,
    "mark" TEXT NOT NULL,
    "problem" TEXT NOT NULL,
    "note" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "game_reports_pkey" PRIMARY KEY ("game_id","mark")
);

-- CreateTable
CREATE TABLE "game_visits" (
    "game_id" INTEGER NOT NULL,
    "day" DATE NOT NULL,
    "visits" INTEGER NOT NULL,
    "brief" INTEGER NOT NULL,

    CONSTRAINT "game_visits_pkey" PRIMARY KEY ("game_id","day")
);

-- CreateTable
CREATE TABLE "newsletters" (
    "id" SERIAL NOT NULL,
    "subject" TEXT NOT NULL,
    "markdown" TEXT NOT NULL,
    "status" "NewsletterStatus" NOT NULL DEFAULT 'draft',
    "started_at" TIMESTAMPTZ(3),
    "reached_id" UUID,
    "recipients" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "newsletters_pkey" PRIMARY KEY ("id")
);

-- AddForeignKey
ALTER TABLE "game_reports" ADD CONSTRAINT "game_reports_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "game_visits" ADD CONSTRAINT "game_visits_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A site may now have categories of its own.
ALTER TABLE games DROP CONSTRAINT categories_are_known;

CREATE FUNCTION bar_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.barred := EXISTS (
    SELECT FROM design WHERE value = 'false' AND (
      name = 'allows_casino' AND 'Casino' = ANY (NEW.categories)
      OR name = 'allows_outside_games' AND NEW.source IN ('embed', 'feed')));
  RETURN NEW;
END $$;

CREATE TRIGGER games_are_barred BEFORE INSERT OR UPDATE OF categories, source
  ON games FOR EACH ROW EXECUTE FUNCTION bar_game();
