_id: kidButtonReyes00
name: Button Reyes
type: kid
img: systems/idle-hours/assets/portraits/button-reyes.svg
system:
  look: Six and a HALF. A frog hat, wellingtons, and jam from an unknown source.
  family: >-
    Mama is a nurse on nights, so Lola is in charge, and Lola has told Temi's grandma that Temi will be delighted
    to take him.
  caregiver: Lola
  curiosity: What is the password, and why does it change whenever I learn it?
  gang: The Low Tide Club
  notes: |-
    Real name Benedicto. The nickname comes from what he once put up his nose. Remembers everything that he overhears and repeats it at the worst moment.

    Says: "Wait for ME."
  state:
    dots:
      sway: 2
      consort: 1
      finesse: 1
      prowl: 2
      survey: 1
      share: 1
      sneak: 2
      tantrum: 2
      scramble: 1
      dream: 1
    playbook: Compendium.idle-hours.playbooks.Item.bookTagalong0000
    perks:
      - Compendium.idle-hours.abilities.Item.abMeToo000000000
      - Compendium.idle-hours.gear.Item.gearOneEyedBear0
      - Compendium.idle-hours.gear.Item.gearDentedLunchb
      - Compendium.idle-hours.gear.Item.gearPavementChal
    bucks: 1
    snacks: 2
