_id: gearCatapult0000
name: Catapult
type: gear
img: systems/idle-hours/assets/gear/catapult.svg
system:
  description: |-
    For tins, bells and out-of-reach apples. You have sworn never to aim it at anything with a face.

    Once a day, take +1d on the actions named.
  bonus: die
  actions: [hunt, finesse, scrap]
  limit: day
