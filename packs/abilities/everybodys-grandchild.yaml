_id: abEverybodysGran
name: Everybody's Grandchild
type: ability
img: systems/idle-hours/assets/playbooks/tagalong.svg
system:
  description: |-
    You cannot pass a bench without being told how you have grown and handed something in a napkin.

    Once a day, spend 1 Hour to gain 2 snacks.
  gain: snacks
  amount: 2
  hours: 1
  limit: day
