import type { Kind } from '../expectation';
import { alive } from './alive';
import { always } from './always';
import { atEnd } from './at-end';
import { dead } from './dead';
import { enters } from './enters';
import { finding, noFinding } from './finding';
import { kills } from './kills';
import { noScriptError } from './no-script-error';
import { outcome } from './outcome';
import { printed } from './printed';
import { sometime } from './sometime';

export const KINDS: readonly Kind[] = [
  outcome,
  alive,
  dead,
  kills,
  always,
  sometime,
  atEnd,
  enters,
  printed,
  finding,
  noFinding,
  noScriptError,
];
