ALTER TABLE "board_entries" RENAME COLUMN "seniority" TO "tiebreak";
ALTER TABLE "board_buckets" RENAME COLUMN "seniority" TO "tiebreak";
ALTER TABLE "board_changes" RENAME COLUMN "seniority" TO "tiebreak";
ALTER TABLE "board_buckets" RENAME COLUMN "reach" TO "running_total";
ALTER INDEX "board_entries_board_score_seniority_key" RENAME TO "board_entries_board_score_tiebreak_key";
ALTER TYPE board_key RENAME ATTRIBUTE seniority TO tiebreak;
DROP FUNCTION board_rank;
