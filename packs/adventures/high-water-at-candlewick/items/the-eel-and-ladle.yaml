_id: locEelAndLadle00
name: The Eel and Ladle
type: location
img: systems/idle-hours/assets/locations/eel-and-ladle.svg
folder: cityItems0000000
system:
  description: >-
    A cookshop at the lowest corner of the Sinks, with the marks of old floods painted up the wall. A bowl and bread
    cost 1 gold.
  notes: |-
    The adventure starts here.

    The five low streets are just outside. Rousing one takes an Encounter here and a test, at +2 with any proof in hand. On a failure it takes another try, from somebody else.
  eatery: { "on": true, price: 1 }
  entries:
    - id: soup
      title: The empty stool
      from: morning
      to: evening
      text: >-
        Steam, elbows and the smell of pepper. One stool at the counter is empty, and Gudgeon will not let anybody sit
        on it.
      gm: The stool is Odile's.
      npcs: [Actor.npcGudgeon000000]
    - id: reunited
      title: Gudgeon sings
      from: morning
      to: evening
      "off": true
      text: Steam, elbows and the smell of pepper. Gudgeon is singing, and has salted the soup twice.
      npcs: [Actor.npcGudgeon000000]
    - id: hatch
      title: The hatch
      from: morning
      to: evening
      text: Eel pies are sold through a hatch, wrapped in waste paper. They are said to keep for a week.
      wares:
        - { id: pie, kind: provisions, name: Eel pie, price: 1 }
    - id: bowls
      title: The washing-up
      from: evening
      to: evening
      text: The pile of dirty bowls has reached the ceiling, and a second one has been begun.
      job: Wash bowls
      wage: "3"
    - id: regulars
      title: The regulars
      from: afternoon
      to: afternoon
      text: The dinner rush is over, and someone makes room for you on the bench.
      table: RollTable.tableCanalFolk00
    - id: dinners
      title: Seven dinners
      from: evening
      to: evening
      lastDay: 1
      text: >-
        A woman with an eyepatch counts seven covered bowls into a basket, pays in new coin and steps down into a
        skiff.
      gm: It is Sool. Heroes who fail the test still see where she goes, and are seen.
      npcs: [Actor.npcCaptainSool00]
      unnamed: true
      test: Follow the skiff
      modifier: -1
    - id: uncollected
      title: Dinners going cold
      from: evening
      to: evening
      firstDay: 2
      lastDay: 2
      text: Seven covered bowls are going cold at the end of the counter. Nobody has come for them.
      gm: Sool has gone to the Sea Gate.
    - id: leaving
      title: The Sinks leave
      from: morning
      to: evening
      clock: warned
      text: >-
        Handcarts go past the door, piled with bedding and grandmothers, all heading uphill. Gudgeon will leave when
        the last bowl is served.
      gm: Nobody will drown now, whatever happens at the gate.
    - id: posted
      title: Wanted bill
      from: morning
      to: evening
      clock: crake
      text: >-
        A bill has been pasted to the door: WANTED, THE GATEKEEPER'S ACCOMPLICES. The drawings are unkind, but they
        are you.
      gm: Crake has had the heroes posted. Tests in public places are at -2.
    - id: shut
      title: Shutters up
      from: night
      to: night
      text: The shutters are up. Behind the wall you can hear the sea, some way above your head.
      closed: true
