CREATE TYPE "Orientation" AS ENUM ('landscape', 'portrait');

ALTER TABLE "games"
  ADD COLUMN "width" INTEGER,
  ADD COLUMN "height" INTEGER,
  ADD COLUMN "orientation" "Orientation",
  ADD COLUMN "works_on_phones" BOOLEAN,
  ADD COLUMN "author" TEXT,
  ADD COLUMN "threaded" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "upload_root" TEXT NOT NULL DEFAULT '/';

-- Unity names its saves after its page's address, so a game that has been played keeps that address.
UPDATE "games" SET "upload_root" = '/game-files/' || "id" || '/' || "upload_id" || '/'
WHERE "engine" = 'unity' AND "upload_id" IS NOT NULL;

ALTER TYPE "FeedKind" ADD VALUE 'List';

CREATE TABLE "sdk_saves" (
  "player_id" UUID NOT NULL REFERENCES "players" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "game_id" INTEGER NOT NULL REFERENCES "games" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "key" TEXT NOT NULL,
  "json" TEXT NOT NULL,
  "saved_at" TIMESTAMPTZ(3) NOT NULL,
  "revision" INTEGER NOT NULL DEFAULT 1,
  "tab" TEXT,
  PRIMARY KEY ("player_id", "game_id", "key")
);

CREATE INDEX "sdk_saves_game_id_idx" ON "sdk_saves" ("game_id");

CREATE TABLE "unverified_scores" (
  "player_id" UUID NOT NULL REFERENCES "players" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "game_id" INTEGER NOT NULL REFERENCES "games" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "score" DOUBLE PRECISION NOT NULL,
  "reached_at" TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY ("player_id", "game_id")
);

CREATE INDEX "unverified_scores_game_id_score_reached_at_idx"
  ON "unverified_scores" ("game_id", "score" DESC, "reached_at");

CREATE TABLE "site_files" ("name" TEXT NOT NULL PRIMARY KEY, "text" TEXT NOT NULL);

-- Listings filter by this column from memory, so a change to it renews the catalogue's stamp.
CREATE TRIGGER phones_mark_is_stamped
  BEFORE UPDATE OF works_on_phones
  ON games FOR EACH STATEMENT EXECUTE FUNCTION renew_catalogue_edition();
