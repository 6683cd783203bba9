_id: gearBirdwatchers
name: Birdwatcher's Binoculars
type: gear
img: systems/idle-hours/assets/gear/binoculars.svg
system:
  description: |-
    So heavy that you walk with a stoop. You have yet to point them at a bird.

    Once a day, take +1d on the actions named.
  bonus: die
  actions: [survey, research]
  limit: day
