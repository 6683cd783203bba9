_id: npcTdeQuill00000
name: Mr Quill
type: npc
img: systems/idle-hours/assets/portraits/mr-quill.svg
folder: fldTdeActors0000
system:
  description: >-
    The librarian, a long, stooping man in bicycle clips. He has never been heard to speak above a whisper.
  notes: >-
    He has put up an exhibition about the lighthouse. The visitors' book has one name in it, and that is his.
  wants: A visitor.
  knows: >-
    All about the Goodnight, and where to find the tide table and the monks' chart of the causeway. The newspaper of
    six years ago says BOY, 9, SAFE, and does not mention any girl.
  manner: Whisper, even outdoors, faster and faster.
  state:
    skill: 4
    stamina: 6
    socialClass: 4
    specials:
      - { name: Local History, rating: 4 }
