_id: locCrakeHouse000
name: Crake House
type: location
img: systems/idle-hours/assets/locations/crake-house.svg
folder: cityItems0000000
system:
  description: >-
    A tall green house with a little bird over the door, and a box for donations. Callers are received in the morning.
  notes: The servants have not been paid since spring. The housemaid will sell the kitchen key, which saves a test.
  entries:
    - id: callers
      title: The Alderman receives
      from: morning
      to: morning
      lastDay: 2
      text: >-
        The Alderman will see you in a room with pale patches where the pictures used to be. He is so sorry to hear
        about the gatekeeper. He understands that she drank.
      gm: A success catches him in a lie, and gets a minute alone in the study.
      npcs: [Actor.npcAldermanCrake]
      test: Question him closely
      modifier: -1
    - id: out
      title: The housemaid's thread
      from: afternoon
      to: evening
      text: >-
        The master is out. A housemaid is sitting on the area steps, unpicking the silver thread from her own uniform.
      gm: He is out until late. In the evening he is at @UUID[Item.locGildedHeron00]{the Gilded Heron}.
      closed: true
      test: Talk your way in
      wares:
        - { id: key, kind: gear, name: The kitchen key, price: 5, stock: 1 }
    - id: study
      title: The locked study
      from: night
      to: night
      text: The house is dark. The study is on the second floor, and has a very good lock.
      gm: It is the one good lock that he has not sold.
      closed: true
      test: Open the study
      modifier: -2
    - id: awake
      title: Crake is awake
      from: night
      to: night
      lastDay: 1
      text: A candle is coming along the landing.
      gm: It is Crake. He is not sleeping well.
      npcs: [Actor.npcAldermanCrake]
      unnamed: true
      chance: 2
    - id: desk
      title: The study window
      from: morning
      to: night
      text: One window on the second floor still has its curtains. Behind them is a very tidy desk.
      gm: The account book is on it, for anyone who gets in.
