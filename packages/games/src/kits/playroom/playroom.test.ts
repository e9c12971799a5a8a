import { centreOf } from '@playloft/engine/stage';
import { expect, it, vi } from 'vitest';
import type { AlbumStage } from './view/gallery';
import { playroomView } from './view/playroom';
import { signTool } from './view/tools';

function room() {
  const choose = vi.fn<() => void>();
  const size = { width: 360, height: 520, portrait: true, touch: true, unit: 1 };
  const stage = { size, timeMs: 0, sound() {}, effects: { ring() {} } };
  const view = playroomView(stage as unknown as AlbumStage<unknown, unknown>, {
    slug: 'test',
    tune: undefined,
    frame: '#ffffff',
    backdrop() {},
    paint() {},
    draw() {},
    extras: () => [],
    shelves: () => [[signTool('bin', 'Clear', '#ffffff', choose)]],
    press: () => undefined,
    coach: () => undefined,
  });
  const touch = (id: string) =>
    view.press?.(
      centreOf(view.targets?.().find((one) => one.id === id)?.area ?? { x: 0, y: 0, ...size }),
    );
  return { stage, touch, choose };
}

it('presses no button with the rest of a palm, but does with a finger while the palm rests', () => {
  const { stage, touch, choose } = room();
  for (const id of ['picture', 'bin', 'bin']) touch(id);
  expect(choose).not.toHaveBeenCalled();
  stage.timeMs = 500;
  touch('bin');
  expect(choose).toHaveBeenCalledOnce();
});
