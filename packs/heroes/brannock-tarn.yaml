_id: heroBrannockTarn
name: Brannock Tarn
type: hero
img: systems/idle-hours/assets/portraits/brannock-tarn.svg
system:
  notes: |-
    Nineteen years a sergeant of the canal watch, and dismissed in one afternoon for arresting the right man. Still walks his old beat, for the exercise, he says. His sister and her five children live at the very bottom of the Sinks.

    Good at doors, drunks and standing in the way.
  state:
    skill: 7
    stamina: 16
    luck: 9
    fullLuck: 9
    socialClass: 3
    specials:
      - { name: Polearms, rating: 2 }
      - { name: Brawling, rating: 2 }
      - { name: Strength, rating: 2 }
      - { name: Awareness, rating: 1 }
      - { name: City Lore, rating: 1 }
    gold: 7
    provisions: 2
