// Lists of variables to edit: a graph's own, and the page that has them all.
import { Search, SlidersHorizontal, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EFFECT_TYPES } from '../../compiler/effects/glsl.ts';
import { newId } from '../../compiler/project/ids.ts';
import { OPTION } from '../../compiler/project/options.ts';
import { GAME, type Graph, type Project, variablesOf } from '../../compiler/project/project.ts';
import { DECLARED_TYPES, type Variable } from '../../compiler/project/schema.ts';
import { portOfVariable } from '../../compiler/project/values.ts';
import { addingToName } from '../fields/naming.ts';
import { TypeField } from '../fields/type-field.tsx';
import { NameField, parseNumber, TypedField } from '../fields/typed-field.tsx';
import { ValueField } from '../fields/value-field.tsx';
import { byName } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { findUses, removeThing } from '../search/thing-actions.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { ForgetButton } from './forget-button.tsx';
import { addVariable, changeVariable, removeVariable, retypeVariable } from './variable-edits.ts';

type Change = (changes: Partial<Variable>) => void;

const RESETS = [
  ['', 'resets with the game'],
  ['level', 'resets with each level'],
  ['never', 'saved: never resets'],
] as const;

function Limits({ variable, change }: { variable: Variable; change: Change }): ReactNode {
  return (['min', 'max'] as const).map((end) => (
    <label key={end} className="hint">
      {end === 'min' ? 'at least ' : 'at most '}
      <TypedField<number | null>
        label={end === 'min' ? 'At least' : 'At most'}
        className="number"
        patient
        placeholder="any"
        value={variable[end] ?? null}
        format={(limit) => String(limit ?? '')}
        parse={(text) => (text.trim() === '' ? null : parseNumber(text))}
        onChange={(limit) => change({ [end]: limit ?? undefined })}
      />
    </label>
  ));
}

type Worded = Pick<Variable, 'choices' | 'value'>;

export function Words({
  variable: { choices = [], value },
  change,
}: {
  variable: Worded;
  change: (changes: Worded) => void;
}): ReactNode {
  return (
    <label className="hint">
      one of{' '}
      <TypedField
        label="Choices"
        patient
        value={choices}
        format={(words) => words.join(', ')}
        parse={(text) => [...new Set(text.split(',').map((word) => word.trim()))]}
        onChange={(words) => change({ choices: words, value: words.find((word) => word === value) })}
      />
    </label>
  );
}

export function VariableLine({ graph, id, variable }: { graph: Graph; id: string; variable: Variable }): ReactNode {
  const { name, type, exposed = false, resets, min, max } = variable;
  const [limiting, setLimiting] = useState(false);
  const port = portOfVariable(variable);
  const change: Change = (changes) =>
    void transact('Edit variable', changeVariable(graph.id, id, changes), `${id} ${Object.keys(changes)[0]}`);
  const thing = { kind: 'variable', id, owner: graph.id } as const;
  const canReset = graph.kind === 'game' && !id.startsWith(OPTION);
  const hasLimits = type === 'number' && (limiting || min !== undefined || max !== undefined);
  const hasRecords = type.includes('record:');
  const start = (
    <ValueField
      graph={graph.id}
      port={port}
      label="Starting value"
      value={port.default}
      onChange={(value) => change({ value })}
    />
  );
  return (
    <fieldset className="line variable" aria-label={`Variable ${name}`}>
      <NameField label="Name" value={name} onChange={(next) => change({ name: next })} />
      <TypeField
        types={graph.kind === 'effect' ? EFFECT_TYPES : DECLARED_TYPES}
        value={type}
        onChange={(next) => transact('Change type', retypeVariable(graph.id, id, next))}
      />
      {!hasRecords && (
        <span className="row-value">
          {start}
          {type === 'number' && !hasLimits && (
            <IconButton icon={SlidersHorizontal} label={`Limit ${name}`} onClick={() => setLimiting(true)} />
          )}
        </span>
      )}
      {(graph.kind === 'object' || graph.kind === 'subgraph') && (
        <label className="hint" title="It can be set on each placed instance, and by Spawn and Child.">
          <input
            type="checkbox"
            checked={exposed}
            onChange={({ target }) => change({ exposed: target.checked || undefined })}
          />{' '}
          exposed
        </label>
      )}
      <IconButton icon={Search} label={`Find uses of ${name}`} onClick={() => findUses(thing, name)} />
      <IconButton
        icon={Trash2}
        label={`Remove ${name}`}
        onClick={() => removeThing(thing, name, removeVariable(graph.id, id))}
      />
      {(canReset || hasLimits || type === 'choice') && (
        <span className="line limits indented">
          {canReset && (
            <Select
              label="When it resets"
              value={resets ?? ''}
              options={RESETS}
              onChange={(next) => change({ resets: next || undefined })}
            />
          )}
          {hasLimits && <Limits variable={variable} change={change} />}
          {type === 'choice' && <Words variable={variable} change={change} />}
        </span>
      )}
      {hasRecords && (
        <details className="indented">
          <summary className="hint">Starting value</summary>
          {start}
        </details>
      )}
    </fieldset>
  );
}

export function VariableList({ project, graph }: { project: Project; graph: Graph }): ReactNode {
  const add = addingToName(() => transact('Add variable', addVariable(graph.id, newId())));
  return (
    <>
      {byName(variablesOf(project, graph)).map(([id, variable]) => (
        <VariableLine key={id} graph={graph} id={id} variable={variable} />
      ))}
      <button
        type="button"
        aria-label={`Add ${graph.kind === 'effect' ? 'parameter' : 'variable'} to ${graph.name}`}
        onClick={add}
      >
        Add {graph.kind === 'effect' ? 'parameter' : 'variable'}
      </button>
    </>
  );
}

const LIFETIMES = {
  game: 'these last from scene to scene, until Restart Game or the next visit',
  object: 'each instance has its own, which resets when it is made',
  scene: 'these reset each time the scene is loaded',
  effect: 'its parameters, which are inputs of each node that applies it',
  subgraph: 'each use has its own, for each instance',
};

export function VariablesView({ project }: { project: Project }): ReactNode {
  const others = byName(project.graphs).flatMap(([id, graph]) => (id === GAME ? [] : [graph]));
  return (
    <section className="page">
      <h2>Variables</h2>
      {[project.graphs[GAME], ...others].map((graph) => (
        <div key={graph.id} className="card">
          <h3>
            {graph.name} <span className="hint">{LIFETIMES[graph.kind]}</span>
          </h3>
          <VariableList project={project} graph={graph} />
        </div>
      ))}
      <ForgetButton />
    </section>
  );
}
