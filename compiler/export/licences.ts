// The notices of the libraries in an export, as one text.

/** One without a name is the terms of a licence that several notices refer to. */
export interface Notice {
  readonly name?: string;
  readonly licence: string;
  readonly text: string;
}

/** "pixi.js (MIT)", once for each library. */
export function librariesIn(notices: readonly Notice[]): string[] {
  return [...new Set(notices.flatMap(({ name, licence }) => (name ? [`${name} (${licence})`] : [])))];
}

export function licenceText(notices: readonly Notice[]): string {
  const sections = librariesIn(notices).map((heading) => {
    const own = notices.filter((notice) => librariesIn([notice])[0] === heading);
    return [`== ${heading} ==`, ...new Set(own.flatMap(({ text }) => text.split('\n\n')))];
  });
  const terms = new Map(notices.flatMap(({ name, licence, text }) => (name ? [] : [[licence, text] as const])));
  const parts = [
    'This game was made with Wirecade. It includes these libraries, under their own licences.',
    ...sections.flat(),
    ...[...terms].flatMap(([licence, text]) => [`== The terms of ${licence} ==`, text]),
  ];
  return `${parts.join('\n\n')}\n`;
}
