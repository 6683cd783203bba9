_id: npcDbyBellini000
name: Mrs Bellini
type: npc
img: systems/idle-hours/assets/portraits/mrs-bellini.svg
folder: dirDbyActors0000
system:
  description: She owns the cafe on the front. Nobody has ever got out of it without eating something.
  notes: Has four hundred to feed on Saturday, and a jar of chip fat that has been maturing since Easter.
  wants: >-
    A hill of potatoes peeled (2 Bucks each for an Encounter). She throws in the fat if the kart will say EAT AT
    BELLINI'S.
  knows: >-
    That the Pikes used to book a table for three. Now the boy and his father come on their own, and talk about axles.
  manner: Call everybody "my heart" and put food in front of them mid-sentence.
  state:
    skill: 5
    stamina: 9
    socialClass: 4
    specials:
      - { name: Cooking, rating: 3 }
