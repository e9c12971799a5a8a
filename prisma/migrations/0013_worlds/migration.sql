CREATE TABLE "worlds" (
  "player_id" UUID NOT NULL REFERENCES "players" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "game_id" INTEGER NOT NULL REFERENCES "games" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "version" INTEGER NOT NULL,
  "packed" TEXT NOT NULL,
  "revision" INTEGER NOT NULL DEFAULT 1,
  "writer" TEXT NOT NULL,
  "saved_at" TIMESTAMPTZ(3) NOT NULL,
  "aside_version" INTEGER,
  "aside_packed" TEXT,
  PRIMARY KEY ("player_id", "game_id")
);

CREATE INDEX "worlds_game_id_idx" ON "worlds" ("game_id");
