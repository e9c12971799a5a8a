ALTER TABLE "players" ADD COLUMN "parent_asked_at" TIMESTAMPTZ(3);

ALTER TABLE "products" ADD COLUMN "currency" TEXT;

ALTER TABLE "orders" ADD COLUMN "is_test" BOOLEAN NOT NULL DEFAULT false;
UPDATE "orders" SET "is_test" = true WHERE starts_with("checkout_id", 'cs_test_');

ALTER TYPE "ReversalKind" ADD VALUE 'funds_reinstated';
ALTER TYPE "ReversalKind" ADD VALUE 'refund_failed';
ALTER TYPE "ReversalKind" ADD VALUE 'unmatched';
ALTER TABLE "reversals" ADD COLUMN "happened_at" TIMESTAMPTZ(3);

-- A refund can fail at the bank, and its order is then paid again.
DROP TRIGGER refunds_are_final ON orders;
DROP FUNCTION refuse_unrefund;

ALTER TABLE "staff"
    ADD COLUMN "code_key" TEXT,
    ADD COLUMN "code_step" INTEGER,
    ADD COLUMN "recovery_codes" TEXT[] DEFAULT ARRAY[]::TEXT[];
ALTER TABLE "staff_logins" ADD COLUMN "script" TEXT;

ALTER TABLE "audit_log" ADD COLUMN "changes" JSONB NOT NULL DEFAULT '[]';

CREATE TABLE "kept_answers" (
    "key" TEXT NOT NULL,
    "sealed" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "kept_answers_pkey" PRIMARY KEY ("key")
);
