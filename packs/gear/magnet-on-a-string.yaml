_id: gearMagnetOnAStr
name: Magnet on a String
type: gear
img: systems/idle-hours/assets/gear/magnet.svg
system:
  description: |-
    Lifetime catch: two keys, a spoon, eleven bottle tops and most of a pram.

    Once a day, take +1d on the actions named.
  bonus: die
  actions: [finesse, tinker, invent]
  limit: day
