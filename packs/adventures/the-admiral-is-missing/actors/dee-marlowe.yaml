_id: npcDeeMarlowe000
name: Dee Marlowe
type: npc
img: systems/idle-hours/assets/portraits/dee-marlowe.svg
folder: summerActors0000
system:
  description: >-
    She started the Low Tide Club and made up all its rules. Now she is fifteen, and serves ice cream at Bellini's.
  notes: Fifteen. Founded the Low Tide Club, then got a job at Bellini's and stopped coming. She took the Admiral.
  wants: >-
    To keep him out of Mr Sleet's tank. She has no plan beyond Sunday, has hardly slept, and never thought that Mr
    Abara would be blamed.
  knows: >-
    About the sale, where the Admiral is, and the way through the lido fence. She gives in to kindness, to proof, or
    to anyone who gives her the old club password (ask the players what it is). Once found, she swears
    them to secrecy and does as she is told, with relief.
  manner: Say "you wouldn't understand, you're just kids", and then look as if you had been slapped by it.
  state:
    skill: 6
    stamina: 8
    socialClass: 2
    specials:
      - { name: Sneaking, rating: 2 }
      - { name: Scooping, rating: 3 }
