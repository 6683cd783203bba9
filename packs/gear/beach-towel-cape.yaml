_id: gearBeachTowelCa
name: Beach-Towel Cape
type: gear
img: systems/idle-hours/assets/gear/towel-cape.svg
system:
  description: |-
    A towel until it is knotted at the neck. After that, nobody can tell you anything.

    Once a day, take +1 effect on the actions named.
  bonus: effect
  actions: [attune, command, dream]
  limit: day
