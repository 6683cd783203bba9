_id: abUpTheDrainpipe
name: Up the Drainpipe
type: ability
img: systems/idle-hours/assets/playbooks/daredevil.svg
system:
  description: |-
    Shed, water butt, gutter, window. You cough loudly on the landing, so that they know you are in, and go back the way you came.

    Once an adventure, while you are out late, clear 2 Midnight Hours.
  gain: midnight
  amount: 2
  limit: adventure
  when: late
