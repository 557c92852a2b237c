/** The file in `pictures/` for a bundled mission, given as `pack:mission`. */
export function pictureName(mission: string): string {
  return `${mission.replace(/[:/]/g, '.')}.svg`;
}
