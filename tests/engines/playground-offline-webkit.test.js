import { testOffline } from '../tools/offline-suite.js';

await testOffline('webkit');
