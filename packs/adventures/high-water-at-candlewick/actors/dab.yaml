_id: npcBargeDab00000
name: Dab
type: npc
img: systems/idle-hours/assets/portraits/candlewick-dab.svg
folder: cityActors000000
system:
  description: A round, cheerful bargeman in a spotted kerchief, some teeth short of a set.
  notes: >-
    One of Sool's five. He goes everywhere with Tench, and carries the sack. He gives up at his first wound, with no
    hard feelings.
  wants: His dinner.
  knows: The way to the mill, and that it is a secret. He will tell anybody which secret it is.
  manner: Answer the question, and then say "was that wrong, Tench?"
  state:
    skill: 5
    stamina: 6
    socialClass: 1
    specials:
      - { name: Brawling, rating: 1 }
