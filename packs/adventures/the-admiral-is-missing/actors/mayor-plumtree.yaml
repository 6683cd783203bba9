_id: npcMayorPlumtree
name: Mayor Plumtree
type: npc
img: systems/idle-hours/assets/portraits/mayor-plumtree.svg
folder: summerActors0000
system:
  description: The Mayor of Pebblecombe, round and pink. He wears his chain even to the shops.
  notes: >-
    A kind, flustered man who agrees with whoever spoke last. The bandstand roof is rotten, the council has no money,
    and Mr Sleet's cheque would just cover it. He has told nobody, because he is ashamed.
  wants: A Regatta at which nobody shouts at him.
  knows: >-
    About the sale, and nothing about the will. Given a way out in public, he will seize it and believe that it was
    his idea.
  manner: Start a speech, lose your place, pat your pockets.
  state:
    skill: 4
    stamina: 7
    socialClass: 7
    specials:
      - { name: Speeches, rating: 1 }
