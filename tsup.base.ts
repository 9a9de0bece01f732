/** How every library is built: ESM with declarations, and shared chunks so a class exists once. */
export function library(entry: Record<string, string>) {
  return { entry, format: "esm", target: "es2022", platform: "neutral", dts: true, clean: true };
}
