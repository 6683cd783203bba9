_id: matLostInBooks00
name: Lost in books
type: maturity
img: systems/idle-hours/assets/maturities/books.svg
system:
  description: |-
    You meant to come out after this chapter. That was Tuesday. On the other hand, you now know a great deal about locks, tides and poisons.

    Lose 2 Idle Hours for good. Your Clues are topped up to 2 as each adventure starts.
  kind: books
