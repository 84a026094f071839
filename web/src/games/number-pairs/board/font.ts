/** The board's digits are drawn into a texture once, so this must have loaded first. */
export const FONT = '700 150px "Roboto Slab"';
