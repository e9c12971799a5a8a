import { coverPath } from '@playloft/contracts';
import { type ReactNode, useState } from 'react';

/** A game's cover beside its name. The logo stands in for one that does not load. */
export function Thumbnail({ image, sizePx }: { image: string; sizePx: number }): ReactNode {
  const [lost, setLost] = useState<string>();
  const style = {
    borderRadius: '24%',
    background: 'var(--moonlight)',
    objectFit: 'cover',
  } as const;
  return (
    <img
      src={lost === image ? '/favicon.svg' : coverPath(image, 'small')}
      onError={() => setLost(image)}
      alt=""
      width={sizePx}
      height={sizePx}
      loading="lazy"
      referrerPolicy="no-referrer"
      style={style}
    />
  );
}
