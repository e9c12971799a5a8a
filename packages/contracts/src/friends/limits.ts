import { t } from '../messages';

/** Friends and unanswered requests together. */
export const MAX_FRIENDS = 200;
export const MAX_BLOCKS = 1000;

/** An open page asks for its inbox this often, which is also how friends know that she is here. */
export const INBOX_POLL_MS = 30_000;

export const REPORT_REASONS = {
  name: t('A rude name'),
  pestering: t('Pestering me'),
  cheating: t('Cheating'),
  unsafe: t('Makes me feel unsafe'),
} as const;

export type ReportReason = keyof typeof REPORT_REASONS;
