import { AVATARS, lookPath } from '@playloft/contracts';
import type { ReactNode } from 'react';
import styles from './Avatar.module.css';

interface AvatarProps {
  name: string | null | undefined;
  /** A look, which reaches beyond the avatar without taking more room. */
  frame?: string | null;
  sizePx: number;
}

export function avatarPath(name: AvatarProps['name']): string {
  return `/avatars/${AVATARS.find((avatar) => avatar === name) ?? 'default'}.svg`;
}

export function Avatar({ name, frame, sizePx }: AvatarProps): ReactNode {
  const face = (
    <img
      src={avatarPath(name)}
      alt=""
      width={sizePx}
      height={sizePx}
      style={{ borderRadius: '50%' }}
    />
  );
  if (!frame) return face;
  return (
    <i className={styles.framed}>
      {face}
      <img src={lookPath(frame)} alt="" />
    </i>
  );
}
