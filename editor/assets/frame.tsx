// A small picture of one frame of an image.
import { type ReactNode, useEffect, useRef } from 'react';
import type { Project } from '../../compiler/project/project.ts';
import { drawFrame, type Sheet, sheetOf, useDecoded } from './sheets.ts';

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
    if (!context) return;
    const fit = room / Math.max(sheet.frameWidth, sheet.frameHeight);
    const [width, height] = [sheet.frameWidth, sheet.frameHeight].map(
      (length) => length * (fit > 1 ? Math.floor(fit) : fit),
    );
    context.clearRect(0, 0, room, room);
    context.imageSmoothingEnabled = fit < 1;
    drawFrame(context, sheet, frame, Math.round((room - width) / 2), Math.round((room - height) / 2), width, height);
  }, [sheet, frame, room]);
  return <canvas ref={canvas} className="frame" width={room} height={room} style={{ width: size, height: size }} />;
}
