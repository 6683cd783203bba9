_id: npcMrsBellini000
name: Mrs Bellini
type: npc
img: systems/idle-hours/assets/portraits/mrs-bellini.svg
folder: summerActors0000
system:
  description: She owns the cafe on the front. Nobody has ever got out of it without eating something.
  notes: Owns the cafe. Believes that all trouble is a form of hunger.
  wants: To know who buckled the wheel of her delivery tricycle, which was fine on Thursday.
  knows: >-
    Only she and Dee have keys to the yard. Dee came back from the hotel delivery on Wednesday as white as a plate.
    Pays 2 Bucks for an Encounter spent washing up, and will lend the tricycle to anyone who mends it.
  manner: Call everybody "my heart" and put food in front of them mid-sentence.
  state:
    skill: 5
    stamina: 9
    socialClass: 4
    specials:
      - { name: Cooking, rating: 3 }
