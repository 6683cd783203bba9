_id: gearGoodScrewdri
name: The Good Screwdriver
type: gear
img: systems/idle-hours/assets/gear/screwdriver.svg
system:
  description: |-
    The one that must always, always go back in the drawer.

    Once a day, take +1 effect on the actions named.
  bonus: effect
  actions: [tinker, wreck, invent]
  limit: day
