_id: npcTdeWen0000000
name: Skipper Wen
type: npc
img: systems/idle-hours/assets/portraits/skipper-wen.svg
folder: fldTdeActors0000
system:
  description: She mends boats at the harbour, in the same blue jersey all year round. She does not say much.
  notes: >-
    She has taken Miss Penhallow's groceries out every week for twenty years, and fetches her off on Sunday morning.
    She may not land passengers, and Rule One says walk. She never tells on anyone. She just happens to be fishing off
    the Gap all Saturday night, with no lights.
  wants: A hand folding nets, and for somebody else to think of doing something for Ida Penhallow.
  knows: >-
    The tide: go at half past ten, and start back by one. The whole town used to answer the keeper's Goodnight, until
    it got television. It was she who brought Robin off the Rock.
  manner: Look at the horizon for a good while before every answer.
  state:
    skill: 7
    stamina: 9
    socialClass: 3
    specials:
      - { name: Sea Lore, rating: 3 }
