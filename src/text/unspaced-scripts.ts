/**
 * A character class for the scripts in which words, or a word and its particles, follow one another without a space.
 * It goes inside the brackets of a regular expression that has the `u` flag.
 */
export const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
