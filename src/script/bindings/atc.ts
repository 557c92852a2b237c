import {
  clearanceOf,
  declareInbound,
  holdDepartures,
  requestLanding,
  requestTakeoff,
  scramble,
} from '../../sim';
import { ATC } from '../api/atc';
import { bind } from './bind';
import { SPAWN_COST } from './costs';

export const atc = bind(ATC.functions, {
  clearance: ({ host }) => clearanceOf(host.world, host.self),
  request_takeoff: ({ host }, airport) => requestTakeoff(host.world, host.self, airport),
  request_landing: ({ host }, airport) => requestLanding(host.world, host.self, airport),
  inbound: ({ host }, airport) => declareInbound(host.world, host.self, airport),
  scramble(call, airport, type, count) {
    call.charge(SPAWN_COST);
    return scramble(call.host.world, airport, type, count);
  },
  hold: ({ host }, airport, on) => holdDepartures(host.world, airport, on),
});
