// A carrier's deck: ground that moves, with a wire and a catapult. Each tick, `findDecks` tells every craft which deck is
// under it before anything has moved, and `workDeck` follows the craft's own step.
import {
  addScaled,
  altitudeOf,
  type BodyVector,
  hypot,
  noseOf,
  subtract,
  TICK_S,
  toBody,
  toWorld,
} from '../../math';
import type { Entity } from '../world/entity';
import type { DeckContact, Motion } from '../world/motion';
import type { World } from '../world/world';

/** How far below the deck a craft is still lifted onto it, and still clear of the hull. */
const LIFTED_WITHIN_M = 2;
const CLEAR_WITHIN_M = 5;
const ON_DECK_M = 0.6;

/** Speeds are against the ship's. */
const WIRE = { leastMps: 5, runOutM: 90, stoppedMps: 0.5 };
const CATAPULT = { behindM: 5, asideM: 15, mostMps: 10, throttle: 0.9 };

function placeOn(ship: Entity, { position }: Entity): BodyVector {
  return toBody(ship.orientation, subtract(position, ship.position));
}

/** Whether `other` is above the deck of `ship`, where the sphere that stands for the hull does not count. */
export function clearsHull(world: World, ship: Entity, other: Entity): boolean {
  const { deck } = ship.def;
  return !!deck && !world.stage.isVersion1 && placeOn(ship, other).y >= deck.heightM - CLEAR_WITHIN_M;
}

function hasDeck({ def, death }: Entity): boolean {
  return def.deck !== null && !death;
}

function contactOf(self: Entity, ships: readonly Entity[]): DeckContact | null {
  for (const ship of ships) {
    const deck = ship.def.deck!;
    const { x, y, z } = placeOn(ship, self);
    const isOver = Math.abs(x) <= deck.lengthM / 2 && Math.abs(z) <= deck.widthM / 2;
    if (ship === self || !isOver || y < deck.heightM - LIFTED_WITHIN_M) continue;
    const earlier = self.motion!.deck;
    return {
      deck,
      place: { x, y, z },
      elevationM: altitudeOf(ship.position) + deck.heightM,
      shipVelocity: ship.velocity,
      shipNose: noseOf(ship.orientation),
      wasOn: earlier?.wasOn ?? false,
      arrestMps2: earlier?.arrestMps2 ?? 0,
      strokeLeftM: earlier?.strokeLeftM ?? 0,
    };
  }
  return null;
}

/** For a craft that has just appeared or been moved. */
export function findDeck(self: Entity, world: World): void {
  if (!world.stage.isVersion1) self.motion!.deck = contactOf(self, world.entities.filter(hasDeck));
}

export function findDecks(world: World): void {
  const ships =
    world.stage.isVersion1 || !world.entities.some(hasDeck) ? null : world.entities.filter(hasDeck);
  for (const self of world.entities)
    if (self.motion && (ships || self.motion.deck)) self.motion.deck = contactOf(self, ships ?? []);
}

function arrest(self: Entity, lossMps: number): void {
  const v = toBody(self.orientation, self.velocity);
  const speedMps = hypot(v.x, v.z);
  if (speedMps <= WIRE.stoppedMps) return;
  const kept = Math.max(WIRE.stoppedMps, speedMps - lossMps) / speedMps;
  self.velocity = toWorld(self.orientation, { x: kept * v.x, y: v.y, z: kept * v.z });
}

/** `leastLaunchMps` is the end speed that the craft itself asks of a catapult. */
export function workDeck(self: Entity, { deck: contact }: Motion, leastLaunchMps: number): void {
  if (!contact) return;
  if (altitudeOf(self.position) - contact.elevationM > ON_DECK_M)
    return void Object.assign(contact, { wasOn: false, arrestMps2: 0, strokeLeftM: 0 });
  const { deck, place, shipVelocity } = contact;
  // As in the game, the deck carries a craft without giving it the ship's velocity, and speed leaves out world Y.
  self.position = addScaled(self.position, shipVelocity, TICK_S);
  const speedMps = hypot(self.velocity.x - shipVelocity.x, self.velocity.z - shipVelocity.z);

  const meetsWire = !contact.wasOn && Math.abs(place.x - deck.wireM) <= deck.wireZoneM / 2;
  if (meetsWire && speedMps > WIRE.leastMps && speedMps <= deck.maxTrapMps)
    contact.arrestMps2 = (speedMps * speedMps) / (2 * WIRE.runOutM);
  contact.wasOn = true;
  if (contact.arrestMps2 > 0) return arrest(self, contact.arrestMps2 * TICK_S);

  const alongM = place.x - deck.catapultStartM;
  const isOnCatapult =
    alongM >= -CATAPULT.behindM && alongM <= deck.strokeM && Math.abs(place.z) <= CATAPULT.asideM;
  const throttle = self.controls.throttle * self.damage.thrustFactor;
  if (contact.strokeLeftM <= 0 && isOnCatapult && speedMps < CATAPULT.mostMps && throttle > CATAPULT.throttle)
    contact.strokeLeftM = deck.strokeM;
  const endMps = Math.max(deck.launchMps, leastLaunchMps);
  if (speedMps >= endMps) contact.strokeLeftM = 0;
  if (contact.strokeLeftM <= 0) return;
  contact.strokeLeftM -= speedMps * TICK_S;
  self.velocity = addScaled(self.velocity, contact.shipNose, (TICK_S * endMps * endMps) / (2 * deck.strokeM));
}
