_id: tableLooks000000
name: Looks
img: systems/idle-hours/assets/tables/looks.svg
description: What the neighbours would tell the police.
results:
  - A football shirt down to the knees, with someone else's name on it.
  - A fringe cut at home, by its owner, in a hurry.
  - Swimming goggles, always, pushed up in case of need.
  - Beaded braids that click when there is running to do.
  - Glasses mended with fuse wire, and a look of grave doubt.
  - One arm in a plaster cast, signed by the entire town.
  - Smart clothes that were clean at eight o'clock this morning.
  - A wheelchair with flames on the spoke guards and a horn off a lorry.
  - Wellingtons, a tutu and no interest in your opinion.
  - All elbows, and two inches taller than at Easter.
  - A hijab with a row of swimming badges pinned along the edge.
  - Pockets so full that the shorts need both a belt and braces.
  - Sun cream that has never once been rubbed in.
  - A grandfather's hat, held up by the ears.
  - Freckles, scabs and a blue tongue.
  - A dinosaur costume, outgrown, with the feet cut off.
  - A black jumper in a heatwave, for reasons of mystery.
  - Roller skates, indoors and out, with knees to match.
  - An eye patch from the optician, improved with a skull.
  - Half of a pair of matching outfits; the twin is at camp.
