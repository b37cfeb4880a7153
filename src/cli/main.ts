#!/usr/bin/env node
// The `shadowloop` command. A subcommand is loaded only when it is used, so that `predict` starts quickly.
import { parseArgs } from 'node:util';
import { EXIT, UsageError, type Command } from './command.js';
import { print, printAside, safe } from './terminal.js';

const COMMANDS: Record<string, [summary: string, load: () => Promise<{ default: Command }>]> = {
  predict: ['Print what the code prints, in order', () => import('./commands/predict.js')],
  compare: ['Run it in a real browser or Node too, side by side', () => import('./commands/compare.js')],
  explore: ['Find every order that it can print', () => import('./commands/explore.js')],
  check: ['Say whether an output that you saw is possible', () => import('./commands/check.js')],
  why: ['Say whether one line always comes before another, and why', () => import('./commands/why.js')],
  serve: ['Serve the playground on this machine', () => import('./commands/serve.js')],
  site: ['Write the playground as a static site', () => import('./commands/site.js')],
};

const HELP = `shadowloop predicts and explains the order of JavaScript callbacks.

Usage: shadowloop COMMAND [FILE] [OPTIONS]

Commands:
${Object.entries(COMMANDS)
  .map(([name, [summary]]) => `  ${name.padEnd(10)}${summary}`)
  .join('\n')}

Examples:
  shadowloop predict puzzle.js --trace
  echo 'setTimeout(() => console.log(2)); console.log(1)' | shadowloop predict
  shadowloop compare page.html --runs 10
  shadowloop compare puzzle.js --profile all
  shadowloop explore search-box.html
  shadowloop why puzzle.js timeout promise

"shadowloop COMMAND --help" lists a command's options, and "shadowloop --version" prints the version.
Exit status: 0 for success or agreement, 1 for a disagreement or a run that was cut, 2 for wrong use.`;

async function main([name, ...args]: string[]): Promise<number> {
  if (name === 'help' && Object.hasOwn(COMMANDS, args[0])) return main([args[0], '--help']);
  if (name === '--help' || name === '-h' || name === 'help') return (print(HELP), EXIT.success);
  if (name === '--version') return (print((await import('../../package.json')).default.version), EXIT.success);
  if (name === undefined) return (printAside(HELP), EXIT.wrongUse);
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new UsageError(`There is no command "${name}". The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  }
  const { default: command } = await COMMANDS[name][1]();
  const options = { ...command.flags, help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return (print(command.help), EXIT.success);
  if (positionals.length > command.mostArguments) {
    throw new UsageError(
      `Too many arguments: "${positionals[command.mostArguments]}". Try "shadowloop ${name} --help".`,
    );
  }
  return command.run(values, positionals);
}

/** What to say of an error that is no fault of the program's. */
function explain({ name, message, code, syscall }: NodeJS.ErrnoException): string | undefined {
  if (['UsageError', 'OptionsError', 'NativeError'].includes(name) || syscall) return message;
  if (String(code).startsWith('ERR_PARSE_ARGS')) return message.replace(/\. To specify a positional.*/s, '.');
  if (message === 'Invalid string length')
    return 'The output is too long for one text. Leave out --trace, or lower --max-lines or --max-work.';
}

// A reader such as `head` may leave early.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  printAside(`shadowloop: Cannot write the output: ${message}`);
  process.exit(EXIT.wrongUse);
});

// V8 would start optimising the interpreter even for a small scenario, and the process would wait 200 ms for that
// on its way out. With this budget only real work starts it. Nor need V8 check functions that never run.
process.getBuiltinModule('node:v8').setFlagsFromString('--wasm-tiering-budget=2000000000 --wasm-lazy-validation');

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const explanation = explain(error as Error);
  if (!explanation) throw error;
  printAside(`shadowloop: ${safe(explanation)}`);
  process.exitCode = EXIT.wrongUse;
}
