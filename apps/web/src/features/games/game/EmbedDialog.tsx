import { embedPath, type Game, gamePath, type SiteSettings } from '@playloft/contracts';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { PREFIX } from '../../../shared/device/language';
import { useSettings } from '../../../shared/page/settings';
import { Button } from '../../../ui/Button';
import { copyText } from '../../../ui/clipboard';
import { Dialog } from '../../../ui/Dialog';
import { TextArea } from '../../../ui/Field';

/** The browser writes it, so that a name stays text whatever is in it. */
function embedCode({ name, slug }: Game, { name: siteName, public_url }: SiteSettings): string {
  const frame = Object.assign(document.createElement('iframe'), {
    src: public_url + PREFIX + embedPath(slug),
    title: name,
    width: '800',
    height: '600',
    allow: 'autoplay; fullscreen; gamepad',
  });
  frame.setAttribute('style', 'max-width:100%;border:0');
  const link = Object.assign(document.createElement('a'), {
    href: public_url + PREFIX + gamePath(slug),
    textContent: t('Play {name} on {siteName}', { name, siteName }),
  });
  return `${frame.outerHTML}\n<p>${link.outerHTML}</p>`;
}

export function EmbedDialog({ game, onClose }: { game: Game; onClose: () => void }): ReactNode {
  const code = embedCode(game, useSettings());
  const [isCopied, setCopied] = useState(false);
  return (
    <Dialog title={t('Embed {game}', { game: game.name })} isWide onClose={onClose}>
      <TextArea
        label={t('Embed code')}
        hint={t('Paste it into your page’s HTML. The game plays there with no ads and no login.')}
        rows={7}
        value={code}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <Button aria-live="polite" onClick={() => void copyText(code).then(setCopied)}>
        {isCopied ? t('Copied') : t('Copy the code')}
      </Button>
    </Dialog>
  );
}
