import { Check, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from './Button';
import { copyText } from './clipboard';

/** Opens the device's share sheet, or copies the link where there is none. */
export function ShareButton({ title, url }: { title: string; url: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);

  async function share(): Promise<void> {
    // The sheet rejects when it is dismissed, which is no failure.
    if (typeof navigator.share === 'function')
      await navigator.share({ title, url }).catch(() => undefined);
    else setCopied(await copyText(url));
  }

  return (
    <Button
      tone="plain"
      aria-live="polite"
      onClick={() => void share()}
      onBlur={() => setCopied(false)}
    >
      {isCopied ? <Check size={20} /> : <Share2 size={20} />}
      {isCopied ? 'Link copied' : 'Share'}
    </Button>
  );
}
