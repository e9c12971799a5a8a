-- AlterTable
ALTER TABLE "players" ADD COLUMN     "language" TEXT;

-- AlterTable
ALTER TABLE "subscribers" ADD COLUMN     "language" TEXT;
