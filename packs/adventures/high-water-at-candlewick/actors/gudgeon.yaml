_id: npcGudgeon000000
name: Gudgeon
type: npc
img: systems/idle-hours/assets/portraits/gudgeon.svg
folder: cityActors000000
system:
  description: >-
    The cook and landlord of the Eel and Ladle. He is a big, damp, anxious man, and he remembers how everybody likes
    their soup.
  notes: Cook and landlord of the Eel and Ladle. Has been about to propose to Odile Fenn for twenty years.
  wants: Odile found. He can pay only in soup.
  knows: >-
    On day 1 she missed breakfast for the first time ever. The notice came in a bundle of waste paper from the Hall of
    Deeds. A woman with an eyepatch buys seven dinners every evening and rows them upstream. It was six until the
    night that Odile vanished.
  manner: Wipe the same bowl throughout.
  state:
    skill: 6
    stamina: 10
    socialClass: 3
    specials:
      - { name: Cooking, rating: 3 }
      - { name: Brawling, rating: 1 }
    gold: 12
