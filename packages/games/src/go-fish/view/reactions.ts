/** Splashes, flying cards and the animals' feelings, for each thing that happens. */
import { at, range, vec } from '@playloft/engine/rules';
import { centreOf, easeInOut, type Sound, sounds } from '@playloft/engine/stage';
import { drawStillCard, SWEEP } from '../../kits/cardroom/view/fittings';
import type { CardTable } from '../../kits/cardroom/view/parts';
import { TONES } from '../../kits/cardroom/view/sitters';
import { t } from '../messages';
import { creatureOn, type Cue } from '../state';
import { MENAGERIE, stackOf } from './creatures';
import type { FishStage } from './pond';

const PLOP: Sound = { frequency: 260, volume: 0.7, release: 0.14, slide: 9 };
const QUERY: Sound = {
  frequency: 392,
  volume: 0.45,
  wave: 'triangle',
  sustain: 0.1,
  release: 0.12,
  jump: 130,
  jumpAfter: 0.1,
};
const SPRAY = ['#ffffff', '#b8ecff'];

export const creatureName = (creature: number): string => at(MENAGERIE, creature).name;

function splash(stage: FishStage, table: CardTable): void {
  const centre = centreOf(table.layout().cloth);
  stage.sound(PLOP);
  for (const delayMs of [0, 140]) stage.effects.ring(centre, { radius: 70, delayMs });
  stage.effects.burst(centre, {
    colors: SPRAY,
    count: 18,
    angle: -Math.PI / 2,
    spread: 1.8,
    reach: 80,
    fall: 70,
  });
}

export function react(stage: FishStage, table: CardTable, cue: Cue): void {
  const name = table.nameOf(cue.seat);
  const { cloth } = table.layout();
  if (cue.kind === 'fished') {
    splash(stage, table);
    const caught = cue.seat === stage.state.seat ? stage.state.hand.at(-1) : undefined;
    if (caught !== undefined) stage.announce(creatureName(creatureOn(caught)));
    return;
  }
  const creature = creatureName(cue.creature);
  if (cue.kind === 'asked') {
    stage.sound(QUERY, { step: cue.creature % 5 });
    table.feel(cue.from, 'thinking');
    stage.announce(
      t('{name} to {other}: {creature}?', { name, other: table.nameOf(cue.from), creature }),
    );
  } else if (cue.kind === 'refused') {
    const words = stage.state.pondCount > 0 ? t('Go fish!') : t('No!');
    table.feel(cue.from, 'happy', words);
    stage.sound(sounds.bounce);
    stage.announce(words);
  } else if (cue.kind === 'given') {
    const [from, to] = [table.placeOf(cue.from).edge, table.placeOf(cue.seat).edge];
    for (const copy of range(cue.count)) {
      stage.effects.play(
        520,
        (pen, share) =>
          drawStillCard(
            stage,
            pen,
            table,
            stackOf(cue.creature, 1),
            vec.mix(from, to, easeInOut(share)),
            30 + 44 * Math.sin(share * Math.PI),
          ),
        110 * copy,
      );
      stage.sound(SWEEP, { delayMs: 110 * copy });
    }
    table.feel(cue.seat, 'happy');
    if (cue.count > 1) table.groan(cue.from);
    else table.feel(cue.from, 'shocked');
    stage.announce(t('Handed over: {count}', { count: cue.count }));
  } else if (cue.kind === 'lucky') {
    splash(stage, table);
    stage.effects.play(700, (pen, share) =>
      drawStillCard(
        stage,
        pen,
        table,
        stackOf(cue.creature, 1),
        centreOf(cloth),
        80 * Math.min(1, 4 * share),
      ),
    );
    stage.effects.shout(t('Lucky!'), { y: cloth.y, size: 36 });
    stage.sound(sounds.coin);
  } else {
    table.gloat(cue.seat);
    for (const step of [0, 2, 4])
      stage.sound(sounds.note, { step, delayMs: 45 * step, volume: 0.7 });
    stage.effects.burst(centreOf(cloth), {
      colors: [TONES.gold, '#ffffff', '#ff8fb0'],
      form: 'spark',
      count: 20,
      reach: 110,
    });
    stage.announce(t('A set for {name}: {creature}', { name, creature }));
  }
}
