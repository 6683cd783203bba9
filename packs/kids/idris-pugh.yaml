_id: kidIdrisPugh0000
name: Idris Pugh
type: kid
img: systems/idle-hours/assets/portraits/idris-pugh.svg
system:
  look: Nine. Curls, freckles, odd socks, and a cracker crown that has lasted since Christmas.
  family: >-
    Two dads, one baby sister and a house full of half-painted walls. Dad Gethin calls him in by singing, which carries
    a mile.
  caregiver: Dad Gethin
  curiosity: Is there really a drowned village in the bay, and who rings its bell?
  gang: The Low Tide Club
  notes: |-
    King in exile of a country under the pier. Has begun to notice the others glancing at each other when he talks about it.

    Says: "That's what they want you to think. The gulls."
  state:
    dots:
      attune: 2
      consort: 1
      study: 1
      survey: 1
      sway: 1
      prowl: 1
      dream: 2
      share: 1
      talk: 1
      research: 1
      sneak: 1
      invent: 1
    playbook: Compendium.idle-hours.playbooks.Item.bookDaydreamer00
    perks:
      - Compendium.idle-hours.abilities.Item.abTimeStandsStil
      - Compendium.idle-hours.gear.Item.gearBeachTowelCa
      - Compendium.idle-hours.gear.Item.gearJamJarWithAi
      - Compendium.idle-hours.gear.Item.gearPatchedKite0
    bucks: 2
    snacks: 1
