// Reads the values of the commands' options, and says what to give in place of a wrong one.
import { InvalidArgumentError } from 'commander';

export function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > max)
      throw new InvalidArgumentError(`Give a whole number from 0 to ${max}.`);
    return Number(text);
  };
}

export function frameSize(text: string): [number, number] {
  const [, width, height = width] = /^([1-9]\d{0,3})(?:[x×]([1-9]\d{0,3}))?$/i.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError('Give a width and a height in pixels, such as 24x24.');
  return [Number(width), Number(height)];
}

export function matching(pattern: RegExp, wanted: string): (text: string) => string {
  return (text) => {
    if (!pattern.test(text)) throw new InvalidArgumentError(`Give ${wanted}.`);
    return text;
  };
}

export function redisUrl(text: string): string {
  if (!URL.canParse(text) || !/^rediss?:\/\/./.test(text))
    throw new InvalidArgumentError('Give a URL such as redis://127.0.0.1:6379.');
  return text;
}
