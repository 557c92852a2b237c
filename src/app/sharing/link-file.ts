import { decodeLink, encodeLink, MAX_LINK_CHARACTERS } from '../../run/link/codec';

/** The link goes to this page's address, whatever site it was made on. */
export async function openLinkFile(file: File): Promise<void> {
  // More than any link can be is enough for it to be refused.
  const link = decodeLink(await file.slice(0, 2 * MAX_LINK_CHARACTERS + 1).text());
  const fragment = `#${encodeLink(link)}`;
  if (location.hash === fragment) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = fragment;
}
