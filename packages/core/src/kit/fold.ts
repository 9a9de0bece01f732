/** Text as it is compared with a keyword: lower case, without accents or stray spaces. */
export function fold(typed: string): string {
  return typed.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}
