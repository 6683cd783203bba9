_id: gearPumpActionWa
name: Pump-Action Water Pistol
type: gear
img: systems/idle-hours/assets/gear/water-pistol.svg
system:
  description: |-
    Filled from the rain butt, for the smell.

    Once a day, take +1 effect on the actions named.
  bonus: effect
  actions: [skirmish, scrap]
  limit: day
