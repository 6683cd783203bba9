_id: locHammockLoft00
name: The Hammock Loft
type: location
img: systems/idle-hours/assets/locations/hammock-loft.svg
folder: cityItems0000000
system:
  description: >-
    Sixty hammocks, five deep, over a sailmaker's. It is 1 gold a night and a proper bed for Social Class 0 to 3.
    Anyone grander lies awake.
  notes: >-
    @UUID[Actor.npcWickLathom000]{Wick Lathom} is in the top hammock, under a sail. He comes down only in the evening.
  lodging: { "on": true, price: 1, minClass: 0, maxClass: 3 }
  entries:
    - id: empty
      title: A drop of ink
      from: morning
      to: afternoon
      text: The hammocks hang empty, all but one, right up under the slates. A drop of ink falls from it.
      gm: It is Wick.
      npcs: [Actor.npcWickLathom000]
      unnamed: true
      test: Coax the sleeper down
      modifier: -2
    - id: sails
      title: The sailmaker
      from: morning
      to: afternoon
      text: Downstairs, the sailmaker has more torn canvas than hands. She pays by the patch.
      job: Patch sails
      wage: 1d6
    - id: supper
      title: Wick at supper
      from: evening
      to: evening
      text: >-
        Porters and rope-makers are toasting cheese at the stove. A thin young man in a clerk's collar is trying to
        look like one of them.
      gm: It is Wick. He gives his name only to somebody whom he trusts.
      npcs: [Actor.npcWickLathom000]
      unnamed: true
      test: Win his trust
    - id: mutter
      title: Talking in his sleep
      from: night
      to: night
      text: Fifty-nine people snore. The sixtieth says, quite clearly, "But sir, that's the day after tomorrow."
      gm: A hero who sleeps here hears Wick talking in his sleep, and needs no Encounter to find him.
      npcs: [Actor.npcWickLathom000]
      unnamed: true
    - id: hunters
      title: The hunters
      from: night
      to: night
      "off": true
      text: >-
        Two men have come up the ladder with a shaded lantern. They are going along the hammocks, looking at faces.
      test: Lead them astray
      modifier: -1
      gm: >-
        They are Tench and Dab, two of Sool's bargemen. Unless Wick has been got away, they have him by morning.
      npcs: [Actor.npcBargeTench000, Actor.npcBargeDab00000]
      unnamed: true
