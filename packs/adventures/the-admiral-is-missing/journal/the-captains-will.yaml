_id: admiralWill00000
name: The Captain's will
folder: summerJournalEnt
pages:
  - name: The Captain's will
    type: image
    src: systems/idle-hours/assets/handouts/admiral-will.svg
  - name: What it says
    markdown: |
      **The Last Will of Captain J. Marchbanks** (page nine)

      Item. To my nephew, who has visited twice, my second-best umbrella.

      Item. To the town, a bandstand. They are to keep the roof in repair.

      Item. My tortoise I leave to the children of Pebblecombe, for as long as there are any, and he is not to be sold, moved
      or made ridiculous unless they all agree. He may be known by the notch over his left hind leg, which was my fault.

      _J. Marchbanks_
