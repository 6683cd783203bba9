_id: npcMrSleet000000
name: Mr Sleet
type: npc
img: systems/idle-hours/assets/portraits/mr-sleet.svg
folder: summerActors0000
system:
  description: >-
    The manager of the Grand Marine Hotel. He is a thin man in a beautiful suit, and his shoes make no noise.
  notes: >-
    Manager of the Grand Marine. Has agreed to buy the Admiral from the council on Monday, to live in a glass tank in
    the lobby with the room rates painted on his shell.
  wants: >-
    To find him first and lock him in the hotel garage until the papers are signed. Offers 5 Bucks for information,
    and pays.
  knows: >-
    That the ice-cream girl was outside his office on Wednesday. It will come back to him. That there is a will, which
    is why he is giving away ice cream on Saturday. He is never violent. He telephones your parents.
  manner: Smile with the bottom half of your face and call the kids "young persons".
  state:
    skill: 6
    stamina: 8
    socialClass: 6
    specials:
      - { name: Con, rating: 2 }
      - { name: Awareness, rating: 2 }
