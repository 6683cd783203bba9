_id: locDbyScrapyard0
name: Tuttle's Scrapyard
type: location
img: systems/idle-hours/assets/locations/derby-scrapyard.svg
folder: pebbleItems00000
system:
  description: >-
    Everything that Pebblecombe has finished with, in heaps, by kind. The sign says BEWARE OF THE DOG. The dog died
    years ago, but people were used to it.
  notes: Mags's tools give +1d on building anything.
  entries:
    - id: sparks
      title: The workbench
      from: morning
      to: afternoon
      text: >-
        Sparks are coming out of the big shed. Mags Tuttle has a bench in there with every spanner in the world, each
        on its own nail.
      npcs: [Actor.npcDbyMags000000]
    - id: vince
      title: Vince has an offer
      from: afternoon
      to: evening
      text: '"Psst," says a heap of radiators. It has a quiff. "Want to buy most of a trumpet?"'
      npcs: [Actor.npcDbyVince00000]
    - id: heaps
      title: The heaps
      from: morning
      to: evening
      text: Whatever you need is here somewhere, at the bottom of something.
      test: Pull it out without an avalanche
      job: Sort scrap
      wage: "2"
    - id: gate
      title: The chained gate
      from: night
      to: night
      text: The gate is chained. The heaps tick and settle as they cool.
      closed: true
      test: Climb in without starting an avalanche
      modifier: -2
