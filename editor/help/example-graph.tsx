// Draws an example as an SVG that needs no style sheet, for the editor and for the files of the reference alike.
import { Fragment, type ReactNode } from 'react';
import type { Side } from '../../compiler/project/subgraphs.ts';
import { bendOf } from '../graph/geometry.ts';
import type { paintsOfTheme } from '../graph/paints.ts';
import type { Example } from './build-example.ts';
import { type Card, HEADER, INSET, LETTERING, middleOfRow } from './cards.ts';
import { drawingOf } from './drawing.ts';

export type Paint = ReturnType<typeof paintsOfTheme>;

const RADIUS = 6;
/** From the middle of a line of text down to its baseline. */
const BASELINE = 4;

function Ports({ card, side, paint }: { card: Card; side: Side; paint: Paint }): ReactNode {
  const isInput = side === 'inputs';
  const x = isInput ? 0 : card.width;
  return card[side].map(({ name, label, type, hasSocket, value, isSet }, row) => {
    const [y, fill] = [middleOfRow(row), paint('type', type)];
    return (
      <Fragment key={name}>
        {hasSocket &&
          (type === 'flow' ? (
            <path d={`M${x - 4} ${y - 5}l10 5-10 5z`} fill={fill} />
          ) : (
            <circle cx={x} cy={y} r={4.5} fill={fill} />
          ))}
        <text x={isInput ? INSET : x - INSET} y={y + BASELINE} textAnchor={isInput ? undefined : 'end'}>
          {label}
          {value && <tspan fill={paint('theme', isSet ? 'formula' : 'faint')}>{` ${value}`}</tspan>}
        </text>
      </Fragment>
    );
  });
}

function CardView({ card, paint }: { card: Card; paint: Paint }): ReactNode {
  const { x, y, width, height, family, title, subtitle, isSubject } = card;
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect
        width={width}
        height={height}
        rx={RADIUS}
        fill={paint('theme', 'raised')}
        stroke={paint('theme', isSubject ? 'accent' : 'edge')}
        strokeWidth={isSubject ? 2 : undefined}
      />
      <rect width={width} height={HEADER} rx={RADIUS} fill={paint('family', family)} opacity={0.28} />
      <text x={INSET} y={HEADER / 2 + BASELINE}>
        <tspan fontWeight={700}>{title}</tspan>
        {subtitle && ` ${subtitle}`}
      </text>
      <Ports card={card} side="inputs" paint={paint} />
      <Ports card={card} side="outputs" paint={paint} />
    </g>
  );
}

/** It has a ground of its own, and so reads the same on any page. */
export function ExampleGraph({ example, paint }: { example: Example; paint: Paint }): ReactNode {
  const { cards, wires, width, height } = drawingOf(example);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      role="img"
      aria-label={`Example: ${cards.map(({ title, subtitle }) => `${title} ${subtitle}`.trim()).join(', ')}`}
      fontFamily="Inter Variable,Arial,Helvetica,sans-serif"
      fontSize={LETTERING}
      fill={paint('theme', 'ink')}
    >
      <rect width={width} height={height} rx={8} fill={paint('theme', 'deep')} />
      {wires.map(({ from, to, type }, place) => (
        <path
          key={place}
          d={`M${from.join()}C${[...bendOf(from, to), to].join(' ')}`}
          fill="none"
          stroke={paint('type', type)}
          strokeWidth={2}
        />
      ))}
      {cards.map((card) => (
        <CardView key={card.id} card={card} paint={paint} />
      ))}
    </svg>
  );
}
