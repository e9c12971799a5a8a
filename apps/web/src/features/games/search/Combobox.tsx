import { type Game, gamePath, MAX_SUGGESTIONS } from '@playloft/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useCombobox } from 'downshift';
import { type ReactNode, useLayoutEffect } from 'react';
import { t } from '../../../messages';
import { viewQuery } from '../../../shared/api/queries';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { useChildId } from '../../../shared/account/profile';
import { categoryTitle } from '../../../shared/catalogue/categories';
import styles from './SearchBox.module.css';
import { SEARCH_LABEL, SearchInput } from './SearchInput';

interface ComboboxProps {
  text: string;
  takesFocus: boolean;
  onType: (text: string) => void;
  onChoose: (path: string) => void;
}

function useSuggestions(words: string): Game[] {
  const { data } = useQuery({
    ...viewQuery(useChildId(), 'games/list_games', { query: words, limit: MAX_SUGGESTIONS }),
    enabled: words !== '',
    placeholderData: keepPreviousData,
  });
  return words === '' || !data ? [] : data.games;
}

export function Combobox({ text, takesFocus, onType, onChoose }: ComboboxProps): ReactNode {
  const games = useSuggestions(text.trim());
  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: games,
    inputValue: text,
    selectedItem: null,
    initialIsOpen: takesFocus,
    itemToString: (game) => game?.name ?? '',
    getA11yStatusMessage: (state) =>
      state.isOpen && text
        ? t('{count, plural, one {# suggestion} other {# suggestions}}', { count: games.length })
        : '',
    onSelectedItemChange: ({ selectedItem, type }) => {
      // Tabbing away from a highlighted game is not a choice.
      if (selectedItem && type !== useCombobox.stateChangeTypes.InputBlur)
        onChoose(gamePath(selectedItem.slug));
    },
  });

  const isShown = isOpen && games.length > 0;
  const inputProps = getInputProps({
    'aria-label': SEARCH_LABEL,
    'aria-expanded': isShown,
    onChange: (event) => onType(event.currentTarget.value),
    onKeyDown: (event) => {
      // With nothing highlighted, Enter submits the form, which Downshift would prevent.
      if (event.key === 'Enter' && highlightedIndex < 0)
        Object.assign(event.nativeEvent, { preventDownshiftDefault: true });
    },
  });

  useLayoutEffect(() => {
    const input = document.getElementById(inputProps.id);
    if (!takesFocus || !(input instanceof HTMLInputElement)) return;
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }, [takesFocus, inputProps.id]);

  return (
    <>
      <SearchInput {...inputProps} />
      <ul
        {...getMenuProps({ 'aria-label': t('Suggestions') })}
        className={styles.suggestions}
        hidden={!isShown}
      >
        {games.map((game, index) => (
          <li key={game.slug} {...getItemProps({ item: game, index })}>
            <Thumbnail image={game.image} sizePx={44} />
            <strong>{game.name}</strong>
            <small>{game.category.slice(0, 1).map(categoryTitle)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
