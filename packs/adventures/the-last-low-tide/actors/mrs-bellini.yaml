_id: npcTdeBellini000
name: Mrs Bellini
type: npc
img: systems/idle-hours/assets/portraits/mrs-bellini.svg
folder: fldTdeActors0000
system:
  description: She owns the cafe on the front. Nobody has ever got out of it without eating something.
  notes: >-
    Believes that all trouble is a form of hunger, and that leaving is the worst form. She cannot keep a secret, but
    she means to.
  wants: The last of the summer's ice cream eaten, and a cake got out to Miss Penhallow somehow.
  knows: >-
    Dee and Robin used to share one cornet, from opposite sides. As a girl she was let stay up to flash the yard light
    at the lighthouse, three times, and she cannot think when she stopped.
  manner: Call everybody "my heart" and put food in front of them mid-sentence.
  state:
    skill: 5
    stamina: 9
    socialClass: 4
    specials:
      - { name: Cooking, rating: 3 }
