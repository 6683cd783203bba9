_id: kidWinnieLau0000
name: Winnie Lau
type: kid
img: systems/idle-hours/assets/portraits/winnie-lau.svg
system:
  look: Nine. A ruler-straight fringe, purple hearing aids, and a yellow raincoat in all weathers.
  family: >-
    Mum runs the Sea View guest house, which has no sea view and a fresh supply of suspects every Saturday. Dad does
    the breakfasts.
  caregiver: Mum
  curiosity: What do grown-ups talk about after they say "not in front of the children"?
  gang: The Low Tide Club
  notes: |-
    Can lip-read about one word in three through a window, and fills in the rest with crimes. Keeps a file on each of her friends, mostly so as to get their birthday presents right.

    Says: "Interesting."
  state:
    dots:
      survey: 2
      hunt: 1
      study: 2
      prowl: 1
      sway: 1
      sneak: 2
      research: 1
      talk: 2
      invent: 1
      share: 1
    playbook: Compendium.idle-hours.playbooks.Item.bookSnoop0000000
    perks:
      - Compendium.idle-hours.abilities.Item.abKnowsWhatTheyK
      - Compendium.idle-hours.gear.Item.gearTopSecretNot
      - Compendium.idle-hours.gear.Item.gearMagnifyingGl
      - Compendium.idle-hours.gear.Item.gearBirdwatchers
    bucks: 2
    clues: 1
    snacks: 1
