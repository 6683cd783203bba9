_id: npcDbyBarnaby000
name: Barnaby Pike
type: npc
img: systems/idle-hours/assets/portraits/barnaby-pike.svg
folder: dirDbyActors0000
system:
  description: >-
    A boy of eleven in silver overalls with his name on. He has the best kart in the county, and has stopped blowing
    bubbles.
  notes: >-
    Drives the Silver Pike. His father is moving away on Sunday, and will come back every Saturday until the County
    Final if there is a kart to get ready. Barnaby does not know about the lead. If he is the gang's friend, he is
    wretched about racing them. If not, he is wretched and rude.
  wants: Eight more Saturdays. He wants to win them, and would never forgive being given them.
  knows: >-
    Every bolt of a kart, and how to mend theirs. He left the jam jar. He will agree to try for a dead heat if
    somebody has been straight with him.
  manner: Say "it's only a race" and check a wheel that you have just checked.
  state:
    skill: 5
    stamina: 6
    socialClass: 5
    specials:
      - { name: Steering, rating: 3 }
