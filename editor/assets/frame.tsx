// A small picture of one frame of an image.
import { type ReactNode, useEffect, useRef } from 'react';
import type { Project } from '../../compiler/project/project.ts';
import { fitFrame, type Sheet, sheetOf, useDecoded } from './sheets.ts';

const SHARPNESS = 2;

export function useSheet(project: Project, id: unknown): Sheet | undefined {
  useDecoded();
  return sheetOf(project, id);
}

export function Frame({ sheet, frame, size }: { sheet: Sheet; frame: number; size: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = size * SHARPNESS;
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    // A picture that is being decoded leaves the last one in its place.
    if (!context || !sheet.picture) return;
    context.clearRect(0, 0, room, room);
    fitFrame(context, sheet, frame, 0, 0, room);
  }, [sheet, frame, room]);
  return <canvas ref={canvas} className="frame" width={room} height={room} style={{ width: size, height: size }} />;
}
