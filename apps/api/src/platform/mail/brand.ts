import type { Services } from '../../services';
import { logoUrlOf } from '../design/environment';
import { paletteOf } from '../design/palette';
import { AS_WRITTEN, type Words } from '../words/words';
import type { Brand } from './letter';

export function brandOf(
  { config, design }: Pick<Services, 'config' | 'design'>,
  words: Words = AS_WRITTEN,
): Brand {
  const current = design.current();
  const logoUrl = logoUrlOf(config, current, 'png');
  return {
    name: current.name,
    language: current.language,
    words,
    siteUrl: config.PUBLIC_URL,
    logoUrl: logoUrl && new URL(logoUrl, config.PUBLIC_URL).href,
    showsName: current.shows_name || !logoUrl,
    // Mail programs darken a light mail by themselves.
    palette: paletteOf(current, 'light'),
  };
}
