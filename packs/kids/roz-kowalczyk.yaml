_id: kidRozKowalczyk0
name: Roz Kowalczyk
type: kid
img: systems/idle-hours/assets/portraits/roz-kowalczyk.svg
system:
  look: Ten. Ginger plaits, a missing tooth, and a bike helmet that she keeps on for meals.
  family: >-
    Staying with Aunt Bea for the summer while her parents "sort a few things out". Aunt Bea drives the recovery truck
    and can whistle through two fingers.
  caregiver: Aunt Bea
  curiosity: What can you see from the very top of the old diving tower?
  gang: The Low Tide Club
  notes: |-
    Has jumped off everything in town but one. Changes the subject when the telephone rings at home.

    Says: "It's not that high."
  state:
    dots:
      prowl: 2
      skirmish: 1
      wreck: 2
      finesse: 1
      command: 1
      scramble: 2
      scrap: 1
      tantrum: 2
      sneak: 1
      invent: 1
    playbook: Compendium.idle-hours.playbooks.Item.bookDaredevil000
    perks:
      - Compendium.idle-hours.abilities.Item.abOverTheBackWal
      - Compendium.idle-hours.gear.Item.gearHandMeDownBi
      - Compendium.idle-hours.gear.Item.gearBorrowedWash
      - Compendium.idle-hours.gear.Item.gearCatapult0000
    bucks: 2
    snacks: 1
