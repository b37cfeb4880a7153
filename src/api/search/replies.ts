// Every run of a search asks its host the same questions about its requests.
import { serviceNamed, type RunContext } from '../../host/services.js';

const REMEMBERED = new Set(['url', 'resource']);
const [MOST_REPLIES, LONGEST_KEY] = [1000, 2000];
const encoder = new TextEncoder();

/** For one source and one set of options. */
export class Replies {
  private readonly known = new Map<string, Uint8Array>();

  to(service: string, request: string, context: RunContext): string | Uint8Array {
    if (!REMEMBERED.has(service) || request.length > LONGEST_KEY) return serviceNamed(service)(request, context);
    const key = `${service} ${request}`;
    const known = this.known.get(key);
    if (known) return known;
    const reply = serviceNamed(service)(request, context);
    if (this.known.size < MOST_REPLIES) this.known.set(key, typeof reply === 'string' ? encoder.encode(reply) : reply);
    return reply;
  }
}
