/** Vite fails on other versions of Node with errors that do not say so. */

const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`Puzzlebox needs Node.js 22.12 or newer, or 20.19 or a later 20. This is ${process.versions.node}.`);
  process.exit(1);
}
