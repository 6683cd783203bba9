_id: locHallOfDeeds00
name: The Hall of Deeds
type: location
img: systems/idle-hours/assets/locations/hall-of-deeds.svg
folder: cityItems0000000
ownership: { default: 1 }
system:
  description: >-
    Every brick in Candlewick is written down here, somewhere. Open mornings and afternoons, and shut for the last
    two days of the week, which begin tomorrow.
  notes: |-
    It is shut on day 2; say so early.

    PROOF: the deed that gives flooded streets to Crake's Company. The same file has the lease of the tide mill. On a failed test they still find it, but the registrar sends word to Crake. A fee of 5 gold saves the test.

    The other copyists will say that Wick Lathom has not been in since he queried a date, and that he once slept at the Hammock Loft.
  closedDays: [5, 6]
  entries:
    - id: desk
      from: morning
      to: afternoon
      text: Twelve copyists sit at thirteen desks. At the empty one, a pen has dried in the middle of a word.
    - id: rolls
      from: morning
      to: afternoon
      text: >-
        The shelves go up into the dark. They are arranged by the name of the registrar who was in office at the time.
      test: Find the deed
      modifier: -1
    - id: bales
      from: afternoon
      to: afternoon
      text: Porters are carrying in bales of printed notices, edged with black and marked NOT TO BE OPENED YET.
    - id: locked
      from: evening
      to: night
      text: The bronze doors are shut. There is a skylight, four storeys up.
      closed: true
      test: Climb to the skylight
      modifier: -2
