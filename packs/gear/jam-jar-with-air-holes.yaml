_id: gearJamJarWithAi
name: Jam Jar with Air Holes
type: gear
img: systems/idle-hours/assets/gear/jam-jar.svg
system:
  description: |-
    The tenant changes daily and is always let go by bedtime.

    Once a day, produce a small live creature that holds one person's whole attention for a minute.
  limit: day
