_id: abAskTheCat00000
name: Ask the Cat
type: ability
img: systems/idle-hours/assets/playbooks/daydreamer.svg
system:
  description: |-
    You have to be polite, and you have to wait. The others say that you are only working it out for yourself.

    Once a day, spend 1 Hour to ask an animal, statue or tree one question about what it has seen, and get a true but sideways answer.
  hours: 1
  limit: day
