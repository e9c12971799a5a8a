import { AVATARS } from '@playloft/contracts';
import type { ReactNode } from 'react';

interface AvatarProps {
  name: string | null | undefined;
  sizePx: number;
}

export function Avatar({ name, sizePx }: AvatarProps): ReactNode {
  const file = AVATARS.find((avatar) => avatar === name) ?? 'default';
  return (
    <img
      src={`/avatars/${file}.svg`}
      alt=""
      width={sizePx}
      height={sizePx}
      style={{ borderRadius: '50%' }}
    />
  );
}
