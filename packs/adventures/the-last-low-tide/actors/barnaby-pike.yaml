_id: npcTdeBarnaby000
name: Barnaby Pike
type: npc
img: systems/idle-hours/assets/portraits/barnaby-pike.svg
folder: fldTdeActors0000
system:
  description: >-
    A boy of eleven with a mouthful of bubblegum. He has had a haircut for school, and does not wish to discuss it.
  notes: >-
    Friend or rival, as the summer has left him. Either way he does not want it to be over. He is afraid of the dark,
    and will have a prior engagement on Saturday night.
  wants: To be needed for something. A friend helps for nothing. A rival wants to be asked nicely, twice.
  knows: >-
    How to do anybody's mother on the telephone. He can tell every home that the kids are stopping at one of the
    others, which rubs 2 ticks off Two and two, once. His house has thirty-one lights, and he has counted.
  manner: Chew, blow a bubble, and say "might do".
  state:
    skill: 4
    stamina: 6
    socialClass: 5
    specials:
      - { name: Boasting, rating: 3 }
