import { at, minBy, range, sum, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  type Button,
  centreOf,
  chip,
  type Coaching,
  contains,
  disc,
  drawBackdrop,
  drawButtons,
  drawSlab,
  easeBack,
  formatScore,
  ORIGIN,
  type Pen,
  placed,
  pressButton,
  pulse,
  type Rect,
  rect,
  rectAround,
  shape,
  type Sound,
  sounds,
  type Stage,
  star,
  type Target,
  text,
  type View,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { INK, outlined } from '../kits/arcade/view/toon';
import { EVENING } from '../kits/puzzles/view/music';
import { createPending } from '../kits/puzzles/view/pending';
import { COUNTRIES, countriesOn, JOURNEYS } from './journeys';
import { t } from './messages';
import {
  type Cue,
  foundIn,
  type Move,
  type State,
  STOPS,
  STOPS_TO_WIN,
  TRIES,
  wantedIn,
} from './rules';
import { drawGlobe, landAt, projector, type Sight } from './view/globe';
import {
  allLands,
  angleBetween,
  kilometresBetween,
  type Land,
  landOf,
  middleOf,
  placeOf,
  SHAPES,
} from './view/lands';
import { createSpin } from './view/spin';
import { drawSky, drawTern } from './view/tern';

const CALL: Sound = {
  frequency: 1150,
  volume: 0.3,
  wave: 'triangle',
  release: 0.16,
  slide: -6,
  jump: 380,
  jumpAfter: 0.05,
};
const [FOUND, WRONG, SHOWN, CHOSEN] = ['#4fd878', '#ff6a6a', '#ffffff', '#5a30c8'];
const STAMPS = [FOUND, '#b8e04a', '#ffb83a', WRONG];
const CARD_HEIGHT = 70;
const VISIT_MS = 1600;

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const journey = at(JOURNEYS, stage.state.level - 1);
  const room = (): Rect => {
    const { width, height, portrait } = stage.size;
    return portrait
      ? rect(0, CARD_HEIGHT + 12, width, height - CARD_HEIGHT - 62)
      : rect(220, 0, width - 250, height);
  };
  const spin = createSpin(stage, room);
  const spotOf = ({ middle }: Land, sight = spin.sight()): Vec & { z: number } =>
    projector(sight)(middle);
  const wanted = (): Land => landOf(wantedIn(stage.state) ?? at(stage.state.stops, 0));
  const pending = createPending<Land>(stage);
  let pointed: Land | undefined;
  let isHinted = false;
  let isFacing = false;
  let guessedMs = -Infinity;

  function showRegion(): void {
    isFacing = true;
    const middles = countriesOn(journey).map((country) => landOf(country).middle);
    if (!journey.region) return spin.face({ east: 0.3, north: 0.3 }, 1);
    const middle = middleOf(middles);
    spin.face(
      placeOf(middle),
      0.8 / Math.sin(Math.min(1.2, Math.max(...middles.map((one) => angleBetween(one, middle))))),
    );
  }

  function choose(land: Land | undefined): void {
    if (!land) return stage.sound(sounds.pop);
    if (land.country === undefined)
      return stage.nudge(spotOf(land), t('{name} is never asked for', { name: land.name }));
    if (pending.confirms(land)) stage.attempt({ country: land.country }, spotOf(land), land.name);
  }

  function tap(point: Vec): void {
    const goal = spotOf(wanted());
    // A country too small for a finger takes a tap beside it.
    choose(
      goal.z > 0 && vec.distance(goal, point) < 9 ? wanted() : landAt(spin.sight(), point, 16),
    );
  }

  function buttons(): Button[] {
    const { width, height } = stage.size;
    return [
      { id: 'out', label: t('Zoom out'), words: '−', choose: () => spin.zoomBy(1 / 1.6) },
      { id: 'in', label: t('Zoom in'), words: '+', choose: () => spin.zoomBy(1.6) },
    ].map((button, place) => ({
      ...button,
      color: '#ffb020',
      ink: INK,
      textSize: 30,
      area: rect(width - 102 + 50 * place, height - 52, 45, 45),
    }));
  }

  function colorOf(land: Land): string | undefined {
    const { guesses, stops, slips } = stage.state;
    if (land.country === undefined) return undefined;
    if (pending.is(land)) return CHOSEN;
    if (guesses.includes(land.country)) return WRONG;
    if (guesses.length === TRIES && land === wanted())
      return blend(SHOWN, FOUND, pulse(stage.timeMs, 900));
    if (stops.slice(0, slips.length).includes(land.country)) return FOUND;
    return land === pointed ? '#ffffff' : undefined;
  }

  function drawFlight(pen: Pen, sight: Sight): void {
    const { guesses, stops, slips } = stage.state;
    // She soon flies back to her corner, so as not to hide the map.
    const isVisiting = stage.timeMs - guessedMs < VISIT_MS;
    const last = guesses.at(-1) ?? (isVisiting ? stops[slips.length - 1] : undefined);
    const land = last === undefined ? undefined : landOf(last);
    const spot = land ? spotOf(land, sight) : { ...ORIGIN, z: -1 };
    if (land && spot.z > 0 && guesses.length > 0) {
      const onward = projector(sight)(
        middleOf([...range(9).map(() => land.middle), wanted().middle]),
      );
      placed(pen, { x: spot.x, y: spot.y, angle: vec.angleOf(vec.subtract(onward, spot)) }, () =>
        shape(pen, 'M6-4H26V-11L42 0L26 11V4H6z', outlined('#ffe14d', 1.6)),
      );
    }
    const perch = isVisiting && spot.z > 0 ? spot : xy(50, stage.size.height + 16);
    const [x, y] = [
      stage.tweens.chase('tern x', perch.x, 130),
      stage.tweens.chase('tern y', perch.y, 130),
    ];
    const flap = Math.sin(stage.timeMs / 170);
    placed(pen, { x, y: y - 46 + 2 * flap, scale: xy(perch.x < x - 2 ? -0.58 : 0.58, 0.58) }, () =>
      drawTern(pen, flap),
    );
    if (land && spot.z > 0 && isVisiting)
      chip(pen, land.name, xy(spot.x, spot.y - 22), { size: 12 });
  }

  function questionOf(): [lead: string, words: string] {
    const { name, capital = name } = at(COUNTRIES, wantedIn(stage.state) ?? 0);
    if (wantedIn(stage.state) === undefined) return [journey.name, t('Journey’s end')];
    return journey.asks === 'capitals'
      ? [t('Which country has this capital?'), capital]
      : [t('Fly me to'), name];
  }

  function drawCard(pen: Pen): void {
    const card = rect(8, 8, stage.size.portrait ? stage.size.width - 16 : 240, CARD_HEIGHT);
    const [lead, words] = questionOf();
    const { x } = centreOf(card);
    drawSlab(pen, card, '#fff8e6');
    text(pen, lead, xy(x, 19), { size: 13, weight: 500, color: '#5a6488' });
    text(pen, words, xy(x, 44), {
      size: stage.tweens.value(words, 26, { from: 14, easing: easeBack }),
      weight: 700,
      color: '#1c2a6e',
      maxWidth: card.width - 16,
    });
    for (const stop of range(STOPS)) {
      const [slips, spot] = [stage.state.slips[stop], xy(x + 18 * (stop - 4.5), 66)];
      if (slips === undefined || slips === TRIES) disc(pen, spot, 3.5, slips ? WRONG : '#c9c4d8');
      else star(pen, spot, 7.5 - slips, outlined(at(STAMPS, slips), 0.8));
    }
  }

  function coach(): Coaching | undefined {
    const { guesses } = stage.state;
    const last = guesses.at(-1);
    if (guesses.length === TRIES)
      return {
        words: t('Here is {name}. Choose it to fly on', { name: wanted().name }),
        path: [spotOf(wanted())],
      };
    if (isHinted) {
      const neighbour = minBy(allLands(), (land) =>
        land === wanted() ? Infinity : angleBetween(land.middle, wanted().middle),
      );
      return { words: t('It is in sight now, near {name}', { name: neighbour?.name ?? '' }) };
    }
    if (last === undefined)
      return stage.fresh ? { words: t('Spin the globe, and choose the country') } : undefined;
    return {
      words: t('That is {name}. About {km} km to go', {
        name: landOf(last).name,
        km: kilometresBetween(landOf(last).middle, wanted().middle),
      }),
    };
  }

  function targets(): Target[] {
    const inSight = allLands().filter(
      (land) =>
        land.country !== undefined &&
        spotOf(land).z > 0.1 &&
        contains(wholeOf(stage.size), spotOf(land)),
    );
    const countries = inSight.map((land) => ({
      id: land.name,
      label: land.name,
      area: rectAround(spotOf(land), 14),
      focus() {
        pointed = land;
        spin.face(placeOf(land.middle));
      },
      choose: () => choose(land),
    }));
    return [...countries, ...buttons()];
  }

  return {
    draw(pen) {
      if (!isFacing && SHAPES.isHere()) showRegion();
      const sight = spin.easedSight();
      stage.music(EVENING);
      drawBackdrop(stage, pen, drawSky);
      drawGlobe(pen, sight, stage.state.look, colorOf);
      drawFlight(pen, sight);
      drawCard(pen);
      drawButtons(pen, buttons());
    },
    cue(cue) {
      if (cue.kind === 'solved')
        return stage.sound(foundIn(stage.state) >= STOPS_TO_WIN ? sounds.cheer : sounds.sigh);
      const land = landOf(cue.country);
      guessedMs = stage.timeMs;
      if (cue.kind === 'missed') {
        if (stage.state.guesses.length === TRIES) spin.face(placeOf(wanted().middle));
        stage.announce(land.name);
        return stage.sound(sounds.nudge);
      }
      [isHinted, pointed] = [false, undefined];
      stage.sound(CALL, { step: stage.state.slips.length / 2 });
      stage.effects.burst(spotOf(land), {
        colors: [FOUND, '#ffffff', '#ffe14d'],
        form: 'spark',
        count: 16,
        reach: 70,
      });
      if (cue.points > 0)
        stage.effects.float(
          spotOf(land),
          at([t('Spot on!'), t('Found it!')], Number(cue.points < 100)),
        );
      stage.announce(sentences(...questionOf()));
    },
    press: (point) => (pressButton(stage, buttons(), point) ? undefined : spin.press(point, tap)),
    wheel: (_point, notches) => spin.zoomBy(1.25 ** notches),
    key: ({ key }) => ['+', '=', '-'].includes(key) && spin.zoomBy(key === '-' ? 1 / 1.6 : 1.6),
    targets,
    coach: () => pending.coach() ?? coach(),
    undone() {
      [isHinted, guessedMs] = [false, -Infinity];
      pending.drop();
    },
    hint() {
      isHinted = true;
      spin.face(placeOf(wanted().middle), Math.min(4, 0.5 / wanted().reach));
    },
    endHoldMs: 1500,
    summary() {
      const [found, slips] = [foundIn(stage.state), sum(stage.state.slips)];
      return {
        title: found >= STOPS_TO_WIN ? t('Safely home!') : t('Blown off course'),
        stars: found < STOPS_TO_WIN ? 0 : slips === 0 ? 3 : slips <= 5 ? 2 : 1,
        facts: [
          [t('Found'), formatScore(found)],
          [t('Wrong turns'), formatScore(slips)],
        ],
      };
    },
  };
}
