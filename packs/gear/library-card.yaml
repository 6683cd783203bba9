_id: gearLibraryCard0
name: Library Card
type: gear
img: systems/idle-hours/assets/gear/library-card.svg
system:
  description: |-
    Signed when you were five, with one letter backwards. There is a book about it, whatever it is.

    Once a day, spend 2 Hours to gain 1 Clue.
  gain: clues
  amount: 1
  hours: 2
  limit: day
