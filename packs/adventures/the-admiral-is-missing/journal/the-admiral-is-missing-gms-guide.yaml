_id: summerGuide00000
name: "The Admiral Is Missing: GM's guide"
folder: summerJournalEnt
pages:
  - name: Start here
    markdown: |
      Pebblecombe's giant tortoise has vanished three days before he is due to open the Regatta. The kids have from Friday
      breakfast to Sunday afternoon to bring him back. It takes two or three game nights. This page is enough to begin.

      ### The truth
      The council is secretly selling @UUID[Actor.npcAdmiral000000]{the Admiral} to @UUID[Actor.npcMrSleet000000]{Mr Sleet}, who will keep him in a tank in his hotel lobby.
      @UUID[Actor.npcDeeMarlowe000]{Dee Marlowe}, who founded the kids' club and has grown out of it, overheard. On Thursday night she wheeled him to
      @UUID[Item.locOldLido000000]{the old lido} on an ice-cream tricycle. Now @UUID[Actor.npcMrAbara000000]{Mr Abara}, his keeper, is getting the blame. Nobody
      remembers that the tortoise was left to **the town's children**, and is not the council's to sell.

      ### Your first ten minutes
      1. Each player has a kid: @UUID[Actor.kidTemiOyelaran0]{Temi} leads, @UUID[Actor.kidRozKowalczyk0]{Roz} climbs, @UUID[Actor.kidHazSandhu0000]{Haz} builds and
         @UUID[Actor.kidWinnieLau0000]{Winnie} snoops. Take any spare kid off under **Members**.
      2. Open the **Stage**, press **Show everyone**, and press the big button. The news arrives with breakfast. Ask each player
         what their kid once told the Admiral that they have told nobody else.
      3. Ask where they go, and suggest @UUID[Item.locJubileeGarden]{Jubilee Gardens} if they dither. Click it on the map, and press the big button.
      4. Your column has what is there. **Reveal** what they see, and **Give** a lead when they look in the right place or ask the
         right person. Following the wheel tracks is a good first roll.

      ### From then on
      - **Never hide a lead behind a roll.** A bad roll gets the lead and a consequence. If they were loud or were seen, the best
        one is **A clock**, on **Mr Sleet closes in**.
      - **The story keeps its own books.** Answers, handouts, the storm and the van all come by themselves. You press an event only
        when the kids make it happen, and the first is **Dee is found**.
      - **Hours are short.** A kid has ten, a full night clears only 3, and this weekend has two nights. Say so on Friday.
      - **So is time.** They cannot do everything by pressing the big button. They can split up, miss a Rest or stay out late.
      - If they guess an answer early, they are right. If they find Dee on Friday, good: that is half the story.
  - name: The trail
    markdown: |
      Your column lists each question's leads, with where and when the rest can be had. A player who spends a **Clue** gets a plain
      pointer to one of them.

      | Encounter | Following the thief | Following the tortoise |
      | --- | --- | --- |
      | 1 | Gardens: the padlock | Gardens: the tracks |
      | 2 | @UUID[Item.locBellinis00000]{Bellini's}: the tricycle, and @UUID[Actor.npcMrsBellini000]{Mrs Bellini} | @UUID[Item.locAllotments000]{Allotments}: the dandelions, and @UUID[Actor.npcMissPargeter0]{Miss Pargeter} |
      | 3 | @UUID[Item.locDen0000000000]{Den}: the empty nail | @UUID[Item.locHarbour000000]{Harbour}: @UUID[Actor.npcSkipperWen000]{the Skipper} and @UUID[Actor.npcBarnabyPike00]{Barnaby} |
      | 4 | @UUID[Item.locEverythingSho]{Shop}: @UUID[Actor.npcMrsHaddad0000]{Mrs Haddad}'s Book | @UUID[Item.locGrandMarineHo]{Hotel}: the office |
      | 5 | Allotments, evening: Dee | Lido: the Admiral |
      | 6 | @UUID[Item.locPebblecombeLi]{Library}: @UUID[Actor.npcMrQuill000000]{Mr Quill} and the will | @UUID[Item.locBandstand0000]{Bandstand}: the plaque, and @UUID[Actor.npcMayorPlumtree]{the Mayor} |

      Add one for wheels, two for the way home, one for the Regatta and one for a wrong turning. That makes 11, and the usual days
      hold 15 before the deadline. The lido is **a scene from town**, so the walk out takes one more, unless they make it during
      a Meal or a Rest. Nobody's bed is out there. If they are still lost on Sunday, Dee knocks at the window.

      ### The storm
      Saturday is the night to be out late. Going to Dee costs each kid an Hour for each Sleep that they miss, and the 3 that a full
      night would clear. Say so first. Kids who have got him to the potting shed have earned their sleep.

      ### When a kid goes home
      Give their player Barnaby or the Admiral to play, and give the kid any one lead, overheard at the kitchen table. Everyone
      should be at the Regatta.
  - name: After Dee is found
    markdown: |
      Finding him has mended nothing. If he turns up today, he is sold on Monday. If he stays hidden, Mr Abara is sacked. If Dee
      owns up, she is the girl who stole the tortoise for ever. Tell the players what could be done, and how many Encounters are
      left. From Saturday there are nine, and the last four rows here take ten. **What they leave undone is the story.**

      | To | They must | Encounters |
      | --- | --- | --- |
      | Stop the sale | Prove whose he is, starting with the will | About 2 |
      | Show that he was never stolen | Get every child to sign | 5 |
      | Save Dee | Square Mrs Bellini, and bring Dee to Mr Abara on Sunday morning | 2 |
      | Get him there | Take the long way home | 2 |
      | Be heard | Go to the Regatta | 1 |

      ### Every child in Pebblecombe
      Ask the players what their paper says. Every name is needed, so this is the time to split up.

      | Who | Where | When |
      | --- | --- | --- |
      | The stragglers | The shop | Saturday |
      | The crabbers | The harbour | By day, from Saturday |
      | The toddlers | The library | Saturday afternoon |
      | The ice-cream queue, and @UUID[Actor.npcVerityFinch00]{Verity Finch} | The hotel | Saturday afternoon |
      | The big ones | Bellini's | Saturday evening |

      ### The long way home
      The town is too full of searchers on Friday. After that, press **They set off with him**. The journey takes two whole
      Encounters, one at the lido and one on the way to town, and everybody should get a roll, whose card moves the clock. The effect is limited without wheels: the tricycle, the
      marrow barrow, the boat trolley or Barnaby's go-kart. With something red for him to follow it is one better.

      1. **The cliff path** is downhill, and he weighs as much as a piano.
      2. **The van** is parked across the lane, with Mr Sleet in it.
      3. **The high street** is full of caregivers. Is there any way to disguise a tortoise?
      4. **A bed of red geraniums,** twenty steps from the end. He has seen it.

      If they are early, they can hide him in the Den or the Gardens' potting shed, and make an entrance. The Mayor will decide
      nothing without a microphone.
  - name: The Regatta
    markdown: |
      > The band runs out of tune. The Mayor taps the microphone and says that it is with a heavy heart. Then somebody at the
      > back stands on a deckchair and shouts, and the whole crowd turns round.

      Mr Sleet thanks the young persons for finding his tortoise. Let each kid say their piece, then ask for one **group action**,
      risky, with limited effect. Raise the effect a step for each of: the will or the plaque; Mr Sleet's papers; Dee owning up;
      most of the children's names. If they have proved whose he is, it is controlled, and a 1-3 counts as a 4-5.

      | The roll | Press |
      | --- | --- |
      | 4 or better, with standard effect or more | **He opens the Regatta.** On a 6 Mr Sleet is shamed into paying for the roof. Otherwise the gang must raise the money |
      | Anything less | **The sale is put off** |
      | They are not there, or he is not | **They are too late.** Getting him out of the tank is a project for the gang |

      ### And Dee?
      | If they | She |
      | --- | --- |
      | Got every child to sign | Was only doing the pushing: the owners took their own tortoise for a walk |
      | Got her forgiven | Keeps her job, and is stared at until September |
      | Say that they did it themselves | Is safe, and furious |
      | Did none of these | Loses her job |

      ### Afterwards
      Dee comes to the Den once more, to hang the key on its nail. She has to duck to get in. Ask each player what their kid says
      to her, and press **End adventure**.

      As the bunting comes down, a new poster goes up: a go-kart, a very steep hill and a date in the middle of the holidays.
      Barnaby is already reading it. **The Breakneck Derby** works however this weekend ended.
