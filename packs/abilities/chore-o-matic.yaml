_id: abChoreOMatic000
name: Chore-o-Matic
type: ability
img: systems/idle-hours/assets/playbooks/boffin.svg
system:
  description: |-
    It washes up, it waters the beans, and it has very nearly stopped doing both at once. They are touched that you tried.

    Once an adventure, in the morning, spend 1 Hour to clear 2 Midnight Hours.
  gain: midnight
  amount: 2
  hours: 1
  limit: adventure
  when: morning
