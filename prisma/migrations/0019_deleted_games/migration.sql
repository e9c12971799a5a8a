-- AlterTable
ALTER TABLE "games" ADD COLUMN     "deleted_at" TIMESTAMPTZ(3);
