/** Runs a stranger's code in a sandboxed frame, and keeps its saves, since it has no storage. */
import { FRAME_ALLOW, frameName, type GameFrame, savesIn } from '@playloft/contracts';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { readJson, writeText } from '../../storage';
import styles from './hosted.module.css';

interface FrameProps {
  /** Saves are kept under it, so they outlive a new name, slug or upload. */
  gameId: number | string;
  title: string;
  frame: GameFrame;
  onLoad?: () => void;
}

/** Key it by its address: the frame reads its saves once, as it loads. */
export function Frame({ gameId, title, frame, onLoad }: FrameProps): ReactNode {
  const element = useRef<HTMLIFrameElement>(null);
  const key = `gameSaves:${gameId}`;
  const isUpload = frame.provider === null;
  const [name] = useState(() => (isUpload ? frameName(savesIn(readJson(key)) ?? {}) : undefined));

  useEffect(() => {
    if (!isUpload) return undefined;
    // Every sandboxed frame's origin is "null", so only the window tells this game from another.
    function keep({ source, data }: MessageEvent<unknown>): void {
      const items = source === element.current?.contentWindow && savesIn(data);
      if (items) writeText(key, frameName(items));
    }
    addEventListener('message', keep);
    return () => removeEventListener('message', keep);
  }, [key, isUpload]);

  return (
    <iframe
      ref={element}
      className={styles.frame}
      title={title}
      name={name}
      sandbox={frame.sandbox}
      allow={FRAME_ALLOW}
      referrerPolicy="origin"
      src={frame.url}
      onLoad={onLoad}
    />
  );
}
