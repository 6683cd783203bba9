_id: heroPimUnderboug
name: Pim Underbough
type: hero
img: systems/idle-hours/assets/portraits/pim-underbough.svg
system:
  notes: |-
    Sweeps chimneys, and regards anything found at the bottom of one as a tip. Was raised by a whole street in the Sinks, a week at each house, and so has forty mothers to worry about.

    Good at roofs, locks and having been somewhere else.
  state:
    skill: 6
    stamina: 12
    luck: 12
    fullLuck: 12
    socialClass: 1
    specials:
      - { name: Climb, rating: 2 }
      - { name: Locks, rating: 2 }
      - { name: Sneaking, rating: 2 }
      - { name: Swim, rating: 1 }
      - { name: Awareness, rating: 1 }
    gold: 6
    provisions: 3
