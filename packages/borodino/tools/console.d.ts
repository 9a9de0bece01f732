// The package is compiled without the types of any platform; its tools only need to print.
declare const console: { log(...values: unknown[]): void };
