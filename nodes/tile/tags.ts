// The tags of tiles, which are set on their image's frames.
import { type Game, NONE, type TileMap } from '../../runtime/index.ts';

export function hasTag({ description }: Game, map: TileMap, cell: number, tag: number): boolean {
  return (
    tag !== NONE &&
    map.cells[cell] !== NONE &&
    (map.formIn(cell).shape.tags?.includes(description.groups[tag].id) ?? false)
  );
}
