import { type ResponseOf, THEME_ID } from '@playloft/contracts';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Tabs } from '../../../ui/Tabs';
import { useIsCompact } from '../../../ui/useIsCompact';
import styles from './design.module.css';

const DEVICES = { desktop: 'Desktop', phone: 'Phone' };
const WINDOWS_PX = { desktop: { width: 1200, height: 1000 }, phone: { width: 380, height: 660 } };

type Draft = ResponseOf<'admin/preview_appearance'>;

function wear(page: Document, { css, logo_url }: Draft): void {
  const style = page.getElementById(THEME_ID) ?? page.head.appendChild(page.createElement('style'));
  style.id = THEME_ID;
  style.textContent = `${css}.logo{content:url(${JSON.stringify(logo_url ?? '/favicon.svg')})}`;
}

interface PreviewProps {
  /** Home is loaded again whenever this changes. */
  saved: object;
  /** An appearance that is not saved yet. */
  draft?: Draft;
  /** What is being edited, beside the preview. */
  children: ReactNode;
}

/** The real home page, in a frame that is scaled to fit. */
export function WithPreview({ saved, draft, children }: PreviewProps): ReactNode {
  const [device, setDevice] = useState<keyof typeof DEVICES>(useIsCompact() ? 'phone' : 'desktop');
  const [roomPx, setRoomPx] = useState(0);
  const [page, setPage] = useState<Document | null>(null);
  const room = useRef<HTMLDivElement>(null);
  const { width, height } = WINDOWS_PX[device];
  const scale = Math.min(1, roomPx / width);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoomPx(entry?.contentRect.width ?? 0));
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (page && draft) wear(page, draft);
  }, [page, draft]);

  return (
    <div className={styles.beside}>
      {children}
      <div ref={room} className={styles.preview}>
        <Tabs label="Preview on" choices={DEVICES} value={device} onChange={setDevice} />
        <div className={styles.window} style={{ width: width * scale, height: height * scale }}>
          <iframe
            key={JSON.stringify(saved)}
            title="Preview"
            src="/"
            style={{ width, height, transform: `scale(${scale})` }}
            onLoad={({ currentTarget }) => setPage(currentTarget.contentDocument)}
          />
        </div>
      </div>
    </div>
  );
}
