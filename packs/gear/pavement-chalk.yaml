_id: gearPavementChal
name: Pavement Chalk
type: gear
img: systems/idle-hours/assets/gear/chalk.svg
system:
  description: |-
    Arrow: this way. Circle: wait here. Angry sausage: beware of the dog.

    Once a day, say that you left a sign at a place you have visited, and that the right person has seen it.
  limit: day
