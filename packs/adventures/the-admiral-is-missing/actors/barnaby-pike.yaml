_id: npcBarnabyPike00
name: Barnaby Pike
type: npc
img: systems/idle-hours/assets/portraits/barnaby-pike.svg
folder: summerActors0000
system:
  description: A boy of eleven with a go-kart and a mouthful of bubblegum. He says that he has a gang.
  notes: >-
    Eleven. Sole member of the Pike Gang. Is letting everyone think that he took the Admiral, because it is the most
    attention he has ever had.
  wants: To be asked to join the Low Tide Club. Would rather eat sand than say so.
  knows: >-
    From his bedroom on Thursday night he saw the ice-cream tricycle go toward the cliff path, very slowly, with a hat
    on the back. If he is snubbed, he sells this to Mr Sleet. If he is let in, he is loyal for life and owns a
    go-kart.
  manner: Chew, blow a bubble, and say "might do".
  state:
    skill: 4
    stamina: 6
    socialClass: 5
    specials:
      - { name: Boasting, rating: 3 }
