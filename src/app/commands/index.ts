import * as revising from '../common/commands';
import * as running from '../common/commands';
import * as staging from '../features/map-editor';
import * as looping from '../timeline/commands';
import * as transport from '../timeline/commands';
import type { Command } from '../ui/command';
import * as flying from './flying';
import * as help from './help';
import * as learning from './learning';
import * as looking from './looking';
import * as opening from './opening';
import * as recordings from './recordings';
import * as workspace from './workspace';

/** By heading, in the order in which the palette and the list of shortcuts show them. */
export const COMMAND_GROUPS: Readonly<Record<string, readonly Command[]>> = {
  Running: [
    running.run,
    running.repeat,
    running.nextSeed,
    revising.continueHere,
    revising.restart,
    revising.dismissGhost,
    flying.flyByHand,
  ],
  'Finding your way': [
    learning.showGallery,
    learning.showLessons,
    help.showDocs,
    help.showPalette,
    help.showShortcuts,
  ],
  Watching: [
    looking.nextCamera,
    looking.nextEntity,
    looking.previousEntity,
    looking.theatre,
    flying.sound,
    looking.switchTheme,
  ],
  Playing: [
    transport.playOrPause,
    transport.stepBack,
    transport.stepOn,
    transport.secondBack,
    transport.secondOn,
    transport.previousEvent,
    transport.nextEvent,
    transport.toStart,
    transport.toEnd,
    transport.slower,
    transport.faster,
    looping.toggleLoop,
    looping.loopFromHere,
    looping.loopToHere,
  ],
  'Files and scenes': [
    opening.openFiles,
    opening.openFolder,
    staging.editScene,
    staging.newScene,
    workspace.newFile,
    workspace.newPack,
    workspace.forkPack,
    workspace.rename,
    workspace.remove,
    workspace.revert,
    workspace.undo,
    workspace.showHistory,
  ],
  Sharing: [
    workspace.share,
    workspace.leaveLink,
    recordings.saveReplay,
    recordings.saveTacview,
    workspace.exportPack,
    workspace.downloadDraft,
  ],
};

export const COMMANDS: readonly Command[] = Object.values(COMMAND_GROUPS).flat();
