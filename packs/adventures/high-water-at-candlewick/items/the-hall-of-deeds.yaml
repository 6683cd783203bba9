_id: locHallOfDeeds00
name: The Hall of Deeds
type: location
img: systems/idle-hours/assets/locations/hall-of-deeds.svg
folder: cityItems0000000
system:
  description: >-
    Every brick in Candlewick is written down here, somewhere. Open mornings and afternoons, and shut for the last two
    days of the week.
  notes: It is shut on day 2. Say so early.
  closedDays: [5, 6]
  entries:
    - id: desk
      title: The empty desk
      from: morning
      to: afternoon
      opening: open
      text: Twelve copyists sit at thirteen desks. At the empty one, a pen has dried in the middle of a word.
    - id: rolls
      title: Searching the shelves
      from: morning
      to: afternoon
      opening: open
      text: >-
        The shelves go up into the dark. They are arranged by the name of the registrar who was in office at the time.
      gm: >-
        On a failed test they still find the file, but the registrar sends word to Crake. A copy of the index saves the
        test.
      test: Search the shelves
      modifier: -1
      wares:
        - { id: index, kind: gear, name: An index to the shelves, price: 5 }
    - id: copying
      title: A hand short
      from: morning
      to: afternoon
      opening: open
      text: The registrar is a copyist short. He pays well for a fair copy, and takes off for every mistake.
      job: Copy deeds
      wage: "8"
      failedWage: "2"
      test: Law
    - id: bales
      title: Bales of notices
      from: afternoon
      to: afternoon
      opening: open
      text: Porters are carrying in bales of printed notices, edged with black and marked NOT TO BE OPENED YET.
      gm: These are the notices of the flood.
    - id: holiday
      title: Shut for the holiday
      from: morning
      to: afternoon
      opening: closed
      text: >-
        The bronze doors are shut until next week, and pigeons have the steps. There is a skylight, four storeys up,
        in full view of the street.
      test: Climb to the skylight
      modifier: -3
    - id: locked
      title: Doors locked
      from: evening
      to: night
      text: The bronze doors are shut. There is a skylight, four storeys up.
      closed: true
      test: Climb to the skylight
      modifier: -2
    - id: file
      title: The Orphans' file
      from: morning
      to: night
      text: Whatever the council has signed, printed or paid for is on a shelf in there.
      gm: The file is for anyone who gets at the shelves, by the door or the skylight.
