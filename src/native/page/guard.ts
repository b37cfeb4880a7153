// A scenario may replace any built-in. So a guard calls only what was taken beforehand, and converts a value once.
type Method = (this: unknown, ...values: unknown[]) => unknown;

const { apply } = Reflect;

export function getterOf<Value>(holder: object, name: string): (of: unknown) => Value {
  const { get } = Object.getOwnPropertyDescriptor(holder, name)!;
  return (of) => apply(get!, of, []);
}

/** `allows` may change the values. A call that it does not allow does nothing. */
export function guard(holder: object, name: string, allows: (values: unknown[], self: unknown) => boolean): void {
  const methods = holder as Record<string, Method | undefined>;
  if (!methods[name]) return;
  // A trap inherited from Object.prototype would be handed the method itself.
  const traps = Object.create(null) as ProxyHandler<Method>;
  traps.apply = (method, self, values) => (allows(values, self) ? apply(method, self, values) : undefined);
  methods[name] = new Proxy(methods[name], traps);
}
