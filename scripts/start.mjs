// npm runs scripts from the root, but the user's paths are relative to where they typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../apps/cli/dist/games.js");
