export { decodeLink, encodeLink, isLink, LINK_EXTENSION } from './codec';
export { packHash } from './fingerprints';
export { makeLink } from './make';
export { bundledChanges, openLink } from './open';
export type { Link, LinkedPack, LinkMoment } from './schema';
