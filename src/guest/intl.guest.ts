// Intl, as calls to the host's: see src/host/intl.ts.
import type { IntlAnswer, IntlQuestion } from '../host/intl.js';
import type { WebNatives } from './web-natives.js';

type Setup = Pick<IntlQuestion, 'owner' | 'locales' | 'options'>;
type Options = IntlQuestion['options'];

const FORMATS = 'format formatToParts';
const RANGES = `${FORMATS} formatRange formatRangeToParts`;
const METHODS = {
  Collator: 'compare',
  DateTimeFormat: RANGES,
  DisplayNames: 'of',
  ListFormat: FORMATS,
  NumberFormat: RANGES,
  PluralRules: 'select selectRange',
  RelativeTimeFormat: FORMATS,
  Segmenter: 'segment',
};
/** Code passes these around without their receiver. */
const BOUND = ['Collator.compare', 'DateTimeFormat.format', 'NumberFormat.format'];
/** Node 20 copies the whole text for each segment. */
const LONGEST_SEGMENTED = 50_000;

/** JSON has no room for big integers, NaN or -0. */
function pack(value: unknown): unknown {
  if (typeof value === 'bigint') return { $bigint: `${value}` };
  if (typeof value === 'number') return { $number: Object.is(value, -0) ? '-0' : `${value}` };
  if (value === undefined) return pack(NaN);
  if (typeof value !== 'object' || value === null) return value;
  return Symbol.iterator in value ? [...(value as Iterable<unknown>)] : pack(Number(value));
}

const listOf = (locales: unknown): string[] => (locales === undefined ? [] : [locales].flat().map(String));
const hide = (owner: object, key: PropertyKey, value: unknown) =>
  Object.defineProperty(owner, key, { value, writable: true, configurable: true });

export default function createIntl({ ask, noteWording, unsupported }: WebNatives) {
  function call<Result>(setup: Setup, method: string, values: unknown[], isStatic?: boolean): Result {
    const { value, error } = ask<IntlAnswer>('intl', { ...setup, method, isStatic, values: values.map(pack) });
    if (!error) return value as Result;
    noteWording(error[1]);
    throw new (error[0] === 'RangeError' ? RangeError : TypeError)(error[1]);
  }

  function callOn(setup: Setup, method: string, values: unknown[]): unknown {
    if (setup.owner === 'DateTimeFormat' && values[0] === undefined) values[0] = Date.now();
    if (setup.owner === 'Collator') values = values.map(String);
    if (method === 'segment' && `${values[0]}`.length > LONGEST_SEGMENTED)
      unsupported('Intl.Segmenter on so long a text');
    const result = call(setup, method, values);
    if (method !== 'segment') return result;
    const segments = (result as Intl.SegmentData[]).map((segment) => ({ ...segment, input: `${values[0]}` }));
    return {
      [Symbol.iterator]: () => segments.values(),
      containing: (at = 0) => segments.find(({ index, segment }) => at >= index && at < index + segment.length),
    };
  }

  function makeConstructor(owner: string, methods: string[]) {
    const setups = new WeakMap<object, Setup>();
    // Not a class: the older ones work without `new`.
    function Maker(locales?: unknown, options?: Options): object {
      const made = Object.create((new.target ?? Maker).prototype);
      setups.set(made, { owner, locales: listOf(locales), options: { ...options } });
      call(setups.get(made)!, '', []); // throws for bad options
      return made;
    }
    for (const method of [...methods, 'resolvedOptions']) {
      function run(this: object, ...values: unknown[]): unknown {
        return callOn(setups.get(this)!, method, values.slice(0, 2));
      }
      if (!BOUND.includes(`${owner}.${method}`)) hide(Maker.prototype, method, run);
      else
        Object.defineProperty(Maker.prototype, method, {
          configurable: true,
          get() {
            return run.bind(this);
          },
        });
    }
    hide(Maker.prototype, Symbol.toStringTag, `Intl.${owner}`);
    hide(Maker, 'supportedLocalesOf', (locales: unknown) =>
      call({ owner }, 'supportedLocalesOf', [listOf(locales)], true),
    );
    return hide(Maker, 'name', owner);
  }

  class Locale {
    #setup: Setup;
    constructor(tag: unknown, options?: Options) {
      this.#setup = { owner: 'Locale', locales: [`${tag}`], options };
      Object.assign(this, call(this.#setup, '', []));
    }
    toString(): string {
      return call(this.#setup, 'toString', []);
    }
    maximize() {
      return new Locale(call(this.#setup, 'maximize', []));
    }
    minimize() {
      return new Locale(call(this.#setup, 'minimize', []));
    }
  }

  const Intl = hide({}, Symbol.toStringTag, 'Intl');
  for (const [owner, methods] of Object.entries(METHODS)) hide(Intl, owner, makeConstructor(owner, methods.split(' ')));
  hide(Intl, 'Locale', Locale);
  hide(Intl, 'getCanonicalLocales', (locales: unknown) =>
    call({ owner: 'Intl' }, 'getCanonicalLocales', [listOf(locales)]),
  );
  hide(Intl, 'supportedValuesOf', (key: string) => call({ owner: 'Intl' }, 'supportedValuesOf', [key]));
  // Node 20, which may be the host, lacks it.
  hide(Intl, 'DurationFormat', function DurationFormat() {
    unsupported('Intl.DurationFormat');
  });

  /** For the methods that src/bindings/platform/intl.c lists. */
  function callMethod(owner: string, method: string, receiver: unknown, ...rest: unknown[]): unknown {
    const other = method === 'localeCompare' ? rest.shift() : undefined;
    const setup = { owner, locales: listOf(rest[0]), options: rest[1] as Options };
    if (method === 'localeCompare') return callOn({ ...setup, owner: 'Collator' }, 'compare', [receiver, other]);
    if (owner === 'String') return call(setup, method, [`${receiver}`]);
    if (owner === 'Date') return call(setup, method, [receiver]);
    return call({ ...setup, owner: 'NumberFormat' }, 'format', [receiver]);
  }

  return { Intl, callMethod };
}
