// Memory over 100,000 predictions in one process.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { soak } from '../engine/soak.js';
import { report } from './harness.js';

setFlagsFromString('--expose-gc');
globalThis.gc = runInNewContext('gc');

const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
const { held, growth, rssGrowth } = await soak(100_000);
const figure = `${megabytes(held)} held; the last 75,000 add ${megabytes(growth)}, and ${megabytes(rssGrowth)} resident`;
report('100,000 predictions, bad ones among them', figure, 'under 1 MB more held', growth < 1 << 20);
