// The text, colour and size of one comment.
import type { ReactNode } from 'react';
import { type Comment, COMMENT_COLOURS } from '../../compiler/project/schema.ts';
import { SizeField, TextField } from '../fields/typed-field.tsx';
import { changeComment } from '../graph/layout-edits.ts';
import { transact } from '../project/store.ts';
import { Row, Select } from '../shell/controls.tsx';

export function CommentInspector({ graph, id, comment }: { graph: string; id: string; comment: Comment }): ReactNode {
  const change = (changes: Partial<Comment>): unknown =>
    transact('Edit comment', changeComment(graph, id, changes), `${id} ${Object.keys(changes)[0]}`);
  return (
    <>
      <Row label="Text">
        <TextField label="Text" value={comment.text} onChange={(text) => change({ text })} />
      </Row>
      <Row label="Colour">
        <Select
          label="Colour"
          value={comment.colour ?? 'yellow'}
          options={COMMENT_COLOURS.map((one) => [one, one])}
          onChange={(colour) => change({ colour })}
        />
      </Row>
      <Row label="Size">
        <SizeField label="Size" min={50} value={comment.size} onChange={(size) => change({ size })} />
      </Row>
    </>
  );
}
