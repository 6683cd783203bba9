_id: cityGuide0000000
name: "High Water at Candlewick: GM's guide"
folder: cityJournalEntry
pages:
  - name: Start here
    markdown: |
      Somebody has printed the notice of a flood that has not happened yet. The heroes have from breakfast on day 1 to the end of
      the evening on day 2, when the highest tide of the year comes in. It takes one long game night, or two short ones.

      ### The truth
      @UUID[Actor.npcAldermanCrake]{Alderman Crake} is ruined. He has arranged that any street emptied by flood passes to his company, and has hired
      @UUID[Actor.npcCaptainSool00]{Captain Sool} to hold @UUID[Item.locSeaGate000000]{the Sea Gate} open and drown the quarter called the Sinks. The gatekeeper,
      @UUID[Actor.npcOdileFenn0000]{Odile Fenn}, is a prisoner in @UUID[Item.locTideMill00000]{the tide mill} and will be blamed. A copyist, @UUID[Actor.npcWickLathom000]{Wick Lathom}, noticed too
      much and is in hiding.

      ### Your first ten minutes
      1. Hand out @UUID[Actor.heroBrannockTarn]{Brannock}, @UUID[Actor.heroIsaudeMerrow]{Isaude} and @UUID[Actor.heroPimUnderboug]{Pim}.
      2. Play the first scene as a **Meal** at @UUID[Item.locEelAndLadle00]{the Eel and Ladle}. The notice turns up by itself:
         show them @UUID[JournalEntry.cityNotice000000]{the spoiled sheet}. Ask each player who their hero knows in the Sinks.
      3. @UUID[Actor.npcGudgeon000000]{Gudgeon} begs them to find Odile. He mentions that the waste paper comes from @UUID[Item.locHallOfDeeds00]{the Hall of Deeds},
         which is shut tomorrow.
      4. Ask where they go, play an **Encounter** there, and press **Reveal** on what they notice. The players never see the
         part of an entry that is for the GM.

      ### All that you need of the rules
      - A **test** is 2d6, at or under Skill plus a special skill. Against a person, both roll and add, and the higher wins.
      - In this adventure a fight is a series of opposed tests, and each loser takes 2 Stamina in wounds. A bargeman gives up at
        his first wound, and Sool at her third.
      - A failed test still finds the lead, and ticks **Crake takes notice**.
      - The players know every place but the mill. A place becomes known when their heroes visit it, or when you press **Show to
        the players** in its window.
      - At night, choose a lodging for each hero, or they sleep rough. @UUID[Item.locHammockLoft00]{The Loft} suits Brannock and Pim, and only
        @UUID[Item.locGildedHeron00]{the Heron} suits Isaude, so the party must split or somebody sleeps badly.
      - Each hero can just pay for plain food and a bed, and for nothing else. The sums are in **The trail**.
  - name: The trail
    markdown: |
      To win outright the heroes need **a way to shut the gate** and **two proofs**.

      | They need | Where it is |
      | --- | --- |
      | A way to shut the gate | Odile, who knows a trick; her crank, which Sool has; or the spare, 40 gold at @UUID[Item.locMotherTansysB]{Mother Tansy's barge} |
      | Proofs | The deed at the Hall; Wick's word; the account book at @UUID[Item.locCrakeHouse000]{Crake House}; Odile's word; Sool's, if she turns |
      | The way to the mill | Flour at the Sea Gate; Sool's seven dinners; the lease at the Hall; Wick; the account book |
      | Money | A loan from @UUID[Actor.npcMotherTansy00]{Mother Tansy}; cards at the Heron; unloading barges for an Encounter, at 6 gold each |

      | Encounter | By the law | By the rooftops |
      | --- | --- | --- |
      | 1 | Sea Gate: the empty bracket | Sea Gate: the flour |
      | 2 | Hall: the deed | Barge: Crake is ruined |
      | 3 | Barge: borrow, and buy the crank | Crake House: the account book |
      | 4 | Loft: Wick | Eel and Ladle, first evening: follow the skiff |
      | 5 | Eel and Ladle: move his mother | Mill: get in |
      | 6 | Heron, morning: the Lord Justice | Mill: get Odile out |
      | 7 and 8 | The Sea Gate | The Sea Gate |

      Allow two more for earning money and for trouble @UUID[RollTable.tableCanalFolk00]{on the towpath}. That makes 10, and the usual days hold 12
      before the deadline. Any that are left over can go on warning the Sinks.

      ### The sums
      There are four Meals and one night before the deadline. A Meal at the Eel and Ladle is 1 gold, a hammock is 1, and a room at
      the Heron is 8.

      | Hero | Starts with | Day 1: two Meals and a bed | Day 2: two Meals | Left at high water | A bed afterwards |
      | --- | --- | --- | --- | --- | --- |
      | Pim | 6 | 2 + 1 | 2 | 1 | 1, which he has |
      | Brannock | 7 | 2 + 1 | 2 | 2 | 1, which he has |
      | Isaude | 14 | 2 + 8 | 2 | 2 | 8, so she had better win |
      | Together | 27 | 16 | 6 | 5 | |

      Pim also has 3 provisions and Brannock 2. Each saves 1 gold, if eaten in place of a bought Meal. Dinner at the Heron is 4, which
      these sums do not allow for.

      The spare crank is 40, so they are 35 short, or 25 if they beat the price down. Two Encounters of unloading barges earn the
      three of them 36. Or Isaude can borrow 35 at 10 per cent, and owe 39. Brannock would pay 15 per cent and owe 41. Pim can
      borrow only 15, at 30 per cent.

      ### Sool's bargemen
      All five have Skill 5 and Stamina 6, and give up at the first wound. They are at the mill until the second evening, and then at
      the Sea Gate. None of them has to be fought.

      | Bargeman | Job | The way round him |
      | --- | --- | --- |
      | @UUID[Actor.npcBargeMarl0000]{Big Marl} | The bridge, and then the winch | Show him that Crake cannot pay |
      | @UUID[Actor.npcBargeTench000]{Tench} | Hunting Wick, and then the stair | Let him work out a false trail for himself |
      | @UUID[Actor.npcBargeDab00000]{Dab} | Following Tench | Ask him, or feed him |
      | @UUID[Actor.npcBargeSculpin0]{Old Sculpin} | The night watch, and then the skiff | Talk about the tide |
      | @UUID[Actor.npcBargeElver000]{Young Elver} | Odile's dinner, and then the tower door | Show him the notice. His gran lives in the Sinks |

      ### Handouts
      | Show | When |
      | --- | --- |
      | @UUID[JournalEntry.cityNotice000000]{The spoiled sheet} | At the first breakfast. Day 1 is the 14th of Harvest, and W.L. is Wick |
      | @UUID[JournalEntry.cityTides0000000]{The tide table} | In Odile's room at the Sea Gate |
      | @UUID[JournalEntry.cityDeed00000000]{A deed} | When they search the Hall |
      | @UUID[JournalEntry.cityAccounts0000]{The account book} | In Crake's study. Its last line turns Sool |

      ### Timed events
      Everyone sees six, from the notice at breakfast to the sound of the gate's chains on the second evening. They
      keep the tide in mind, and explain why the canal watch is no help. Two more are for you alone: one reminds you of the hunt
      for Wick, and one empties the mill on the second evening. Remove any that the heroes have overtaken.

      ### Keeping the places true
      The places follow the days and the clocks by themselves. What the heroes change is up to you, and an entry says when to
      switch it on or off. When they free Odile, switch off her entries at the mill and the Sea Gate, and cheer Gudgeon up at the
      Eel and Ladle.

      ### The clocks
      **Crake takes notice** is hidden. At 2, Tench and Dab hunt Wick at the Loft that night. At 4, the heroes are posted as the
      gatekeeper's accomplices, and tests in public places are at -2. The bills go up at the Eel and Ladle and the Heron by
      themselves.

      **The Sinks are warned** is public. An Encounter spent knocking on doors ticks it 2, or 3 with a proof in hand. If it is
      full, nobody drowns, whatever happens at the gate.
  - name: High water
    markdown: |
      Sool bars herself into the tower on the evening of day 2, winds the gate up, and waits. If the heroes have not freed Odile,
      she is there too, tied to a chair.

      > The water is over the second step, then the third. Behind you they are lighting the lamps in the Sinks, and somebody is
      > calling a child in to bed.

      **The first Encounter: get in.** Force the door (-2), climb the tower (-2), or swim in under the gate (-3). Constables from
      the Lord Justice break down the door without a test, and Young Elver, if he has been won over, leaves it unbarred.

      **The second: shut the gate.** Somebody must keep Sool busy, with a sword or with the truth about her fee, while somebody
      else works. The crank takes two successful tests, and Strength helps. Odile's pin takes one. After three failures the sea
      is in the lowest street, and the rest are at -2.

      Heroes who strike early, and take both Odile and her crank from the mill, can hold the tower instead. Then it is Sool who
      has to get in.

      | How it ends | What follows |
      | --- | --- |
      | Gate shut, two proofs | Crake is arrested on the Heron's terrace, between courses. The city pays 50 gold each. Gudgeon proposes, and Odile tells him that he is twenty years and four minutes late. |
      | Gate shut, less proof | The heroes never pay for soup again. Crake presents the heroes with a medal, and remembers their names. |
      | Gate open, the Sinks warned | Four thousand people stand on the hill and watch their homes go. Not one street is empty by morning, because they row back and sit on the roofs. The deed is void. |
      | Gate open, no warning | The notices go up on time. The heroes know who wrote them, and Mother Tansy would like a word about that. |
