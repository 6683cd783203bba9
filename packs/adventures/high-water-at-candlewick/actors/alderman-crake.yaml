_id: npcAldermanCrake
name: Alderman Crake
type: npc
img: systems/idle-hours/assets/portraits/alderman-crake.svg
folder: cityActors000000
system:
  description: >-
    Chairman of the Candlewick Improvement Company, and a patron of orphans. He has a soft voice and a green coat.
  notes: >-
    Chairman of the Candlewick Improvement Company, patron of orphans, and ruined. Under a deed that he slipped
    through the council, any street left empty by flood belongs to the Company.
  wants: The Sinks under water, and then warehouses on it.
  knows: >-
    Everything, and has written it down, because he cannot bear an untidy account. He had the notices printed early to
    get the cheaper rate. Faced with proof, he offers 100 gold; faced with a sword, he faints.
  manner: Sigh about the poor.
  state:
    skill: 5
    stamina: 8
    socialClass: 7
    specials:
      - { name: Con, rating: 3 }
      - { name: Law, rating: 2 }
      - { name: Etiquette, rating: 2 }
    gold: 60
