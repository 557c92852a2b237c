import { listOf, type LuaTable, recordOf } from '../../lua';
import type { BodyVector } from '../../math';
import {
  balanceShields,
  callDoor,
  enterBay,
  isShip,
  latch,
  leaveBay,
  livingAt,
  matedPose,
  partnerAt,
  unlatch,
  warpOut,
  wreck,
} from '../../sim';
import { SHIPS } from '../api/ships';
import { scanned } from './awareness';
import { bind, ENTITY_COST } from './bind';
import { quaternionTable, vectorTable } from './tables';

const PORT = recordOf({
  id: 'string',
  pos: 'value',
  normal: 'value',
  partner: 'integer',
  mated_pos: 'value',
  mated_quat: 'value',
});
const BAY = recordOf({ id: 'string', path: 'value', radius: 'float', open: 'float' });

function bodyTable({ x, y, z }: BodyVector): LuaTable {
  return vectorTable({ x, y, z });
}

export const ships = bind(SHIPS, {
  balance_shields({ host: { self, world } }) {
    if (self.ship) balanceShields(world, self.ship);
  },
  ports(call, index) {
    const { self, world } = call.host;
    const other = scanned(call, index);
    if (!isShip(other)) return listOf([]);
    const own = self.ship?.def.ports[0];
    call.charge(2 * ENTITY_COST * other.ship.def.ports.length);
    return listOf(
      other.ship.def.ports.map((port) => {
        const mated = own && matedPose({ own, host: port });
        return PORT(
          port.id,
          bodyTable(port.position),
          bodyTable(port.normal),
          partnerAt(world, other, port)?.index,
          mated && bodyTable(mated.offset),
          mated && quaternionTable(mated.attitude),
        );
      }),
    );
  },
  latch(call, index, port): [boolean, string | null] {
    const { self, world } = call.host;
    const host = livingAt(world, index);
    if (!isShip(self) || !isShip(host)) return [false, 'both must be living ships'];
    call.charge(2 * ENTITY_COST * host.ship.def.ports.length);
    const problem = latch(world, self, host, port);
    return [!problem, problem];
  },
  unlatch: ({ host: { self, world } }) => isShip(self) && unlatch(world, self),
  bays(call, index) {
    return listOf(
      (scanned(call, index)?.ship?.doors ?? []).map(({ bay, open }) => {
        call.charge(ENTITY_COST * bay.path.length);
        return BAY(bay.id, listOf(bay.path.map(bodyTable)), bay.radiusM, open);
      }),
    );
  },
  open_bay({ host: { self, world } }, index, id) {
    const carrier = livingAt(world, index);
    if (!isShip(carrier)) return false;
    const door = carrier.ship.doors.find(({ bay }) => id === undefined || bay.id === id);
    return !!door && callDoor(world, self, carrier, door);
  },
  leave_bay(call) {
    const { self, world } = call.host;
    call.charge(world.entities.length);
    return isShip(self) && leaveBay(world, self);
  },
  enter_bay(call, index) {
    const { self, world } = call.host;
    const carrier = livingAt(world, index);
    call.charge(ENTITY_COST);
    return isShip(self) && isShip(carrier) && enterBay(world, self, carrier);
  },
  warp_out: ({ host: { self, world } }) => isShip(self) && warpOut(world, self),
  self_destruct: ({ host: { self, world } }) => wreck(world, self, 'blast', null),
});
