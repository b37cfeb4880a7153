// Pasted HTML is a whole document, or a fragment that goes in the body of one.

/** What may stand before the contents of the head. */
const PROLOGUE = /^(?:\s*(?:<!--(?:(?!-->)[^])*-->\s*)*<(?:!doctype|html|head)(?=[\s>])(?:"[^"]*"|'[^']*'|[^"'>])*>)+/i;
const BARE_BODY = /^\s*(?:<!--(?:(?!-->)[^])*-->\s*)*<body[\s>]/i;

/** The markup to insert into `text`, and where, to make it a document whose head begins with `head`. */
export function completion(text: string, head = ''): { prologue: string; inserted: string } {
  const prologue = PROLOGUE.exec(text)?.[0] ?? '';
  return { prologue, inserted: prologue ? head : `<!doctype html>${head}${BARE_BODY.test(text) ? '' : '<body>'}` };
}
