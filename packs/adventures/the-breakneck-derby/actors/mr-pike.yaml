_id: npcDbyMrPike0000
name: Mr Pike
type: npc
img: systems/idle-hours/assets/portraits/derby-mr-pike.svg
folder: dirDbyActors0000
system:
  description: >-
    Barnaby's father, of Pike's Motors. He has a camel coat, a big handshake and a smile like a radiator grille.
  notes: >-
    The showroom has failed and so has the marriage. On Monday he starts selling vans for somebody else, three hundred
    miles away. He spent the last of the money on the Silver Pike, and has hidden four lead weights in its nose.
  wants: A reason to come back. It has not crossed his mind that the boy would want to see him without one.
  knows: >-
    That the lead is wrong. He has never seen the calendar. Shown it, he sits down on whatever is nearest.
  manner: Call everybody "chief", and jingle keys that no longer fit anything.
  state:
    skill: 5
    stamina: 8
    socialClass: 5
    specials:
      - { name: Selling, rating: 3 }
