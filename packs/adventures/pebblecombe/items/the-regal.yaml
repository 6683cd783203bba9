_id: locDbyRegal00000
name: The Regal
type: location
img: systems/idle-hours/assets/locations/derby-regal.svg
folder: pebbleItems00000
system:
  description: >-
    Four hundred red plush seats, of which about six are usually warm. This week it is They Came From Mars, again. A
    ticket is 1 Buck.
  notes: Miss Valentine lends costumes to anyone who will say where they got them, loudly.
  entries:
    - id: reels
      title: Miss Valentine dusts
      from: morning
      to: morning
      text: >-
        Miss Valentine is on the stairs in evening gloves, dusting cans of film. "My public!" she says. "And so early!"
      npcs: [Actor.npcDbyValentine0]
    - id: matinee
      title: The film
      from: afternoon
      to: evening
      text: >-
        Miss Valentine sells you a ticket, runs round to tear it in half, and runs upstairs to start the film.
      npcs: [Actor.npcDbyValentine0]
      amountName: People in the audience
      amount: 1d6
      wares:
        - { id: ticket, kind: gear, name: A ticket to the film, price: 1 }
    - id: exit
      title: The fire door
      from: evening
      to: evening
      text: The fire door in the alley does not quite shut. Through the crack you can see a third of a Martian.
      test: Slip in without paying
    - id: dark
      title: The dark sign
      from: night
      to: night
      text: The sign has been switched off, all but the E.
      closed: true
