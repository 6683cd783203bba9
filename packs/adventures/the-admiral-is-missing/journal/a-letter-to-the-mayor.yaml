_id: admiralLetter000
name: A letter to the Mayor
folder: summerJournalEnt
pages:
  - name: A letter to the Mayor
    type: image
    src: systems/idle-hours/assets/handouts/admiral-letter.svg
  - name: What it says
    markdown: |
      Dear Mr Mayor,

      Mr Abara did not leave the door open. He has never left a door open in his life. I took the Admiral. I had a key because
      he trusted me with it.

      Nobody helped me. The little ones did not know anything. I am old enough to know better.

      Yours faithfully,

      ~~Dee~~ Miss D. Marlowe
