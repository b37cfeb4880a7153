import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { disarm } from '../../../src/native/disarm.js';
import type { Run } from '../../state/prediction.js';

const HEAD = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta http-equiv="X-DNS-Prefetch-Control" content="off"><style>noscript { display: none }</style>`;

/** The trace's pictures hold the body alone. */
export function headStyles({ source, options }: Run): string {
  if (options.kind !== 'html') return '';
  const { head } = new DOMParser().parseFromString(source, 'text/html');
  return [...head.querySelectorAll('style')].map((style) => style.outerHTML).join('');
}

/** A picture of the scenario's page: no script, no network and no input. */
export function Snapshot({ html, title }: { html: string; title: string }): JSX.Element {
  const page = useMemo(() => HEAD + disarm(html), [html]);
  // A frame whose text is changed adds to the tab's history; a new one does not.
  return (
    <div class="snapshot" inert>
      <iframe key={page} sandbox="" title={title} srcdoc={page} />
    </div>
  );
}
