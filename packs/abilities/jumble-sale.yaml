_id: abJumbleSale0000
name: Jumble Sale
type: ability
img: systems/idle-hours/assets/playbooks/ringleader.svg
system:
  description: |-
    A blanket on the pavement, some comics and a few things that nobody at home has missed yet.

    Once an adventure, in the morning, spend 2 Hours to gain 4 Bucks.
  gain: bucks
  amount: 4
  hours: 2
  limit: adventure
  when: morning
