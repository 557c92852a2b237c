import { runSpec } from '../../../run/spec';
import type { Plan } from '../../flight/plan';
import { findMission } from '../../stores/packs';

const isLesson = (mission: string): boolean => mission.includes(':lessons/');

/** A lesson is flown for as long as it is judged, and the mission after it does not inherit so short a limit. */
export function timeLimitFor(mission: string, before: Plan): number {
  const listed = findMission(mission);
  if (isLesson(mission) && listed?.judgedS) return listed.judgedS;
  return isLesson(before.mission) ? runSpec(mission).seconds : before.seconds;
}
