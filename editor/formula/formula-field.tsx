// The field of an input that may hold a formula. A number's or a text's takes one as it is typed; any other on "=".
import { type ReactNode, useMemo, useState } from 'react';
import { shown } from '../../compiler/formula/spelling.ts';
import { isFormula, type Written, writtenIn } from '../../compiler/formula/written.ts';
import { lookUp } from '../../compiler/project/project.ts';
import { fits } from '../../compiler/project/values.ts';
import { clamp } from '../../runtime/maths.ts';
import type { FieldProps } from '../fields/pickers.tsx';
import { nudged, parseNumber, ProseField, TextField, TypedField } from '../fields/typed-field.tsx';
import { ValueField } from '../fields/value-field.tsx';
import { widthOfFormula } from '../graph/looks.ts';
import { keepingClear } from '../graph/placing.ts';
import { currentProject, transact, useProjectIf } from '../project/store.ts';
import { useAssistant } from './assistant.tsx';
import { complete } from './completion.ts';
import { faultIn, setFormula, siteOf } from './formula-edits.ts';
import { beginFormula, endFormula, type Surface, useFormulaTyping } from './typing.ts';

interface FormulaProps extends FieldProps {
  readonly node: string;
  readonly name: string;
  readonly on: Surface;
}

function store({ graph, node, name, label }: FormulaProps, typed: Written): void {
  transact(`Set ${label}`, keepingClear(graph, node, setFormula(graph, node, name, typed)), `${node}.${name}`);
}

function useShown({ graph, node, name }: FormulaProps, written: Written | undefined): string | undefined {
  const project = useProjectIf(written !== undefined);
  return useMemo(
    () =>
      written && project && lookUp(project.graphs, graph)
        ? shown(project, siteOf(project, graph, node, name), written)
        : undefined,
    [project, graph, node, name, written],
  );
}

/** `whole` makes what is to be stored of what is typed, or nothing if that is a plain value. */
function useHelp(
  { graph, node, name, port }: FormulaProps,
  whole: (text: string) => Written | undefined,
  isTemplate = false,
): ReturnType<typeof useAssistant> {
  const site = (): ReturnType<typeof siteOf> => siteOf(currentProject(), graph, node, name);
  return useAssistant({
    complete: (before, asked) => complete(currentProject(), site(), port, before, isTemplate, asked),
    faultIn: (text) =>
      whole(text) === undefined ? undefined : faultIn(currentProject(), site(), whole(text) as Written),
  });
}

interface LineProps {
  readonly of: FormulaProps;
  readonly label: string;
  /** A number, or the text of a formula. */
  readonly value: number | string;
  readonly takesNumbers: boolean;
  readonly onChange: (value: number | string) => void;
  /** The whole formula, of this field's text. */
  readonly wrap?: (text: string) => string;
  readonly autoFocus?: boolean;
}

/** A number is taken as it is typed, and a formula when the typing ends. */
function Line({ of, label, value, takesNumbers, onChange, wrap = String, autoFocus }: LineProps): ReactNode {
  const { min = -Infinity, max = Infinity } = of.port;
  const numberIn = (text: string): number | undefined => (takesNumbers ? parseNumber(text) : undefined);
  const bare = (text: string): string => text.replace(/^\s*=/, '').trim();
  const isPlain = (text: string): boolean => /^[-+.]*$/.test(bare(text)) || numberIn(text) !== undefined;
  const [isWordy, setWordy] = useState(false);
  const help = useHelp(of, (text) => (isPlain(text) ? undefined : { formula: wrap(bare(text)) }));
  const parse = (text: string, last: boolean): number | string | undefined => {
    const number = numberIn(bare(text));
    if (number !== undefined) return last || clamp(number, min, max) === number ? clamp(number, min, max) : undefined;
    return last && (bare(text) !== '' || typeof value === 'string') ? bare(text) : undefined;
  };
  const assistant = {
    ...help,
    onType(field: HTMLInputElement): void {
      setWordy(!isPlain(field.value));
      help.onType(field);
    },
    onLeave(): void {
      setWordy(false);
      help.onLeave();
      if (autoFocus) endFormula();
    },
    attributes: {
      ...help.attributes,
      autoFocus,
      style: typeof value === 'string' && of.on === 'node' ? { width: widthOfFormula({ formula: value }) } : undefined,
    },
  };
  return (
    <>
      <TypedField
        label={label}
        className={typeof value === 'string' || isWordy ? 'formula-text' : 'number'}
        placeholder={typeof value === 'string' ? 'a formula' : undefined}
        value={value}
        format={String}
        parse={parse}
        nudge={typeof value === 'number' ? (by) => nudged(value, by, min, max) : undefined}
        assistant={assistant}
        onChange={onChange}
      />
      {help.popup}
    </>
  );
}

