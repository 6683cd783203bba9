_id: abToastOnTheHand
name: Toast on the Handlebars
type: ability
img: systems/idle-hours/assets/playbooks/daredevil.svg
system:
  description: |-
    Sitting down to eat is for people with nowhere to be.

    Once an adventure, in the morning, gain 1 spare Meal for today.
  gain: meal
  amount: 1
  limit: adventure
  when: morning
