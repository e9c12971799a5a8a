import { t } from '../messages';

/** False when the browser has no clipboard to offer, and the text was shown for copying instead. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    prompt(t('Copy this:'), text);
    return false;
  }
}
