_id: gearBagOfSherbet
name: Bag of Sherbet Lemons
type: gear
img: systems/idle-hours/assets/gear/sherbet-lemons.svg
system:
  description: |-
    Welded into one lump by your pocket. It is hard to stay enemies while chipping one off.

    Once a day, take +1d on the actions named.
  bonus: die
  actions: [consort, share]
  limit: day
