/** What lies right under a bug. Each is so dark that every bug has a contrast of 3 to 1 with it. */
export const GROUNDS = { dark: "#0b1c38", lit: "#331603", moss: "#06200c", web: "#1e0c3c" };
