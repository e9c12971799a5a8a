/** Runs a stranger's code in a frame, scaled to fit if the game has a fixed size. */
import { FRAME_ALLOW, type GameFrame } from '@playloft/contracts';
import type { Room } from '@playloft/sdk/protocol';
import {
  type CSSProperties,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import styles from './hosted.module.css';
import { type Host, hostFrame } from './hosting';
import { placeOf, sandboxOf } from './places';

interface FrameProps {
  /** Saves are kept under it, so they outlive a new name, slug or upload. */
  gameId: number | string;
  title: string;
  frame: GameFrame;
  /** Read once. */
  host: Host;
  onLoad?: () => void;
}

interface Box {
  width: number;
  height: number;
}

function useBox(element: RefObject<HTMLElement | null>): Box | undefined {
  const [box, setBox] = useState<Box>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setBox(entry?.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return box;
}

function fitted(room: Room | null, box: Box | undefined): CSSProperties | undefined {
  if (!room || !box?.width) return undefined;
  const across = box.width / room.width;
  if (room.height === null && across >= 1) return undefined;
  const height = room.height ?? box.height / across;
  const scale = Math.min(across, box.height / height);
  const [left, top] = [(box.width - room.width * scale) / 2, (box.height - height * scale) / 2];
  return { width: room.width, height, transform: `translate(${left}px, ${top}px) scale(${scale})` };
}

/** Key it by its address. */
export function Frame({ gameId, title, frame, host: given, onLoad }: FrameProps): ReactNode {
  const outer = useRef<HTMLDivElement>(null);
  const inner = useRef<HTMLIFrameElement>(null);
  const [{ host, fallback }] = useState(() => ({ host: given, fallback: sandboxOf(frame) }));
  const [place, setPlace] = useState(() => placeOf(gameId, frame));
  const [room, setRoom] = useState<Room | null>(null);
  const box = useBox(outer);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const hosting = { gameId, place, host, onRoom: setRoom, onShutOut: () => setPlace(fallback) };
    if (inner.current) hostFrame(inner.current, hosting, leaving.signal);
    return () => leaving.abort();
  }, [gameId, place, host, fallback]);

  return (
    <div ref={outer} className={styles.window}>
      <iframe
        key={place.kind}
        ref={inner}
        className={styles.frame}
        style={fitted(frame.size ?? room, box)}
        title={title}
        sandbox={place.sandbox}
        allow={FRAME_ALLOW}
        referrerPolicy="origin"
        src={place.url}
        onLoad={onLoad}
      />
    </div>
  );
}
