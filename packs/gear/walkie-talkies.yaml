_id: gearWalkieTalkie
name: Walkie-Talkies
type: gear
img: systems/idle-hours/assets/gear/walkie-talkies.svg
system:
  description: |-
    Range: four streets, or five from the top of the slide. Sometimes you get the taxi firm. Over.

    Once a day, talk with a friend who is somewhere else, even one who is home, for the whole of a scene.
  limit: day
