/** A short list in the design. Each step is saved at once, and can be undone. */
import { useMutation } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Muted } from '../../../ui/layout';
import { Opener } from '../kit/actions';
import { announceFailure } from '../kit/news';
import { Subject } from '../kit/Table';
import styles from './design.module.css';

export interface ItemFormProps<Item> {
  /** Undefined for a new one. */
  item?: Item;
  save: (item: Item) => Promise<void>;
}

export interface List<Item> {
  items: Item[];
  save: (items: Item[], done: string) => Promise<void>;
}

interface AddProps<Item> {
  list: List<Item>;
  label: string;
  form: (props: ItemFormProps<Item>) => ReactNode;
  /** Where in the list a new item goes. At its end, unless told. */
  placeOf?: (item: Item) => number;
}

export function AddItem<Item>({ list, label, form, placeOf }: AddProps<Item>): ReactNode {
  const add = (item: Item): Promise<void> =>
    list.save(list.items.toSpliced(placeOf?.(item) ?? list.items.length, 0, item), 'Added.');
  return (
    <Opener label={label} title={label} tone="primary" isWide>
      {(close) => form({ save: (item) => add(item).then(close) })}
    </Opener>
  );
}

interface ListEditorProps<Item> extends Pick<AddProps<Item>, 'list' | 'label' | 'form'> {
  describe: (item: Item) => { name: string; detail?: ReactNode; picture?: ReactNode };
  empty: string;
  isOrdered?: boolean;
  isEditable?: (item: Item) => boolean;
}

/** By what an item holds, so that the focus stays with one that is moved. */
function keysOf(items: unknown[]): string[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const text = JSON.stringify(item);
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return text + seen.get(text);
  });
}

export function ListEditor<Item>(props: ListEditorProps<Item>): ReactNode {
  const { list, label, form, describe, empty, isOrdered, isEditable = () => true } = props;
  // With the list as it was, so that the server notices if someone else has changed it since.
  const [editing, setEditing] = useState<{ item: Item; place: number; list: List<Item> }>();
  const { mutate, isPending } = useMutation({
    mutationFn: ([items, done]: Parameters<List<Item>['save']>) => list.save(items, done),
    onError: announceFailure,
  });
  const { items } = list;
  const keys = keysOf(items);
  const close = (): void => setEditing(undefined);

  function move(item: Item, from: number, to: number): void {
    if (isPending || to < 0 || to >= items.length) return;
    mutate([
      items.toSpliced(from, 1).toSpliced(to, 0, item),
      `${describe(item).name} is now number ${to + 1}.`,
    ]);
  }

  function remove(item: Item, place: number): void {
    if (!isPending) mutate([items.toSpliced(place, 1), `${describe(item).name} is removed.`]);
  }

  if (items.length === 0) return <Muted>{empty}</Muted>;
  return (
    <>
      <ol className={styles.list} aria-label={label} aria-busy={isPending}>
        {items.map((item, place) => {
          const { name, ...subject } = describe(item);
          return (
            <li key={keys[place]}>
              <Subject {...subject}>{name}</Subject>
              <span>
                {isEditable(item) && (
                  <IconButton
                    label={`Edit ${name}`}
                    aria-haspopup="dialog"
                    onClick={() => setEditing({ item, place, list })}
                  >
                    <Pencil size={19} />
                  </IconButton>
                )}
                {isOrdered && (
                  <>
                    <IconButton
                      label={`Move ${name} up`}
                      onClick={() => move(item, place, place - 1)}
                    >
                      <ArrowUp size={19} />
                    </IconButton>
                    <IconButton
                      label={`Move ${name} down`}
                      onClick={() => move(item, place, place + 1)}
                    >
                      <ArrowDown size={19} />
                    </IconButton>
                  </>
                )}
                <IconButton label={`Remove ${name}`} onClick={() => remove(item, place)}>
                  <Trash2 size={19} />
                </IconButton>
              </span>
            </li>
          );
        })}
      </ol>
      {editing && (
        <Dialog title={describe(editing.item).name} isWide onClose={close}>
          {form({
            item: editing.item,
            save: (item) =>
              editing.list.save(editing.list.items.with(editing.place, item), 'Saved.').then(close),
          })}
        </Dialog>
      )}
    </>
  );
}
