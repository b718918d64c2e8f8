/** Keeps what was used last. Nothing goes until `trim`, which is for when no task is running. */
export class Recent<Value> {
  private readonly count: number;
  private readonly values = new Map<string, Value>();

  constructor(count: number) {
    this.count = count;
  }

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  use(key: string, make: () => Value): Value {
    const value = this.values.get(key) ?? make();
    this.values.delete(key);
    this.values.set(key, value);
    return value;
  }

  /** Gives what went. */
  trim(): Value[] {
    const old = [...this.values].slice(0, -this.count);
    for (const [key] of old) this.values.delete(key);
    return old.map(([, value]) => value);
  }
}
