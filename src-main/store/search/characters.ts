// How texts are spelled for character_search. Projects hold this spelling, so a change needs a migration.

/** All but spaces, digits and the common alphabets. In ranges, because Unicode's categories change with Node's version. */
const RUNS = /[^\0- 0-9A-Za-z\u00c0-\u0dff\u1e00-\u1fff\uac00-\ud7af]+/gu;
/** Keeps a phrase within one run. */
const GAP = ' x ';

/** Each run of indexed characters, as their code points. */
export function spellRuns(text: string): string[] {
  return (text.match(RUNS) ?? []).map((run) => {
    let codes = '';
    for (const character of run) codes += ` ${character.codePointAt(0)}`;
    return codes;
  });
}

export function spellCharacters(text: string): string {
  return spellRuns(text).join(GAP);
}

/** Whether character_search alone can tell which tweets hold the text. */
export function isOneRun(text: string): boolean {
  return text.match(RUNS)?.[0] === text;
}
