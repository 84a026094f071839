/** In a board, a number under a blot, and a paper clip. */
export const [BLOT, CLIP] = ["?", "#"];

/** The coloured edge of each digit's tile. Partners share one, which makes a page quicker to read. */
export const EDGES = ["#ff8f7a", "#ffc93c", "#58cf8f", "#62a8ff", "#b58cff"];
