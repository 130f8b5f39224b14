// Draws a comment: a tinted frame behind some nodes, which are moved with it by its heading.
import { type Node, type NodeProps, NodeResizer, type ResizeParams } from '@xyflow/react';
import { memo, type ReactNode, useCallback, useRef, useState } from 'react';
import type { Comment } from '../../compiler/project/schema.ts';
import { transact } from '../project/store.ts';
import { useViews } from '../shell/views.ts';
import { activeCanvas } from './canvas.ts';
import { changeComment } from './layout-edits.ts';

export type CommentNode = Node<{ graph: string; id: string; comment: Comment }, 'comment'>;

function Writer({ graph, id, comment }: CommentNode['data']): ReactNode {
  const [{ before, typing }] = useState(() => ({ before: comment.text, typing: Symbol('typing') }));
  const write = (text: string): void =>
    void transact('Edit comment', changeComment(graph, id, { text: text.trim() || before }), typing);
  return (
    <textarea
      ref={useCallback((element: HTMLTextAreaElement | null) => element?.focus({ preventScroll: true }), [])}
      className="nodrag"
      aria-label="Comment"
      defaultValue={before}
      onChange={({ target }) => write(target.value)}
      onFocus={({ target }) => target.select()}
      onKeyDown={(event) => {
        if (event.key === 'Escape') event.currentTarget.value = before;
        if (event.key !== 'Escape' && (event.key !== 'Enter' || event.shiftKey)) return;
        event.preventDefault();
        activeCanvas.current?.element.focus({ preventScroll: true });
      }}
      onBlur={({ target }) => {
        write(target.value);
        useViews.setState({ editing: undefined });
      }}
    />
  );
}

export const CommentView = memo(function CommentView({ data, selected }: NodeProps<CommentNode>): ReactNode {
  const { graph, id, comment } = data;
  const isEditing = useViews(({ editing }) => editing === id);
  const gesture = useRef<symbol>(undefined);
  const begin = useCallback(() => void (gesture.current = Symbol('resize')), []);
  const resize = useCallback(
    (_: unknown, { x, y, width, height }: ResizeParams): void => {
      const place = { at: [x, y].map(Math.round), size: [width, height].map(Math.round) } as Partial<Comment>;
      transact('Resize comment', changeComment(graph, id, place), gesture.current);
    },
    [graph, id],
  );
  return (
    <div className="comment-frame" data-tint={comment.colour ?? 'yellow'}>
      <NodeResizer isVisible={selected} minWidth={100} minHeight={50} onResizeStart={begin} onResize={resize} />
      {isEditing ? <Writer {...data} /> : <p>{comment.text}</p>}
    </div>
  );
});
