_id: cityGuide0000000
name: "High Water at Candlewick: GM's guide"
folder: cityJournalEntry
pages:
  - name: Start here
    markdown: |
      Somebody has printed the notice of a flood that has not happened yet. The heroes have from breakfast on day 1 to
      the end of the evening on day 2, when the highest tide of the year comes in. It takes one long game night, or
      two short ones.

      ### The truth
      @UUID[Actor.npcAldermanCrake]{Alderman Crake} is ruined. He has arranged that any street emptied by flood passes
      to his company, and has hired @UUID[Actor.npcCaptainSool00]{Captain Sool} to hold
      @UUID[Item.locSeaGate000000]{the Sea Gate} open and drown the quarter called the Sinks. The gatekeeper,
      @UUID[Actor.npcOdileFenn0000]{Odile Fenn}, is a prisoner in @UUID[Item.locTideMill00000]{the tide mill} and will
      be blamed. A copyist, @UUID[Actor.npcWickLathom000]{Wick Lathom}, noticed too much and is in hiding.

      ### Your first ten minutes
      1. Open the **Stage**, and press **Show everyone**.
      2. Play the first scene, a **Meal**, at @UUID[Item.locEelAndLadle00]{the Eel and Ladle}. The notice turns up by
         itself. Ask each player who their hero knows in the Sinks.
      3. @UUID[Actor.npcGudgeon000000]{Gudgeon} begs them to find Odile. He mentions that the waste paper comes from
         @UUID[Item.locHallOfDeeds00]{the Hall of Deeds}, which is shut tomorrow.
      4. Let them vote on the map, and press the big button. **Reveal** what they notice, and **Give** a lead when
         they have earned it.

      ### Tests
      A modifier such as -2 makes a test harder by that much. A failed test still gets the lead. Its price is that
      **Crake takes notice**, under **Hidden clocks** in your column. All that follows from that comes by itself.
  # The module has no ready heroes, and leaves out any page that links to one.
  - name: The ready heroes
    markdown: |
      Hand out @UUID[Actor.heroBrannockTarn]{Brannock}, @UUID[Actor.heroIsaudeMerrow]{Isaude} and
      @UUID[Actor.heroPimUnderboug]{Pim}.

      ### All that you need of the rules
      - A **test** is 2d6, at or under Skill plus a special skill. Against a person, both roll and add, and the higher
        wins.
      - In a fight, the loser of each opposed test takes 2 Stamina in wounds. A bargeman gives up at his first wound,
        and Sool at her third.
      - Each hero pays for their own Meals and bed, or goes without. @UUID[Item.locHammockLoft00]{The Loft} suits
        Brannock and Pim, and @UUID[Item.locGildedHeron00]{the Heron} suits Isaude.

      ### Their money
      They have enough for plain food and beds, and not for the spare crank. Isaude can borrow for that.
  - name: The choice
    markdown: |
      There are three things to save, and no time for them all.

      | To | Takes | Encounters |
      | --- | --- | --- |
      | Convict Crake | Four proofs, of five: the Hall, Wick, @UUID[Actor.npcMotherTansy00]{Mother Tansy}, @UUID[Item.locCrakeHouse000]{Crake House} and Odile. Then the Lord Justice, in a morning | 5 |
      | Free Odile | Getting into the mill. Getting her out is one of the proofs | 1 |
      | Empty the low streets | One Encounter each, from the Eel and Ladle. The tide tops the wall there whatever happens | 5 |
      | Shut the gate | Getting in, and bringing it down | 2 |

      Everything takes 13 Encounters, and they have 12, with nothing for a wrong turning, for earning money or for
      trouble @UUID[RollTable.tableCanalFolk00]{on the towpath}. Tell them so on the first evening. They can leave
      something undone, split up, or go without meals and sleep.

      ### One way through
      This convicts Crake, frees Odile, shuts the gate and warns four streets of the five. That makes 12, and the
      usual days hold 12 before the deadline.

      | When | Day 1 | Day 2 |
      | --- | --- | --- |
      | Morning | The Hall; the barge | The Lord Justice; the Ropewalk |
      | Afternoon | Eel Street; the Loft | Cellar Row; Almshouse Yard |
      | Evening | Into the mill; out with Odile | The Sea Gate, twice |

      ### Money
      The gate needs Odile, her crank (which Sool has) or the spare, which is for sale at
      @UUID[Item.locMotherTansysB]{Mother Tansy's barge}. She also lends.

      Meals and beds are paid for as they are played, anywhere in the city. The steadiest work is on the quay at
      @UUID[Item.locSeaGate000000]{the Sea Gate}. There is more at the Hall, at @UUID[Item.locHammockLoft00]{the Loft}
      and, in the evening, at the Eel and Ladle. The **Deadline planner** says how much of it they will need.

      ### Sool's bargemen
      None of them has to be fought. The account book turns Sool herself, and so does her own name on the notice.

      | Bargeman | The way round him |
      | --- | --- |
      | @UUID[Actor.npcBargeMarl0000]{Big Marl} | Show him that Crake cannot pay |
      | @UUID[Actor.npcBargeTench000]{Tench} | Let him work out a false trail for himself |
      | @UUID[Actor.npcBargeDab00000]{Dab} | Ask him, or feed him |
      | @UUID[Actor.npcBargeSculpin0]{Old Sculpin} | Talk about the tide |
      | @UUID[Actor.npcBargeElver000]{Young Elver} | Show him the notice. His gran lives in the Sinks |
  - name: High water
    markdown: |
      On the evening of day 2 the tower is barred and the gate is wound up.

      > The water is over the second step, then the third. Behind you they are lighting the lamps in the Sinks, and
      > somebody is calling a child in to bed.

      **The first Encounter: get in.** Force the door, climb the tower, or swim in under the gate.
      Constables break down the door without a test, and Young Elver, if he has been won over, leaves it unbarred.

      **The second: shut the gate.** Somebody must keep Sool busy, with a sword or with the truth about her fee, while
      somebody else works. A crank takes two successful tests, and Strength helps. Odile's pin takes one. Then press
      **The gate comes down**, or after four failures, **The sea comes in**.

      | If | What follows |
      | --- | --- |
      | The gate is shut | The heroes never pay for soup again. Gudgeon proposes, and Odile tells him that he is twenty years and four minutes late. |
      | The sea comes in | Four thousand people lose their homes. If they were warned, they row back and sit on the roofs, so that no street is empty and the deed is void. |
      | Crake is arrested | The city gives the heroes his house, and the servants ask about their wages. |
      | Crake goes free | He presents the heroes with a medal, and remembers their names. |
      | A street was not warned | Ask who the heroes know there, and who takes a boat out to look for them. |
