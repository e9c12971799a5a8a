/** The gallery of an album, as tools for a drawer. */
import { clipped, type Pen, placed, rect, type Stage } from '@playloft/engine/stage';
import { t } from '../../messages';
import type { Album, AlbumMove } from '../album';
import { signTool, type Tool } from './tools';

export type AlbumStage<Work, Edit> = Stage<Album<Work>, AlbumMove<Edit>>;

export interface Exhibits<Work> {
  /** Paints a work in a square of 100, from the origin. */
  paint(pen: Pen, work: Work): void;
  /** For the gallery, where that differs. */
  paintSmall?(pen: Pen, work: Work): void;
  nameOf?(work: Work): string;
  /** She can add works and throw them away. */
  grows?: boolean;
}

export const PAPER = rect(0, 0, 100, 100);

export function galleryOf<Work, Edit>(
  stage: AlbumStage<Work, Edit>,
  exhibits: Exhibits<Work>,
): Tool[] {
  const { works, open, moves: made } = stage.state;
  const pictures = works.map((work, place): Tool => {
    const paint = (pen: Pen): void =>
      clipped(pen, PAPER, 20, () =>
        exhibits.paintSmall ? exhibits.paintSmall(pen, work) : exhibits.paint(pen, work),
      );
    return {
      id: `work ${place}`,
      label: exhibits.nameOf?.(work) ?? t('Picture {number}', { number: place + 1 }),
      isOn: place === open,
      choose: () => stage.play({ open: place }),
      draw: (pen) =>
        placed(pen, { x: -28, y: -26, scale: 0.56 }, () =>
          stage.cached(pen, `work ${place} ${made}`, PAPER, paint),
        ),
    };
  });
  if (!exhibits.grows) return pictures;
  return [
    signTool('add', t('Make a new one'), '#3fbf6a', () =>
      stage.attempt({ do: 'add' }, undefined, t('The gallery is full')),
    ),
    ...pictures,
    signTool('bin', t('Throw this one away'), '#8a84a8', () => stage.attempt({ do: 'remove' })),
  ];
}
