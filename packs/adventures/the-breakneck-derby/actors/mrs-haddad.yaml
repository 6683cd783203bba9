_id: npcDbyHaddad0000
name: Mrs Haddad
type: npc
img: systems/idle-hours/assets/portraits/mrs-haddad.svg
folder: dirDbyActors0000
system:
  description: She keeps the Everything Shop. She knows what is on every shelf, and what is in your pockets.
  notes: >-
    Keeps the Everything Shop, and the Book in which the whole town's debts are written. Has one proper brake, at 4
    Bucks.
  wants: Her papers and Derby programmes delivered (2 Bucks each for an Encounter).
  knows: >-
    That Mr Pike has three pages in the Book, and has been in for packing cases. She never names a customer. She does
    remember who buys treacle.
  manner: Raise one eyebrow and wait.
  state:
    skill: 6
    stamina: 7
    socialClass: 4
    specials:
      - { name: Bargain, rating: 3 }
