-- AlterTable
ALTER TABLE "games" ADD COLUMN "tags" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN "other_names" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "missed_searches" (
    "query" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "last_day" DATE NOT NULL,

    CONSTRAINT "missed_searches_pkey" PRIMARY KEY ("query")
);

-- Searches read these columns from memory, so a change to one renews the catalogue's stamp.
CREATE TRIGGER searched_words_are_stamped
  BEFORE UPDATE OF tags, other_names, description
  ON games FOR EACH STATEMENT EXECUTE FUNCTION renew_catalogue_edition();
