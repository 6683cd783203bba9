_id: locEelAndLadle00
name: The Eel and Ladle
type: location
img: systems/idle-hours/assets/locations/eel-and-ladle.svg
folder: cityItems0000000
ownership: { default: 1 }
system:
  description: >-
    A cookshop at the lowest corner of the Sinks, with the marks of old floods painted up the wall. A bowl and bread
    cost 1 gold.
  notes: |-
    The adventure starts here. The notice points to the Hall of Deeds, and the empty stool to the Sea Gate.

    In the evening Sool collects seven dinners. Following her boat leads to the tide mill; failing the test still does, but ticks Crake takes notice.

    Gudgeon sells provisions for 1 gold each. An Encounter spent here rousing the neighbours ticks The Sinks are warned 2, or 3 with proof.
  eatery: { "on": true, price: 1 }
  entries:
    - id: soup
      from: morning
      to: evening
      text: >-
        Steam, elbows and the smell of pepper. One stool at the counter is empty, and Gudgeon will not let anybody
        sit on it.
      npcs: [Actor.npcGudgeon000000]
    - id: regulars
      from: afternoon
      to: afternoon
      text: The dinner rush is over, and someone makes room for you on the bench.
      table: RollTable.tableCanalFolk00
    - id: dinners
      from: evening
      to: evening
      text: >-
        A woman with an eyepatch counts seven covered bowls into a basket, pays in new coin and steps down into a
        skiff.
      npcs: [Actor.npcCaptainSool00]
      test: Follow the skiff
      modifier: -1
    - id: shut
      from: night
      to: night
      text: The shutters are up. Behind the wall you can hear the sea, some way above your head.
      closed: true
