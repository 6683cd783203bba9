_id: abAsleepAnywhere
name: Asleep Anywhere
type: ability
img: systems/idle-hours/assets/playbooks/tagalong.svg
system:
  description: |-
    In a wheelbarrow, under a pew, halfway through a sentence. Ten minutes does it.

    Once a day, in the afternoon, gain 1 spare Sleep for today.
  gain: sleep
  amount: 1
  limit: day
  when: afternoon
