_id: npcGudgeon000000
name: Gudgeon
type: npc
img: systems/idle-hours/assets/portraits/gudgeon.svg
folder: cityActors000000
system:
  notes: |-
    Cook and landlord of the Eel and Ladle. Has been about to propose to Odile Fenn for twenty years.

    Wants: Odile found. He can pay only in soup.

    Knows: she missed breakfast today for the first time ever. The notice came in a bundle of waste paper from the Hall of Deeds. A woman with an eyepatch buys seven dinners every evening and rows them upstream; until yesterday it was six.

    Play him: wipe the same bowl throughout.
  state:
    skill: 6
    stamina: 10
    socialClass: 3
    specials:
      - { name: Cooking, rating: 3 }
      - { name: Brawling, rating: 1 }
    gold: 12
