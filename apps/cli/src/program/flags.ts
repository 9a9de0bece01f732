/** Every flag as it is typed. Values stay text here: whoever uses one validates it. */
export const FLAGS = {
  lancers: "--lancers <N>",
  capital: "--capital <N>",
  gain: "--gain <N>",
  perte: "--perte <N>",
  pot: "--pot <N>",
  size: "--size <N>",
  difficulty: "--difficulty <easy|normal|hard>",
  dice: "--no-dice",
  file: "--file <FILE>",
  relances: "--relances <0|1|2>",
  times: "--times <N>",
  quarts: "--quarts <N>",
  apply: "--apply",
  games: "--games <N>",
  workers: "--workers <N>",
  players: "--players <SEATS>",
  bot: "--bot <NAME>",
  seed: "--seed <S>",
  save: "--save <FILE>",
  force: "--force",
  lang: "--lang <fr|en>",
  json: "--json",
  plain: "--plain",
} as const;

/** The name of a flag. */
export type FlagName = keyof typeof FLAGS;
