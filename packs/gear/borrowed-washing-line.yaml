_id: gearBorrowedWash
name: Borrowed Washing Line
type: gear
img: systems/idle-hours/assets/gear/washing-line.svg
system:
  description: |-
    Twelve good metres. Somebody is going to come out with a basket of wet sheets and have questions.

    Once a day, take +1 effect on the actions named.
  bonus: effect
  actions: [prowl, wreck, scramble]
  limit: day
