// `web-pack` writes build.js.

/** A large file, gzipped, and named after its contents. */
export interface Asset {
  /** Its place, from the site's root. */
  path: string;
  bytes: number;
  /** In hexadecimal. */
  sha256: string;
}

export const ASSETS: Record<"app" | "model" | "judges" | "font", Asset>;

/** The page's messages by their keys, for each language's tag. */
export const WORDS: Record<string, Record<string, string>>;
