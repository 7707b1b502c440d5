// The module wording.js, which cmake/Site.cmake makes from data/lang.

/** The table [page] of each language, by its code. */
declare const wording: Record<string, Record<string, string | undefined>>;
export default wording;
