CREATE TYPE "Orientation" AS ENUM ('landscape', 'portrait');

ALTER TABLE "games"
  ADD COLUMN "width" INTEGER,
  ADD COLUMN "height" INTEGER,
  ADD COLUMN "orientation" "Orientation",
  ADD COLUMN "works_on_phones" BOOLEAN,
  ADD COLUMN "author" TEXT;

-- Listings filter by this column from memory, so a change to it renews the catalogue's stamp.
CREATE TRIGGER phones_mark_is_stamped
  BEFORE UPDATE OF works_on_phones
  ON games FOR EACH STATEMENT EXECUTE FUNCTION renew_catalogue_edition();
