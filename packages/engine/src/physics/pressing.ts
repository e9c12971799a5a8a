/** Turns a contact into pushes: the two do not overlap, they grip, and they may bounce. */
import { clamp } from '../rules';
import type { Body } from './body';
import type { Bearing, Contact } from './contacts';
import {
  type Constraint,
  impulseFor,
  impulseToStop,
  placeAlong,
  pushApart,
  RIGID,
  type Row,
  slidingRow,
  softness,
  speedAlong,
} from './rows';

const BETWEEN_BODIES = softness(40, 10);
/** Firmer, so that a heavy pile cannot press a light body into the ground. */
const AGAINST_FIXED = softness(80, 10);
/** A slower meeting is a settling, which neither bounces nor counts as an impact. */
const LEAST_IMPACT_SPEED = 40;

/** A class, since hundreds are made in each tick and closures would cost twice the time. */
export class Press implements Constraint {
  readonly across: Row;
  private readonly along: Row;
  private readonly friction: number;
  /** The gap, less the row's own measure of place. */
  private readonly offset: number;
  readonly closingSpeed: number;
  private hasPushed = false;

  constructor(
    first: Body,
    second: Body,
    { normal }: Contact,
    readonly bearing: Bearing,
  ) {
    this.across = slidingRow(first, second, normal, bearing);
    this.along = slidingRow(first, second, { x: -normal.y, y: normal.x }, bearing);
    this.friction = Math.sqrt(first.friction * second.friction);
    this.offset = bearing.gap - placeAlong(this.across);
    this.closingSpeed = -speedAlong(this.across);
  }

  warm(): void {
    pushApart(this.across, this.bearing.push);
    pushApart(this.along, this.bearing.grip);
  }

  solve(mend: boolean): void {
    const { across, along, bearing } = this;
    const soft = across.first.fixed || across.second.fixed ? AGAINST_FIXED : BETWEEN_BODIES;
    const gap = this.offset + placeAlong(across);
    const push = impulseToStop(across, bearing.push, gap, mend ? soft : RIGID);
    pushApart(across, push - bearing.push);
    bearing.push = push;
    this.hasPushed ||= push > 0;

    const most = this.friction * push;
    const grip = clamp(impulseFor(along, bearing.grip, 0), -most, most);
    pushApart(along, grip - bearing.grip);
    bearing.grip = grip;
  }

  /** The body that it has let sink well into a fixed one, if any. */
  crushed(): Body | undefined {
    const { first, second } = this.across;
    if (!first.fixed && !second.fixed) return undefined;
    const loose = first.fixed ? second : first;
    return this.offset + placeAlong(this.across) < -loose.girth / 2 ? loose : undefined;
  }

  isImpact(): boolean {
    return this.hasPushed && this.closingSpeed > LEAST_IMPACT_SPEED;
  }

  /** Gives back some of the speed that an impact took. */
  rebound(): void {
    const { across, bearing } = this;
    const bounce = Math.max(across.first.bounce, across.second.bounce);
    if (bounce === 0) return;
    pushApart(across, Math.max(0, impulseFor(across, 0, bounce * this.closingSpeed)));
    bearing.push = 0;
    bearing.grip = 0;
  }
}
