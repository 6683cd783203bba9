_id: gearMagnifyingGl
name: Magnifying Glass
type: gear
img: systems/idle-hours/assets/gear/magnifying-glass.svg
system:
  description: |-
    Meant for the crossword. Keep it out of the sun; you remember what happened to the deckchair.

    Once a day, take +1 effect on the actions named.
  bonus: effect
  actions: [study, research]
  limit: day
