_id: npcWickLathom000
name: Wick Lathom
type: npc
img: systems/idle-hours/assets/portraits/wick-lathom.svg
folder: cityActors000000
system:
  description: A thin young man in a clerk's collar, with ink on his cheeks.
  notes: >-
    A junior copyist at the Hall of Deeds, who checked the proofs of the notice and queried the date. That night two
    men came to his lodgings, and he left by the window. He is hiding in the top hammock at the Loft.
  wants: His mother moved out of the Sinks, and 10 gold for the coach.
  knows: >-
    Crake ordered the notices, and charged the rent of the old tide mill to the same account. He will testify if he is
    made to feel safe.
  manner: Apologise to the furniture.
  state:
    skill: 4
    stamina: 6
    socialClass: 2
    specials:
      - { name: Law, rating: 2 }
    gold: 1
