import type { JSX } from 'preact';
import { Prose } from '../ui/Prose.js';
import { words } from '../words/index.js';

export function Notes({ notes }: { notes: string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <ul class="notes aside">
      {notes.map((note) => (
        <li>
          <Prose text={words.value.message(note)} />
        </li>
      ))}
    </ul>
  );
}
