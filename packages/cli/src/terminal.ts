/** Spells out control characters, so that stored text cannot move the cursor or recolour a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\n]|\p{Bidi_Control}/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function say(text: string): void {
  console.log(printable(text));
}

export function complain(text: string): void {
  console.error(printable(text));
}
