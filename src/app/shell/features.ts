// Every feature of the page. Within a group, their panels and commands come in this order.
import { COMMAND_GROUPS, type Feature, type Panel, PANEL_GROUPS } from '../common/feature';
import { airspaceFeature } from '../features/airspace';
import { arenaFeature } from '../features/arena';
import { consoleFeature } from '../features/console';
import { debriefFeature } from '../features/debrief';
import { debuggerFeature } from '../features/debugger';
import { expectationsFeature } from '../features/expectations';
import { feedbackFeature } from '../features/feedback';
import { filesFeature } from '../features/files';
import { galleryFeature } from '../features/gallery';
import { lessonsFeature } from '../features/lessons';
import { manualFlightFeature } from '../features/manual-flight';
import { mapEditorFeature } from '../features/map-editor';
import { offlineFeature } from '../features/offline';
import { ordersFeature } from '../features/orders';
import { plotsFeature } from '../features/plots';
import { servedFeature } from '../features/served';
import { sharingFeature } from '../features/sharing';
import type { Command } from '../ui/command';
import { shellFeature } from './commands';

export const FEATURES: readonly Feature[] = [
  shellFeature,
  consoleFeature,
  plotsFeature,
  debuggerFeature,
  debriefFeature,
  airspaceFeature,
  ordersFeature,
  expectationsFeature,
  filesFeature,
  arenaFeature,
  mapEditorFeature,
  manualFlightFeature,
  feedbackFeature,
  galleryFeature,
  lessonsFeature,
  sharingFeature,
  servedFeature,
  offlineFeature,
];

export const PANELS: readonly Panel[] = PANEL_GROUPS.flatMap((group) =>
  FEATURES.flatMap(({ panels = [] }) => panels.filter((panel) => panel.group === group)),
);

export const COMMANDS_BY_GROUP = COMMAND_GROUPS.map((heading) => ({
  heading,
  commands: FEATURES.flatMap(({ commands }) => commands?.[heading] ?? []),
}));

export const COMMANDS: readonly Command[] = COMMANDS_BY_GROUP.flatMap(({ commands }) => commands);
