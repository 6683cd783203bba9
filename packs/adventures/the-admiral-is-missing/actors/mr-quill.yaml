_id: npcMrQuill000000
name: Mr Quill
type: npc
img: systems/idle-hours/assets/portraits/mr-quill.svg
folder: summerActors0000
system:
  description: >-
    The librarian, a long, stooping man in bicycle clips. He has never been heard to speak above a whisper.
  notes: The librarian. Has waited six years for somebody to ask about the local history cupboard.
  wants: To be asked.
  knows: >-
    Captain Marchbanks brought the Admiral home and left a famously awkward will. Giant Tortoises and Their Care is
    out on loan; he cannot possibly say to whom, but the card is in the tray by his elbow. On Sunday he is at the
    bandstand with his tuba, and can recite the will from memory.
  manner: Whisper, even outdoors, faster and faster.
  state:
    skill: 4
    stamina: 6
    socialClass: 4
    specials:
      - { name: Local History, rating: 4 }
