import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { builtPlayground } from '../built-playground.js';
import { EXIT, UsageError, numberFlag, type Command } from '../command.js';
import { print } from '../terminal.js';

const USUAL_PORT = 8420;
const LOOPBACK = '127.0.0.1';

const help = `Usage: shadowloop serve [--port N]

Serves the playground to this machine alone, and prints its address.

Options:
  --port N   The port; 0 takes any free one. By default ${USUAL_PORT}, or a free one if that is taken

Example:
  shadowloop serve --port 8080`;

export default {
  help,
  flags: { port: { type: 'string' } },
  mostArguments: 0,
  async run(flags) {
    const port = numberFlag(flags, 'port');
    if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port <= 65535)) {
      throw new UsageError(`--port must be a whole number from 0 to 65535, not ${port}.`);
    }
    // `dev` reads the folder at each request, so a rebuild needs no restart.
    const sendFile = sirv(builtPlayground(), { dev: true, etag: true });
    const server = createServer((request, response) => {
      delete request.headers.range; // sirv throws on one that ends before it starts
      sendFile(request, response);
    });
    const listen = (at: number): Promise<unknown> => once(server.listen(at, LOOPBACK), 'listening');
    await listen(port ?? USUAL_PORT).catch(({ code }: NodeJS.ErrnoException) => {
      if (port === undefined) return listen(0);
      const fault = code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${code})`;
      throw new UsageError(`Port ${port} ${fault}. Choose another with --port.`);
    });
    const bound = server.address() as AddressInfo;
    print(`The playground is at http://${bound.address}:${bound.port}/ (Ctrl-C stops it)`);
    return EXIT.success;
  },
} satisfies Command;
