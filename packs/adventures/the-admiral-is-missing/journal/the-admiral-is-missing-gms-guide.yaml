_id: summerGuide00000
name: "The Admiral Is Missing: GM's guide"
folder: summerJournalEnt
pages:
  - name: Start here
    markdown: |
      Pebblecombe's giant tortoise has vanished three days before he is due to open the Regatta. The kids have from Friday
      breakfast to the end of Sunday afternoon to bring him back. It takes two or three game nights. This page is enough to begin.

      ### The truth
      The council is secretly selling @UUID[Actor.npcAdmiral000000]{the Admiral} to @UUID[Actor.npcMrSleet000000]{Mr Sleet}, who will keep him in a tank in his hotel lobby.
      @UUID[Actor.npcDeeMarlowe000]{Dee Marlowe}, who founded the kids' club and has grown out of it, overheard. On Thursday night she wheeled him to
      @UUID[Item.locOldLido000000]{the old lido} on an ice-cream tricycle. Now @UUID[Actor.npcMrAbara000000]{Mr Abara}, his keeper, is getting the blame. Nobody
      remembers that the tortoise was left to **the town's children**, and is not the council's to sell.

      ### Your first ten minutes
      1. Give each player a kid: @UUID[Actor.kidTemiOyelaran0]{Temi} leads, @UUID[Actor.kidRozKowalczyk0]{Roz} climbs, @UUID[Actor.kidHazSandhu0000]{Haz} builds and
         @UUID[Actor.kidWinnieLau0000]{Winnie} snoops. Take any spare kid off the Day Stack. Two more are in the Ready kids compendium.
      2. Open the Day Stack in the combat tab and play the first scene, a **Meal**. The news arrives by itself. Ask each player
         what is for breakfast, and what their kid once told the Admiral that they have told nobody else.
      3. Ask where they go. If they dither, suggest @UUID[Item.locJubileeGarden]{Jubilee Gardens}. Play an **Encounter** there, and press **Reveal** on what
         they notice. The players never see the part of an entry that is for the GM.
      4. When a kid tries something that could go wrong, have the player click an action on their sheet. Following the wheel
         tracks is a good first roll.

      ### All that you need of the rules
      - The best die counts. **6:** they do it. **4-5:** they do it, with a snag. **1-3:** it goes wrong. For a snag, roll on
        @UUID[RollTable.tableComplicate0]{Complications} or tick Mr Sleet's clock.
      - Extra dice cost **Hours**. A kid who runs out is called home (@UUID[RollTable.tableCallsHome00]{like this}), and may stay out late.
      - One visit to one place is one **Encounter**: a conversation and a roll or two, about ten minutes.
      - The players know every place but the lido. A place becomes known when their kids visit it, or when you press **Show to
        the players** in its window.
      - The tracker offers the usual next scene and shows the price of any other. The system does all the counting.
  - name: The trail
    markdown: |
      The kids need to learn **who**, **where** and **whose**, and then to find **wheels**. Never hide a lead behind a roll: a bad
      roll gets the lead and some trouble. Tick the Who or Where clock 1 for a lead, or 2 if they rolled a 6 for it. When one
      fills, tell them the answer. If they guess it early, they are right.

      | To learn | Go to |
      | --- | --- |
      | **Who** (Dee) | The key and tracks at @UUID[Item.locJubileeGarden]{Jubilee Gardens}; the tricycle at @UUID[Item.locBellinis00000]{Bellini's}; the empty nail in @UUID[Item.locDen0000000000]{the Den}; @UUID[Actor.npcMrsHaddad0000]{Mrs Haddad}'s Book at @UUID[Item.locEverythingSho]{the shop}; the loan card at @UUID[Item.locPebblecombeLi]{the library} |
      | **Where** (the lido) | The dandelions at @UUID[Item.locAllotments000]{the allotments}; the red glow from @UUID[Item.locHarbour000000]{the harbour}; blue paint on the tricycle; the old logbook in the Den; Dee herself |
      | **Why** (the sale) | The office at @UUID[Item.locGrandMarineHo]{the Grand Marine}; @UUID[Actor.npcMayorPlumtree]{the Mayor}, asked kindly; Dee |
      | **Whose** (theirs) | The will at the library, shut on Sunday; the plaque at @UUID[Item.locBandstand0000]{the bandstand}; @UUID[Actor.npcMrQuill000000]{Mr Quill} |
      | **Wheels** | @UUID[Actor.npcMissPargeter0]{Miss Pargeter}'s barrow; @UUID[Actor.npcSkipperWen000]{Skipper Wen}'s trolley or ferry; @UUID[Actor.npcMrsBellini000]{Mrs Bellini}'s tricycle; @UUID[Actor.npcBarnabyPike00]{Barnaby Pike}'s go-kart |

      A player who spends a **Clue** gets a plain pointer to a place in this table that they have not tried.

      ### Two ways through
      | Encounter | Following the thief | Following the tortoise |
      | --- | --- | --- |
      | 1 | Gardens: the key | Gardens: the tracks |
      | 2 | Bellini's: the tricycle | Allotments: the dandelions |
      | 3 | Den: the empty nail | Harbour: the glow |
      | 4 | Hotel: the sale | Lido: the fence |
      | 5 | Allotments, evening: Dee | Bandstand, morning: the Mayor owns up |
      | 6 | Lido: the Admiral | Bandstand: the plaque |
      | 7 | Library: the will | Lido, night: Dee |
      | 8 | Bellini's: mend the tricycle | Harbour: earn the trolley |
      | 9 and 10 | The long way home | The long way home |
      | 11 | The Regatta | The Regatta |

      Allow three more for wrong turnings, Barnaby and earning pocket money. That makes 14, and the usual days hold 16 before the
      deadline. A gang that loses a day to being grounded will have to split up or skip some sleep.
  - name: Three days
    markdown: |
      These timed events come when their scene is played, and everyone sees them. They tick the clocks and change the places by
      themselves. A few more are reminders for you alone. Remove any that the kids have overtaken.

      | When | What happens | What it is for |
      | --- | --- | --- |
      | Friday breakfast | The news | The hook |
      | Friday afternoon | Mr Sleet posts a reward | Why does a hotel care? It ticks his clock 1 |
      | Friday evening | Mr Abara is given until Sunday | The stakes |
      | Saturday breakfast | A note under the door | It is from Dee, on a Bellini's napkin, in the club's code. It ticks Who 1 |
      | Saturday afternoon | The library's last hours | A nudge toward the will. It ticks Mr Sleet's clock 1 |
      | Saturday night | A storm puts the lights out | The heat lamp is off: see below |
      | Sunday breakfast | Mr Abara is packing | The power is back. It ticks Mr Sleet's clock 1. If they are still lost, Dee knocks at the window and asks for help |
      | Sunday afternoon | The band strikes up | Two scenes are left after this one |

      ### The storm
      This is the night to be out late. Dee is alone in the dark with a tortoise who is getting cold. If the kids know where he
      is, ask who is lying awake. Going costs Hours and a full night's sleep. Keeping him warm takes one roll (blankets, hot-water
      bottles, a bicycle dynamo), and Dee is on their side for good, whatever the dice say. If nobody goes he comes to no harm,
      but he is sluggish: rolls to move him on Sunday have limited effect.

      ### Mr Sleet closes in
      Tick this hidden clock when the kids are loud, are caught or snub Barnaby. The three events above tick it for you.

      - **At 2,** his van keeps turning up wherever they are.
      - **At 4,** he telephones one kid's home. That kid marks 1 Hour, for explaining.
      - **At 6,** he finds the Admiral and locks him in the hotel garage. Barnaby or Dee runs to tell them. The rescue takes
        an Encounter, but the hotel is near the bandstand, so the journey home takes only one. The lido and the hotel change by
        themselves. If the kids have the Admiral already, stop the clock at 5.

      ### Keeping the places true
      The places follow the days, the storm and Mr Sleet's clock by themselves. What the kids change is up to you, and an entry
      says when to switch it off. When they move the Admiral, switch off his entry at the lido, and Dee's there and at the
      allotments. If they hide him in the Den, he has an entry there to switch on.

      ### When a kid goes home
      Give their player Barnaby or the Admiral to play, and let the kid overhear one lead at the kitchen table. Bring them back
      at dawn if they are not grounded, and after a chore if they are. Everyone should be at the Regatta.
  - name: The Regatta
    markdown: |
      ### The long way home
      Show the players this clock when they set off. It usually takes two Encounters. Each roll ticks it by its effect, and
      everybody should get a turn. Without wheels the effect is limited; with something red to follow it is one better.

      1. **The cliff path** is downhill, and he weighs as much as a piano.
      2. **The van** is parked across the lane, with Mr Sleet in it.
      3. **The high street** is full of caregivers. Is there any way to disguise a tortoise?
      4. **A bed of red geraniums,** twenty steps from the bandstand. He has seen it.

      If they are ready before Sunday, they can hide him in the Den and make an entrance, or send for the Mayor and have it out now.

      ### The last scene
      > The band runs out of tune. The Mayor taps the microphone and says that it is with a heavy heart. Then somebody at the
      > back stands on a deckchair and shouts, and the whole crowd turns round.

      Mr Sleet thanks the young persons for finding his tortoise. Let each kid say their piece, then make one **group action**,
      risky, with limited effect. Raise the effect a step for each of: the will or the plaque; Mr Sleet's papers; Dee owning up.

      | How it ends | What follows |
      | --- | --- |
      | Standard effect or better, on a 6 | The Mayor asks whether the children agree to the sale. You can hear the answer in France. Mr Sleet is shamed into paying for the roof. |
      | The same, on a 4-5 | The Admiral stays and so does Mr Abara, but Dee loses her job, or the gang must raise the roof money. |
      | A 1-3, or limited effect | Mr Abara is cleared, and the sale is put off for a month while lawyers look at it. That is your next adventure. |
      | The deadline falls first | Dee confesses alone, to save Mr Abara. The Admiral goes into the tank on Monday. Each kid marks a Care. Getting him out is your next adventure. |

      ### Afterwards
      Dee comes to the Den once more, to hang the key on its nail. She has to duck to get in. Ask each player what their kid says
      to her, and let anyone who understood why she left mark a Care. Then press **End adventure**.
