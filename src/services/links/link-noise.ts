// Removes what chat apps and mail clients append to a link.

const TRACKING_FIELD_PATTERN =
  /(?:^|[?&])(?:(?:utm|mtm|mc|ref)_\w+|\w*clid|[gw]braid|igsh(?:id)?|mibextid|srsltid|mkt_tok|_hs\w+|_g[al]|si|ref)=[^&]*/gi;

const PUNCTUATION = '.,;:!?)]}>"\'*_~ …’‘”“»«。';

/** Each character of PUNCTUATION as it is, and percent-encoded in upper case. */
const PUNCTUATION_SUFFIXES = Array.from(PUNCTUATION).flatMap((character) => [
  character,
  character < '\x7f' ? `%${character.charCodeAt(0).toString(16).toUpperCase()}` : encodeURIComponent(character),
]);

const hasChecksum = (query: string) => /(?:^|&)check=/i.test(query);

/** Returns `text`, a page name or a query, without tracking fields and trailing punctuation. */
export function removeLinkNoise(text: string) {
  let result = text.replace(TRACKING_FIELD_PATTERN, '');
  // Punctuation is valid in a name.
  if (/(?:^|&)name=[^&]*$/i.test(result)) return result;
  // An ellipsis may mark a truncated value, which only a checksum can rule out.
  if (!hasChecksum(result) && /(?:\.{3}|…|%E2%80%A6)$/i.test(result)) return result;
  for (;;) {
    const suffix = PUNCTUATION_SUFFIXES.find(
      (candidate) => result.slice(-candidate.length).toUpperCase() === candidate,
    );
    if (!suffix) return result;
    result = result.slice(0, -suffix.length);
  }
}
