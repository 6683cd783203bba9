_id: tableChores00000
name: Chores
img: systems/idle-hours/assets/tables/chores.svg
description: How you earn back their trust, and what you notice while you are at it.
results:
  - Pair every sock in the house. One belongs to nobody who lives here.
  - Wash the car, including the bit of the roof that you can't reach.
  - Take soup to the neighbour who smells of mints, and stay until she has finished talking.
  - Weed the front path with a dinner fork.
  - Bath the dog. The dog has been told.
  - Shell a washing-up bowl of peas, whistling throughout so that they know you aren't eating any.
  - Clear out the cupboard under the stairs, and do not read the letters.
  - Mind the baby for one hour. It lasts about a week.
  - Write thank-you cards for a birthday that was in February.
  - Hold the ladder, the torch and your tongue while a shelf goes up.
  - Defrost the freezer and identify what is found.
  - Return eleven borrowed dishes to their owners. None is labelled.
  - Paint the fence. Nobody falls for it when you say what fun it is.
  - Stand on a chair wearing a cousin's bridesmaid dress while it is pinned.
  - Pick the slugs off the lettuces and rehome them at least two gardens away.
  - Carry the shopping, and wait through five separate conversations about someone's hip.
  - Scrub the wheelie bin, from the inside.
  - Polish everyone's shoes for an occasion that they won't tell you about.
  - Untangle the Christmas lights, in July, to get ahead.
  - Tidy Gran's grave with Dad. It turns out that he mainly wanted the company.
