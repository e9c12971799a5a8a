import { at, clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Coaching,
  type Drag,
  easeBack,
  easeIn,
  type Pen,
  placed,
  progress,
  type Sound,
  sounds,
  type View,
  xy,
} from '@playloft/engine/stage';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { PAPER } from '../kits/playroom/view/gallery';
import { drawWallpaper, nurseryTune } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { signTool, type Tool } from '../kits/playroom/view/tools';
import { t } from './messages';
import {
  BAKES,
  type Cake,
  canReach,
  type Cue,
  type Edit,
  INGREDIENTS,
  STEPS,
  STIRS,
  STRIPS,
  type Topping,
  TOPPINGS,
} from './rules';
import { isOnCake, tierAt, tiersOf } from './tiers';
import { drawCake } from './view/cake';
import { drawBowl, drawHatch, drawKitchen, drawOven, drawParty, drawStep } from './view/kitchen';
import { type CakeStage, type Chosen, shelfFor } from './view/shelf';
import { LARDER, TREATS } from './view/treats';

const TUNE = nurseryTune(
  'steelDrum',
  94,
  'F C F Bb F Dm C F',
  '5 5 8 . 5 . 3 . | 1 . 3 5 3 - . . | 3 3 5 . 8 . 5 . | 8 5 3 . 1 - . .',
);
const SQUELCH: Sound = {
  frequency: 210,
  volume: 0.3,
  release: 0.1,
  slide: 6,
  noise: 1,
  muffle: 1400,
};
const PING: Sound = { frequency: 1480, volume: 0.4, release: 0.7 };
const BAKE_MS = 450;
/** These are piped in a line by a drag. */
const PIPED: readonly Topping[] = ['cream', 'sprinkles'];

