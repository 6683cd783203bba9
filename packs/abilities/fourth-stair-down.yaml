_id: abFourthStairDow
name: Fourth Stair Down
type: ability
img: systems/idle-hours/assets/playbooks/snoop.svg
system:
  description: |-
    From there you can hear the whole kitchen, and the kitchen cannot see your feet.

    Once a day, in the morning, spend 1 Hour to gain 1 Clue.
  gain: clues
  amount: 1
  hours: 1
  limit: day
  when: morning
