import { defaultImage, packagePath } from "../shared/package";

export const FACES = Array.from({ length: 36 }, (_, index) => packagePath(`assets/faces/${index + 1}.svg`));

/** One that nobody in the world has, while there is one. */
export function freshFace(): string {
  const free = FACES.filter((face) => !game.actors.some(({ img }) => img === face));
  const among = free.length > 0 ? free : FACES;
  return among[Math.floor(Math.random() * among.length)] ?? defaultImage("kid");
}
