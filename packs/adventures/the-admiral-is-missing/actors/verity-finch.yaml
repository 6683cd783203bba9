_id: npcVerityFinch00
name: Verity Finch
type: npc
img: systems/idle-hours/assets/portraits/admiral-verity-finch.svg
folder: summerActors0000
system:
  description: >-
    A very clean girl of nine, with plaits. She lives at the Grand Marine, and has never been seen on the beach.
  notes: >-
    Mr Sleet's niece. She lives on the top floor while her parents are abroad, which is always. She counts as a child
    of Pebblecombe, and nobody has ever counted her.
  wants: >-
    The Admiral in the lobby, because then there would be somebody to talk to. She would rather have somebody who
    answers.
  knows: >-
    That the tank is too small: she has measured it. Where her uncle keeps the garage key and the signed vouchers. She
    signs the kids' paper for one promise, which is that they will call for her. She asks what time.
  manner: Stand very straight, and talk like a hotel brochure.
  state:
    skill: 4
    stamina: 5
    socialClass: 6
    specials:
      - { name: Listening, rating: 3 }
