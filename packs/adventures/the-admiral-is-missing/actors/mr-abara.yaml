_id: npcMrAbara000000
name: Mr Abara
type: npc
img: systems/idle-hours/assets/portraits/mr-abara.svg
folder: summerActors0000
system:
  description: >-
    The keeper of Jubilee Gardens, a quiet man in a flat cap. He has looked after the Admiral since before your
    parents met.
  notes: >-
    Keeper of Jubilee Gardens for thirty-one years. He will lose his job and his cottage if the Admiral is not back by
    Sunday.
  wants: To know that the Admiral is warm enough.
  knows: >-
    The padlock was opened with a key. He only ever lent the spare to one junior helper, years ago. He has guessed,
    and will be sacked before he names her. He also remembers that the old keeper called the Admiral "the children's
    tortoise", and always polished one plaque at the bandstand.
  manner: Turn an imaginary cap round and round in your hands.
  state:
    skill: 5
    stamina: 7
    socialClass: 3
    specials:
      - { name: Animal Lore, rating: 3 }
