// The game's messages, with the data that each carries, and its tags.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { newId } from '../../compiler/project/ids.ts';
import { inOrder } from '../../compiler/project/records.ts';
import type { RecordKind, Settings } from '../../compiler/project/schema.ts';
import { addingToName } from '../fields/naming.ts';
import { NameField } from '../fields/typed-field.tsx';
import { byName, editProject } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { removeThing } from '../search/thing-actions.ts';
import { changeSettings } from '../settings/settings-edits.ts';
import { IconButton } from '../shell/controls.tsx';
import { FieldLine } from './field-line.tsx';
import { addField, addMessage, addTag, removeTag } from './record-edits.ts';

export function MessageCard({ id, message: { name, fields } }: { id: string; message: RecordKind }): ReactNode {
  return (
    <fieldset className="card" aria-label={`Message ${name}`}>
      <div className="line">
        <NameField
          label="Message name"
          value={name}
          onChange={(next) => changeSettings('Rename message', ({ messages = {} }) => (messages[id].name = next))}
        />
        <button type="button" onClick={addingToName(() => transact('Add data', addField(id)))}>
          Add data
        </button>
        <span className="grow" />
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          onClick={() =>
            removeThing(
              { kind: 'message', id },
              name,
              editProject(({ settings }) => delete settings.messages?.[id]),
            )
          }
        />
      </div>
      {inOrder(fields).map(([key, field]) => (
        <div key={key} className="line indented">
          <FieldLine kind={id} id={key} field={field} />
        </div>
      ))}
    </fieldset>
  );
}

export function TagLine({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <div className="line">
      <NameField
        label="Tag name"
        value={name}
        onChange={(next) => changeSettings('Rename tag', ({ tags = {} }) => (tags[id].name = next))}
      />
      <IconButton
        icon={Trash2}
        label={`Remove ${name}`}
        onClick={() => removeThing({ kind: 'tag', id }, name, removeTag(id))}
      />
    </div>
  );
}

export function MessagesView({ settings: { messages = {}, tags = {} } }: { settings: Settings }): ReactNode {
  return (
    <section className="page">
      <h2>Messages</h2>
      <p className="hint">
        Send Message sends one, and On Message hears it. Each piece of data becomes a port on both.
      </p>
      {byName(messages).map(([id, message]) => (
        <MessageCard key={id} id={id} message={message} />
      ))}
      <button type="button" onClick={addingToName(() => transact('Add message', addMessage(newId())))}>
        Add message
      </button>
      <h2>Tags</h2>
      <p className="hint">
        A tag stands for many objects at once, wherever a node asks for one. Tick an object's tags in its inspector.
      </p>
      {byName(tags).map(([id, { name }]) => (
        <TagLine key={id} id={id} name={name} />
      ))}
      <button type="button" onClick={addingToName(() => transact('Add tag', addTag(newId())))}>
        Add tag
      </button>
    </section>
  );
}
