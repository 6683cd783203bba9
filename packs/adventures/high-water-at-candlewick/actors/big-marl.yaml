_id: npcBargeMarl0000
name: Big Marl
type: npc
img: systems/idle-hours/assets/portraits/candlewick-marl.svg
folder: cityActors000000
system:
  description: A bargeman with a black beard and a woollen hat. He goes through doors sideways.
  notes: >-
    Sool's mate. He holds the bridge at the mill, and winds the winch on the night. Like all her men, he gives up at
    his first wound.
  wants: His wages, which are three weeks late.
  knows: >-
    That Sool has had only half her fee, and where she keeps the crank. Shown that Crake cannot pay, he sits down, and
    the other four sit down with him.
  manner: Fold your arms, and repeat the last thing that the Captain said.
  state:
    skill: 5
    stamina: 6
    socialClass: 2
    specials:
      - { name: Strength, rating: 1 }
