_id: jnlDbyGuide00000
name: "The Breakneck Derby: GM's guide"
folder: dirDbyJournal000
pages:
  - name: Start here
    markdown: |
      The kids have from Friday breakfast to Saturday afternoon to build a go-kart and race it down
      @UUID[Item.locDbyHill000000]{Breakneck Hill}. They have no kart, and next to no money. It takes one or two game
      nights, and needs no earlier adventure.

      ### How things stand
      @UUID[Actor.npcDbyMags000000]{Mags Tuttle} won the Derby fifty years ago, and was struck off the cup for being a
      girl. She gives the gang her old frame, the **Bad Penny**. If it wins, her name goes back on.

      The kart to beat is the **Silver Pike**, driven by @UUID[Actor.npcBarnabyPike00]{Barnaby Pike} and crewed by
      @UUID[Actor.npcDbyFanshawes0]{the Fanshawe twins}, who are paid. @UUID[Actor.npcDbyMrPike0000]{Mr Pike}, of
      @UUID[Item.locDbyMotors0000]{Pike's Motors}, has promised the town a free car wash if it loses. So he has put
      lead in its nose, he buys up whatever the gang is slow to get, and he will pay them to come second.

      ### Your first ten minutes
      1. Open the **Stage**, and play the first scene, a **Meal**. The news and the poster come by themselves. Have
         the kids turn out their pockets, and ask what each would do with a share of 20 Bucks.
      2. Every kid knows that karts begin at @UUID[Item.locDbyScrapyard0]{the scrapyard}. Play an **Encounter** there,
         and **Give** Mags's lead. Her plan is their list of things to do.
      3. Tell them that they have **seven more Encounters** before the race, and let them argue. The argument is the
         game.

      ### All that you need of the rules
      - The best die counts. **6:** they do it. **4-5:** they do it, with a snag. **1-3:** it goes wrong. For a snag,
        press a consequence on the roll's card.
      - One visit to one place is one **Encounter**: a conversation and a roll or two.
      - Each good part is a lead. Never refuse one for a bad roll: they get it, and some trouble.
      - **The race is run on Hours,** and tonight's sleep clears only 3. Tell them so.
  - name: Time and money
    markdown: |
      | Worth doing | Where | Encounters |
      | --- | --- | --- |
      | The frame | The scrapyard | 1 |
      | Building | There, or @UUID[Item.locDen0000000000]{the Den} | 2 |
      | Chip fat and wages, from @UUID[Actor.npcMrsBellini000]{Mrs Bellini} | @UUID[Item.locBellinis00000]{Bellini's} | 1 |
      | The brake, and wages | @UUID[Item.locEverythingSho]{The shop}, before Friday teatime | 1 |
      | Pram wheels, from @UUID[Actor.npcDbyOttley0000]{Mr Ottley} | @UUID[Item.locDbyChurch0000]{The church} | 1 |
      | The rocket's nose, from @UUID[Actor.npcDbyValentine0]{Miss Valentine} | @UUID[Item.locDbyRegal00000]{The Regal}, on Friday | 1 |
      | The sail, from @UUID[Actor.npcSkipperWen000]{Skipper Wen} | @UUID[Item.locHarbour000000]{The harbour} | 1 |
      | Practice, with @UUID[Actor.npcDeeMarlowe000]{Dee} | The hill | 1 |
      | Finding the lead | Pike's Motors on Friday evening, or by keeping their ears open | 1 |
      | Getting it taken out | @UUID[Actor.npcMissPargeter0]{Miss Pargeter} at @UUID[Item.locDbyShowground]{the Showground}, or Barnaby | 1 |
      | The race | The hill | 2 |

      Even a gang that deals with the lead in passing needs 11 Encounters for all this, and they have 10. They can
      leave something undone. Or they can work through a Meal or the night, and start the race short of Hours. Or they
      can split up, which is heavy work: give each kid 1 Hour as its price.

      ### Money
      Jobs and things for sale are buttons on the stage, for you and for each player. A job takes an Encounter, and most
      pay each kid 2 Bucks. They may shop where they work, and **Club together** shares out a price.

      | To pay for | Bucks |
      | --- | --- |
      | A racing number, from the Showground or the shop | 2 a head, or 3 on the start line |
      | Plain wheels, unless they have the pram's | 4 |
      | The proper brake | 4 |
      | The nose, without dressing up | 6 |
      | The entry of @UUID[Actor.npcDbyPip0000000]{Pip Okoro}, who has only buttons | 2 |

      One job pays for the entry and nothing else. The rest comes from a second job, from
      @UUID[Actor.npcMrsHaddad0000]{Mrs Haddad}'s Book, or from Mr Pike. @UUID[Actor.npcDbyVince00000]{Vince} sells
      the cheapest speed in town, and it is against rule 4.

      ### Building
      An Encounter holds two rolls, by different kids, with any action that they can argue for. Each is worth 2 on
      **Build the kart**, or 1 on a 1-3. For a snag, roll on
      @UUID[RollTable.tableDbyWorkshop]{Trouble in the workshop}. An unfinished kart still races, and rattles.

      ### One way through
      This gets four parts, and leaves the nose, the practice and the lead alone. That makes 9, and the usual days
      hold 10 before the deadline.

      | When | Friday | Saturday |
      | --- | --- | --- |
      | Morning | The frame; Bellini's | The harbour; build |
      | Afternoon | The shop; the church | The race |
      | Evening | Build; one to spare | |
  - name: The race
    markdown: |
      Bring back any kid who is at home, and ask who sits where. The first three stretches are one Encounter, and the
      rest are another. Press each stretch in turn: it reads itself out, and moves the Silver Pike. He finishes on
      **11**, or **13** with the lead in.

      Then one kid rolls. Everybody has a turn before anybody has two. From the roll's card, move the Bad Penny **2**,
      or **3** with the right part or a push for effect, or only **1** on a 1-3. The consequence is **Rattling
      apart**, which they may resist by holding the thing on. For a devil's bargain, roll on
      @UUID[RollTable.tableDbyRoad0000]{Round the next bend}.

      | Stretch | Position | Helped by |
      | --- | --- | --- |
      | The Lychgate | Controlled | Chip fat |
      | The Cobbles | Risky | Pram wheels |
      | The Drop | Desperate, or risky after practice | The nose |
      | Undertaker's Corner | The same. Count down from five, aloud: Cat Alley needs no roll | The brake |
      | The Prom | Risky | The sail |

      ### The last ten yards
      If they are behind, they have lost. If they are level or ahead, give each kid one sentence. Then whoever is
      steering chooses.

      - **Flat out.** Ahead, they win. Level, it takes one more roll, and a 4 or better.
      - **Brake.** Barnaby wins, and they may keep Mr Pike's money. Mags hears it.
      - **Rule 7.** With Barnaby's agreement, they try for a dead heat. On a **6** they have it. On a **4-5** he wins
        by an inch. On a **1-3** they lock wheels, and the Bath trundles past them both. Tell them these odds first.

      If they cheated and came first, make a fortune roll with as many dice as **Miss Pargeter smells a rat** shows.
      On a 4 or better she looks underneath. Then press the ending that they have earned.

      ### Afterwards
      | Ending | What follows |
      | --- | --- |
      | They win | The cup and 20 Bucks, less what they owe. On Saturday Barnaby starts on the cars. Ask who brings a second sponge. |
      | They lose | If they went flat out, Mags gives them the Bad Penny for good. There is always next year. |
      | A dead heat | Both crews go on the cup, and so does Mags. Each has 10 Bucks, and Mr Pike says that it was his idea. |
      | The Bath wins | Pip needs a crew for the County Final, and asks everybody. There is no button for this: nobody saw it coming. |
      | They are caught | The scrapyard is shut to them until they have sorted a great deal of copper. |

      Settle any bet with the twins, and press **End adventure**.