export function createView(stage: CakeStage): View<Album<Cake>, AlbumCue<Cue>> {
  const cake = (): Cake => openWork(stage.state);
  const chosen: Chosen = { icing: 1, topping: 'strawberry' };
  let spoon: Vec | undefined;
  let tipped: { ingredient: keyof typeof LARDER; atMs: number } | undefined;
  /** When the oven next moves the cake on, while it is lit. */
  let bakeMs: number | undefined;

  function tip(ingredient: keyof typeof LARDER, edit: Edit): void {
    stage.play({ edit });
    tipped = { ingredient, atMs: stage.timeMs };
    stage.sound(SQUELCH, { delayMs: 350 });
  }

  function stir(spot: Vec): void {
    const missing = INGREDIENTS.find((one) => !cake().added.includes(one));
    spoon = spot;
    if (missing) return tip(missing, { add: missing });
    stage.play({ edit: { do: 'stir' } });
    stage.sound(SQUELCH, { step: cake().stirred / 3 });
  }

  function ice(spot: Vec, isNew: boolean): boolean {
    const tier = tierAt(cake().tiers, spot);
    const reach = tiersOf(cake().tiers)[tier]?.reach;
    if (!reach) return false;
    const strip =
      tier * STRIPS +
      clamp(Math.floor(((spot.x - 50 + reach) / (2 * reach)) * STRIPS), 0, STRIPS - 1);
    return stage.play({ edit: { strip, icing: chosen.icing, isNew } });
  }

  /** A treat that is let go above the cake falls onto it. */
  function decorate({ x, y }: Vec, isNew: boolean): boolean {
    const column = Math.round(clamp(x, 18, 82));
    const row =
      range(101).find(
        (one) => one >= Math.min(y, 88) && isOnCake(cake().tiers, xy(column, one - 4)),
      ) ?? 84;
    return stage.play({ edit: { place: { topping: chosen.topping, x: column, y: row }, isNew } });
  }

  function press(start: Vec): Drag | undefined {
    const { step } = cake();
    if (step === 'bake') bakeMs ??= stage.timeMs;
    if (step === 'party') stage.play({ edit: { do: 'blow' } });
    if (step === 'bake' || step === 'party') return undefined;
    let [last, isNew] = [start, true];
    function work(spot: Vec): void {
      last = spot;
      if (step === 'mix') return stir(spot);
      if (!(step === 'ice' ? ice : decorate)(spot, isNew)) return;
      isNew = false;
      stage.sound(step === 'ice' ? SQUELCH : sounds.pop, { step: spot.x / 12 });
    }
    work(start);
    const stride =
      step === 'mix' ? 10 : step === 'ice' ? 2 : PIPED.includes(chosen.topping) ? 5.5 : Infinity;
    return {
      move(spot) {
        spoon = spot;
        const steps = Math.floor(vec.distance(spot, last) / stride);
        for (const onward of range(steps).map((one) => vec.mix(last, spot, (one + 1) / steps)))
          work(onward);
      },
    };
  }

  function draw(pen: Pen): void {
    const { timeMs, tweens } = stage;
    const { step, baked } = cake();
    stage.cached(pen, `kitchen ${step === 'party'}`, PAPER, (picture) =>
      drawKitchen(picture, step === 'party'),
    );
    if (step === 'party') return drawParty(pen, cake(), timeMs);
    drawHatch(pen, cake(), timeMs);
    placed(
      pen,
      { x: tweens.value(`${step} enters`, 0, { from: stage.fresh ? 0 : 70, durationMs: 320 }) },
      () => {
        if (step === 'mix') drawBowl(pen, cake(), spoon);
        else if (step === 'bake')
          drawOven(pen, cake(), tweens.value('risen', baked / BAKES, { durationMs: BAKE_MS }));
        else
          drawCake(pen, cake(), timeMs, (place) =>
            tweens.value(`treat ${place}`, 1, { from: 1.7, easing: easeBack }),
          );
      },
    );
    const fall = tipped ? progress(timeMs, tipped.atMs, 520) : 1;
    if (tipped && fall < 1)
      placed(
        pen,
        {
          x: 46,
          y: 28 + 22 * easeIn(fall),
          scale: 0.5,
          angle: 2.4 * fall,
          opacity: 1 - easeIn(fall),
        },
        () => tipped && LARDER[tipped.ingredient](pen),
      );
  }

  function stepTool(by: number): Tool {
    const step = STEPS[STEPS.indexOf(cake().step) + by];
    const isReady = by > 0 && !!step && canReach(cake(), step);
    const tool = signTool(
      'next',
      by > 0 ? t('Next step') : t('Step back'),
      isReady ? '#3fbf6a' : '#8a84a8',
      () => (step ? stage.attempt({ edit: { step } }) : stage.nudge()),
    );
    return {
      ...tool,
      id: `step ${by}`,
      draw: (pen) =>
        placed(pen, { x: isReady ? 3 * Math.sin(stage.timeMs / 200) : 0, scale: xy(by, 1) }, () =>
          tool.draw(pen),
        ),
    };
  }

  function coach(): Coaching | undefined {
    const { step, added, stirred, baked, icing, toppings } = cake();
    if (step === 'mix' && added.length < INGREDIENTS.length)
      return { words: t('Put everything in the bowl'), path: [xy(50, 58)] };
    if (step === 'mix' && stirred < STIRS)
      return {
        words: t('Stir it round and round'),
        path: range(9).map((turn) =>
          xy(50 + 18 * Math.cos(turn * 0.8), 58 + 6 * Math.sin(turn * 0.8)),
        ),
      };
    if (step === 'bake' && baked === 0) return { words: t('Touch the oven'), path: [xy(50, 66)] };
    if (step === 'ice' && !icing.some(Boolean))
      return { words: t('Rub the icing on'), path: [xy(20, 74), xy(80, 74)] };
    return step === 'decorate' && toppings.length === 0
      ? { words: t('Put treats on the cake'), path: [xy(50, 66)] }
      : undefined;
  }

  return playroomView(stage, {
    slug: 'cake-maker',
    tune: TUNE,
    frame: '#ffffff',
    grows: true,
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#ffc4d8', '#f57aa0'], (index) =>
        placed(pen, { scale: 0.6 }, () =>
          TREATS[at(TOPPINGS, index % TOPPINGS.length)](pen, index),
        ),
      ),
    paint: drawStep,
    draw,
    extras: () => [stepTool(-1), stepTool(1)],
    shelves: () => [shelfFor(stage, chosen, tip)],
    press,
    keyStep: 6,
    mostTools: TOPPINGS.length,
    steer() {
      if (bakeMs === undefined || stage.timeMs < bakeMs) return;
      bakeMs = stage.play({ edit: { do: 'bake' } }) ? stage.timeMs + BAKE_MS : undefined;
      stage.sound(sounds.note, { step: cake().baked, volume: 0.5 });
    },
    coach,
    cue(cue, toStage) {
      if (cue.kind === 'added') return;
      stage.sound(
        cue.kind === 'served' ? sounds.cheer : cue.kind === 'blown' ? sounds.whoosh : PING,
      );
      if (cue.kind === 'served' || cue.kind === 'blown') stage.effects.confetti();
      else
        stage.effects.burst(toStage(xy(50, 56)), {
          colors: ['#ffffff', '#ffe27a'],
          form: 'spark',
          count: 18,
          reach: 110,
        });
    },
  });
}
