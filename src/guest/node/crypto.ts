// `crypto` and `dns`, as work for the thread pool.
import type { Any, Host } from './host.js';
import { blockingForm, callbackForm, promiseForm, type Operation } from './pool.js';

const MS_PER_PBKDF2_ROUND = 0.0005;
const MS_PER_SCRYPT = 50;
const LACKING =
  'createCipheriv createDecipheriv createHash createHmac createSign generateKey generateKeyPair getRandomValues hash ' +
  'hkdf randomFill randomInt sign subtle timingSafeEqual verify webcrypto';

export function createCrypto(host: Host): object {
  const { Buffer } = host.require('buffer');
  const random = (size: number): Any => Buffer.alloc(size).map(() => Math.random() * 256);
  let keys = 0;
  function* derive(size: number, ms: number): Generator<number, unknown> {
    yield ms;
    host.note('Derived keys take their usual time, but their bytes are made up.');
    // They change with the clock, which excuses them in a comparison, and a search need not try other seeds for them.
    let state = (host.startNanoseconds() + ++keys) | 0;
    return Buffer.alloc(size).map(() => (state = Math.imul(state + 1, 0x2c9277b5)) >>> 24);
  }
  const pbkdf2: Operation = (_password, _salt, rounds, size) => derive(size, rounds * MS_PER_PBKDF2_ROUND);
  const scrypt: Operation = (_password, _salt, size) => derive(size, MS_PER_SCRYPT);
  const randomLater = callbackForm(host, function* (size) {
    yield;
    return random(size);
  });
  const crypto = {
    pbkdf2: callbackForm(host, pbkdf2),
    pbkdf2Sync: blockingForm(host, pbkdf2),
    scrypt: callbackForm(host, scrypt),
    scryptSync: blockingForm(host, scrypt),
    randomBytes: (size: number, callback?: unknown) => (callback ? randomLater(size, callback) : random(size)),
    randomUUID: (): string =>
      random(15)
        .toString('hex')
        .replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-'),
  };
  return host.lacking(crypto, 'crypto', LACKING);
}

export function createDns(host: Host): object {
  const RESOLVERS = 'Resolver lookupService resolve resolve4 resolve6 resolveMx resolveTxt reverse';
  const lookup: Operation = function* (name) {
    if (name !== 'localhost') host.unsupported('dns.lookup of any name but localhost');
    yield 1;
    return { address: '127.0.0.1', family: 4 };
  };
  const dns = {
    lookup: (name: string, ...rest: Any[]) =>
      callbackForm(host, lookup)(name, (_: null, found: Any) => rest.at(-1)(null, found.address, found.family)),
    promises: host.lacking({ lookup: promiseForm(host, lookup) }, 'dns.promises', RESOLVERS),
  };
  return host.lacking(dns, 'dns', RESOLVERS);
}
