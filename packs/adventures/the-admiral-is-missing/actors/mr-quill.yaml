_id: npcMrQuill000000
name: Mr Quill
type: npc
img: systems/idle-hours/assets/portraits/mr-quill.svg
folder: summerActors0000
system:
  notes: |-
    The librarian. Has waited six years for somebody to ask about the local history cupboard.

    Wants: to be asked.

    Knows: Captain Marchbanks brought the Admiral home and left a famously awkward will. Giant Tortoises and Their Care is out on loan; he cannot possibly say to whom, but the card is in the tray by his elbow. On Sunday he is at the bandstand with his tuba, and can recite the will from memory.

    Play him: whisper, even outdoors, faster and faster.
  state:
    skill: 4
    stamina: 6
    socialClass: 4
    specials:
      - { name: Local History, rating: 4 }
