import { at } from '@playloft/engine/rules';
import {
  type Button,
  chip,
  drawBackdrop,
  drawButtons,
  formatScore,
  type Pen,
  pressButton,
  rect,
  rectAround,
  type Stage,
  type Target,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { drawTally } from '../kits/arcade/view/tally';
import { TWIST_NEWS, twistOf } from './climbs';
import { isTied } from './fight';
import { t } from './messages';
import type { Move } from './rules';
import { type Cue, type Fight, siteOf, type State } from './state';
import {
  describeFoe,
  describeHero,
  drawFighters,
  feetOf,
  groundOf,
  HERO,
  type Lunges,
} from './view/arena';
import { createFeedback } from './view/feedback';
import { drawHand, endButton, handTargets } from './view/hand';
import { drawMap, mapTargets } from './view/map';
import { TUNE } from './view/noises';
import { paintSlope } from './view/scenery';
import { drawShelf, layOut, offersOf, packOf, type Shelf } from './view/shelf';
import { drawIcon } from './view/tiles';

/** A fight stays in sight for this long after its last blow, so that a quick tap takes no reward. */
const LINGER_MS = 700;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const lunges: Lunges = new Map();
  const feedback = createFeedback(stage, lunges, () => drawn?.foes.length ?? 1);
  let [aimed, page, isPackOpen] = [0, 0, false];
  /** The fight that was last on the stage. The state no longer has it once it is won. */
  let drawn: Fight | undefined;
  let ended: { fight: Fight; untilMs: number } | undefined;

  /** What was last asked about a fighter. */
  let told: string | undefined;

  const lingering = (): Fight | undefined =>
    ended && (stage.state.isWon || stage.timeMs < ended.untilMs) ? ended.fight : undefined;
  const targetIn = ({ foes }: Fight): number =>
    foes[aimed]?.health ? aimed : foes.findIndex(({ health }) => health > 0);
  const turnPage = (): void => void (page += 1);
  const packButton = (): Button => ({
    id: 'pack',
    label: t('Pack'),
    textSize: 15,
    area: rect(stage.size.width - 68, 2, 64, 44),
    color: '#a8702f',
    choose: togglePack,
  });

  function togglePack(): void {
    [isPackOpen, page] = [!isPackOpen, 0];
  }

  function shelfNow(): Shelf | undefined {
    if (isPackOpen) return packOf(stage.state, togglePack);
    return stage.state.choices.length > 0 ? offersOf(stage) : undefined;
  }

  function fighterTargets(fight: Fight): Target[] {
    const targetOf = (place: number, label: string): Target => {
      const { x, y } = feetOf(stage.size, place, fight.foes.length);
      const choose = (): void => {
        told = label;
        if (place !== HERO) aimed = place;
      };
      return {
        id: `fighter ${place}`,
        label,
        area: rectAround(xy(x, y - 35), fight.foes.length > 2 || place === HERO ? 82 : 110, 150),
        choose,
      };
    };
    const foes = fight.foes.flatMap((foe, place) =>
      foe.health > 0 ? targetOf(place, describeFoe(stage.state, foe)) : [],
    );
    return [...foes, targetOf(HERO, describeHero(stage.state, fight))];
  }

  function targets(): Target[] {
    const [{ fight, isWon }, shelf] = [stage.state, shelfNow()];
    if (isWon) return [];
    if (shelf) {
      const { tiles, buttons } = layOut(stage, shelf, page, turnPage);
      return [...tiles, ...buttons, packButton()];
    }
    return [
      ...(fight
        ? [
            ...handTargets(stage, fight, targetIn(fight)),
            endButton(stage, fight),
            ...fighterTargets(fight),
          ]
        : mapTargets(stage)),
      packButton(),
    ];
  }

  function drawPurse(pen: Pen): void {
    const { hero, nuts } = stage.state;
    drawTally(pen, xy(48, 20), t('{health}/{full}', { health: hero.health, full: hero.full }), () =>
      drawIcon(stage, pen, 'heart', 0, 0, 32),
    );
    drawTally(pen, xy(136, 20), formatScore(nuts), () => drawIcon(stage, pen, 'nut', 0, 0, 32));
    drawButtons(pen, [packButton()]);
  }

  return {
    endHoldMs: 1400,
    targets,
    draw(pen) {
      const { state, size } = stage;
      const fight = state.fight ?? lingering();
      drawn = fight;
      const shelf = lingering() ? undefined : shelfNow();
      const horizon = fight ? groundOf(size) - 40 : size.portrait ? 150 : 125;
      drawBackdrop(
        stage,
        pen,
        (easel, area) => paintSlope(easel, area, state.slope, horizon),
        `slope-${state.slope}-${horizon}`,
      );
      if (fight) {
        drawFighters(stage, pen, fight, targetIn(fight), lunges);
        drawHand(stage, pen, fight);
      } else if (!shelf && !state.isWon) drawMap(stage, pen);
      if (shelf) drawShelf(stage, pen, shelf.title, layOut(stage, shelf, page, turnPage));
      drawPurse(pen);
      if (told)
        chip(pen, told, xy(size.width / 2, 62), {
          size: 14,
          maxWidth: size.portrait ? 320 : 420,
          background: '#1d1440e8',
        });
      stage.music(TUNE, fight ? (siteOf(state) === 'fight' ? 0.6 : 1) : 0.2);
    },
    cue(cue) {
      if (cue.kind === 'chose' || cue.kind === 'arrived') [page, aimed, ended] = [0, 0, undefined];
      if (cue.kind === 'won' && drawn) ended = { fight: drawn, untilMs: stage.timeMs + LINGER_MS };
      told = undefined;
      feedback(cue);
    },
    press(point) {
      told = undefined;
      if (!lingering()) pressButton(stage, targets(), point);
      return undefined;
    },
    hover: (point) => !!targetAt(targets(), point),
    key({ key }) {
      const { fight } = stage.state;
      if (!fight || isPackOpen) return false;
      if (key === 'e') return stage.play({ do: 'end' });
      return /^[1-8]$/.test(key) && stage.play({ card: Number(key) - 1, target: targetIn(fight) });
    },
    coach() {
      const { fight, path, slope, level } = stage.state;
      const twist = twistOf(stage.state);
      if (twist) return { words: TWIST_NEWS[twist] };
      if (stage.fresh)
        return {
          words: t('Pick a ledge to begin the climb'),
          path: [xy(at(mapTargets(stage), 1).area.x + 32, at(mapTargets(stage), 1).area.y + 32)],
        };
      if (!fight || level > 1 || slope > 0 || path.length > 2) return undefined;
      if (fight.energy === 0) return { words: t('Out of energy: end your turn') };
      return {
        words: fight.hand.some((card) => isTied(fight, card))
          ? t('A glowing card ties on, and does its bonus too')
          : t('A foe shows its next move. Play your cards.'),
      };
    },
    summary() {
      const { isWon, hero, deck, relics } = stage.state;
      return {
        title: isWon ? t('What a view!') : t('Back down to the valley'),
        stars: Math.ceil((3 * hero.health) / hero.full),
        facts: [
          [t('Cards'), formatScore(deck.length)],
          [t('Keepsakes'), formatScore(relics.length)],
        ],
      };
    },
  };
}
