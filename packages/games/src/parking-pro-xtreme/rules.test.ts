import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, PI, range } from '@playloft/engine/rules';
import { contains, inset } from '@playloft/engine/stage';
import { describe, expect, it } from 'vitest';
import { contactOf } from '../kits/cars/hull';
import { fitOf } from './bay';
import { bot } from './bot';
import { TOP_SPEED } from './car';
import golden from './golden.json';
import { game } from './index';
import { LOTS } from './lots';
import { planRoute } from './planner';
import { followerOf } from './route';
import { LIMIT_TICKS, rules } from './rules';
import { scoreOf, starsOf } from './score';
import { siteOf } from './site';
import { carHull } from './state';
import { motoristHull } from './traffic';
import { clearArea, frameCamera } from './view/layout';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 17 }, { level: 29 }] });

const setupOf = (level) => ({ seed: 1, level, options: {} });
const levelOf = (name) => LOTS.findIndex((lot) => lot.name === name) + 1;

function driveIn(name, car = {}) {
  const run = createRun(rules, setupOf(levelOf(name)));
  Object.assign(run.state.car, car);
  const hold = (steer, pedal, ticks) => {
    run.play({ steer, pedal });
    range(ticks).forEach(() => run.tick());
  };
  return { run, state: run.state, site: siteOf(run.state), hold };
}

describe('the lots', () => {
  it.each(LOTS.map((lot, index) => [lot.name, index + 1]))(
    '%s gives three stars',
    (_name, level) => {
      const { lot, tiles, bay } = siteOf({ level });
      const rows = lot.map.trim().split('\n');
      expect(new Set(rows.map((row) => row.trim().length)).size).toBe(1);
      expect(tiles.find('P')).toHaveLength(2);
      expect(siteOf({ level }).parked.some((car) => contactOf(car, bay))).toBe(false);
      expect(starsOf(autoplay(rules, bot, setupOf(level)).state)).toBe(3);
    },
  );

  it('can be solved afresh by the planner', () => {
    expect(autoplay(rules, followerOf(planRoute(1)), setupOf(1)).state.stage).toBe('parked');
  });
});

it('shows car and bay together on a phone, in every lot of one screen', () => {
  const size = { width: 360, height: 520, portrait: true, touch: true };
  const tweens = { value: (_name, target) => target, chase: (_name, target) => target };
  const hidden = range(30).filter((index) => {
    const { state } = createRun(rules, setupOf(index + 1));
    const camera = frameCamera({ state, size, tweens }, state.car);
    return ![state.car, siteOf(state).bay].every((spot) =>
      contains(inset(clearArea(size), 12), camera.toStage(spot)),
    );
  });
  expect(hidden).toEqual([]);
});

it('shows car and bay together on a desktop, in every long drive', () => {
  const size = { width: 720, height: 410, portrait: false, touch: false };
  const tweens = { value: (_name, target) => target, chase: (_name, target) => target };
  const hidden = range(LOTS.length)
    .slice(30)
    .filter((index) => {
      const { state } = createRun(rules, setupOf(index + 1));
      const camera = frameCamera({ state, size, tweens }, state.car);
      return ![state.car, siteOf(state).bay].every((spot) =>
        contains(clearArea(size), camera.toStage(spot)),
      );
    });
  expect(hidden).toEqual([]);
});

describe('driving', () => {
  it('waits for the first input, and ends at the time limit', () => {
    const { run, hold } = driveIn('First Day');
    expect(run.tick()).toBe(false);
    hold(1, 0, LIMIT_TICKS);
    expect(run.state.stage).toBe('late');
  });

  it('turns only while rolling, and the other way in reverse', () => {
    const turnFor = (pedal) => {
      const { state, site, hold } = driveIn('First Day');
      hold(1, pedal, 30);
      return Math.sign(state.car.angle - site.start.angle);
    };
    expect([1, 0, -1].map(turnFor)).toEqual([1, 0, -1]);
  });

  it('slides much further on ice', () => {
    const slideIn = (name) => {
      const rolling = { x: 13, y: 19.5, angle: 0, speed: 5, velocity: { x: 5, y: 0 } };
      const { state, hold } = driveIn(name, rolling);
      hold(1, 0, 1);
      hold(0, 0, 240);
      return state.car.x - rolling.x;
    };
    expect(slideIn('First Frost')).toBeGreaterThan(3 * slideIn('First Day'));
  });

  it('never passes a barrier at top speed, and is wrecked by ramming it', () => {
    const { state, site, hold } = driveIn('Driving School');
    for (let rams = 0; rams < 4; rams += 1) {
      Object.assign(state.car, { x: 10.5, y: 22.5, angle: -PI / 2, speed: TOP_SPEED.forward });
      hold(0, 1, 60);
      expect(state.car.y).toBeGreaterThan(site.barriers[0].y + 2);
    }
    expect(state.stage).toBe('wrecked');
  });

  it('charges for a cone once, and nothing for a slow touch', () => {
    const cone = driveIn('Driving School', { x: 15, y: 28.5 });
    cone.hold(0, 1, 100);
    expect(cone.state.damage).toBe(4);
    const touch = driveIn('Driving School', { x: 10.5, y: 21.9, angle: -PI / 2 });
    touch.hold(0, 1, 120);
    expect(touch.state.damage).toBe(0);
  });

  it('makes traffic queue behind a car that blocks its lane', () => {
    const { state, site, hold } = driveIn('Crosstown', { x: 6, y: 16.5, angle: PI });
    hold(1, 0, 1200);
    const [first, second] = state.traffic;
    expect([first.speed, second.speed, state.damage]).toEqual([0, 0, 0]);
    expect(contactOf(motoristHull(site, first), motoristHull(site, second))).toBeUndefined();
  });
});

describe('parking', () => {
  it('tells each fault from a good fit', () => {
    const { state, site } = driveIn('Home Again');
    const fitWith = (aside, turn) => {
      Object.assign(state.car, {
        x: site.bay.x + aside,
        y: site.bay.y,
        angle: site.bay.angle + turn,
      });
      return fitOf(carHull(state), site);
    };
    const fits = [fitWith(0, 0), fitWith(0, PI), fitWith(0, 0.3), fitWith(1, 0), fitWith(4, 0)];
    expect(fits).toEqual(['good', 'backwards', 'crooked', 'over-the-line', 'away']);
  });

  it('pays less for each tick, each centimetre and each knock', () => {
    const { state } = autoplay(rules, bot, setupOf(1));
    const best = { ...state, car: { ...state.car, ...siteOf(state).bay } };
    const aside = { ...best.car, x: best.car.x + 0.01 };
    for (const worse of [{ ticks: best.ticks + 1 }, { car: aside }, { damage: 1 }]) {
      expect(scoreOf({ ...best, ...worse })).toBeLessThan(scoreOf(best));
    }
  });
});
