import {
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  MouseSensor,
  TouchSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../../ui/Button';
import { Row } from '../../../ui/layout';
import { Action } from './actions';
import styles from './Sortable.module.css';

interface Cover {
  id: number;
  name: string;
  picture: string;
}

/** A finger rests on a cover before it drags, so that a swipe still scrolls. */
const HOLD = { delay: 200, tolerance: 8 };

interface CardProps extends Cover {
  place: number;
  onMove: (to: number) => void;
}

function Card({ id, name, picture, place, onMove }: CardProps): ReactNode {
  const { attributes, listeners, setNodeRef, transform, transition, isDragging } = useSortable({
    id,
  });
  return (
    <li
      ref={setNodeRef}
      className={clsx(styles.card, isDragging && styles.lifted)}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <button type="button" className={styles.handle} {...attributes} {...listeners}>
        <img src={picture} alt="" loading="lazy" draggable={false} referrerPolicy="no-referrer" />
        <span>{name}</span>
      </button>
      <div className={styles.steps}>
        <IconButton label={`Move ${name} earlier`} onClick={() => onMove(place - 1)}>
          <ChevronLeft />
        </IconButton>
        {place + 1}
        <IconButton label={`Move ${name} later`} onClick={() => onMove(place + 1)}>
          <ChevronRight />
        </IconButton>
      </div>
    </li>
  );
}

interface SortableProps {
  label: string;
  covers: Cover[];
  save: (ids: number[]) => Promise<unknown>;
}

/** Covers to put in order: by drag, by the keyboard, or a step at a time by their arrows. */
export function Sortable({ label, covers, save }: SortableProps): ReactNode {
  const [moved, setMoved] = useState<Cover[]>();
  const ordered = moved ?? covers;
  const sensors = useSensors(
    useSensor(MouseSensor),
    useSensor(TouchSensor, { activationConstraint: HOLD }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );

  const placeOf = (id: UniqueIdentifier): number => ordered.findIndex((cover) => cover.id === id);
  const nameOf = (id: UniqueIdentifier): string => ordered[placeOf(id)]?.name ?? '';
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up ${nameOf(active.id)}`,
    onDragOver: ({ over }) => (over ? `At place ${placeOf(over.id) + 1}` : undefined),
    onDragEnd: ({ active }) => `Put down ${nameOf(active.id)}`,
    onDragCancel: ({ active }) => `Put ${nameOf(active.id)} back`,
  };

  function move(from: number, to: number): void {
    if (to >= 0 && to < ordered.length) setMoved(arrayMove(ordered, from, to));
  }

  function drop({ active, over }: DragEndEvent): void {
    if (over) move(placeOf(active.id), placeOf(over.id));
  }

  async function keep(): Promise<void> {
    await save(ordered.map(({ id }) => id));
    setMoved(undefined);
  }

  return (
    <>
      <DndContext
        sensors={sensors}
        collisionDetection={closestCenter}
        accessibility={{ announcements }}
        onDragEnd={drop}
      >
        <SortableContext items={ordered}>
          <ol className={styles.cards} aria-label={label}>
            {ordered.map((cover, place) => (
              <Card key={cover.id} {...cover} place={place} onMove={(to) => move(place, to)} />
            ))}
          </ol>
        </SortableContext>
      </DndContext>
      {moved && (
        <Row className={styles.unsaved}>
          <p>The new order is not saved yet.</p>
          <Action run={async () => setMoved(undefined)}>Undo</Action>
          <Action tone="primary" run={keep}>
            Save order
          </Action>
        </Row>
      )}
    </>
  );
}
