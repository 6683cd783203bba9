_id: locDbyMotors0000
name: Pike's Motors
type: location
img: systems/idle-hours/assets/locations/derby-pikes-motors.svg
folder: dirDbyItems00000
system:
  description: >-
    A glass showroom with plastic flags all round it. A banner says FREE CAR WASH FOR ALL IF THE SILVER PIKE LOSES!
    The Pikes live upstairs.
  notes: Mr Pike hires children to wash cars, and calls it giving them a start in life.
  entries:
    - id: kart
      title: The Silver Pike
      from: evening
      to: evening
      lastDay: 1
      text: >-
        The Silver Pike goes slowly round on a turntable, under a spotlight. The turntable dips a little each time
        that the nose comes by.
      test: Get a look inside it
      modifier: -2
    - id: patter
      title: Mr Pike's offer
      from: morning
      to: afternoon
      lastDay: 1
      text: >-
        "Come to see the competition, chief?" Mr Pike shakes hands with everybody. "I like to encourage youngsters.
        How would you like a sponsor? Ten Bucks, today. All you have to do is come second."
      gm: >-
        It is real money, and saves them an Encounter's work. If they take it and win, he wants twenty back, which is
        the whole prize.
      npcs: [Actor.npcDbyMrPike0000]
    - id: cars
      title: Dusty cars
      from: morning
      to: evening
      lastDay: 1
      text: Somebody has written CLEAN ME on every car on the forecourt.
      job: Wash cars
      wage: "2"
    - id: out
      title: Gone to the races
      from: morning
      to: evening
      firstDay: 2
      closed: true
      text: Nobody is in. There is one bucket by the door, and one sponge.
      gm: Mr Pike is at @UUID[Item.locDbyShowground]{the Showground}.
    - id: window
      title: Barnaby's window
      from: night
      to: night
      closed: true
      text: >-
        The showroom is locked. Upstairs a torch is on under a blanket, and somebody is going over the course in a
        whisper.
