// Lists of variables to edit: a graph's own, and the page that has them all.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { newId } from '../../compiler/project/paths.ts';
import { GAME, type Graph, type Project, variablesOf } from '../../compiler/project/project.ts';
import type { Variable } from '../../compiler/project/schema.ts';
import { nameOfType, portOfVariable } from '../../compiler/project/values.ts';
import { VARIABLE_TYPES } from '../../nodes/engine-ports.ts';
import { NameField } from '../fields/typed-field.tsx';
import { ValueField } from '../fields/value-field.tsx';
import { byName } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { IconButton } from '../shell/controls.tsx';
import { addVariable, changeVariable, removeVariable, retypeVariable } from './variable-edits.ts';

export function VariableLine({ graph, id, variable }: { graph: Graph; id: string; variable: Variable }): ReactNode {
  const { name, type, exposed = false } = variable;
  const port = portOfVariable(variable);
  const change = (changes: Partial<Variable>): void =>
    void transact('Edit variable', changeVariable(graph.id, id, changes), `${id} ${Object.keys(changes)[0]}`);
  return (
    <fieldset className="line variable" aria-label={`Variable ${name}`}>
      <NameField label="Name" value={name} onChange={(next) => change({ name: next })} />
      <select
        className="field"
        aria-label="Type"
        value={type}
        onChange={({ target }) =>
          transact('Change type', retypeVariable(graph.id, id, VARIABLE_TYPES[target.selectedIndex]))
        }
      >
        {VARIABLE_TYPES.map((option) => (
          <option key={option} value={option}>
            {nameOfType(option).replace(/^an? /, '')}
          </option>
        ))}
      </select>
      <span className="row-value">
        <ValueField
          graph={graph.id}
          port={port}
          label="Starting value"
          value={port.default}
          onChange={(value) => change({ value })}
        />
      </span>
      {graph.kind === 'object' && (
        <label className="hint" title="It can be set on each placed instance, and by Spawn.">
          <input
            type="checkbox"
            checked={exposed}
            onChange={({ target }) => change({ exposed: target.checked || undefined })}
          />{' '}
          exposed
        </label>
      )}
      <IconButton
        icon={Trash2}
        label={`Remove ${name}`}
        onClick={() => transact('Remove variable', removeVariable(graph.id, id))}
      />
    </fieldset>
  );
}

export function VariableList({ project, graph }: { project: Project; graph: Graph }): ReactNode {
  return (
    <>
      {byName(variablesOf(project, graph)).map(([id, variable]) => (
        <VariableLine key={id} graph={graph} id={id} variable={variable} />
      ))}
      <button
        type="button"
        aria-label={`Add variable to ${graph.name}`}
        onClick={() => transact('Add variable', addVariable(graph.id, newId()))}
      >
        Add variable
      </button>
    </>
  );
}

const LIFETIMES = {
  game: 'for as long as the game runs',
  object: 'each instance has its own',
  scene: 'until the scene is left',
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
    </section>
  );
}
