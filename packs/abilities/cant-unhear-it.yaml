_id: abCantUnhearIt00
name: Can't Unhear It
type: ability
img: systems/idle-hours/assets/playbooks/snoop.svg
system:
  description: |-
    You stayed at the door a little too long. You got what you came for, and then they went on talking.

    Once an adventure, mark 1 Care to gain 3 Clues.
  gain: clues
  amount: 3
  cares: 1
  limit: adventure
