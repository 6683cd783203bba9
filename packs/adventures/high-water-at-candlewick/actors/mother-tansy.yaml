_id: npcMotherTansy00
name: Mother Tansy
type: npc
img: systems/idle-hours/assets/portraits/mother-tansy.svg
folder: cityActors000000
system:
  description: >-
    A comfortable old woman in three shawls, who lends money from a green barge. Half of Candlewick has something
    hanging in her cabin.
  notes: >-
    Lends money from a barge, so that she can follow her customers. Has never been known to raise her voice or lower a
    rate.
  wants: Her borrowers alive. Half of them live in the Sinks.
  knows: >-
    Who owes what. She sells Crake's page, or shows it to anyone who shows her the notice. She holds the Sea Gate's
    spare crank, pawned by the town council. A pledge is a pledge.
  manner: Call everyone "lamb" and never stop counting.
  state:
    skill: 7
    stamina: 8
    socialClass: 5
    specials:
      - { name: Bargain, rating: 4 }
      - { name: Evaluate, rating: 3 }
