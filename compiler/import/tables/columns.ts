// Works out the type of a CSV file's column from its cells.
import type { ValueType } from '../../../nodes/ports.ts';
import { COLOUR } from '../../project/colours.ts';
import { objectsOf } from '../../project/project.ts';
import type { Job } from '../job.ts';
import { folded } from '../sources.ts';

interface Reader {
  readonly type: ValueType;
  /** Gives nothing for a cell that is not of the type. */
  read(cell: string): unknown;
}

/** A leading zero, as in "007", makes a code and not a number. So does a 16th digit, which would be lost. */
function numberReader(decimal: string, thousands: string): Reader {
  const whole = `0|[1-9]\\d{0,14}|[1-9]\\d{0,2}([${thousands} ]\\d{3}){1,4}|(?=[${decimal}])`;
  const form = new RegExp(`^[-+]?(${whole})([${decimal}]\\d+)?(e[-+]?\\d{1,2})?$`, 'i');
  const read = (cell: string): number | undefined => {
    const plain = cell.replace('−', '-').replace(/\s/g, ' ');
    return form.test(plain)
      ? Number(plain.replaceAll(thousands, '').replaceAll(' ', '').replace(decimal, '.')) + 0
      : undefined;
  };
  return { type: 'number', read };
}

const [POINT, COMMA] = [numberReader('.', ','), numberReader(',', '.')];
const TEXT: Reader = { type: 'text', read: (cell) => cell };
const BOOLEAN: Reader = {
  type: 'boolean',
  read: (cell) => /^(true|yes)$/i.test(cell) || (/^(false|no)$/i.test(cell) ? false : undefined),
};
const HEX_COLOUR: Reader = {
  type: 'colour',
  read: (cell) => (COLOUR.test(cell) ? cell.toLowerCase() : undefined),
};

/** For a field that the designer has made a pick: it reads the names of the project's things. */
function pickReaders({ project }: Job, type: ValueType | undefined): Reader[] {
  const assets = Object.entries(project.settings.assets).flatMap(([id, { kind, name }]) =>
    kind === type ? [{ id, name }] : [],
  );
  const things = type === 'object' ? objectsOf(project) : assets;
  return type && things.length > 0
    ? [{ type, read: (cell) => things.find(({ name }) => folded(name) === folded(cell))?.id }]
    : [];
}

export class ColumnReader {
  /** The likelier way of writing numbers comes first. */
  private readonly numbers: readonly Reader[];
  private readonly isSure: boolean;

  /** A number such as "1,5" says how the whole file writes them. Failing that, semicolons go with decimal commas. */
  constructor(
    private readonly job: Job,
    cells: readonly string[],
    delimiter: string,
  ) {
    const isTold = (one: Reader, other: Reader): boolean =>
      cells.some((cell) => one.read(cell) !== undefined && other.read(cell) === undefined);
    const [points, commas] = [isTold(POINT, COMMA), isTold(COMMA, POINT)];
    this.isSure = points !== commas;
    this.numbers = (this.isSure ? commas : delimiter === ';') ? [COMMA, POINT] : [POINT, COMMA];
  }

  /** `cells` are those that are not empty. `was` is the type of the field that the column replaces. */
  readerFor(name: string, cells: readonly string[], was?: ValueType): Reader {
    if (cells.length === 0 || was === 'text') return { ...TEXT, type: was ?? 'text' };
    const readsAll = (reader: Reader): boolean => cells.every((cell) => reader.read(cell) !== undefined);
    const reader = [...pickReaders(this.job, was), ...this.numbers, BOOLEAN, HEX_COLOUR].find(readsAll) ?? TEXT;
    const [usual, other] = this.numbers;
    const doubtful =
      reader === usual &&
      !this.isSure &&
      readsAll(other) &&
      cells.find((cell) => usual.read(cell) !== other.read(cell));
    if (doubtful) this.job.warn(`In ${name}, "${doubtful}" is read as ${String(usual.read(doubtful))}.`);
    const odd = reader === TEXT ? cells.filter((cell) => usual.read(cell) === undefined && !/^\d+$/.test(cell)) : [];
    if (odd.length > 0 && odd.length < cells.length)
      this.job.warn(`${name} is text and not numbers, because of "${odd[0].slice(0, 40)}".`);
    return reader;
  }
}
