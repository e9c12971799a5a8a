/** The shelves for frames and layers. */
import { downloadFile, ORIGIN, placed, text, xy } from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { openWork } from '../../kits/playroom/album';
import type { AlbumStage } from '../../kits/playroom/view/gallery';
import { signTool, type Tool } from '../../kits/playroom/view/tools';
import { t } from '../messages';
import type { Edit } from '../rules';
import { flattened, LAYERS, type Sprite } from '../sprite';
import { gifOf } from './gif';
import { drawPixels, drawStack, ICONS } from './pixels';

export type StudioStage = AlbumStage<Sprite, Edit>;

/** Where in the sprite she is drawing. */
export interface Place {
  frame: number;
  layer: number;
}

/** An undo, or another sprite, may have fewer frames than the one that she chose. */
export function frameAt({ state }: StudioStage, { frame }: Place): number {
  return Math.min(frame, openWork(state).frames.length - 1);
}

function saveGif(stage: StudioStage): void {
  gifOf(openWork(stage.state)).then(
    (bytes) => downloadFile('pixel-studio.gif', 'image/gif', bytes),
    () =>
      stage.nudge(undefined, t('The GIF maker could not be loaded. Try again when you are online')),
  );
}

export function filmShelves(stage: StudioStage, place: Place, onion: Tool): Tool[][] {
  const sprite = openWork(stage.state);
  const frame = frameAt(stage, place);
  const frames = sprite.frames.map((_, index): Tool => ({
    id: `frame ${index}`,
    label: t('Frame {number}', { number: index + 1 }),
    isOn: index === frame,
    choose: () => (place.frame = index),
    draw(pen) {
      placed(pen, { x: -23, y: -23, scale: 0.46 }, () => drawPixels(pen, flattened(sprite, index)));
      text(pen, String(index + 1), xy(-20, -19), { size: 14, outline: INK });
    },
  }));
  const copy = (): void => {
    if (stage.play({ edit: { frame, do: 'copy' } })) place.frame = frame + 1;
  };
  return [
    [...frames, signTool('add', t('Copy this frame'), '#3fbf6a', copy)],
    [
      {
        id: 'layer',
        label: t('Layer {number}', { number: place.layer + 1 }),
        choose: () => (place.layer = (place.layer + 1) % LAYERS),
        draw: (pen) => drawStack(pen, place.layer),
      },
      onion,
      {
        id: 'enlarge',
        label: t('Double the pixels'),
        draw: ICONS.enlarge,
        choose: () => stage.attempt({ edit: { frame: 0, do: 'enlarge' } }),
      },
      signTool('bin', t('Remove this frame'), '#8a84a8', () =>
        stage.attempt({ edit: { frame, do: 'remove' } }),
      ),
      {
        id: 'gif',
        label: t('Save a GIF'),
        color: '#e0589a',
        choose: () => saveGif(stage),
        draw: (pen) => text(pen, t('GIF'), ORIGIN, { size: 25, weight: 700 }),
      },
    ],
  ];
}
