CREATE TYPE "Orientation" AS ENUM ('landscape', 'portrait');

ALTER TABLE "games"
  ADD COLUMN "width" INTEGER,
  ADD COLUMN "height" INTEGER,
  ADD COLUMN "orientation" "Orientation",
  ADD COLUMN "works_on_phones" BOOLEAN,
  ADD COLUMN "author" TEXT;
