_id: advDerby00000000
name: The Breakneck Derby
type: adventure
img: systems/idle-hours/assets/banners/derby.svg
folder: dirDbyItems00000
system:
  premise: |-
    The kids have from Friday breakfast to Saturday afternoon to earn, scrounge and build a go-kart, and race it down Breakneck Hill against @UUID[Actor.npcBarnabyPike00]{Barnaby Pike} and his hired crew.

    There is not enough money and not enough time, and @UUID[Actor.npcDbyMrPike0000]{Mr Pike} will pay them to lose. The first page of @UUID[JournalEntry.jnlDbyGuide00000]{the GM's guide} is enough to begin.
  earliest: 18
  weekday: 4
  goal: Build a go-kart, and race it down Breakneck Hill.
  deadline: 18
  deadlineName: The Derby
  encounters: 9
  spots:
    - { place: Item.locDbyShowground, x: 10, "y": 44 }
    - { place: Item.locDbyHill000000, x: 38, "y": 28 }
    - { place: Item.locDbyMotors0000, x: 21, "y": 56 }
  party: []
  places: [Item.locDbyShowground, Item.locDbyHill000000, Item.locDbyMotors0000]
  cast: [Actor.npcDbyMrPike0000, Actor.npcDbyFanshawes0]
  handouts:
    - JournalEntry.jnlDbyPoster0000
    - JournalEntry.jnlDbyPlan000000
    - JournalEntry.jnlDbyCourse0000
    - JournalEntry.jnlDbyCalendar00
  extras:
    - JournalEntry.jnlDbyGuide00000
    - RollTable.tableDbyWorkshop
    - RollTable.tableDbyRoad0000
  known: [Item.locDbyShowground, Item.locDbyHill000000, Item.locDbyMotors0000]
  clocks:
    - { id: name, name: What the town thinks of the gang, size: 8, lasting: true }
    - { id: kart, name: Build the kart, size: 8, shared: true }
    - { id: fast, name: What will make her fast?, size: 4 }
    - { id: why, name: Why can't the Silver Pike lose?, size: 3 }
    - { id: rat, name: Miss Pargeter smells a rat, size: 4, hidden: true }
    - { id: ours, name: "The race: the Bad Penny", size: 20, hidden: true }
    - { id: theirs, name: "The race: the Silver Pike", size: 20, hidden: true }
    - { id: rattle, name: Rattling apart, size: 8, hidden: true }
  silenced:
    - { place: Item.locBellinis00000, entry: dee }
    - { place: Item.locAllotments000, entry: marrow }
    - { place: Item.locEverythingSho, entry: papers }
  roles:
    - id: mags
      person: Actor.npcDbyMags000000
      wants: "Her name back on the cup. She gives the gang the frame for one promise: flat out, and clean."
      knows: >-
        Where all five good parts are. Fifty years ago she won in the Bad Penny with her plaits up her cap, and was
        struck off for being a girl. She tells everybody, yearly.
    - id: barnaby
      person: Actor.npcBarnabyPike00
      wants: To win, and for it to be his own doing.
      knows: >-
        Every bolt of a kart, but nothing about the lead. Told of it, he goes white and takes it out himself. He will
        try for a dead heat if anybody has been straight with him.
      notes: He drives the Silver Pike. If he is the gang's friend, his father entered him without asking.
    - id: pargeter
      person: Actor.npcMissPargeter0
      wants: One Derby with nothing to be ashamed of.
      knows: All seven rules, by number. She will not look under a kart on gossip.
      notes: She is Clerk of the Course this week, and has a whistle.
    - id: vince
      person: Actor.npcDbyVince00000
      wants: To sell his other four lead weights, at 2 Bucks the lot. They are worth two lengths.
      knows: Who bought the first four, and about Cat Alley. "It's not cheating if it's evening up."
    - id: pip
      person: Actor.npcDbyPip0000000
      wants: Somebody to pay his entry. He has eleven buttons, and believes that it is nearly enough.
      notes: He is the whole crew of the Bath.
    - id: ottley
      person: Actor.npcDbyOttley0000
      wants: Four hundred hymn books moved to the vestry. Then he can spare the pram that he moves them in.
      notes: He starts the race by dropping his handkerchief.
    - id: valentine
      person: Actor.npcDbyValentine0
      wants: An audience, drummed up along the seafront by Martians. Or 6 Bucks. Either gets the rocket's nose.
    - id: wen
      person: Actor.npcSkipperWen000
      wants: Her red sail fetched down from the net loft, where a gull has moved in with it.
      knows: That two boats can cross a line together, if both helms look at each other and not at the line.
    - id: bellini
      person: Actor.npcMrsBellini000
      wants: A hill of potatoes peeled. She throws in the fat if the kart will say EAT AT BELLINI'S.
    - id: haddad
      person: Actor.npcMrsHaddad0000
      wants: Her Derby programmes delivered, and 4 Bucks for the brake. She will not keep it for anybody.
    - id: dee
      person: Actor.npcDeeMarlowe000
      wants: One more go, which she will not ask for.
      knows: >-
        The line through every bend. Three summers ago she drove in the Derby, as far as the undertaker's hedge.
  placeNotes:
    - id: den
      place: Item.locDen0000000000
      notes: >-
        **Building** is two rolls in an Encounter, by different kids. For a snag, roll on
        @UUID[RollTable.tableDbyWorkshop]{Trouble in the workshop}.
    - id: yard
      place: Item.locDbyScrapyard0
      notes: The frame is free, for a promise. Wheels are not.
  entries:
    - id: frame
      place: Item.locDbyScrapyard0
      title: Mags's old frame
      from: morning
      to: evening
      text: >-
        Mags Tuttle hears you out. Then she drags a tarpaulin off something long, low and rusty, with a penny nailed
        to the front. "She's won it once," she says. "Whatever the cup says."
      gm: "She makes each kid promise, out loud: **flat out, and clean**."
      npcs: [Actor.npcDbyMags000000]
    - id: build
      place: Item.locDbyScrapyard0
      title: Mags's bench
      from: morning
      to: evening
      "off": true
      text: Mags clears one end of the bench with her arm. "I'll not touch her," she says. "But I may cough."
      clock: kart
      until: true
      test: Build the kart
      npcs: [Actor.npcDbyMags000000]
    - id: vince
      place: Item.locDbyScrapyard0
      title: Vince's secret
      from: afternoon
      to: evening
      text: "\"Psst,\" says a heap of radiators. It has a quiff. \"Want to know why you're going to lose?\""
      gm: He tells them about Mr Pike for nothing, since it is good for trade. Then he offers them the same. If they buy it, press **They buy Vince's lead**.
      wares:
        - { id: lead, kind: gear, name: Something heavy from Vince, price: 2, stock: 1 }
      npcs: [Actor.npcDbyVince00000]
    - id: plain
      place: Item.locDbyScrapyard0
      title: Plain wheels
      from: morning
      to: evening
      text: Four plain wheels hang on one nail. They are very nearly the same size.
      gm: They need these, or the pram's.
      wares:
        - { id: wheels, kind: gear, name: Plain wheels, price: 4, stock: 1 }
    - id: bits
      place: Item.locDen0000000000
      title: Kart in pieces
      from: morning
      to: night
      "off": true
      clock: kart
      until: true
      text: >-
        The carpet has been rolled back. What you have so far is laid out on the floor, in roughly the shape of a kart.
      gm: Building by torchlight is allowed, and costs their sleep.
      test: Build the kart
    - id: done
      place: Item.locDen0000000000
      title: The kart is built
      from: morning
      to: night
      clock: kart
      text: >-
        There she stands. She has four wheels and room for everybody, and she looks as if she is moving already.
      gm: >-
        Ask each player which bit their kid is proudest of. Then ask who steers, who brakes, and who has to go at the
        back.
    - id: helper
      place: Item.locDen0000000000
      title: Pip helps
      from: afternoon
      to: afternoon
      text: A colander comes round the door, at about the height of the handle. "Why are you doing that?"
      gm: Pip holds things, badly.
      npcs: [Actor.npcDbyPip0000000]
    - id: jar
      place: Item.locDen0000000000
      title: A jar of bolts
      from: morning
      to: afternoon
      firstDay: 2
      text: >-
        By the door is a jam jar of bolts, sorted by size, and a very good drawing of how steering ought to go. The
        lid is stuck on with bubblegum.
      gm: Barnaby left it. He denies this.
    - id: spuds
      place: Item.locBellinis00000
      title: A heap of potatoes
      from: morning
      to: evening
      amountName: Potatoes to peel
      amount: 2d6 x 50
      text: >-
        "Four hundred for chips on Saturday, my hearts, and look." Mrs Bellini points at a heap of potatoes. It has
        foothills.
      npcs: [Actor.npcMrsBellini000]
      job: Peel potatoes
      wage: "2"
    - id: fat
      place: Item.locBellinis00000
      title: Slippery chip fat
      from: morning
      to: evening
      text: >-
        The delivery boy treads in something by the fryer and goes out through the back door without moving his feet.
        It would do wonders for an axle.
      gm: It comes with their wages.
    - id: twins
      place: Item.locBellinis00000
      title: The twins talk
      from: afternoon
      to: afternoon
      lastDay: 1
      text: >-
        The Fanshawe twins are behind two enormous sundaes. They have not seen you. "Only one more day of
        Bartholomew." "My poor back. Imagine having to hire" "friends."
      gm: Barnaby is just behind the coat stand, with three spoons. He has heard.
      npcs: [Actor.npcDbyFanshawes0, Actor.npcBarnabyPike00]
    - id: tape
      place: Item.locBellinis00000
      title: The finishing tape
      from: afternoon
      to: afternoon
      firstDay: 2
      text: >-
        One end of the finishing tape is tied to the big plastic cornet. You can smell the vinegar from the church.
    - id: brake
      place: Item.locEverythingSho
      title: The chrome brake
      from: morning
      to: evening
      opening: open
      text: >-
        In the window, on a velvet cushion, is a brake. It has a chrome lever and a real cable. The ticket says 4
        BUCKS, AND NO.
      gm: >-
        The NO is to haggling. A 6 gets a bell thrown in even so. Without it they have a boot on a stick. Mr Pike has
        his eye on it, and will buy it at teatime. Give the lead once they have paid.
      test: Haggle
      modifier: -2
      wares:
        - { id: brake, kind: gear, name: The chrome brake, price: 4, stock: 1 }
    - id: round
      place: Item.locEverythingSho
      title: The programme round
      from: morning
      to: afternoon
      opening: open
      amountName: Programmes to deliver
      amount: 2d6 x 10
      text: A bag of Derby programmes is slumped by the door. Every house on the hill has ordered one.
      job: Deliver programmes
      wage: "2"
    - id: numbers
      place: Item.locEverythingSho
      title: Entry forms
      from: morning
      to: afternoon
      lastDay: 1
      opening: open
      text: Mrs Haddad takes Derby entries, to save people the walk. The numbers are in a shoebox by the till.
      wares:
        - { id: number, kind: gear, name: A racing number, price: 2 }
    - id: shed
      place: Item.locDbyChurch0000
      title: The pram wheels
      from: morning
      to: evening
      text: >-
        The door of the verger's shed is ajar. Behind the mower are four of the most beautiful wheels that you have
        ever seen. They have springs. There is a pram on top, and it is full of hymn books.
      gm: >-
        They save buying plain ones. On a 1-3 the kids still get them, after 1 Hour of picking up hymn books.
      test: Shift the hymn books
    - id: rocket
      place: Item.locDbyRegal00000
      title: The tin rocket
      from: morning
      to: evening
      text: >-
        A cardboard rocket stands in the foyer, nine feet tall. Its nose is real tin, and exactly as wide as a kart.
      gm: >-
        Drumming up an audience is a group action, in Martian costume. On a 1-3 they still get the nose, but the green
        does not come off. The twins will have it on Saturday morning.
      test: Drum up an audience
      wares:
        - { id: nose, kind: gear, name: The rocket's nose, price: 6, stock: 1 }
    - id: skipper
      place: Item.locHarbour000000
      title: The afternoon wind
      from: morning
      to: afternoon
      text: >-
        Skipper Wen is watching the flags along the Prom. They all point toward the finishing line. "Every afternoon,"
        she says. "Fifty years. And they all get out and push."
      npcs: [Actor.npcSkipperWen000]
    - id: loft
      place: Item.locHarbour000000
      title: The red sail
      from: morning
      to: evening
      text: >-
        A corner of red canvas hangs out of the net loft, at the top of a long ladder. A gull is standing on it. It is
        the size of a spaniel.
      gm: They get it whatever the dice say. The consequence is level 1 harm (Pecked), or 1 Hour of darning.
      test: Get the sail from the gull
    - id: bath
      place: Item.locHarbour000000
      title: Pip's tin bath
      from: afternoon
      to: afternoon
      lastDay: 1
      text: >-
        A tin bath comes along the quay at a slow walk, with a colander sticking out of it. It is making its own
        engine noises.
      gm: Pip is practising. He asks whether eleven buttons is nearly 2 Bucks. If they pay, press **They pay for Pip**.
      wares:
        - { id: number, kind: gear, name: A racing number for Pip, price: 2, stock: 1 }
      npcs: [Actor.npcDbyPip0000000]
  leads:
    - id: plan
      question: fast
      place: Item.locDbyScrapyard0
      entry: frame
      text: >-
        Mags has given you the Bad Penny, and a list of five good parts. You have promised to go flat out, and clean.
      by: 0
    - id: fat
      question: fast
      place: Item.locBellinis00000
      entry: fat
      text: Mrs Bellini's chip fat is on the axles. It will help at the Lychgate.
    - id: wheels
      question: fast
      place: Item.locDbyChurch0000
      entry: shed
      text: Mr Ottley's pram wheels have springs. They will help on the Cobbles.
    - id: nose
      question: fast
      place: Item.locDbyRegal00000
      entry: rocket
      text: The rocket's tin nose is bolted on the front. It will help on the Drop.
    - id: brake
      question: fast
      place: Item.locEverythingSho
      entry: brake
      text: You have a proper chrome brake. It will help at Undertaker's Corner.
    - id: sail
      question: fast
      place: Item.locHarbour000000
      entry: loft
      text: The Skipper's red sail is rigged, and no rule forbids it. It will help on the Prom.
    - id: line
      question: fast
      place: Item.locDbyHill000000
      entry: dee
      text: >-
        You have been down the hill, and Dee has shown you the line. The Drop and the Corner are only risky now.
    - id: heavy
      question: why
      place: Item.locDbyHill000000
      entry: silver
      text: The Silver Pike is far too heavy at the front. It takes both twins to lift it.
    - id: sausages
      question: why
      place: Item.locDbyShowground
      entry: pip
      text: Pip saw Barnaby's dad feeding the silver kart some grey sausages.
    - id: backs
      question: why
      place: Item.locBellinis00000
      entry: twins
      text: The twins say that the kart has put on weight since Wednesday.
    - id: sold
      question: why
      place: Item.locDbyScrapyard0
      entry: vince
      text: Vince sold Mr Pike four lead weights, and was asked to forget it.
    - id: inside
      question: why
      place: Item.locDbyMotors0000
      entry: kart
      text: There are four lumps of lead wired inside the Silver Pike's nose.
      by: 3
    - id: canvas
      question: why
      place: Item.locDbyShowground
      entry: marquee
      text: By torchlight you can read the lead in the Silver Pike's nose. It says PROPERTY OF M. TUTTLE.
      by: 3
    - id: sponge
      question: why
      place: Item.locDbyHill000000
      entry: walk
      text: >-
        If the Silver Pike loses, Pike's Motors washes every car in town. Barnaby has found out who that means.
      by: 0
  events:
    - id: news
      name: The loudspeaker car
      at: 1
      text: >-
        A loudspeaker car goes by while you are at breakfast. The Breakneck Derby is tomorrow, enter at the
        Showground, and come and see the Silver Pike, the kart that cannot lose. Barnaby Pike is on the roof, waving
        like somebody at the dentist's.
      handout: JournalEntry.jnlDbyPoster0000
    - id: framed
      name: Mags's plan
      when: lead
      onLead: plan
      handout: JournalEntry.jnlDbyPlan000000
      switches:
        - { place: Item.locDbyScrapyard0, entry: frame, "on": false }
        - { place: Item.locDen0000000000, entry: bits, "on": true }
        - { place: Item.locDbyScrapyard0, entry: build, "on": true }
      callsOff: [lorry]
    - id: lorry
      name: Mags comes looking
      at: 4
      text: >-
        Mags Tuttle pulls up in her lorry, and tips out something long, low and rusty. "I hear you've been looking at
        planks," she says. "Flat out, and clean. Promise."
      handout: JournalEntry.jnlDbyPlan000000
      switches:
        - { place: Item.locDbyScrapyard0, entry: frame, "on": false }
        - { place: Item.locDen0000000000, entry: bits, "on": true }
        - { place: Item.locDbyScrapyard0, entry: build, "on": true }
      callsOff: [framed]
    - id: entries
      name: Entries close
      at: 6
      text: "A whistle blows on the Showground. Entries close at teatime: 2 Bucks a head, and no buttons."
    - id: bought
      name: The brake is sold
      at: 7
      text: >-
        Mr Pike has bought the only proper brake in Pebblecombe. He has one already. He says that it is a spare.
      switches:
        - { place: Item.locEverythingSho, entry: brake, "on": false }
    - id: bedtime
      name: The last of the light
      at: 9
      text: >-
        The street lamps are coming on. There is tomorrow morning, and then there is the race. Or there is tonight,
        with a torch.
    - id: jar
      name: A jar of bolts
      at: 13
      text: Somebody has left a jam jar outside the Den in the night. It is full of exactly the right bolts.
      clock: kart
      by: 1
    - id: outbid
      name: The nose is sold
      at: 14
      text: The Fanshawe twins go by, carrying the nose of a rocket. They are going to keep umbrellas in it.
      switches:
        - { place: Item.locDbyRegal00000, entry: rocket, "on": false }
    - id: greased
      name: The fat is taken
      when: lead
      onLead: fat
      switches:
        - { place: Item.locBellinis00000, entry: fat, "on": false }
    - id: sprung
      name: The wheels are taken
      when: lead
      onLead: wheels
      switches:
        - { place: Item.locDbyChurch0000, entry: shed, "on": false }
        - { place: Item.locDbyScrapyard0, entry: plain, "on": false }
    - id: nosed
      name: The nose is taken
      when: lead
      onLead: nose
      switches:
        - { place: Item.locDbyRegal00000, entry: rocket, "on": false }
      callsOff: [outbid]
    - id: braked
      name: The brake is taken
      when: lead
      onLead: brake
      switches:
        - { place: Item.locEverythingSho, entry: brake, "on": false }
      callsOff: [bought]
    - id: rigged
      name: The sail is taken
      when: lead
      onLead: sail
      switches:
        - { place: Item.locHarbour000000, entry: loft, "on": false }
    - id: practised
      name: Dee draws the course
      when: lead
      onLead: line
      handout: JournalEntry.jnlDbyCourse0000
      care: Dee does not fit in a kart any more. One day, nor will you.
    - id: saturdays
      name: Barnaby's calendar
      when: lead
      onLead: sponge
      handout: JournalEntry.jnlDbyCalendar00
    - id: built
      name: The kart is finished
      when: clock
      onClock: kart
      text: The last nut goes on, and there is nothing left over. The Bad Penny is a kart.
      callsOff: [wire]
    - id: proof
      name: They can prove it
      when: clock
      onClock: why
      text: >-
        So that is why: the Silver Pike has lead in its nose, and it is worth two lengths. You could tell Miss
        Pargeter, or Barnaby, or nobody.
    - id: fair
      name: The lead comes out
      when: press
      after: proof
      text: Four lumps of lead thud on to the grass. It will be a fair race.
      callsOff: [weighted]
      switches:
        - { place: Item.locDbyMotors0000, entry: kart, "on": false }
        - { place: Item.locDbyShowground, entry: marquee, "on": false }
        - { place: Item.locDbyHill000000, entry: silver, "on": false }
    - id: pip
      name: They pay for Pip
      when: press
      text: Pip Okoro is entered in the Derby. He gives you the eleven buttons.
      clock: name
      by: 1
      switches:
        - { place: Item.locDbyShowground, entry: pip, "on": false }
        - { place: Item.locHarbour000000, entry: bath, "on": false }
      callsOff: [colander]
    - id: sponsor
      name: They take Mr Pike's money
      when: press
      text: Mr Pike counts out ten Bucks, and shakes hands with each of you. Second place, chief.
      switches:
        - { place: Item.locDbyMotors0000, entry: patter, "on": false }
        - { place: Item.locDbyShowground, entry: father, "on": false }
      care: You have promised Mags one thing, and Mr Pike another.
    - id: ballast
      name: They buy Vince's lead
      when: press
      text: It fits under the seat as if it had been made to.
      ticks:
        - { clock: ours, by: 2 }
        - { clock: rat, by: 2 }
      callsOff: [clean]
    - id: colander
      name: Pip's colander
      at: 16
      text: Pip Okoro brings you his colander. He says that he will not be needing it.
      care: It was only 2 Bucks.
    - id: wire
      name: Held together with wire
      at: 17
      text: The kart is not finished. Mags ties the rest on with wire, and says nothing, loudly.
      clock: rattle
      by: 3
    - id: start
      name: The start line
      at: 17
      text: >-
        The karts have been hauled up to the church. Mr Ottley takes out his handkerchief, and the whole hill goes
        quiet.
      shows: [ours, theirs, rattle]
      handout: JournalEntry.jnlDbyCourse0000
      switches:
        - { place: Item.locDbyHill000000, entry: dee, "on": false }
        - { place: Item.locDbyChurch0000, entry: grass, "on": false }
        - { place: Item.locDbyScrapyard0, entry: sparks, "on": false }
        - { place: Item.locDbyScrapyard0, entry: build, "on": false }
      callsOff: [pip, ballast, sponsor]
    - id: lychgate
      name: The Lychgate
      when: press
      after: start
      text: >-
        The handkerchief falls. Every crew leans on its kart, and for a moment nothing happens at all. Then the hill
        notices you. The last one pushing has three steps left in which to get aboard.
      clock: theirs
      by: 2
      callsOff: [fair]
    - id: cobbles
      name: The Cobbles
      when: press
      after: lychgate
      text: >-
        Everything has two edges. Your teeth are playing a tune. The Sea Scouts go by sideways, saluting, and just by
        your foot a nut is slowly undoing itself.
      clock: theirs
      by: 2
    - id: drop
      name: The Drop
      when: press
      after: cobbles
      text: >-
        The road stops, and there is the sea, between your feet. Your eyes are streaming. Somebody has to keep theirs
        open and say which way.
      clock: theirs
      by: 3
    - id: weighted
      name: The lead tells
      at: 17
      after: drop
      text: The Silver Pike puts its nose down, and goes away from you as if it were on a string.
      clock: theirs
      by: 2
    - id: corner
      name: Undertaker's Corner
      when: press
      after: drop
      text: >-
        The mattress on the undertaker's wall is getting bigger. Somebody must haul on the brake. On your left, Cat
        Alley is coming up, empty, and nobody is looking. It is here. It is nearly gone.
      clock: theirs
      by: 2
    - id: alley
      name: They take Cat Alley
      when: press
      after: corner
      text: Dustbins, washing, daylight. Nobody saw, except somebody very small in a colander.
      ticks:
        - { clock: ours, by: 4 }
        - { clock: rat, by: 2 }
      callsOff: [clean]
    - id: prom
      name: The Prom
      when: press
      after: corner
      text: >-
        Flat road, and a roar like the sea. The twins have stopped helping. On one side Mr Pike is eating his hat
        brim, and on the other Mags Tuttle has climbed on a bin.
      clock: theirs
      by: 2
      callsOff: [alley]
    - id: wheel
      name: A wheel comes off
      when: clock
      onClock: rattle
      text: A wheel comes off, and overtakes you. From here on your effect is limited, and no part helps.
    - id: clean
      name: A clean race
      at: 17
      after: prom
      clock: name
      by: 1
      callsOff: [caught]
    - id: won
      name: They win
      when: press
      after: prom
      text: >-
        The engraver does it there and then, on Bellini's counter. He goes over the filed place twice. Mags looks at
        it for a long time, and says that it'll do.
      callsOff: [lost, heat, caught]
      clock: name
      by: 1
    - id: lost
      name: They lose
      when: press
      after: prom
      text: >-
        Barnaby is carried past on his father's shoulders. Mags walks once round the Bad Penny, and asks you just one
        thing: whether you went flat out.
      callsOff: [won, heat, caught]
    - id: heat
      name: A dead heat
      when: press
      after: prom
      text: >-
        Miss Valentine's film is run three times. Miss Pargeter measures the screen with a ruler. Then she blows her
        whistle, says "Rule seven", and has to be given a chair.
      callsOff: [won, lost, caught]
      clock: name
      by: 2
    - id: caught
      name: They are caught
      when: press
      after: prom
      text: >-
        Miss Pargeter straightens up. She does not blow the whistle. "I had so hoped," she says, and looks at Mags,
        who is having a cup taken away from her for the second time.
      callsOff: [won, lost, heat]
      clock: name
      by: -2
      care: "You promised her: flat out, and clean."