function Template(props: FormulaProps & { text: string }): ReactNode {
  const help = useHelp(props, (text) => (text.includes('{') ? text : undefined), true);
  const change = (text: string): void => (text.includes('{') ? store(props, text) : props.onChange(text));
  const style = props.on === 'node' && props.text.includes('{') ? { width: widthOfFormula(props.text) } : undefined;
  if (props.port.prose && props.on === 'inspector')
    return <ProseField label={props.label} value={props.text} onChange={change} />;
  return (
    <>
      <TextField
        label={props.label}
        value={props.text}
        assistant={{ ...help, attributes: { ...help.attributes, style } }}
        onChange={change}
      />
      {help.popup}
    </>
  );
}

/** A formula in either half makes one for the whole vector. */
function Pair(props: FormulaProps & { pair: readonly number[] }): ReactNode {
  const { pair, label, onChange } = props;
  return ['x', 'y'].map((axis, lane) => {
    const wrap = (text: string): string => `(${pair.map((own, place) => (place === lane ? text : own)).join(', ')})`;
    const change = (next: number | string): void => {
      if (typeof next === 'number') return onChange(pair.with(lane, next));
      const site = siteOf(currentProject(), props.graph, props.node, props.name);
      store(props, { formula: faultIn(currentProject(), site, { formula: next }) ? wrap(next) : next });
    };
    return (
      <Line
        key={axis}
        of={props}
        label={`${label} ${axis}`}
        value={pair[lane]}
        takesNumbers
        wrap={wrap}
        onChange={change}
      />
    );
  });
}

export function FormulaField(props: FormulaProps): ReactNode {
  const { node, name, on, port, label, value, onChange } = props;
  const written = writtenIn(port, value);
  const text = useShown(props, written);
  const isAsked = useFormulaTyping(({ input }) => input === `${on} ${node}.${name}`);
  const plain = [value, port.default].find((candidate) => fits(port, candidate));
  const takesNumbers = port.type === 'number' && !port.isFormula;

  if (isFormula(written) || isAsked || takesNumbers || port.isFormula) {
    const change = (next: number | string): void =>
      next === '' ? onChange(undefined) : typeof next === 'number' ? onChange(next) : store(props, { formula: next });
    const shownNow =
      (isFormula(written) && text) || (takesNumbers && !isAsked ? ((plain as number | undefined) ?? 0) : '');
    return (
      <Line
        key={String(isAsked)}
        of={props}
        label={label}
        value={shownNow}
        takesNumbers={takesNumbers}
        autoFocus={isAsked}
        onChange={change}
      />
    );
  }
  if (port.type === 'text' && (!port.names || written))
    return <Template {...props} text={text ?? (plain as string | undefined) ?? ''} />;
  return (
    <span
      className="takes-formula"
      onKeyDownCapture={(event) => {
        if (event.key !== '=' || port.type === 'text' || port.type === 'list:text') return;
        if (event.target instanceof HTMLInputElement && event.target.dataset.typed !== undefined) return;
        event.preventDefault();
        beginFormula(node, name, on);
      }}
    >
      {port.type === 'vector' ? (
        <Pair {...props} pair={(plain as number[] | undefined) ?? [0, 0]} />
      ) : (
        <ValueField {...props} />
      )}
    </span>
  );
}
