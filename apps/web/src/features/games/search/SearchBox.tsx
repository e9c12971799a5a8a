import { PAGES, searchPath } from '@playloft/contracts';
import { Search } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Combobox } from './Combobox';
import styles from './SearchBox.module.css';
import { SearchInput } from './SearchInput';

interface Upgrade {
  Combobox: typeof Combobox;
  /** The plain input had the focus when the combobox replaced it. */
  takesFocus: boolean;
}

/** On the search page the box holds the words searched for, ready to be put right. Elsewhere it is empty. */
function useWords(): [string, (text: string) => void] {
  const { pathname, search, key } = useLocation();
  const searched = pathname === PAGES.search.path ? new URLSearchParams(search).get('rg') : null;
  const [typed, setTyped] = useState<{ text: string; key: string }>();
  return [typed?.key === key ? typed.text : (searched ?? ''), (text) => setTyped({ text, key })];
}

/** A plain input until its first use, when the combobox loads. If that fails, it still searches. */
export function SearchBox(): ReactNode {
  const navigate = useNavigate();
  const form = useRef<HTMLFormElement>(null);
  const [text, setText] = useWords();
  const [upgrade, setUpgrade] = useState<Upgrade>();

  async function loadCombobox(): Promise<void> {
    const module = await import('./Combobox').catch(() => undefined);
    const takesFocus = form.current?.contains(document.activeElement) ?? false;
    if (module) setUpgrade({ Combobox: module.Combobox, takesFocus });
  }

  function leaveFor(path: string): void {
    // Frees the keys for the game, and closes a phone's keyboard.
    form.current?.querySelector('input')?.blur();
    void navigate(path);
  }

  return (
    <search className={styles.slot}>
      <form
        ref={form}
        className={styles.box}
        onSubmit={(event) => {
          event.preventDefault();
          leaveFor(searchPath(text.trim()));
        }}
      >
        <Search className={styles.icon} size={22} />
        {upgrade ? (
          <upgrade.Combobox
            text={text}
            takesFocus={upgrade.takesFocus}
            onType={setText}
            onChoose={leaveFor}
          />
        ) : (
          <SearchInput
            value={text}
            onChange={(event) => setText(event.target.value)}
            onFocus={() => void loadCombobox()}
          />
        )}
      </form>
    </search>
  );
}
