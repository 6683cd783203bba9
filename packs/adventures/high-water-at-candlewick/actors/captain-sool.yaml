_id: npcCaptainSool00
name: Captain Sool
type: npc
img: systems/idle-hours/assets/portraits/captain-sool.svg
folder: cityActors000000
system:
  description: A weathered river captain with an eyepatch and a plain, well-kept sword.
  notes: >-
    A river mercenary with five bargemen: Big Marl, Tench, Dab, Old Sculpin and Young Elver. She was told that the
    Sinks would be cleared of people first, and has taken care not to check.
  wants: The second half of her fee.
  knows: >-
    The plan, the hour and who is paying. Shown that Crake is penniless, or that the notice names her among the
    drowned, she changes sides with alarming speed.
  manner: Bored, exact, and always nearest the door.
  state:
    skill: 8
    stamina: 14
    socialClass: 3
    specials:
      - { name: Swords, rating: 2 }
      - { name: Awareness, rating: 2 }
    gold: 25
