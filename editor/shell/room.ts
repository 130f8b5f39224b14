// Follows the size of an element.
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

/** A ref for the element, and its width and height in CSS pixels, which are 0 until it has been laid out. */
export function useRoom<Held extends HTMLElement>(): [RefObject<Held | null>, [width: number, height: number]] {
  const element = useRef<Held>(null);
  const [room, setRoom] = useState<[number, number]>([0, 0]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom([contentRect.width, contentRect.height]));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, room];
}
