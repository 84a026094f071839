// The dev server cannot scan a file that has both a glob and markup, so this one stands apart.

/** One file for each first letter. `scripts/wordling_meanings.py` writes them, and the service worker keeps those seen. */
const FILES = import.meta.glob<string>("./meanings/*.json", { query: "?url", import: "default", eager: true });

export async function lookUp(word: string): Promise<string> {
  const file = FILES[`./meanings/meanings-${word[0]}.json`];
  const meanings = new Map<string, string>(file ? Object.entries(await (await fetch(file)).json()) : []);
  return meanings.get(word) ?? "";
}
