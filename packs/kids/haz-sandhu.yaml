_id: kidHazSandhu0000
name: Haz Sandhu
type: kid
img: systems/idle-hours/assets/portraits/haz-sandhu.svg
system:
  look: Ten and three quarters. Blue patka, red glasses, and dungarees that clank.
  family: >-
    Papa runs the chemist's, Mum teaches maths, and three older sisters have already won all the prizes. The shed
    is his by treaty.
  caregiver: Papa
  curiosity: Where does the big pipe on the beach come from, and why does it hum?
  gang: The Low Tide Club
  notes: |-
    Gives every invention a number and every failure a funeral. Would like, once, to be asked along for something that is not broken.

    Says: "In theory."
  state:
    dots:
      tinker: 2
      study: 1
      finesse: 2
      survey: 1
      wreck: 1
      invent: 2
      research: 1
      scramble: 1
      talk: 1
      sneak: 1
      dream: 1
    playbook: Compendium.idle-hours.playbooks.Item.bookBoffin000000
    perks:
      - Compendium.idle-hours.abilities.Item.abLaidOnEarlier0
      - Compendium.idle-hours.gear.Item.gearGoodScrewdri
      - Compendium.idle-hours.gear.Item.gearMagnetOnAStr
      - Compendium.idle-hours.gear.Item.gearTorch0000000
    bucks: 3
    snacks: 1
