/** What each step offers. */
import { range } from '@playloft/engine/rules';
import { placed } from '@playloft/engine/stage';
import { PAINT_NAMES, PAINTS } from '../../kits/drawing/paints';
import { openWork } from '../../kits/playroom/album';
import type { AlbumStage } from '../../kits/playroom/view/gallery';
import { paintTool, signTool, type Tool } from '../../kits/playroom/view/tools';
import { t } from '../messages';
import {
  type Cake,
  type Edit,
  ICINGS,
  INGREDIENTS,
  MOST_TIERS,
  type Step,
  STRIPS,
  type Topping,
  TOPPINGS,
} from '../rules';
import { drawSponge } from './cake';
import { LARDER, NAMES, TREATS } from './treats';

export type CakeStage = AlbumStage<Cake, Edit>;

/** What she has in her hand. */
export interface Chosen {
  icing: number;
  topping: Topping;
}

const BARE = range(MOST_TIERS * STRIPS).map(() => 0);

export function shelfFor(
  stage: CakeStage,
  chosen: Chosen,
  tip: (ingredient: keyof typeof LARDER, edit: Edit) => void,
): Tool[] {
  const cake = openWork(stage.state);
  const shelves: Record<Step, () => Tool[]> = {
    mix: () => [
      ...INGREDIENTS.map((id): Tool => ({
        id,
        label: NAMES[id],
        color: cake.added.includes(id) ? '#b8eab0' : undefined,
        draw: LARDER[id],
        choose: () => tip(id, { add: id }),
      })),
      ...(['chocolate', 'berry'] as const).map((id): Tool => ({
        id,
        label: NAMES[id],
        isOn: cake.flavour === id,
        draw: LARDER[id],
        choose: () =>
          cake.flavour === id ? tip('vanilla', { flavour: 'vanilla' }) : tip(id, { flavour: id }),
      })),
    ],
    bake: () =>
      range(MOST_TIERS).map((place) => ({
        id: `tiers ${place}`,
        label: t('{tiers, plural, one {# tier} other {# tiers}}', { tiers: place + 1 }),
        isOn: cake.tiers === place + 1,
        choose: () => stage.play({ edit: { tiers: place + 1 } }),
        draw: (pen) =>
          placed(pen, { x: -36, y: -42, scale: 0.72 }, () =>
            drawSponge(pen, { tiers: place + 1, flavour: cake.flavour, icing: BARE }),
          ),
      })),
    ice: () =>
      ICINGS.map((paint, place) =>
        paintTool(
          PAINTS[paint],
          PAINT_NAMES[paint],
          chosen.icing === place + 1,
          () => (chosen.icing = place + 1),
        ),
      ),
    decorate: () =>
      TOPPINGS.map((id) => ({
        id,
        label: NAMES[id],
        isOn: chosen.topping === id,
        choose: () => (chosen.topping = id),
        draw: (pen) => placed(pen, { y: id === 'candle' ? 10 : 2 }, () => TREATS[id](pen, 0)),
      })),
    party: () => [
      signTool('add', t('Bake another'), '#3fbf6a', () =>
        stage.attempt({ do: 'add' }, undefined, t('The gallery is full')),
      ),
    ],
  };
  return shelves[cake.step]();
}
