_id: locOldLido000000
name: The Old Lido
type: location
img: systems/idle-hours/assets/locations/old-lido.svg
folder: summerItems00000
system:
  description: >-
    A seawater swimming pool at the far end of the cliff path, closed before you could swim. It has a diving tower,
    a glass sun lounge and a great many signs about danger.
  notes: |-
    The Admiral is in the sun lounge, warm, fed and perfectly content. Show this place to the players when the Where clock fills, or when they think of it themselves. Reveal the Admiral's entry only once they are inside, and not if Mr Sleet has taken him.

    Getting in is one Encounter, and needs no roll if Dee is with them. Talking Dee round is another.

    Moving him needs wheels or the ferry, and the Long Way Home clock. If Roz climbs the diving tower, she sees the whole town at once, and which way Mr Sleet's van is heading.
  entries:
    - id: fence
      from: morning
      to: night
      text: >-
        The turnstile has rusted solid and the fence is twice your height. An orange cable runs out of the pump house,
        round the empty pool and under the door of the sun lounge.
      closed: true
      test: Get past the fence
      modifier: -2
    - id: admiral
      from: morning
      to: night
      text: >-
        It is as warm as toast inside. Under a red lamp, on a heap of old swimming towels, a boulder puts out its
        head and looks at you. There is a dandelion stuck to its chin.
      npcs: [Actor.npcAdmiral000000]
    - id: van
      from: afternoon
      to: afternoon
      text: >-
        A van with a gold crest is crawling along the cliff road. It slows down. Something flashes at the window,
        like binoculars.
      npcs: [Actor.npcMrSleet000000]
      chance: 2
    - id: vigil
      from: night
      to: night
      text: >-
        Somebody is sitting against the glass in a sleeping bag, reading aloud from a library book. Her voice keeps
        going wobbly.
      npcs: [Actor.npcDeeMarlowe000]
