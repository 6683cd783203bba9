_id: npcTdeDee0000000
name: Dee Marlowe
type: npc
img: systems/idle-hours/assets/portraits/dee-marlowe.svg
folder: fldTdeActors0000
system:
  description: >-
    She started the Low Tide Club and made up all its rules. She is fifteen, and on Sunday she is moving to the city.
  notes: >-
    Every kid knows that Dee walked to Gull Rock when she was nine. She did not. She stopped at the Gap, Robin went on
    alone, and she has let the story stand for six years.
  wants: >-
    To slip away with no fuss. Underneath, to get past the Gap. Underneath that, she is looking forward to the city,
    and feels like a traitor.
  knows: >-
    What happened that night, all but the torch: she thinks that holding it does not count, and never mentions it. She
    owns up to anyone who asks kindly, or who has talked to Robin. She will never let the kids go on the causeway
    without her.
  manner: Keep your hands busy with packing. Say "it's only a rock" a bit too often.
  state:
    skill: 6
    stamina: 8
    socialClass: 2
    specials:
      - { name: Making Up Rules, rating: 3 }
