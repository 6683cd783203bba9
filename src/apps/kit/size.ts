const USUAL_REM = 16;
/** The hotbar's height, with the gaps around it. */
const HOTBAR = 96;
const GAP = 12;

/** A length in pixels, grown with Foundry's font size as our text is. */
export function scaled(pixels: number): number {
  return Math.round((pixels * parseFloat(getComputedStyle(document.documentElement).fontSize)) / USUAL_REM);
}

/** Where a sheet first opens: in the space above the hotbar. */
export function aboveHotbar({ width, height }: { width?: unknown; height?: unknown }): object {
  const room = innerHeight - HOTBAR;
  const fitted = Math.min(scaled(Number(height)), room - GAP);
  return {
    width: Math.min(scaled(Number(width)), innerWidth),
    height: fitted,
    top: Math.max(GAP, (room - fitted) / 2),
  };
}
