// One animation of an image: its frames, how it plays, and each frame's duration and event.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnimationRecord, ImageAsset } from '../../compiler/project/asset-schema.ts';
import { freeName } from '../../compiler/project/names.ts';
import { NameField, NumberField, TypedField } from '../fields/typed-field.tsx';
import { transact } from '../project/store.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { carrySteps, formatFrames, parseFrames } from './frame-lists.ts';
import { changeImage, renameInImage } from './image-edits.ts';
import type { Sheet } from './sheets.ts';
import { Timeline } from './timeline.tsx';

export function AnimationCard({
  sheet,
  index,
  animation,
  chosen,
}: {
  sheet: Sheet;
  index: number;
  animation: AnimationRecord;
  /** The frames that are picked on the sheet. */
  chosen: readonly number[];
}): ReactNode {
  const { name, frames, fps, direction, once, durations, events } = animation;
  const change = (changes: Partial<AnimationRecord>): void =>
    changeImage('Edit animation', sheet.id, ({ animations = [] }) => Object.assign(animations[index], changes));
  const rename = (wanted: string): void => {
    const next = freeName(wanted, sheet.animations);
    const write = (image: ImageAsset): void => {
      Object.assign(image.animations?.[index] ?? {}, { name: next, tag: animation.tag ?? (image.source && name) });
      for (const shape of [image, ...Object.values(image.frames ?? {})]) if (shape.plays === name) shape.plays = next;
    };
    transact('Rename animation', renameInImage(sheet.id, 'animation', name, next, write));
  };
  return (
    <fieldset className="card" aria-label={`Animation ${name}`}>
      <div className="line animation">
        <NameField label="Animation name" value={name} onChange={rename} />
        <span className="hint">frames</span>
        <TypedField
          label={`Frames of ${name}`}
          patient
          value={frames}
          placeholder="0-3, 5"
          advice={`Write frames as in "0-3, 5". This image has the frames 0 to ${sheet.frames - 1}.`}
          format={formatFrames}
          parse={(text) => parseFrames(text, sheet.frames)}
          onChange={(next) =>
            change({
              frames: next,
              durations: carrySteps(durations, frames, next, 0),
              events: carrySteps(events, frames, next, ''),
            })
          }
        />
        <NumberField
          label={`Speed of ${name}`}
          patient
          min={0}
          value={fps}
          onChange={(next) => change({ fps: next })}
        />
        <span className="hint">fps</span>
        <Select
          label={`Direction of ${name}`}
          value={direction ?? ''}
          options={[
            ['', 'forward'],
            ['reverse', 'reverse'],
            ['ping-pong', 'ping-pong'],
          ]}
          onChange={(next) => change({ direction: next || undefined })}
        />
        <Select
          label={`Repeat of ${name}`}
          value={once ? 'once' : 'loop'}
          options={[
            ['loop', 'loop'],
            ['once', 'once'],
          ]}
          onChange={(next) => change({ once: next === 'once' || undefined })}
        />
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          onClick={() => changeImage('Remove animation', sheet.id, ({ animations }) => animations?.splice(index, 1))}
        />
      </div>
      <Timeline sheet={sheet} index={index} animation={animation} chosen={chosen} change={change} />
    </fieldset>
  );
}
