_id: npcMrsHaddad0000
name: Mrs Haddad
type: npc
img: systems/idle-hours/assets/portraits/mrs-haddad.svg
folder: pebbleActors0000
system:
  description: She keeps the Everything Shop. She knows what is on every shelf, and what is in your pockets.
  notes: Keeps the Book, in which the whole town's debts are written.
  wants: Her newspapers delivered, before people start ringing up.
  knows: >-
    Any plan, from its shopping list. She never names a customer, but she might leave the Book open and go to look for
    something in the back.
  manner: Raise one eyebrow and wait.
  state:
    skill: 6
    stamina: 7
    socialClass: 4
    specials:
      - { name: Bargain, rating: 3 }
