_id: gearTartanFlask0
name: Tartan Flask
type: gear
img: systems/idle-hours/assets/gear/flask.svg
system:
  description: |-
    Cocoa, with a memory of soup. Two swallows and your legs come back.

    Once an adventure, while you have fatigue, end your run of Encounters, as if you had rested.
  gain: fatigue
  amount: 1
  limit: adventure
  when: tired
