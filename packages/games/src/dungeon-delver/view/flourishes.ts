/** What each event looks and sounds like. */
import { vec, type Vec } from '@playloft/engine/rules';
import { chip, line, sounds, xy } from '@playloft/engine/stage';
import { stepsBetween } from '../map';
import { t } from '../messages';
import { isRelic, type Relic } from '../relics';
import { type Cue, type Item, LAST_DEPTH, type Species } from '../state';
import { RELIC_WORDS } from './relics';
import { cameraOn, centreOfSquare, type DelverStage } from './scene';

const FINDS: Record<Item, string> = {
  ...RELIC_WORDS,
  gold: t('Gold!'),
  sword: t('Attack +1'),
  shield: t('Armour +1'),
  potion: t('A potion'),
  fire: t('Fire scroll'),
  frost: t('Frost scroll'),
};
const FLAMES = ['#fff3a0', '#ff8a2a', '#ff3d3d'];
const SPELLS: Partial<Record<Item, string[]>> = {
  potion: ['#ff8ab0', '#ffffff'],
  fire: FLAMES,
  frost: ['#9fe6ff', '#ffffff'],
};
/** Monsters answer a moment after the hero, so that the two blows can be told apart. */
export const REPLY_MS = 150;

const BLASTS: Partial<Record<Species, string[]>> = { dragon: FLAMES, lich: ['#5cf0d0', '#ffffff'] };
const LAIRS: Partial<Record<number, string>> = {
  3: t('The Rat King’s throne'),
  6: t('The Lich’s throne'),
  9: t('The Golem’s throne'),
};
const READING_MS = 2600;

export function explain({ effects, size }: DelverStage, relic: Relic): void {
  effects.play(READING_MS, (pen) =>
    chip(pen, RELIC_WORDS[relic], xy(size.width / 2, size.height - 84), {
      size: 16,
      color: '#ffd23f',
      maxWidth: size.width - 40,
    }),
  );
}

export function react(stage: DelverStage, cue: Cue): void {
  const { effects, state } = stage;
  const camera = cameraOn(stage.size, centreOfSquare(state.hero));
  const spotOf = (square: number): Vec => camera.toStage(centreOfSquare(square));
  const hero = spotOf(state.hero);
  switch (cue.kind) {
    case 'stepped':
      return stage.sound(sounds.tap, { volume: 0.3 });
    case 'found':
      stage.announce(FINDS[cue.item]);
      if (isRelic(cue.item)) explain(stage, cue.item);
      else effects.float(xy(hero.x, hero.y - 20), FINDS[cue.item], { color: '#ffd23f', size: 16 });
      return stage.sound(sounds.coin);
    case 'unsealed':
    case 'revived': {
      const words = cue.kind === 'revived' ? t('You rise again!') : t('The stairs are open!');
      effects.shout(words, { size: 30, y: stage.size.height * 0.36 });
      stage.announce(words);
      return stage.sound(sounds.cheer);
    }
    case 'used':
      effects.burst(hero, {
        colors: SPELLS[cue.item] ?? FLAMES,
        form: 'spark',
        count: 36,
        size: 6,
        reach: cue.item === 'potion' ? 50 : 190,
        fall: 0,
      });
      return stage.sound(cue.item === 'potion' ? sounds.note : sounds.whoosh);
    case 'blast':
      for (const square of cue.squares)
        effects.burst(spotOf(square), {
          colors: BLASTS[cue.by] ?? ['#cbb9a0'],
          form: 'puff',
          size: 13,
          count: 7,
          reach: 24,
          fall: -14,
          delayMs: REPLY_MS,
        });
      effects.shake(7);
      return stage.sound(sounds.crash, { delayMs: REPLY_MS });
    case 'hurt': {
      const mine = cue.square === state.hero;
      const [from, to] = [spotOf(cue.from), spotOf(cue.square)];
      const delayMs = mine ? REPLY_MS + 60 : 60;
      if (stepsBetween(cue.from, cue.square) > 1)
        effects.play(
          160,
          (pen, share) =>
            line(
              pen,
              [vec.mix(from, to, share * 0.8), vec.mix(from, to, share * 0.8 + 0.2)],
              '#fff3b0',
              3,
            ),
          delayMs - 60,
        );
      effects.float(to, `-${cue.damage}`, {
        color: mine ? '#ff8095' : '#ffffff',
        size: 18,
        delayMs,
      });
      effects.burst(
        to,
        cue.felled
          ? {
              colors: ['#d9d4f5', '#8d85c0'],
              form: 'puff',
              size: 11,
              reach: 30,
              fall: -10,
              delayMs,
            }
          : { colors: ['#fff3b0'], form: 'spark', count: 5, reach: 26, delayMs },
      );
      stage.announce(
        mine
          ? t('You are hit. {health} health left', { health: state.health })
          : cue.felled
            ? t('Defeated')
            : t('You deal {damage}', { damage: cue.damage }),
      );
      return stage.sound(mine ? sounds.thud : cue.felled ? sounds.pop : sounds.clack, { delayMs });
    }
    default: {
      const words =
        cue.kind === 'promoted'
          ? t('Rank {rank}!', { rank: state.rank })
          : state.depth === LAST_DEPTH
            ? t('The dragon’s lair')
            : ((state.relics && LAIRS[state.depth]) ?? t('Floor {floor}', { floor: state.depth }));
      effects.shout(words, { size: 30, y: stage.size.height * 0.28 });
      stage.announce(words);
      return stage.sound(sounds.note, { step: cue.kind === 'promoted' ? 5 : 0 });
    }
  }
}
