_id: advAdmiral000000
name: The Admiral Is Missing
type: adventure
img: systems/idle-hours/assets/banners/summer.svg
folder: summerItems00000
system:
  premise: |-
    Pebblecombe's giant tortoise has vanished from a locked house, and his keeper is getting the blame. The kids have from Friday breakfast to Sunday afternoon to bring him to the Regatta.

    The council is secretly selling him to @UUID[Actor.npcMrSleet000000]{Mr Sleet}. @UUID[Actor.npcDeeMarlowe000]{Dee Marlowe} overheard, and has hidden him at @UUID[Item.locOldLido000000]{the old lido}. Nobody remembers that he belongs to the town's children. The first page of @UUID[JournalEntry.summerGuide00000]{the GM's guide} is enough to begin.
  weekday: 4
  goal: Find the Admiral, and clear his keeper's name.
  deadline: 29
  deadlineName: The Regatta
  encounters: 11
  spots:
    - { place: Item.locOldLido000000, x: 91, "y": 32 }
  party:
    - Actor.kidTemiOyelaran0
    - Actor.kidRozKowalczyk0
    - Actor.kidHazSandhu0000
    - Actor.kidWinnieLau0000
  places: [Item.locOldLido000000]
  handouts:
    - JournalEntry.admiralPoster000
    - JournalEntry.admiralNapkin000
    - JournalEntry.admiralVoucher00
    - JournalEntry.admiralWill00000
    - JournalEntry.admiralPapers000
    - JournalEntry.admiralLetter000
  extras: [JournalEntry.summerGuide00000, RollTable.tableRumours0000]
  clocks:
    - { id: who, name: Who took the Admiral?, size: 4, hidden: false }
    - { id: where, name: Where is he now?, size: 4, hidden: false }
    - { id: sleet, name: Mr Sleet closes in, size: 6, hidden: true }
    - { id: whose, name: Prove whose he is, size: 4, hidden: true }
    - { id: agree, name: Every child in Pebblecombe, size: 8, hidden: true }
    - { id: home, name: The long way home, size: 8, hidden: true }
    - { id: name, name: What the town thinks of the gang, size: 8, lasting: true }
  roles:
    - id: dee
      person: Actor.npcDeeMarlowe000
      wants: >-
        To keep him out of Mr Sleet's tank. She has no plan beyond Sunday, and never thought that Mr Abara would be
        blamed.
      knows: >-
        About the sale, where the Admiral is, and the way through the lido fence. She gives in to kindness, to proof,
        or to the old club password. After that she does as she is told, with relief.
      notes: She took the Admiral.
    - id: abara
      person: Actor.npcMrAbara000000
      wants: To know that the Admiral is warm enough.
      knows: >-
        He only ever lent the spare key to one junior helper, years ago. He has guessed, and will not name her.
      notes: He loses his job and his cottage if the Admiral is not back by Sunday.
    - id: sleet
      person: Actor.npcMrSleet000000
      wants: >-
        To find him first, and lock him in the hotel garage until the papers are signed. Offers 5 Bucks for
        information, and pays.
      knows: >-
        That the ice-cream girl was outside his office on Wednesday. It will come back to him. That there is a will,
        which is why he is giving away ice cream on Saturday.
      notes: He has agreed to buy the Admiral from the council on Monday.
    - id: mayor
      person: Actor.npcMayorPlumtree
      wants: A Regatta at which nobody shouts at him.
      knows: >-
        About the sale, which he blurts out if he is asked kindly about the roof. Nothing about the will. Given a way
        out in public, he will seize it and believe that it was his idea.
    - id: bellini
      person: Actor.npcMrsBellini000
      wants: To know who buckled the wheel of her delivery tricycle, which was fine on Thursday.
      knows: Dee came back from the hotel delivery on Wednesday as white as a plate.
    - id: haddad
      person: Actor.npcMrsHaddad0000
      knows: On Thursday she sold a heat-lamp bulb to somebody who paid in sticky tip-jar coins.
    - id: quill
      person: Actor.npcMrQuill000000
      wants: To be asked who the tortoise belongs to.
      knows: >-
        The Captain's will is in the history cupboard, and he makes them a stamped copy. On Sunday he is at the
        bandstand, and can recite it.
    - id: pargeter
      person: Actor.npcMissPargeter0
      wants: The criminal who has been weeding her plot without permission.
      knows: >-
        Aged seven, she rode on the Admiral in the Regatta. She lends her barrow to anyone who gets her to talk about
        it.
    - id: barnaby
      person: Actor.npcBarnabyPike00
      wants: To be asked to join the Low Tide Club. Would rather eat sand than say so.
      knows: What he saw from his bedroom on Thursday night. If he is snubbed, he sells it to Mr Sleet.
      notes: >-
        He is letting everyone think that he took the Admiral, because it is the most attention he has ever had.
    - id: verity
      person: Actor.npcVerityFinch00
      wants: >-
        The Admiral in the lobby, because then there would be somebody to talk to. She would rather have somebody who
        answers.
      knows: >-
        That the tank is too small: she has measured it. Where her uncle keeps the garage key and the signed vouchers.
        She signs for one promise, which is that they will call for her.
  silenced:
    - { place: Item.locJubileeGarden, entry: admiral }
    - { place: Item.locJubileeGarden, entry: snore }
  entries:
    - id: house
      place: Item.locJubileeGarden
      title: The empty house
      from: morning
      to: night
      text: >-
        The padlock hangs shut and unscratched on the door of an empty house. The heat lamp is gone, and so is his
        blanket. Three thin wheel tracks cross the lawn: shallow coming in, very deep going out.
      gm: The best first Encounter. The padlock needs no roll.
      test: Follow the tracks
    - id: keeper
      place: Item.locJubileeGarden
      title: Mr Abara's cabbage
      from: morning
      to: afternoon
      text: Mr Abara is chopping up a cabbage, as he does every day. He gets to the end before he remembers.
      lastDay: 2
      npcs: [Actor.npcMrAbara000000]
      gm: Once they know where the Admiral is, he asks one kid whether they think that he is warm enough.
    - id: packing
      place: Item.locJubileeGarden
      title: Mr Abara packs
      from: morning
      to: morning
      text: >-
        Mr Abara is outside his cottage, wrapping cups in newspaper. He has put the Admiral's scrubbing brush in a box
        by itself.
      firstDay: 3
      lastDay: 3
      npcs: [Actor.npcMrAbara000000]
    - id: measure
      place: Item.locJubileeGarden
      title: Mr Sleet measures
      from: afternoon
      to: afternoon
      text: >-
        A thin man in a beautiful suit is measuring the door of the tortoise house, and writing the answer on his cuff.
      lastDay: 1
      gm: Mr Sleet is checking that his tank is big enough. Asked, he gives his name.
      npcs: [Actor.npcMrSleet000000]
      unnamed: true
      chance: 3
    - id: lantern
      place: Item.locJubileeGarden
      title: The night search
      from: night
      to: night
      text: >-
        A lantern is moving through the shrubbery. Somebody is calling, very softly, "Admiral? Come on, old man."
      lastDay: 2
      gm: It is Mr Abara, who cannot sleep.
      npcs: [Actor.npcMrAbara000000]
      unnamed: true
      chance: 4
    - id: shed
      place: Item.locJubileeGarden
      title: The potting shed
      from: morning
      to: evening
      text: >-
        Behind the tortoise house is the potting shed, with a stove in it and a wide door. The council has stuck a
        label on it: SEARCHED.
      firstDay: 2
      gm: The one place where Mr Sleet will not look again.
    - id: lodger
      place: Item.locJubileeGarden
      title: A lodger inside
      from: morning
      to: night
      text: >-
        The potting shed's window has steamed up. Inside, something is working steadily through the begonias.
      "off": true
      gm: >-
        Mr Abara finds him within the hour, and says loudly that he has no need of that shed this weekend. He goes on
        packing, because he still will not say who had the key.
      npcs: [Actor.npcAdmiral000000]
      unnamed: true
    - id: gate
      place: Item.locJubileeGarden
      title: Dee at the gate
      from: morning
      to: morning
      text: Dee is across the road in her best cardigan. She has walked past the gate four times.
      firstDay: 3
      lastDay: 3
      "off": true
      gm: She wants to say sorry to Mr Abara, and cannot get through the gate alone.
      npcs: [Actor.npcDeeMarlowe000]
      test: Get her through the gate
    - id: dee
      place: Item.locBellinis00000
      title: Dee at work
      from: morning
      to: afternoon
      text: >-
        Dee Marlowe is on the ice-cream counter. She used to run your club. She says "what can I get you" as though
        you were anybody, and yawns until her jaw clicks.
      lastDay: 2
      gm: >-
        She will not talk at work. Catch her at @UUID[Item.locAllotments000]{the allotments} in the evening or
        @UUID[Item.locOldLido000000]{the lido} at night, or pass her a note. Once she is on their side, she writes
        messages on the wafers.
      npcs: [Actor.npcDeeMarlowe000]
    - id: absent
      place: Item.locBellinis00000
      title: Dee is missing
      from: morning
      to: evening
      text: >-
        There is nobody on the ice-cream counter. "Regatta day, and she doesn't come in. I have two hands, my hearts.
        Count them."
      firstDay: 3
      lastDay: 3
    - id: queue
      place: Item.locBellinis00000
      title: Theories in the queue
      from: afternoon
      to: afternoon
      text: The queue goes out of the door, and everybody in it has a theory.
      table: RollTable.tableRumours0000
    - id: early
      place: Item.locBellinis00000
      title: Off early again
      from: evening
      to: evening
      text: >-
        The ice-cream counter has a card on it: BACK TOMORROW. "Off early again, that girl, and with my good sack."
      lastDay: 2
      gm: Dee has taken it to the allotments.
    - id: yard
      place: Item.locBellinis00000
      title: The delivery tricycle
      from: morning
      to: night
      text: >-
        Through the yard gate you can see the delivery tricycle under a sheet. It is leaning badly to one side.
      gm: Mended, with one more roll, it would do for wheels.
      test: Slip into the yard
    - id: storm
      place: Item.locBellinis00000
      title: The power cut
      from: night
      to: night
      text: The big plastic cornet has gone out. Somewhere inside, nineteen flavours are starting to drip.
      firstDay: 2
      lastDay: 2
    - id: keys
      place: Item.locBellinis00000
      title: Two yard keys
      from: morning
      to: afternoon
      text: >-
        Mrs Bellini has laid two yard keys side by side on the counter. "One is mine, my hearts, and I did not buckle
        my own tricycle. Is there something that I should be told?"
      firstDay: 2
      clock: who
      gm: >-
        She has guessed, and will sack a liar but not a fool. Telling her breaks their promise, unless they have asked
        Dee first.
      test: Speak up for Dee
    - id: bigones
      place: Item.locBellinis00000
      title: The big ones will not sign
      from: evening
      to: evening
      text: The big children have seen you coming. They have put their feet up on all the spare seats.
      firstDay: 2
      lastDay: 2
      gm: >-
        They will not sign, because they are not children. Each of them once told the Admiral something, and can be
        reminded of it. With Dee there it needs no roll.
      test: Get the big ones to sign
      modifier: -2
    - id: nail
      place: Item.locDen0000000000
      title: The empty nail
      from: morning
      to: night
      text: >-
        Everything is where you left it, except that one of the nails over the door has nothing hanging on it. And
        whoever was here last tied the flap with the secret club knot.
    - id: planks
      place: Item.locDen0000000000
      title: The old logbook
      from: morning
      to: afternoon
      text: >-
        Sun comes through the planks and falls on the shelf of old club logbooks. One of them has been put back upside
        down.
      test: Decode the old logbook
    - id: guest
      place: Item.locDen0000000000
      title: The Admiral moves in
      from: morning
      to: night
      text: The Admiral takes up most of the carpet. He has started on the flag.
      "off": true
      gm: The Den is as cold as the lido in a storm.
      npcs: [Actor.npcAdmiral000000]
    - id: light
      place: Item.locDen0000000000
      title: One red light
      from: night
      to: night
      text: Far off along the cliffs there is one small red light.
      lastDay: 1
    - id: storm
      place: Item.locDen0000000000
      title: Rain on the hull
      from: night
      to: night
      text: Rain hammers on the hull. There is not one light along the whole coast.
      firstDay: 2
      lastDay: 2
    - id: counter
      place: Item.locEverythingSho
      title: Mrs Haddad's counter
      from: morning
      to: evening
      text: >-
        The bell jangles. Mrs Haddad looks at your hands, your pockets and your faces, in that order. On the shelf
        behind her there is a gap where the extension leads go.
      opening: open
      gm: She will say what was bought, but never who bought it.
      npcs: [Actor.npcMrsHaddad0000]
    - id: storm
      place: Item.locEverythingSho
      title: Candles upstairs
      from: night
      to: night
      text: A candle moves about upstairs. Mrs Haddad has four hundred of them, and is thinking about the price.
      firstDay: 2
      lastDay: 2
    - id: list
      place: Item.locEverythingSho
      title: The sweets list
      from: morning
      to: evening
      text: >-
        The back pages of the Book are headed SWEETS. Every child in Pebblecombe is in there, with an address.
      opening: open
      firstDay: 2
      gm: >-
        Mrs Haddad leaves the list lying about for anyone who does the paper round, or pays off the 3 Bucks that D.M.
        still owes.
    - id: desk
      place: Item.locPebblecombeLi
      title: Mr Quill's desk
      from: morning
      to: afternoon
      text: >-
        Mr Quill looks up with terrible hope. "Is it," he whispers, "a project?" In the painting above him, the
        Captain has one boot on a sea chest and a small tortoise under his arm.
      opening: open
      gm: He warns them that Mr Sleet will say that one tortoise is much like another.
      npcs: [Actor.npcMrQuill000000]
    - id: gap
      place: Item.locPebblecombeLi
      title: The missing book
      from: morning
      to: afternoon
      text: >-
        In Pets, between Gerbils and Goldfish, there is one wide gap. The borrowers' cards are in a tray by Mr Quill's
        elbow.
      opening: open
      test: Peek at the cards
    - id: bicycle
      place: Item.locPebblecombeLi
      title: Mr Quill's bicycle
      from: afternoon
      to: afternoon
      text: >-
        Mr Quill's bicycle lies on the steps, with one wheel still spinning. He has only just beaten you back.
      firstDay: 2
      lastDay: 2
    - id: toddlers
      place: Item.locPebblecombeLi
      title: The poster paints
      from: afternoon
      to: afternoon
      text: The poster paints have been got out, and the lids are off.
      firstDay: 2
      lastDay: 2
      gm: The toddlers will sign anything, with a whole hand.
      test: Keep it to the paper
    - id: tank
      place: Item.locGrandMarineHo
      title: The glass tank
      from: morning
      to: evening
      text: In the lobby stands something the size of a garden shed, under a dust sheet.
    - id: manager
      place: Item.locGrandMarineHo
      title: Mr Sleet's offer
      from: morning
      to: morning
      text: >-
        Mr Sleet arrives without appearing to move his legs. "Young persons. You go everywhere, don't you? You see
        things. I wonder whether you would like to earn five Bucks."
      gm: He pays for news of the Admiral. If he has him already, the five Bucks are for going away.
      npcs: [Actor.npcMrSleet000000]
    - id: reception
      place: Item.locGrandMarineHo
      title: The manager is out
      from: afternoon
      to: afternoon
      text: '"The manager is out in the van," says the receptionist, to a spot above your heads.'
    - id: dinner
      place: Item.locGrandMarineHo
      title: Wine for the Mayor
      from: evening
      to: evening
      text: >-
        Through the dining-room window you can see Mr Sleet pouring wine for the Mayor, who looks as if he had
        toothache.
      gm: "Nobody is watching the office: that roll has 1 die more."
      npcs: [Actor.npcMrSleet000000, Actor.npcMayorPlumtree]
    - id: office
      place: Item.locGrandMarineHo
      title: The office
      from: morning
      to: night
      text: >-
        Behind the desk is a door marked MANAGER. There is a pink stain on the carpet outside it, about the size of a
        dropped tub of ice cream.
      gm: Taking the papers with them helps at the Regatta.
      test: Get into the office
      modifier: -2
    - id: garage
      place: Item.locGrandMarineHo
      title: Bumps in the garage
      from: morning
      to: night
      text: >-
        Round the back, something is bumping against the inside of the garage door. It waits a good while, and bumps
        again.
      "off": true
      gm: The rescue takes an Encounter. Verity knows where the key is.
      npcs: [Actor.npcAdmiral000000]
      unnamed: true
      test: Get into the garage
      modifier: -2
    - id: storm
      place: Item.locGrandMarineHo
      title: Lights out
      from: night
      to: night
      text: >-
        Every window is black. Somebody upstairs is ringing for room service, over and over, with a spoon and a tooth
        glass.
      firstDay: 2
      lastDay: 2
    - id: glories
      place: Item.locGrandMarineHo
      title: Buying the children
      from: afternoon
      to: afternoon
      text: >-
        For one afternoon, the sign about children has a napkin over it. Forty of them are queuing up the side steps,
        each with a pink voucher and a borrowed pen.
      firstDay: 2
      lastDay: 2
      gm: >-
        Mr Sleet is buying the children's agreement, in case the will comes out. Nobody has read the small print on
        @UUID[JournalEntry.admiralVoucher00]{the voucher}. Reading it aloud from a chair would do.
      test: Turn the queue
    - id: niece
      place: Item.locGrandMarineHo
      title: Verity on the stairs
      from: morning
      to: evening
      text: >-
        A girl with plaits is sitting on the stairs, looking through the banisters at the thing under the dust sheet.
        She has a lettuce leaf ready on a saucer.
      firstDay: 2
      gm: >-
        It is Verity, Mr Sleet's niece. She is the child whom everybody forgets, and the only one who wants the sale.
      npcs: [Actor.npcVerityFinch00]
      unnamed: true
    - id: weeded
      place: Item.locAllotments000
      title: No dandelions
      from: morning
      to: evening
      text: >-
        Somebody has been round every plot and pulled up every dandelion. The prize lettuces have not been touched.
    - id: marrow
      place: Item.locAllotments000
      title: Miss Pargeter's marrow
      from: morning
      to: morning
      text: >-
        "STOP THERE." A straw hat rises from behind a marrow the size of a pig. "Show me your hands. Have you been
        weeding?"
      npcs: [Actor.npcMissPargeter0]
      test: Win her round
    - id: doze
      place: Item.locAllotments000
      title: Miss Pargeter asleep
      from: afternoon
      to: afternoon
      text: Miss Pargeter is asleep in a deckchair, with her trowel across her knees.
      lastDay: 2
      npcs: [Actor.npcMissPargeter0]
    - id: barrow
      place: Item.locAllotments000
      title: The padded wheelbarrow
      from: morning
      to: afternoon
      text: >-
        By the shed is an enormous wheelbarrow with springs and a quilt. Its wheel looks as if it squeaks. A label
        says I HAVE COUNTED THIS.
      test: Borrow the barrow quietly
      modifier: -2
      gm: It is built for something large, round and easily upset, and would do for wheels.
    - id: weeder
      place: Item.locAllotments000
      title: The hooded weeder
      from: evening
      to: evening
      text: Someone in a hood is working along the rows on her knees, filling a sack.
      lastDay: 2
      gm: >-
        It is Dee. This is the quick route: let the players feel clever. If they get her talking, press **Dee is
        found**.
      npcs: [Actor.npcDeeMarlowe000]
      unnamed: true
      test: Follow her unseen
    - id: sack
      place: Item.locAllotments000
      title: The dropped sack
      from: evening
      to: evening
      text: A sack lies dropped on the path, half full of wilting dandelions. It is stencilled BELLINI'S.
      "off": true
      gm: Dee dropped it when she saw Mr Sleet's van on the cliff road.
    - id: photograph
      place: Item.locAllotments000
      title: The old photograph
      from: morning
      to: afternoon
      text: >-
        The door of Miss Pargeter's shed has swung open. Among the rosettes is a brown photograph of a small, scowling
        girl, riding on a tortoise.
      firstDay: 2
      gm: She lends it to anyone who asks what he was like to ride.
    - id: skipper
      place: Item.locHarbour000000
      title: Skipper Wen's trolley
      from: morning
      to: afternoon
      text: >-
        A pair of boots sticks out from under a boat, next to a low, strong trolley. "If you're going to stand there,"
        say the boots, "pick up a scraper."
      npcs: [Actor.npcSkipperWen000]
      gm: The trolley would do for wheels. She lends it for a scraped hull, and does not ask what for.
    - id: boast
      place: Item.locHarbour000000
      title: Barnaby boasts
      from: afternoon
      to: afternoon
      text: >-
        Barnaby Pike is sitting on a bollard, telling some small children that he isn't saying he did and he isn't
        saying he didn't.
      lastDay: 2
      gm: >-
        His boast collapses at the first question about what tortoises eat. If they show him up in front of the small
        children, he goes behind the lobster pots to cry.
      npcs: [Actor.npcBarnabyPike00]
    - id: gossip
      place: Item.locHarbour000000
      title: Crab-boat gossip
      from: evening
      to: evening
      text: The crab boats are in, and their crews are leaning on things and talking.
      table: RollTable.tableRumours0000
    - id: glow
      place: Item.locHarbour000000
      title: The red glow
      from: evening
      to: night
      text: There is a dull red glow across the bay, under the cliffs.
      lastDay: 2
    - id: storm
      place: Item.locHarbour000000
      title: Waves over the wall
      from: night
      to: night
      text: >-
        Waves are coming over the wall. The whole bay is black, from the harbour light right round to the cliffs.
      firstDay: 2
      lastDay: 2
    - id: crabbers
      place: Item.locHarbour000000
      title: The crabbers
      from: morning
      to: afternoon
      text: >-
        Every child who owns a bucket is sitting along the harbour wall, with a line in the water. Nobody looks round.
      firstDay: 2
      gm: >-
        They sign for anyone who can beat their champion, who is six. If Barnaby is in the club, they follow him with
        no roll.
      test: Out-crab the champion
    - id: plaque
      place: Item.locBandstand0000
      title: The hidden plaque
      from: morning
      to: night
      text: >-
        Deckchairs are stacked to the roof along the back wall. Behind them you can just see the corner of something
        brass, gone green.
      test: Shift the deckchairs
    - id: band
      place: Item.locBandstand0000
      title: The band warms up
      from: afternoon
      to: afternoon
      text: The silver band is warming up, and people with armfuls of bunting have stopped to talk.
      lastDay: 2
      table: RollTable.tableRumours0000
    - id: stalls
      place: Item.locBandstand0000
      title: The tombola
      from: morning
      to: afternoon
      text: Mrs Haddad is guarding the tombola. Mr Quill is mostly hidden by a tuba.
      firstDay: 3
      lastDay: 3
      npcs: [Actor.npcMrsHaddad0000, Actor.npcMrQuill000000]
    - id: regatta
      place: Item.locBandstand0000
      title: The Regatta
      from: afternoon
      to: afternoon
      text: >-
        Half the town is here in its good hat. The Mayor keeps looking at the lettuce ribbon, and then at his watch.
        Mr Abara stands at the very back.
      firstDay: 3
      lastDay: 3
      gm: >-
        Turn to **The Regatta** in @UUID[JournalEntry.summerGuide00000]{the guide}. Dee arrives, and so does anybody
        else whom the kids need.
      npcs:
        - Actor.npcMayorPlumtree
        - Actor.npcMrAbara000000
        - Actor.npcMrSleet000000
        - Actor.npcMissPargeter0
        - Actor.npcBarnabyPike00
    - id: bench
      place: Item.locBandstand0000
      title: Rooms to Let
      from: evening
      to: evening
      text: Mr Abara is on a bench with the newspaper, open at Rooms to Let.
      lastDay: 2
      gm: He asks a kid to read out the small print for him, and thanks them.
      npcs: [Actor.npcMrAbara000000]
      chance: 4
    - id: storm
      place: Item.locBandstand0000
      title: The leaking roof
      from: night
      to: night
      text: The bunting cracks like washing. Every bucket is full, and the roof is letting in new leaks.
      firstDay: 2
      lastDay: 2
    - id: children
      place: Item.locBandstand0000
      title: Every child waits
      from: afternoon
      to: afternoon
      text: >-
        Every child in Pebblecombe is sitting on the grass in front of the bandstand, in complete silence. The
        grown-ups are getting nervous.
      firstDay: 3
      lastDay: 3
      clock: agree
      gm: They are waiting for the gang's signal. Ask the players what it is.
    - id: lamp
      place: Item.locOldLido000000
      title: The heat lamp
      from: morning
      to: night
      text: >-
        An orange cable runs out of the pump house, round the empty pool and under the door of the sun lounge. It is
        as warm as toast in there.
    - id: admiral
      place: Item.locOldLido000000
      title: The Admiral found
      from: morning
      to: night
      text: >-
        On a heap of old swimming towels, a boulder puts out its head and looks at you. There is a dandelion stuck to
        its chin.
      gm: Reveal this once they are inside. When they move him, press **They set off with him**.
      npcs: [Actor.npcAdmiral000000]
    - id: storm
      place: Item.locOldLido000000
      title: The lamp goes out
      from: night
      to: night
      text: >-
        The sun lounge is black, and getting colder. Rain runs down the inside of the glass. The lamp ticks as it
        cools.
      firstDay: 2
      lastDay: 2
      gm: >-
        Dee is on their side for good, whatever the dice say. If nobody comes he is unharmed but sluggish, and moving
        him on Sunday has limited effect.
      test: Keep him warm
    - id: taken
      place: Item.locOldLido000000
      title: The Admiral taken
      from: morning
      to: night
      text: >-
        There is a big round dent in a heap of old swimming towels, and nothing in it. Outside, something with wide
        tyres has backed right up to the fence.
      "off": true
      gm: The tracks lead to @UUID[Item.locGrandMarineHo]{the Grand Marine}.
    - id: van
      place: Item.locOldLido000000
      title: Mr Sleet's van
      from: afternoon
      to: afternoon
      text: >-
        A van with a gold crest is crawling along the cliff road. It slows down. Something flashes at the window, like
        binoculars.
      firstDay: 2
      npcs: [Actor.npcMrSleet000000]
      unnamed: true
      chance: 2
      test: Keep out of sight
    - id: vigil
      place: Item.locOldLido000000
      title: Dee keeps watch
      from: night
      to: night
      text: >-
        Somebody is sitting against the glass in a sleeping bag, reading aloud from a library book by torchlight. Her
        voice keeps going wobbly.
      lastDay: 2
      gm: It is Dee. If they get her talking, press **Dee is found**.
      npcs: [Actor.npcDeeMarlowe000]
      unnamed: true
    - id: stuck
      place: Item.locOldLido000000
      title: Dee is stuck
      from: morning
      to: afternoon
      text: >-
        Somebody in a hood is trying to tie three roller skates to a door. She stops, and puts her head on her knees.
      firstDay: 3
      lastDay: 3
      gm: It is Dee. She wants to take him back, and cannot do it alone. Press **Dee is found**.
      npcs: [Actor.npcDeeMarlowe000]
      unnamed: true
    - id: plan
      place: Item.locOldLido000000
      title: Dee's plan
      from: evening
      to: evening
      text: >-
        Dee has chalked a list on the side of the empty pool. It says 1. HIDE HIM. Then it says 2, and nothing else.
      lastDay: 2
      "off": true
      gm: >-
        For the first time, she asks what they think. Help the players to finish the list: somewhere safer, a way to
        stop the sale, and a way to clear Mr Abara.
      npcs: [Actor.npcDeeMarlowe000]
  leads:
    - id: padlock
      question: who
      text: The padlock was unlocked, and locked again. The thief has a key.
      place: Item.locJubileeGarden
      entry: house
    - id: guessed
      question: who
      text: Mr Abara has guessed who did it. He would rather be sacked than say her name.
      place: Item.locJubileeGarden
      entry: lantern
    - id: sorry
      question: who
      text: Dee has told Mr Abara. He said, "You remembered his blanket," and put the kettle on.
      by: 0
      place: Item.locJubileeGarden
      entry: gate
    - id: stains
      question: who
      text: Dee has scratched arms and yellow stains on her fingers, and has not been sleeping.
      place: Item.locBellinis00000
      entry: dee
    - id: absent
      question: who
      text: Dee has never missed a day's work before today.
      by: 2
      place: Item.locBellinis00000
      entry: absent
    - id: straw
      question: who
      text: Bellini's tricycle has a buckled wheel, and straw in its box.
      place: Item.locBellinis00000
      entry: yard
    - id: squared
      question: who
      text: Mrs Bellini knows why Dee did it. Dee will keep her job, and is to be given a large dinner.
      by: 0
      place: Item.locBellinis00000
      entry: keys
    - id: nail
      question: who
      text: >-
        The spare key to the tortoise house has gone from the Den. Only a member would know that it was there.
      place: Item.locDen0000000000
      entry: nail
    - id: junior
      question: who
      text: The logbook of four summers ago says, in the founder's writing, "Made Junior Keeper. Given KEY."
      place: Item.locDen0000000000
      entry: planks
    - id: book
      question: who
      text: The Book says "Thursday. D.M. Heat bulb, 50 m lead. Paid in part."
      by: 2
      place: Item.locEverythingSho
      entry: book
    - id: card
      question: who
      text: Giant Tortoises and Their Care went out on Wednesday, to somebody with a Young Adult ticket.
      place: Item.locPebblecombeLi
      entry: gap
    - id: tank
      question: who
      text: The hotel has a new glass tank, just too small for a giant tortoise. But it is empty.
      by: 0
      place: Item.locGrandMarineHo
      entry: tank
    - id: delivery
      question: who
      text: >-
        On Wednesday somebody from Bellini's stood outside the manager's door, heard something, and dropped the order.
      place: Item.locGrandMarineHo
      entry: office
    - id: sale
      question: who
      text: >-
        The council is selling the Admiral to the hotel on Monday. Whoever took him may have been saving him.
      place: Item.locGrandMarineHo
      entry: office
    - id: apron
      question: who
      text: Miss Pargeter has seen the dandelion thief. It comes every evening, in a striped apron.
      place: Item.locAllotments000
      entry: marrow
    - id: face
      question: who
      text: The weeder's hood slips back. You know that face.
      by: 4
      place: Item.locAllotments000
      entry: weeder
    - id: keys
      question: who
      text: Only two people have a key to Bellini's yard, and one of them is Mrs Bellini.
      person: Actor.npcMrsBellini000
    - id: roof
      question: who
      text: >-
        The Mayor has promised the Admiral to Mr Sleet, for a new bandstand roof. He thinks that somebody overheard.
      person: Actor.npcMayorPlumtree
    - id: tracks
      question: where
      text: The three wheel tracks go up past the allotments, toward the cliff path.
      place: Item.locJubileeGarden
      entry: house
    - id: paint
      question: where
      text: The tricycle's tyres are caked with flakes of swimming-pool blue.
      place: Item.locBellinis00000
      entry: yard
    - id: stars
      question: where
      text: >-
        The logbook rates every hiding place in town. The best has a glass roof, and is "warm even at night".
      place: Item.locDen0000000000
      entry: planks
    - id: light
      question: where
      text: At night there is a red light on the cliffs, where nobody lives.
      place: Item.locDen0000000000
      entry: light
    - id: mains
      question: where
      text: >-
        Somebody bought fifty metres of cable, and asked whether an old pump house would still be on the mains.
      place: Item.locEverythingSho
      entry: counter
    - id: dandelions
      question: where
      text: A trail of dropped dandelions leads from the allotments along the cliff path.
      place: Item.locAllotments000
      entry: weeded
    - id: tail
      question: where
      text: The weeder carries her sack to the very end of the cliff path, and goes through a fence.
      by: 4
      place: Item.locAllotments000
      entry: weeder
    - id: glow
      question: where
      text: Something is glowing red inside the old lido, which has been shut for years.
      by: 3
      place: Item.locHarbour000000
      entry: glow
    - id: skipper
      question: where
      text: From the sea, the Skipper has seen a light under the cliffs every night since Thursday.
      person: Actor.npcSkipperWen000
    - id: hat
      question: where
      text: >-
        On Thursday night Barnaby saw a tricycle go up toward the cliffs, very slowly, with a hat on the back.
      person: Actor.npcBarnabyPike00
    - id: daybooks
      question: whose
      text: >-
        The keepers' daybooks go back to the Captain's time, and there has only ever been one tortoise in them.
      place: Item.locJubileeGarden
      entry: packing
    - id: will
      question: whose
      text: Captain Marchbanks left his tortoise to the children of Pebblecombe. That is you.
      by: 2
      person: Actor.npcMrQuill000000
    - id: solicitors
      question: whose
      text: Mr Sleet's solicitors say that it is legal, "provided that nobody looks up the Marchbanks will".
      place: Item.locGrandMarineHo
      entry: office
    - id: photograph
      question: whose
      text: >-
        Miss Pargeter's photograph shows the notch in his shell. On the back a child has written "OUR tortoise".
      place: Item.locAllotments000
      entry: photograph
    - id: children
      question: whose
      text: >-
        The old keeper called him "the children's tortoise", and always polished one plaque at the bandstand.
      person: Actor.npcMrAbara000000
    - id: notch
      question: whose
      text: >-
        The Admiral has an old notch in his shell, over the left hind leg. No other tortoise would have that.
      person: Actor.npcAdmiral000000
    - id: plaque
      question: whose
      text: A plaque says "This bandstand to the town. My tortoise to its children. J. Marchbanks, by his will."
      place: Item.locBandstand0000
      entry: plaque
    - id: bigones
      question: agree
      text: The big ones have signed, on condition that nobody finds out.
      place: Item.locBellinis00000
      entry: bigones
    - id: stragglers
      question: agree
      text: >-
        The stragglers have signed, door by door. The list's last name is V. Finch, Grand Marine, one sherbet lemon
        weekly.
      place: Item.locEverythingSho
      entry: list
    - id: toddlers
      question: agree
      text: The toddlers have signed. They have also signed Mr Quill.
      place: Item.locPebblecombeLi
      entry: toddlers
    - id: queue
      question: agree
      text: Forty children have torn up their vouchers, and signed your paper instead.
      by: 2
      place: Item.locGrandMarineHo
      entry: glories
    - id: verity
      question: agree
      text: Verity Finch has signed. You have promised to call for her on Monday, at ten.
      by: 2
      place: Item.locGrandMarineHo
      entry: niece
    - id: crabbers
      question: agree
      text: The crabbers have signed. The paper now smells of bacon rind.
      place: Item.locHarbour000000
      entry: crabbers
  events:
    - id: news
      name: The news
      at: 1
      text: >-
        It is on the radio before you have finished your toast: the Admiral, Pebblecombe's giant tortoise, has
        vanished from his locked house in Jubilee Gardens. The Regatta is on Sunday.
    - id: reward
      name: The reward
      at: 5
      text: Posters go up on every lamp post. They are very nicely printed.
      handout: JournalEntry.admiralPoster000
      clock: sleet
    - id: blame
      name: Mr Abara is blamed
      at: 7
      text: >-
        The news at teatime: the council says that Mr Abara must have left the door open. Unless the Admiral opens the
        Regatta, he loses his job and his cottage.
    - id: promise
      name: A question at bedtime
      at: 10
      text: >-
        Somebody at home is looking for you, to say goodnight and to ask whether you know anything at all about that
        tortoise.
      daily: true
      after: found
      care: You looked them in the eye, and said no.
    - id: note
      name: A note under the door
      at: 13
      text: A paper napkin has come under the door, written in the club's own secret code. It smells of vanilla.
      handout: JournalEntry.admiralNapkin000
      clock: who
    - id: vouchers
      name: Pink vouchers
      at: 14
      text: >-
        A page boy is pushing pink vouchers through every door that has a bicycle outside it. There is a free
        Knickerbocker Glory at the Grand Marine this afternoon, for any child who will sign for it.
      handout: JournalEntry.admiralVoucher00
    - id: library
      name: The library's last hours
      at: 17
      text: >-
        Mr Quill pedals past, whispering to everyone that the library shuts at teatime until Monday, and that nobody
        has even asked who the tortoise belongs to.
      clock: sleet
    - id: remembers
      name: Mr Sleet's offer
      at: 19
      text: >-
        Mr Sleet is waiting at the corner. He has remembered the ice-cream girl outside his office. "Give me the
        tortoise," he says, "and Mr Abara keeps his job, and nobody need ever hear her name." He means it.
      after: found
      care: It was a fair offer, and you had to answer it.
    - id: search
      name: The van searches
      at: 20
      text: >-
        A van with a gold crest is working its way round the edge of town, stopping at every shed. It will have done
        everywhere by Sunday dinner.
      callsOff: [promise]
    - id: storm
      name: The storm
      at: 22
      text: >-
        Thunder rolls in off the sea, and every light in Pebblecombe goes out, all the way round the bay. It is
        turning very cold.
      switches:
        - { place: Item.locOldLido000000, entry: lamp, "on": false }
        - { place: Item.locBellinis00000, entry: cornet, "on": false }
        - { place: Item.locEverythingSho, entry: television, "on": false }
        - { place: Item.locBandstand0000, entry: quiet, "on": false }
        - { place: Item.locHarbour000000, entry: masts, "on": false }
        - { place: Item.locDbyRegal00000, entry: dark, "on": false }
        - { place: Item.locTdeStation000, entry: night, "on": false }
        - { place: Item.locHarbour000000, entry: glow, "on": false }
    - id: cold
      name: Who is lying awake?
      at: 22
      text: >-
        No lights means no heat lamp. Somewhere out there, Dee is sitting in the dark with a tortoise who is getting
        cold. Who is lying awake?
      after: found
      care: You stayed in your warm bed, and listened to the rain.
    - id: boxes
      name: Regatta day
      at: 25
      text: >-
        Regatta day, rinsed and shining, and the power is back. There are cardboard boxes outside Mr Abara's cottage.
        He has labelled them neatly.
      clock: sleet
      switches:
        - { place: Item.locOldLido000000, entry: lamp, "on": true }
        - { place: Item.locBellinis00000, entry: cornet, "on": true }
        - { place: Item.locEverythingSho, entry: television, "on": true }
        - { place: Item.locBandstand0000, entry: quiet, "on": true }
        - { place: Item.locHarbour000000, entry: masts, "on": true }
        - { place: Item.locDbyRegal00000, entry: dark, "on": true }
        - { place: Item.locTdeStation000, entry: night, "on": true }
      callsOff: [cold]
    - id: power
      name: A knock at the window
      at: 25
      text: >-
        Gravel rattles on the window. It is Dee, with straw in her hair. "It was me," she says. "Come to the lido. I
        can't lift him." She is gone before you can answer.
      ticks:
        - { clock: who, by: 4 }
        - { clock: where, by: 4 }
      known: [Item.locOldLido000000]
      callsOff: [who, where]
    - id: letter
      name: Dee's letter
      at: 26
      text: >-
        Dee has left you a letter to hand to the Mayor, in case she loses her nerve. It is not stuck down. It would
        clear Mr Abara, and finish her.
      after: found
      handout: JournalEntry.admiralLetter000
    - id: cliffs
      name: The van on the cliffs
      at: 27
      text: The van with the gold crest has run out of sheds. It turns up the cliff road.
      clock: sleet
      by: 2
    - id: band
      name: The band strikes up
      at: 28
      text: >-
        Down on the seafront the silver band strikes up, and the lettuce ribbon is being tied. There is time to get
        your breath back, or for one last thing. Then the Mayor speaks.
    - id: found
      name: Dee is found
      when: press
      text: >-
        Dee tells you everything. The council is selling him to the hotel on Monday, so she took him, and she has no
        idea what to do next. She makes you swear on the password not to tell. Not even Mr Abara.
      ticks:
        - { clock: who, by: 4 }
        - { clock: where, by: 4 }
      shows: [whose]
      known: [Item.locOldLido000000]
      switches:
        - { place: Item.locOldLido000000, entry: plan, "on": true }
        - { place: Item.locJubileeGarden, entry: gate, "on": true }
        - { place: Item.locAllotments000, entry: weeder, "on": false }
        - { place: Item.locOldLido000000, entry: stuck, "on": false }
      callsOff: [note, power, who, where]
      care: You swore not to tell Mr Abara.
    - id: joins
      name: Barnaby joins the club
      when: press
      text: >-
        Barnaby says that he might do. Then he has to go behind a dune for a minute. He comes back with his go-kart.
      switches:
        - { place: Item.locHarbour000000, entry: boast, "on": false }
        - { place: Item.locDen0000000000, entry: spy, "on": false }
    - id: "off"
      name: They set off with him
      when: press
      text: The Admiral is aboard. He weighs as much as a piano, and is looking forward to it.
      shows: [home]
      switches:
        - { place: Item.locOldLido000000, entry: admiral, "on": false }
        - { place: Item.locOldLido000000, entry: vigil, "on": false }
        - { place: Item.locOldLido000000, entry: stuck, "on": false }
        - { place: Item.locOldLido000000, entry: plan, "on": false }
        - { place: Item.locOldLido000000, entry: van, "on": false }
        - { place: Item.locOldLido000000, entry: storm, "on": false }
        - { place: Item.locAllotments000, entry: weeder, "on": false }
      callsOff: [cliffs, power]
    - id: shed
      name: He is hidden in the shed
      when: press
      text: >-
        The door of the potting shed closes behind him, and the stove is lit. The van goes by without slowing down.
      after: "off"
      clock: sleet
      by: -6
      switches:
        - { place: Item.locJubileeGarden, entry: lodger, "on": true }
        - { place: Item.locJubileeGarden, entry: shed, "on": false }
        - { place: Item.locJubileeGarden, entry: lantern, "on": false }
        - { place: Item.locDen0000000000, entry: guest, "on": false }
      callsOff: [cold]
    - id: den
      name: He is hidden in the Den
      when: press
      text: He goes into the Den like a cork into a bottle. Nobody makes him knock.
      after: "off"
      switches:
        - { place: Item.locDen0000000000, entry: guest, "on": true }
        - { place: Item.locJubileeGarden, entry: lodger, "on": false }
    - id: deal
      name: They take Mr Sleet's offer
      when: press
      text: >-
        "Most sensible," says Mr Sleet, and shakes hands. His is quite dry. There is still time to change your minds.
      after: remembers
      ticks:
        - { clock: sleet, by: 6 }
        - { clock: name, by: -1 }
      callsOff: [follows, phone]
    - id: rescued
      name: He is out of the garage
      when: press
      text: He comes out backwards, with ROOMS FR on his shell. The bandstand is only just down the road.
      after: taken
      shows: [home]
      clock: home
      by: 4
      switches:
        - { place: Item.locGrandMarineHo, entry: garage, "on": false }
    - id: opens
      name: He opens the Regatta
      when: press
      text: >-
        The Mayor asks whether the children agree to the sale. You can hear the answer in France. Mr Abara straightens
        the Admiral's hat, and the Admiral eats the ribbon. It takes eleven minutes, and nobody minds.
      after: band
      callsOff: [lawyers, tank, taken]
      clock: name
    - id: lawyers
      name: The sale is put off
      when: press
      text: >-
        Mr Abara may unpack, says the Mayor, and the lawyers must look at the rest. They find for the children in the
        end, but nobody cheers a letter.
      after: band
      callsOff: [opens, tank, taken]
    - id: tank
      name: They are too late
      when: press
      text: >-
        Dee climbs on to the bandstand by herself, and owns up. Mr Abara keeps his job. On Monday the Admiral goes
        into the tank, and stands with his face to the corner.
      after: band
      callsOff: [opens, lawyers, taken]
      care: You go and look at him through the revolving door.
    - id: who
      name: It was Dee
      when: clock
      onClock: who
      text: It all fits, and you wish that it didn't. It was Dee Marlowe, who started your club.
    - id: where
      name: He is at the lido
      when: clock
      onClock: where
      text: "There is only one place that it can be: the old lido, at the far end of the cliff path."
      known: [Item.locOldLido000000]
    - id: whose
      name: They ask whose
      when: clock
      onClock: whose
      mark: 1
      shows: [whose]
    - id: paper
      name: The paper is begun
      when: clock
      onClock: agree
      mark: 1
      shows: [agree]
    - id: signed
      name: Every child has signed
      when: clock
      onClock: agree
      text: >-
        The paper has grown to eleven sheets and a paper plate, covered in names, thumbs and one paw. There is a small
        space left at the bottom. Dee holds the pen, and asks whether she still counts.
      clock: name
      care: You were the one who answered her.
    - id: squared
      name: Mrs Bellini is squared
      when: lead
      onLead: squared
      text: Mrs Bellini puts both keys back on their hook.
    - id: forgiven
      name: Dee is forgiven
      when: lead
      onLead: sorry
      text: >-
        Dee has washed her face. She says that she will own up at the Regatta, and that you are not to stand next to
        her. Then she says that you can if you like.
      after: squared
      clock: name
    - id: follows
      name: The van follows them
      when: clock
      onClock: sleet
      mark: 2
      text: Wherever you go today, a van with a gold crest turns out to be parked there.
    - id: phone
      name: Mr Sleet telephones
      when: clock
      onClock: sleet
      mark: 4
      text: >-
        The manager of the Grand Marine has telephoned one of your homes. He was very nice about it, and so worried
        about the company that you keep.
    - id: taken
      name: Mr Sleet finds him
      when: clock
      onClock: sleet
      text: >-
        Barnaby comes round the corner with no breath and no bubblegum. The van has just gone into the hotel garage,
        very low on its springs, and there was a hat at the back window.
      switches:
        - { place: Item.locOldLido000000, entry: admiral, "on": false }
        - { place: Item.locOldLido000000, entry: vigil, "on": false }
        - { place: Item.locOldLido000000, entry: stuck, "on": false }
        - { place: Item.locOldLido000000, entry: plan, "on": false }
        - { place: Item.locOldLido000000, entry: van, "on": false }
        - { place: Item.locOldLido000000, entry: storm, "on": false }
        - { place: Item.locAllotments000, entry: weeder, "on": false }
        - { place: Item.locDen0000000000, entry: guest, "on": false }
        - { place: Item.locJubileeGarden, entry: lodger, "on": false }
        - { place: Item.locHarbour000000, entry: glow, "on": false }
        - { place: Item.locGrandMarineHo, entry: garage, "on": true }
        - { place: Item.locOldLido000000, entry: taken, "on": true }
        - { place: Item.locAllotments000, entry: sack, "on": true }
      callsOff: [remembers, cold, cliffs, power, search]
    - id: will
      name: The Captain's will
      when: lead
      onLead: will
      text: >-
        "It says sold OR MOVED," whispers Mr Quill, trembling. "If every child in town signed to say that they had
        agreed to his being moved, then nobody stole him at all."
      handout: JournalEntry.admiralWill00000
      shows: [agree]
    - id: papers
      name: The manager's papers
      when: lead
      onLead: sale
      handout: JournalEntry.admiralPapers000
    - id: crying
      name: Mr Abara's face
      when: lead
      onLead: guessed
      care: The lantern swung, and you saw that he had been crying.
    - id: glory
      name: The queue is turned
      when: lead
      onLead: queue
      clock: sleet
      care: One very small boy has never had a Knickerbocker Glory, and now he won't.
