import type { Exploration, Order } from '../../api/search-types.js';
import { explore } from '../../api/search/explore.js';
import { EXIT, type Command } from '../command.js';
import { readScenario } from '../scenario.js';
import { SEARCH_FLAGS, SEARCH_HELP, STALL_FLAG, STALL_HELP, printNotes, searching, showReplay } from '../search.js';
import { leftOut, visibleRows } from '../show-comparison.js';
import { hasFailed, showError } from '../show-prediction.js';
import { paint, plural, print, printAside, printJson, safe } from '../terminal.js';

const MOST_ORDERS = 10;

const help = `Usage: shadowloop explore [FILE] [OPTIONS]

Finds every order that the code can print, given any frame phase, any latency of outside work and a bounded stall.
Exits with 0 only when exactly one order is proven, so it can guard a CI job.

Options:
${STALL_HELP}
  --all                 Print every order in full
${SEARCH_HELP}

Examples:
  shadowloop explore search-box.html
  shadowloop explore puzzle.js --profile spec
  shadowloop predict puzzle.js --schedule s2-3.4000050`;

function printOrder(order: Order, index: number, usual: string[], showAll: boolean): void {
  const parting = order.lines.findIndex((line, i) => line !== usual[i]);
  print(`${paint('bold', `Order ${index + 1}`)}: ${safe(order.needs)}`);
  for (const i of visibleRows(order.lines.length, parting < 0 ? undefined : parting, showAll)) {
    if (i < 0) print(paint('dim', leftOut(i)));
    else print(`${i === parting ? '>' : ' '} ${safe(order.lines[i])}`);
  }
  print(index ? `  ${showReplay(order)}\n` : '');
}

function conclusion({ orders, complete, schedules }: Exploration): string {
  const effort = plural(schedules, 'schedule');
  if (orders[0].errors.some(({ kind }) => kind === 'syntax'))
    return paint('red', 'Not proven: the code does not parse.');
  if (!complete)
    return paint('yellow', `Not proven: ${plural(orders.length, 'order')} in ${effort}, and the search is incomplete.`);
  if (orders.length === 1) return paint('green', 'Guaranteed: this is the only order.');
  return paint('red', `Not guaranteed: ${plural(orders.length, 'order')} are possible.`);
}

export default {
  help,
  flags: { ...SEARCH_FLAGS, ...STALL_FLAG, all: { type: 'boolean' } },
  mostArguments: 1,
  async run(flags, [file]) {
    const scenario = await readScenario(file, flags);
    const exploration = await searching(scenario, flags, (options) => explore(scenario.source, options));
    const { orders, complete, notes } = exploration;
    if (flags.json) printJson(exploration);
    else {
      const shown = flags.all ? orders : orders.slice(0, MOST_ORDERS);
      for (const [index, order] of shown.entries()) printOrder(order, index, orders[0].lines, Boolean(flags.all));
      if (shown.length < orders.length)
        print(`... ${plural(orders.length - shown.length, 'more order')} (--all prints them)\n`);
      for (const error of orders[0].errors) printAside(showError(error, scenario.name));
      printNotes(notes);
      print(conclusion(exploration));
    }
    return complete && orders.length === 1 && !hasFailed(orders[0]) ? EXIT.success : EXIT.failure;
  },
} satisfies Command;
