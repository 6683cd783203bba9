_id: npcMrsBellini000
name: Mrs Bellini
type: npc
img: systems/idle-hours/assets/portraits/mrs-bellini.svg
folder: summerActors0000
system:
  notes: |-
    Owns the cafe. Believes that all trouble is a form of hunger.

    Wants: to know who buckled the wheel of her delivery tricycle, which was fine on Thursday.

    Knows: only she and Dee have keys to the yard. Dee came back from the hotel delivery on Wednesday as white as a plate. Pays 2 Bucks for an Encounter spent washing up, and will lend the tricycle to anyone who mends it.

    Play her: call everybody "my heart" and put food in front of them mid-sentence.
  state:
    skill: 5
    stamina: 9
    socialClass: 4
    specials:
      - { name: Cooking, rating: 3 }
