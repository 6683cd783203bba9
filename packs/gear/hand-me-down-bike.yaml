_id: gearHandMeDownBi
name: Hand-Me-Down Bike
type: gear
img: systems/idle-hours/assets/gear/bike.svg
system:
  description: |-
    Three previous owners, three gears, and one brake. You know which.

    Once a day, take +1d on the actions named.
  bonus: die
  actions: [prowl, hunt, scramble]
  limit: day
