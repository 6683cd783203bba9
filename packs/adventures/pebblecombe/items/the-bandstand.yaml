_id: locBandstand0000
name: The Bandstand
type: location
img: systems/idle-hours/assets/locations/bandstand.svg
folder: pebbleItems00000
system:
  description: >-
    Curly ironwork on the seafront, with buckets under the leaks. Whatever Pebblecombe opens, judges or announces, it
    does it here.
  entries:
    - id: mayor
      title: The Mayor rehearses
      from: morning
      to: morning
      text: >-
        The Mayor is practising a speech to the empty seats. A piece of the roof lands beside him. He puts it in his
        pocket with the others.
      npcs: [Actor.npcMayorPlumtree]
    - id: band
      title: The band warms up
      from: afternoon
      to: afternoon
      text: >-
        The silver band is warming up. It has been warming up for some years, and people have learnt to talk over it.
      table: RollTable.tablePebbleTalk0
    - id: echo
      title: The whispering spot
      from: evening
      to: evening
      text: >-
        The seats are empty. If you stand on the cracked tile in the middle, you can hear whatever is being whispered
        on any bench along the front.
      test: Listen in
    - id: quiet
      title: The empty seafront
      from: night
      to: night
      text: The bunting ticks in the wind. You have the whole seafront to yourselves.
    - id: hat
      title: Singing for pennies
      from: afternoon
      to: afternoon
      text: Anybody may sing while the band is warming up. There is a hat on the steps, for the purpose.
      test: Draw a crowd
      job: Sing for the hat
      wage: "4"
      failedWage: "0"
      action: sway
