_id: sampleSummer0000
name: The Admiral Is Missing
img: systems/idle-hours/assets/banners/summer.svg
caption: A three-day seaside mystery for a gang of kids.
description: >-
  <p>Pebblecombe's giant tortoise has vanished from a locked house, his keeper is getting the blame, and the Regatta
  is on Sunday. How far can a tortoise have got?</p><p>Four ready kids, ten places that change through the day, and
  a GM's guide that needs no preparation. It takes two or three game nights.</p>
flags:
  idle-hours:
    start:
      name: The Admiral Is Missing
      members:
        - Actor.kidTemiOyelaran0
        - Actor.kidRozKowalczyk0
        - Actor.kidHazSandhu0000
        - Actor.kidWinnieLau0000
      weekday: 4
      deadline: 30
      pins:
        - id: news
          at: 1
          text: >-
            It is on the radio before you have finished your toast: the Admiral, Pebblecombe's giant tortoise, has
            vanished from his locked house in Jubilee Gardens. The Regatta is on Sunday.
        - id: reward
          at: 5
          text: >-
            Posters go up on every lamp post: TORTOISE. REWARD. APPLY PRIVATELY TO THE MANAGER, GRAND MARINE HOTEL.
            They are very nicely printed.
        - id: blame
          at: 7
          text: >-
            The news at teatime: the council says that Mr Abara must have left the door open. Unless the Admiral opens
            the Regatta, he loses his job and his cottage.
        - id: note
          at: 13
          text: >-
            A paper napkin has come under the door, written in the club's own secret code: HE IS SAFE. STOP LOOKING.
            PLEASE. It smells of vanilla.
        - id: library
          at: 17
          text: >-
            Mr Quill pedals past, whispering to everyone that the library shuts at teatime until Monday, and that
            nobody has even asked who the tortoise belongs to.
        - id: storm
          at: 22
          text: >-
            Thunder rolls in off the sea, and every light in Pebblecombe goes out, all the way round the bay. It is
            turning very cold.
        - id: boxes
          at: 25
          text: >-
            Regatta day, rinsed and shining. There are cardboard boxes outside Mr Abara's cottage. He has labelled
            them neatly.
        - id: band
          at: 28
          text: >-
            Down on the seafront the silver band strikes up. The lettuce ribbon is being tied. The Mayor speaks at
            the end of the afternoon.
      clocks:
        - { id: who, name: "Who took the Admiral?", size: 4, hidden: false }
        - { id: where, name: "Where is he now?", size: 4, hidden: false }
        - { id: sleet, name: Mr Sleet closes in, size: 6, hidden: true }
        - { id: home, name: The long way home, size: 8, hidden: true }
    encounters: { needed: 11, extra: 3 }
