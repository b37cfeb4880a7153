// The host's Intl, for src/guest/intl.guest.ts. The default locale is en-US and the default zone UTC, on every machine.

export interface IntlQuestion {
  /** A constructor of Intl, `Intl` itself, or a built-in with methods that depend on a locale. */
  owner: string;
  /** Empty to only check the locales and options. */
  method: string;
  isStatic?: boolean;
  locales?: string[];
  options?: Record<string, unknown>;
  values: unknown[];
}
export type IntlAnswer = { value?: unknown; error?: [name: string, message: string] };

type Methods = Record<string, (...values: unknown[]) => unknown>;
type Maker = Methods & (new (locales: unknown, options: unknown) => Methods);

const MOST_KEPT = 100;
const LOCALE_PARTS = 'baseName calendar caseFirst collation hourCycle language numberingSystem numeric region script';
const kept = new Map<string, Methods>();

function unpack(_key: string, value: Partial<Record<'$number' | '$bigint', string>> | null): unknown {
  return value?.$number ? Number(value.$number) : value?.$bigint ? BigInt(value.$bigint) : value;
}

function instanceOf(Maker: Maker, owner: string, locales: unknown, options: unknown): Methods {
  const key = JSON.stringify([owner, locales, options]);
  if (kept.size > MOST_KEPT) kept.clear();
  if (!kept.has(key)) kept.set(key, new Maker(locales, options));
  return kept.get(key)!;
}

function answer({ owner, method, isStatic, locales: given = [], options: chosen, values }: IntlQuestion): unknown {
  const locales = [...given, 'en-US'];
  const options = owner.startsWith('Date') ? { timeZone: 'UTC', ...chosen } : chosen;
  if (owner === 'Date') return (new Date(values[0] as number) as unknown as Methods)[method](locales, options);
  if (owner === 'String') return (values[0] as Methods)[method](locales);
  if (owner === 'Intl') return (Intl as unknown as Methods)[method](...values);
  const Maker = (Intl as unknown as Record<string, Maker>)[owner];
  if (isStatic) return Maker[method](...values);
  if (owner === 'Locale') {
    const locale = new Maker(given[0], options);
    if (method) return String(locale[method]());
    return Object.fromEntries(LOCALE_PARTS.split(' ').map((part) => [part, locale[part]]));
  }
  const instance = instanceOf(Maker, owner, locales, options);
  if (!method) return undefined;
  const result = instance[method](...values);
  if (method !== 'segment') return result;
  return Array.from(result as Intl.Segments, ({ segment, index, isWordLike }) => ({ segment, index, isWordLike }));
}

/** Each host words its errors in its own way, and a run must be the same in all. */
function wordingOf({ message }: Error, { owner, locales, options }: IntlQuestion): string {
  if (/time zone|timeZone\b/i.test(message)) return `Invalid time zone specified: ${options?.timeZone}`;
  if (/locale information|language tag/i.test(message)) return `Invalid language tag: ${locales}`;
  return /(time|date) value/i.test(message) ? 'Invalid time value' : `Invalid options or value for ${owner}`;
}

export default function intl(request: string): string {
  const question: IntlQuestion = JSON.parse(request, unpack);
  try {
    const reply = JSON.stringify({ value: answer(question) } satisfies IntlAnswer);
    // Some versions of ICU put narrow spaces before AM and PM and around a dash, which browsers take out again.
    return question.owner.startsWith('Date') ? reply.replace(/[\u202f\u2009]/g, ' ') : reply;
  } catch (error) {
    return JSON.stringify({ error: [(error as Error).name, wordingOf(error as Error, question)] } satisfies IntlAnswer);
  }
}
