import { coverPath } from '@playloft/contracts';
import type { ReactNode } from 'react';

/** A game's cover beside its name. */
export function Thumbnail({ image, sizePx }: { image: string; sizePx: number }): ReactNode {
  const style = {
    borderRadius: '24%',
    background: 'var(--moonlight)',
    objectFit: 'cover',
  } as const;
  return (
    <img
      src={coverPath(image, 'small')}
      alt=""
      width={sizePx}
      height={sizePx}
      loading="lazy"
      referrerPolicy="no-referrer"
      style={style}
    />
  );
}
